"""The options and the last step of every command that gives people."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import click

from namesakes.cli.terminal import check_writable, emit, show_warning
from namesakes.errors import InputError

if TYPE_CHECKING:
    from namesakes.people import Result

_FORMAT_OF_ENDING = {
    ".json": "json",
    ".csv": "csv",
    ".xml": "weps",
    ".html": "html",
    ".htm": "html",
}

PATH = click.Path(path_type=Path)

_name_argument = click.argument("name", help='The name, in quotes: "Michael Clark".')
alias_option = click.option(
    "--alias",
    "aliases",
    multiple=True,
    metavar="NAME",
    help="Another name of the same people, such as a maiden name; repeat it for more.",
)
sources_argument = click.argument(
    "sources",
    type=PATH,
    nargs=-1,
    required=True,
    metavar="SOURCE...",
    help="Folders, page files, WARCs or tables of results. - is standard input.",
)
encoding_option = click.option(
    "--encoding", metavar="NAME", help="That of any file that is not UTF-8, such as windows-1251."
)
_format_option = click.option(
    "--format",
    help="One of table, json, csv, html, weps. [default: by the ending of -o, else table]",
)
output_option = click.option(
    "--output", "-o", type=PATH, metavar="FILE", help="Write here, not to stdout."
)
contacts_option = click.option(
    "--contacts", is_flag=True, help="Also give phone, fax, e-mail and relatives."
)
explain_option = click.option(
    "--explain",
    nargs=2,
    metavar="PAGE PAGE",
    help="Say what joins or parts the pages with these ids.",
)


def name_argument(command: Callable[..., None]) -> Callable[..., None]:
    return _name_argument(alias_option(command))


def result_options(command: Callable[..., None]) -> Callable[..., None]:
    return _format_option(output_option(contacts_option(command)))


def check_not_source(output: Path | None, sources: Sequence[Path]) -> None:
    existing = output and output.exists() and output.resolve()
    if existing and any(existing.is_relative_to(source.resolve()) for source in sources):
        raise InputError(f"cannot write {output}: it is a source, or lies in one")


@dataclass(frozen=True)
class Destination:
    """Make it before the run, so that a bad option is refused before any work is done."""

    format: str | None
    output: Path | None
    explain: tuple[str, str] | None = None

    def __post_init__(self) -> None:
        from namesakes.output import FORMATS

        if self.format not in (None, *FORMATS):
            raise InputError(f"format must be one of {', '.join(FORMATS)}, not {self.format!r}")
        if self.explain and self.format not in (None, "table"):
            raise InputError("--explain writes plain text, so leave out --format")
        check_writable(self.output)

    def write(self, result: "Result") -> None:
        from namesakes.output import FORMATS
        from namesakes.output.plain import printable_lines

        for warning in result.clustering.warnings:
            show_warning(warning)
        if self.explain:
            emit(printable_lines(f"{result.explain(*self.explain)}\n"), self.output)
            return
        ending = self.output.suffix.lower() if self.output else ""
        emit(FORMATS[self.format or _FORMAT_OF_ENDING.get(ending, "table")](result), self.output)
