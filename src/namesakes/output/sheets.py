"""Writes rows as CSV, XLSX or JSON Lines, by the file's ending. Text stays text in each."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, BinaryIO

from namesakes.atomic import replacing
from namesakes.errors import InputError
from namesakes.output.csv import inert
from namesakes.output.plain import printable

SheetRow = Mapping[str, str | int | None]
"""A column that it lacks is empty."""

_ROWS_IN_WORKSHEET = 1_048_575
"""Excel's limit, less the header."""
_WIDTHS = {"url": 36, "title": 36, "reason": 60, "summary": 60}
_USUAL_WIDTH = 16


def check_sheet(path: Path) -> None:
    """Refuses a hopeless path before the work is done."""
    if path.suffix.lower() not in _WRITERS:
        raise InputError(f"cannot write {path}: its name must end in one of {', '.join(_WRITERS)}")
    if path.is_dir() or not path.parent.is_dir():
        cause = "is a folder" if path.is_dir() else "its folder does not exist"
        raise InputError(f"cannot write {path}: {cause}")


def write_sheet(path: Path, columns: Sequence[str], rows: Iterable[SheetRow]) -> None:
    try:
        with replacing(path) as file:
            _WRITERS[path.suffix.lower()](file, columns, rows)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror or error}") from error


def _write_csv(file: BinaryIO, columns: Sequence[str], rows: Iterable[SheetRow]) -> None:
    # Without the mark, Excel reads a legacy encoding.
    text = io.TextIOWrapper(file, "utf-8-sig", newline="")
    writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_ALL)
    writer.writerow(columns)
    writer.writerows([inert(str(row.get(column) or "")) for column in columns] for row in rows)
    text.detach()


def _write_json_lines(file: BinaryIO, columns: Sequence[str], rows: Iterable[SheetRow]) -> None:
    for row in rows:
        line = json.dumps({column: row.get(column) for column in columns}, ensure_ascii=False)
        file.write(f"{line}\n".encode(errors="backslashreplace"))


def _write_workbook(file: BinaryIO, columns: Sequence[str], rows: Iterable[SheetRow]) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter

    def cell(value: str | int | None) -> Any:
        if not isinstance(value, str):
            return value
        text = printable(value)
        if inert(text) == text and not text.startswith("#"):
            return text or None
        # openpyxl takes "=…" for a formula and "#REF!" for an error, and so does Excel on an edit.
        literal = WriteOnlyCell(sheet, text)
        literal.data_type, literal.quotePrefix = "s", True
        return literal

    book = Workbook(write_only=True)
    for number, row in enumerate(rows):
        part, place = divmod(number, _ROWS_IN_WORKSHEET)
        if not place:
            sheet = book.create_sheet(f"Verdicts {part + 1}" if part else "Verdicts")
            sheet.freeze_panes = "B2"
            for position, column in enumerate(columns, 1):
                width = _WIDTHS.get(column, _USUAL_WIDTH)
                sheet.column_dimensions[get_column_letter(position)].width = width
            sheet.append(list(columns))
        sheet.append([cell(row.get(column)) for column in columns])
    book.save(file)


_WRITERS: dict[str, Callable[[BinaryIO, Sequence[str], Iterable[SheetRow]], None]] = {
    ".csv": _write_csv,
    ".xlsx": _write_workbook,
    ".jsonl": _write_json_lines,
}
