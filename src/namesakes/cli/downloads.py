"""The options of every command that downloads."""

from collections.abc import Callable
from pathlib import Path

import click

from namesakes.cli.results import PATH
from namesakes.errors import InputError
from namesakes.sources.download import Downloader

allow_private_option = click.option(
    "--allow-private", is_flag=True, help="Also download from private and local addresses."
)
_save_option = click.option(
    "--save", type=PATH, metavar="FILE.warc.gz", help="Keep the pages, to repeat the run offline."
)
_timeout_option = click.option(
    "--timeout",
    default=Downloader.timeout,
    show_default=True,
    metavar="SECONDS",
    help="The time allowed for downloading one page.",
)


def download_options(command: Callable[..., None]) -> Callable[..., None]:
    return _save_option(allow_private_option(_timeout_option(command)))


def check_apart(save: Path | None, output: Path | None) -> None:
    if save and output and save.resolve() == output.resolve():
        raise InputError("--save and -o name the same file")
