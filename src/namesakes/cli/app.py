"""The `namesakes` command."""

import gc
import os
import sys

import typer

from namesakes.cli.batch import batch
from namesakes.cli.case import case
from namesakes.cli.cluster import cluster
from namesakes.cli.demo import demo
from namesakes.cli.evaluate import evaluate
from namesakes.cli.find import find
from namesakes.cli.search import search
from namesakes.cli.serve import serve
from namesakes.cli.terminal import warn
from namesakes.cli.train import train
from namesakes.errors import NamesakesError

app = typer.Typer(
    help="Tell apart the people who share a name in a set of search results.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (demo, cluster, search, find, serve, batch, evaluate):
    app.command()(command)
app.add_typer(case, name="case")
app.add_typer(train, name="train")


def main() -> None:
    # A run makes many small objects and few cycles, so collecting them only costs time.
    gc.set_threshold(200_000)
    # OpenBLAS's idle threads spin for 2**26 cycles, on the cores that the encoder needs.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "16")
    try:
        app(prog_name="namesakes")
    except NamesakesError as error:
        warn(f"error: {error}")
        sys.exit(1)
    finally:
        gc.freeze()  # skips the last collection at exit
