"""`namesakes find`."""

from pathlib import Path

import click

from namesakes.cli.method_options import with_method_options
from namesakes.cli.results import (
    Destination,
    check_not_source,
    explain_option,
    name_argument,
    result_options,
    sources_argument,
)
from namesakes.cli.terminal import emit, progress_bar, warn
from namesakes.clusters import Method
from namesakes.errors import InputError


@click.command()
@name_argument
@sources_argument
@click.option(
    "--known",
    multiple=True,
    required=True,
    metavar="TEXT",
    help='A fact, such as "lecturer at Sheffield"; repeat it for more. Or a page about '
    "them: the id or URL of one of the pages, or a file such as cv.pdf.",
)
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
    sources: tuple[Path, ...],
    known: tuple[str, ...],
    context: int | None,
    format: str | None,
    output: Path | None,
    contacts: bool,
    explain: tuple[str, str] | None,
    method: Method,
) -> None:
    """Pick out the pages of one person, by something known about them."""
    from namesakes import lookup
    from namesakes.lookup.known import file_or_text
    from namesakes.pipeline import read
    from namesakes.values.name import parse_name

    destination = Destination(format, output, explain)
    parse_name(name)  # refuse a blank name before reading anything
    if context and (format or explain):
        raise InputError("--context writes plain text, so leave out --format and --explain")
    with progress_bar():
        pages = read(*sources, name=name)
        thing = file_or_text(list(known), pages)
        check_not_source(output, [*sources, thing] if isinstance(thing, Path) else sources)
        finding = lookup.find(name, pages, known=thing, method=method, contacts=contacts)
    if not context:
        destination.write(finding)
        return
    if finding.status != "matched":
        warn(f"no context, as the result is {finding.status}. {finding.reason}")
    text = finding.context(context - 1)
    emit(f"{text}\n" if text else "", output)
