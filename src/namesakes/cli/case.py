"""`namesakes case`."""

import json
import sys
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from namesakes.cli.results import Destination, explain_option, result_options
from namesakes.cli.terminal import emit, progress_bar, show_warning, warn
from namesakes.errors import InputError

if TYPE_CHECKING:
    from namesakes.cases import Case


class _InOrder(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


case = _InOrder("case", help="List, show and correct saved cases.")

_case_argument = click.argument("name", metavar="CASE", help="The case's name.")
_listing_option = click.option(
    "--format", default="table", show_default=True, help="One of table, json."
)


@case.command("list")
@_listing_option
def list_cases(format: str) -> None:
    """List the cases, the last changed first."""
    from namesakes.cases import Case

    found = Case.all()
    header = ("Case", "Name", "Method", "Pages", "People", "Corrections", "Changed")
    rows = [
        (c.case, c.name, c.method, c.pages, c.people, c.corrections, _local(c.updated))
        if not c.problem
        else (c.case, "(cannot be opened)", *[""] * 5)
        for c in found
    ]
    _list(format, map(asdict, found), header, rows, "no cases; `cluster --case CASE` starts one")
    for problem in filter(None, (summary.problem for summary in found)):
        show_warning(problem)


@case.command()
@_case_argument
@result_options
@explain_option
def show(
    name: str,
    format: str | None,
    output: Path | None,
    contacts: bool,
    explain: tuple[str, str] | None,
) -> None:
    """Show a case's people, marking what is new."""
    _show(Destination(format, output, explain), _open(name), contacts)


@case.command()
@_case_argument
@click.argument("kind", help="One of the kinds above.")
@click.argument("ids", nargs=-1, required=True, metavar="ID...", help="Pages and people.")
@result_options
def correct(
    name: str,
    kind: str,
    ids: tuple[str, ...],
    format: str | None,
    output: Path | None,
    contacts: bool,
) -> None:
    """Correct the grouping, and show the result.

    \b
    same PAGE PAGE            One person: their two people merge.
    different PAGE PAGE       Two people: one who has both is split around them.
    confirm PAGE [PERSON]     The page stays with its person.
    reject PAGE [PERSON]      The page leaves its person.
    move PAGE PERSON          The page alone goes to this person.
    several PAGE [PERSON...]  The page is under each of these people.
    not-a-person PAGE...      The pages are set aside.
    rename PERSON LABEL       The person gets your label.
    unsure PAGE PAGE          Nobody can tell, so do not ask again.

    A PERSON is an id such as p2, or one of their pages. same, different and not-a-person take
    people too.
    """
    from namesakes.corrections import Contradiction

    destination, opened = Destination(format, output), _open(name)
    ids, label = (ids[:1], " ".join(ids[1:])) if kind == "rename" else (ids, "")
    try:
        with progress_bar():
            correction = opened.correct(kind, *ids, label=label)
    except Contradiction as refusal:
        raise InputError(f"{refusal} `case undo CASE NUMBER` takes one back.") from refusal
    warn(f"saved {correction}")
    _show(destination, opened, contacts)


@case.command()
@_case_argument
@click.argument("number", type=int, required=False, help="As `case history` gives it.")
@result_options
def undo(
    name: str, number: int | None, format: str | None, output: Path | None, contacts: bool
) -> None:
    """Revert the latest correction, or the one with this number."""
    destination, opened = Destination(format, output), _open(name)
    with progress_bar():
        correction = opened.undo(number)
    warn(f"undid {correction}")
    _show(destination, opened, contacts)


@case.command()
@_case_argument
@_listing_option
def history(name: str, format: str) -> None:
    """List every correction, also those that were undone."""
    made = _open(name).history()
    keys = ("number", "kind", "text", "time", "undone")
    values = ({key: getattr(c, key) for key in keys} | {"pages": c.page_ids} for c in made)
    rows = [(c.number, _local(c.time), c.text, _local(c.undone)) for c in made]
    _list(format, values, ("Number", "Made", "Correction", "Undone"), rows, "no corrections yet")


@case.command()
@_case_argument
@click.option(
    "--limit",
    type=click.IntRange(min=1),
    default=10,
    show_default=True,
    metavar="N",
    help="The most questions.",
)
@_listing_option
def questions(name: str, limit: int, format: str) -> None:
    """List the pairs of pages that are most worth checking.

    Answer with `case correct CASE same|different|unsure PAGE PAGE`.
    """
    opened = _open(name)
    with progress_bar():
        asked, result = opened.questions(limit), opened.result()
    titles = {
        page.id: f"{page.id}  {result.redact(page.title or page.snippet or page.url)[:70]}"
        for page in result.pages
        if any(page.id in (question.first, question.second) for question in asked)
    }
    rows = [
        (titles[q.first], titles[q.second], "together" if q.together else "apart", q.pages)
        for q in asked
    ]
    header = ("Is this page", "about the same person as", "Now", "Pages at stake")
    _list(format, map(asdict, asked), header, rows, "no questions are left")


# Without the setting, a negative number would be taken for an option.
@case.command(context_settings={"ignore_unknown_options": True})
@_case_argument
@click.argument("value", type=float, required=False, help="From -5 to 5. Higher splits more.")
@result_options
def strictness(
    name: str, value: float | None, format: str | None, output: Path | None, contacts: bool
) -> None:
    """Move the strictness and show the result, or print the strictness."""
    destination, opened = Destination(format, output), _open(name)
    if value is None:
        emit(f"{opened.strictness:g}\n", output)
        return
    with progress_bar():
        opened.set_strictness(value)
    _show(destination, opened, contacts)


@case.command()
@_case_argument
@click.option("--yes", "-y", is_flag=True, help="Do not ask, even on a terminal.")
def delete(name: str, yes: bool) -> None:
    """Delete a case's pages and corrections for good."""
    from namesakes.cases import Case

    if not yes and sys.stdin.isatty() and sys.stderr.isatty() and Case.exists(name):
        click.confirm(f"Delete case {name!r} and its corrections for good?", abort=True, err=True)
    Case.remove(name)
    warn(f"deleted case {name!r}")


def _open(name: str) -> "Case":
    from namesakes.cases import Case

    return Case(name)


def _show(destination: Destination, opened: "Case", contacts: bool) -> None:
    with progress_bar():
        result = opened.result(contacts)
    destination.write(result)


def _list(
    format: str,
    values: Iterable[dict[str, Any]],
    header: Sequence[str],
    rows: Sequence[Sequence[object]],
    empty: str,
) -> None:
    if format == "json":
        emit(json.dumps(list(values), indent=2, ensure_ascii=False) + "\n", None)
    elif format != "table":
        raise InputError(f"format must be one of table, json, not {format!r}")
    elif not rows:
        warn(empty)
    else:
        from namesakes.output.table import text_table

        numbers = [column for column, cell in enumerate(rows[0]) if isinstance(cell, int)]
        emit(text_table(header, [list(map(str, row)) for row in rows], right=numbers), None)


def _local(time: str) -> str:
    from datetime import datetime

    return time and f"{datetime.fromisoformat(time).astimezone():%Y-%m-%d %H:%M}"
