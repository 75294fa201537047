"""Lists of things, as a table or as JSON."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

import click

from namesakes.cli.terminal import emit, warn
from namesakes.errors import InputError

listing_option = click.option(
    "--format", default="table", show_default=True, help="One of table, json."
)


def show_list(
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
        from namesakes.output.columns import text_table

        numbers = [column for column, cell in enumerate(rows[0]) if isinstance(cell, int)]
        emit(text_table(header, [list(map(str, row)) for row in rows], right=numbers), None)


def local_time(time: str) -> str:
    from datetime import datetime

    return time and f"{datetime.fromisoformat(time).astimezone():%Y-%m-%d %H:%M}"
