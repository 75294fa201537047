"""The `namesakes` command."""

import gc
import os
import sys
from importlib import import_module

import click

from namesakes.cli.terminal import guesses_shown, warn
from namesakes.errors import NamesakesError

_COMMANDS = (
    "demo",
    "cluster",
    "search",
    "find",
    "screen",
    "serve",
    "mcp",
    "batch",
    "evaluate",
    "case",
    "train",
)
"""Each is in the module of its name."""
_INTERRUPTED = 130
"""The status by which a script knows Ctrl-C from a failure."""


class _OnDemand(click.Group):
    """Imports only the command that runs."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        # For a mistyped name, Click suggests among the commands that it has been given.
        for name in [cmd_name] if cmd_name in _COMMANDS else _COMMANDS:
            self.add_command(getattr(import_module(f"namesakes.cli.{name}"), name))
        return super().get_command(ctx, cmd_name)

    def invoke(self, ctx: click.Context) -> object:
        try:
            with guesses_shown():
                return super().invoke(ctx)
        except KeyboardInterrupt:
            ctx.exit(_INTERRUPTED)


app = _OnDemand(help="Tell apart the people who share a name in a set of search results.")


def main() -> None:
    # A run makes many small objects and few cycles, so collecting them only costs time.
    gc.set_threshold(200_000)
    # Our matrices are small, and OpenBLAS's threads make them ten times slower on a busy core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", os.environ.get("OMP_NUM_THREADS", "1"))
    try:
        app(prog_name="namesakes")
    except NamesakesError as error:
        warn(f"error: {error}")
        sys.exit(1)
    finally:
        gc.freeze()  # skips the last collection at exit
