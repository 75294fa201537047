"""Excel and OpenDocument workbooks: every visible sheet that holds results."""

import io
import zipfile
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from pathlib import Path

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from namesakes import limits
from namesakes.errors import SourceError, TooLarge
from namesakes.isolation import Stopped, isolated
from namesakes.language.urls import is_url
from namesakes.pages import Capture
from namesakes.sources.table import NotATable, cell_text, field_of
from namesakes.sources.tables.grid import HEADER_REACH, Row, find_header, grid_captures

_REMEDY = "delete any stray cell far from the table, or save it as CSV"


def read_workbook(data: bytes, path: Path) -> list[Capture]:
    captures: list[Capture] = []
    unread: list[Capture] = []
    refusal = None
    for name, rows in sheets(data, path):
        try:
            captures += list(grid_captures(rows, f"{path}, sheet {name!r}", "row"))
        except NotATable as error:
            refusal = refusal or error
            # A sheet of notes is passed over, but one with addresses may hold results.
            if any(row.has_url for row in rows):
                unread.append(Capture(id=name, problem="the sheet has URLs but no header row"))
    if refusal and not captures:
        raise refusal
    return captures + unread


def sheets(data: bytes, path: Path) -> list[tuple[str, list[Row]]]:
    linked = "xl/workbook.xml" in _members(data, path)  # only XLSX gives its hyperlinks
    try:
        # Calamine makes room for every cell up to the furthest one, and aborts if it cannot.
        return isolated(_read_sheets, data, path, linked)
    except Stopped as cause:
        raise TooLarge(f"{path}: the workbook {cause}; {_REMEDY}") from cause


def _read_sheets(data: bytes, path: Path, linked: bool) -> list[tuple[str, list[Row]]]:
    found = []
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
            for about in workbook.sheets_metadata:
                if (about.typ, about.visible) == (
                    SheetTypeEnum.WorkSheet,
                    SheetVisibleEnum.Visible,
                ):
                    sheet = workbook.get_sheet_by_name(
                        about.name, load_merged_cells=False, load_hyperlinks=linked
                    )
                    rows = _rows(sheet)
                    found.append((about.name, _with_link_targets(rows, sheet) if linked else rows))
    except PasswordError as error:
        raise SourceError(f"{path}: the workbook needs a password; save it without one") from error
    except CalamineError as error:
        raise _damaged(path, error) from error
    return found


def _damaged(path: Path, error: Exception) -> SourceError:
    return SourceError(f"{path}: not a workbook that can be read ({error})")


def _members(data: bytes, path: Path) -> list[str]:
    if not data.startswith(b"PK"):
        return []
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
    except (zipfile.BadZipFile, NotImplementedError, UnicodeDecodeError) as error:
        raise _damaged(path, error) from error
    if sum(member.file_size for member in members) > limits.MAX_FILE_BYTES:
        raise SourceError(f"{path}: unpacked, it is {limits.over(limits.MAX_FILE_BYTES)}")
    return [member.filename for member in members]


def _rows(sheet: CalamineSheet) -> list[Row]:
    values = enumerate(sheet.to_python(skip_empty_area=False), 1)
    return [Row(n, list(map(cell_text, row))) for n, row in values if row.count("") < len(row)]


def _with_link_targets(rows: list[Row], sheet: CalamineSheet) -> list[Row]:
    """A cell may show "open" or a title, and keep the address as its hyperlink."""
    header = find_header(rows[:HEADER_REACH])
    if not sheet.hyperlinks or header is None:
        return rows
    fields = list(map(field_of, header.cells))
    column = next((fields.index(field) for field in ("url", "title") if field in fields), None)
    if column is None:
        return rows
    if "url" not in fields:
        rows = [Row(row.number, [*row.cells, "url" if row is header else ""]) for row in rows]
    destination = column if "url" in fields else -1
    for row, target in _linked(rows, sheet, column):
        # Excel keeps the old hyperlink when a cell is typed over, so an address on show counts.
        shown = row.cells[destination].startswith(("http://", "https://"))
        if is_url(target) and not shown and row.number > header.number:
            row.cells[destination] = target
    return rows


def _linked(rows: list[Row], sheet: CalamineSheet, column: int) -> Iterator[tuple[Row, str]]:
    """Excel writes one hyperlink for all the cells that it was given to at once."""
    numbers = [row.number - 1 for row in rows]
    for link in sheet.hyperlinks:
        (top, left), (bottom, right) = link.range
        if link.target and left <= column <= right:
            for row in rows[bisect_left(numbers, top) : bisect_right(numbers, bottom)]:
                yield row, link.target
