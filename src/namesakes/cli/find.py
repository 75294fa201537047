"""`namesakes find`."""

from collections.abc import Callable
from pathlib import Path

import click

from namesakes.cli.grouping import Grouping, case_option
from namesakes.cli.method_options import MethodChoice, with_method_options
from namesakes.cli.results import (
    PATH,
    Destination,
    check_not_source,
    encoding_option,
    explain_option,
    name_argument,
    result_options,
)
from namesakes.cli.terminal import emit, progress_bar, warn
from namesakes.errors import InputError
from namesakes.portions import on_all_cores
from namesakes.record import FIELD_HINTS, Record, facts_or_record

_NOTHING_KNOWN = "say what is known, with --known or with any of " + ", ".join(
    f"--{field}" for field in FIELD_HINTS
)


def _record_options(command: Callable[..., None]) -> Callable[..., None]:
    for field, hint in reversed(FIELD_HINTS.items()):
        metavar = "DATE" if field == "born" else "TEXT"
        command = click.option(f"--{field}", metavar=metavar, help=f"{hint}.")(command)
    return command


@click.command()
@name_argument
@click.argument(
    "sources",
    type=PATH,
    nargs=-1,
    metavar="SOURCE...",
    help="Folders, page files, WARCs or tables of results. - is standard input. "
    "A case that exists needs none.",
)
@encoding_option
@click.option(
    "--known",
    multiple=True,
    metavar="TEXT",
    help='A fact, such as "lecturer at Sheffield"; repeat it for more. Or a page about '
    "them: the id or URL of one of the pages, or a file such as cv.pdf.",
)
@_record_options
@case_option
@click.option(
    "--context",
    type=click.IntRange(min=1),
    metavar="CHARS",
    help="Write only cited passages about the match, for a language model's prompt.",
)
@result_options
@explain_option
@with_method_options
def find(
    name: str,
    aliases: tuple[str, ...],
    sources: tuple[Path, ...],
    encoding: str | None,
    known: tuple[str, ...],
    case: str | None,
    context: int | None,
    format: str | None,
    output: Path | None,
    contacts: bool,
    explain: tuple[str, str] | None,
    method: MethodChoice,
    **fields: str | None,
) -> None:
    """Pick out the pages of one person, by a record or by something known about them."""
    from namesakes import lookup
    from namesakes.lookup.known import file_or_text
    from namesakes.pipeline import read

    destination = Destination(format, output, explain)
    grouping = Grouping(name, method, case, aliases)
    if not (sources or grouping.opened):
        raise click.UsageError("give a SOURCE, or a --case that exists")
    record = Record(**fields)
    if not (known or record.given()):
        if not (grouping.opened and grouping.opened.record):
            raise click.UsageError(_NOTHING_KNOWN)
        record = grouping.opened.record
    given = facts_or_record(list(known), record)
    if context and (format or explain):
        raise InputError("--context writes plain text, so leave out --format and --explain")
    with progress_bar(), on_all_cores():
        pages = read(*sources, name=name, encoding=encoding)
        held = grouping.opened.result().pages if grouping.opened else ()
        thing = given if isinstance(given, Record) else file_or_text(given, [*pages, *held])
        check_not_source(output, [*sources, thing] if isinstance(thing, Path) else sources)
        if case is None:
            finding = lookup.find(
                name, pages, known=thing, aliases=aliases, method=grouping.method, contacts=contacts
            )
        else:
            from namesakes.cases.finding import find_in_case

            kept = grouping.keep(case, pages)
            finding = find_in_case(kept, thing, contacts)
            if isinstance(thing, Record) and thing != kept.record:
                kept.set_record(thing)
                finding = find_in_case(kept, thing, contacts)  # for the revision that it reports
    if not context:
        destination.write(finding)
        return
    if finding.status != "matched":
        warn(f"no context, as the result is {finding.status}. {finding.reason}")
    text = finding.context(context - 1)
    emit(f"{text}\n" if text else "", output)
