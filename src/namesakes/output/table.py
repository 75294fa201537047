"""The result for a person to read: who was found, and then which pages were set aside."""

import io
import shutil
from collections.abc import Iterable, Sequence

from namesakes.people import Person, Result


def as_table(result: Result) -> str:
    things = sum(person.kind != "person" for person in result.people)
    found = _count(len(result.people) - things, "person", "people")
    found += f" and {_count(things, 'thing', 'things')}" if things else ""
    parts = [f"{result.name}: {found} in {_count(len(result.pages), 'page', 'pages')}\n"]
    if result.people:
        rows = map(_row, result.people)
        parts.append(text_table(("Person", "Label", "Pages", "Page ids"), rows, right={2}))
    notes: dict[str, list[str]] = {}
    for aside in result.set_aside:
        notes.setdefault(f"Set aside ({aside.reason})", []).append(aside.page.id)
    aside_ids = {aside.page.id for aside in result.set_aside}
    for page in result.pages:
        if page.problem and page.id not in aside_ids:
            note = f"Judged by title, snippet and URL alone ({page.problem})"
            notes.setdefault(note, []).append(page.id)
    if notes:
        parts.append("".join(f"{note}: {', '.join(ids)}\n" for note, ids in notes.items()))
    return "\n".join(parts)


def _row(person: Person) -> tuple[str, ...]:
    label = person.label if person.kind == "person" else f"({person.kind}) {person.label}"
    pages = ", ".join(page.id for page in person.pages)
    if person.possible:
        pages += f" (possibly {', '.join(page.id for page in person.possible)})"
    return person.id, label, str(len(person.pages)), pages


def text_table(
    header: Sequence[str],
    rows: Iterable[Sequence[str]],
    right: Iterable[int] = (),
    width: int | None = None,
) -> str:
    """Columns that wrap to the terminal's width. Those numbered in `right` align right."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 0, 0, 1))
    for number, title in enumerate(header):
        table.add_column(
            Text(title), justify="right" if number in right else "left", overflow="fold"
        )
    for row in rows:
        table.add_row(*map(Text, row))
    text = io.StringIO()
    width = width or shutil.get_terminal_size((100, 24)).columns
    Console(file=text, width=width, color_system=None, force_jupyter=False).print(table)
    return "".join(f"{line.rstrip()}\n" for line in text.getvalue().splitlines())


def _count(number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"
