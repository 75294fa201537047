"""A result as text. In every format, text from pages stays text."""

import json
from collections.abc import Callable

from namesakes.output.csv import as_csv
from namesakes.output.html import as_html
from namesakes.output.table import as_table
from namesakes.output.weps import as_weps
from namesakes.people import Result


def as_json(result: Result) -> str:
    return json.dumps(result.to_dict(), indent=2, ensure_ascii=False) + "\n"


FORMATS: dict[str, Callable[[Result], str]] = {
    "table": as_table,
    "json": as_json,
    "csv": as_csv,
    "html": as_html,
    "weps": as_weps,
}
