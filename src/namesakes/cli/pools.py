"""The options that say where `batch` and `screen` do their work."""

from collections.abc import Callable

import click

_workers_option = click.option(
    "--workers", type=int, metavar="N", help="Local processes. [default: one for each core]"
)
_scheduler_option = click.option(
    "--scheduler", metavar="ADDRESS", help="Run on this Dask scheduler's workers."
)


def pool_options(command: Callable[..., None]) -> Callable[..., None]:
    return _workers_option(_scheduler_option(command))


def quiet_dask(scheduler: str | None) -> None:
    """Dask logs tracebacks for what we report in one line."""
    if scheduler:
        import logging

        logging.disable(logging.ERROR)
