"""`namesakes case`."""

import sys
from collections.abc import Callable
from dataclasses import asdict
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from namesakes.cli.listing import listing_option, local_time, show_list
from namesakes.cli.results import Destination, alias_option, explain_option, result_options
from namesakes.cli.terminal import emit, progress_bar, show_warning, warn
from namesakes.errors import InputError

if TYPE_CHECKING:
    from namesakes.cases import Case


class _InOrder(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


case = _InOrder("case", help="List, show and correct saved cases.")

_case_argument = click.argument("name", metavar="CASE", help="The case's name.")
_number_argument = click.argument(
    "number", type=int, required=False, help="As `case history` gives it."
)
_pages_option = click.option(
    "--pages", is_flag=True, help="Additions and removals of pages, in place of corrections."
)


def _then_show(edit: Callable[..., str]) -> Callable[..., None]:
    """Makes a command of an edit that says what it did. The command then shows the result."""

    @result_options
    @wraps(edit)
    def command(
        name: str, format: str | None, output: Path | None, contacts: bool, **given: Any
    ) -> None:
        destination, opened = Destination(format, output), _open(name)
        with progress_bar():
            message = edit(opened, **given)
        warn(message)
        _show(destination, opened, contacts)

    return command


@case.command("list")
@listing_option
def list_cases(format: str) -> None:
    """List the cases, the last changed first."""
    from namesakes.cases import Case

    found = Case.all()
    header = ("Case", "Name", "Method", "Pages", "People", "Corrections", "Changed")
    rows = [
        (c.case, c.name, c.method, c.pages, c.people, c.corrections, local_time(c.updated))
        if not c.problem
        else (c.case, "(cannot be opened)", *[""] * 5)
        for c in found
    ]
    show_list(
        format, map(asdict, found), header, rows, "no cases; `cluster --case CASE` starts one"
    )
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
@click.option("--note", default="", metavar="TEXT", help="Why. History and the report show it.")
@_then_show
def correct(opened: "Case", kind: str, ids: tuple[str, ...], note: str) -> str:
    """Correct the grouping, and show the result.

    \b
    same PAGE PAGE            One person: their two people merge.
    different PAGE PAGE       Two people: one who has both is split around them.
    confirm PAGE [PERSON]     The page stays with its person.
    reject PAGE [PERSON]      The page leaves its person.
    split PAGE [PERSON]       The page leaves, and so do the pages like it.
    move PAGE PERSON          The page alone goes to this person.
    several PAGE [PERSON...]  The page is under each of these people.
    not-a-person PAGE...      The pages are set aside.
    rename PERSON LABEL       The person gets your label.
    unsure PAGE PAGE          Nobody can tell, so do not ask again.

    A PERSON is an id such as p2, or one of their pages. same, different and not-a-person take
    people too.
    """
    from namesakes.corrections import Contradiction

    ids, label = (ids[:1], " ".join(ids[1:])) if kind == "rename" else (ids, "")
    try:
        return f"saved {opened.correct(kind, *ids, label=label, note=note)}"
    except Contradiction as refusal:
        raise InputError(f"{refusal} `case undo CASE NUMBER` takes one back.") from refusal


@case.command()
@_case_argument
@_number_argument
@click.option("--dependents", is_flag=True, help="Also those about a person whom it made.")
@_pages_option
@_then_show
def undo(opened: "Case", number: int | None, dependents: bool, pages: bool) -> str:
    """Revert the latest correction, or the one with this number."""
    from namesakes.corrections import Dependency

    try:
        undone = opened.undo_pages(number) if pages else opened.undo(number, dependents=dependents)
    except Dependency as refusal:
        raise InputError(f"{refusal} --dependents undoes them too.") from refusal
    return f"undid #{undone.number} {undone.text}"


@case.command()
@_case_argument
@_number_argument
@_pages_option
@_then_show
def redo(opened: "Case", number: int | None, pages: bool) -> str:
    """Bring back the correction undone last, or this one."""
    redone = opened.redo_pages(number) if pages else opened.redo(number)
    return f"redid #{redone.number} {redone.text}"


@case.command()
@_case_argument
@click.argument("number", type=int, help="As `case history` gives it.")
@click.argument("text", help="An empty one removes the note.")
def note(name: str, number: int, text: str) -> None:
    """Say why a correction was made."""
    warn(f"saved the note on {_open(name).set_note(number, text)}")


@case.command()
@_case_argument
@_pages_option
@listing_option
def history(name: str, pages: bool, format: str) -> None:
    """List every correction, also those that were undone."""
    made = _open(name).page_history() if pages else _open(name).history()
    keys = ("number", "kind", "text", "time", "undone", *(() if pages else ["note"]))
    values = [{key: getattr(c, key) for key in keys} | {"pages": c.page_ids} for c in made]
    header = ["Number", "Made", "Change" if pages else "Correction", "Undone"]
    rows = [[c.number, local_time(c.time), c.text, local_time(c.undone)] for c in made]
    if any(value.get("note") for value in values):
        header.append("Note")
        rows = [[*row, value["note"]] for row, value in zip(rows, values, strict=True)]
    show_list(
        format, values, header, rows, f"no {'changes of pages' if pages else 'corrections'} yet"
    )


@case.command("remove-pages")
@_case_argument
@click.argument("ids", nargs=-1, required=True, metavar="PAGE...", help="The pages' ids.")
@_then_show
def remove_pages(opened: "Case", ids: tuple[str, ...]) -> str:
    """Take pages out of a case. `case undo --pages` brings them back."""
    change = opened.remove_pages(*ids)
    return f"saved #{change.number} {change.text}"


@case.command("set-name")
@_case_argument
@click.argument("person", metavar="NAME", help="The name that the case's people share.")
@alias_option
@click.option("--no-aliases", is_flag=True, help="Drop the aliases that the case has.")
@_then_show
def set_name(opened: "Case", person: str, aliases: tuple[str, ...], no_aliases: bool) -> str:
    """Correct the name. Aliases that are given replace the old. Pages and corrections stay."""
    opened.set_name(person, aliases if aliases or no_aliases else None)
    return f"case {opened.case!r} is now about {opened.name}"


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
@listing_option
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
    show_list(format, map(asdict, asked), header, rows, "no questions are left")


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
