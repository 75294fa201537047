"""CSV and TSV. The separator is the one under which the header names most fields."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from namesakes import limits
from namesakes.errors import SourceError, TooLarge
from namesakes.language.decoding import decode
from namesakes.pages import Capture
from namesakes.sources.table import NotATable
from namesakes.sources.tables.counting import check_size
from namesakes.sources.tables.grid import HEADER_REACH, Row, find_header, grid_captures

# A tie means one column. The tab is first, as it leaves the commas in that column alone.
SEPARATORS = "\t,;|"
_SAMPLE_LENGTH = 100_000
_LINE = re.compile(r"[^\r\n]++(?:\r\n?|\n)?|\r\n?|\n")
_CODE_FENCE = re.compile(r"(?s)\A```\w*\r?\n(.*)```\s*\Z")


def read_delimited(data: bytes, path: Path) -> Iterator[Capture]:
    text = table_text(data, path)
    usual = "," if ".csv" in path.name.lower() else "\t"
    separator = max(SEPARATORS, key=lambda candidate: _fit(text, candidate, usual))
    return grid_captures(all_rows(text, separator, path), str(path), "line")


def table_text(data: bytes, path: Path) -> str:
    text = unfenced(decode(data))
    if text[:_SAMPLE_LENGTH].count("\0") > len(text[:_SAMPLE_LENGTH]) // 10:
        raise NotATable(f"{path}: binary data, or UTF-16 with no byte-order mark; save it as UTF-8")
    csv.field_size_limit(max(csv.field_size_limit(), limits.MAX_FILE_BYTES))
    return text


def unfenced(text: str) -> str:
    """Without the code fence that a chat puts around it. Its lines keep their numbers."""
    return _CODE_FENCE.sub(r"\n\1", text)


def all_rows(text: str, separator: str, path: Path) -> Iterator[Row]:
    return _rows(text, separator, str(path), _quoting(text, separator))


def is_tab_separated(text: str) -> bool:
    header = find_header(top_rows(text, "\t"))
    return header is not None and len(header.fields) > 1


def is_delimited(text: str) -> bool:
    """For text with no file name: its first line is a header, or a later one names two fields."""
    tops = [top_rows(text, separator) for separator in SEPARATORS]
    headers = ((top[0], header) for top in tops if (header := find_header(top)))
    return any(
        len(header.fields) > 1
        or (header is first and (len(first.cells) > 1 or "url" in first.fields))
        for first, header in headers
    )


def _fit(text: str, separator: str, usual: str) -> tuple[int, int]:
    """The fields and cells of the header or, with no header, the cells that every row has."""
    top = top_rows(text, separator)
    header = find_header(top)
    # A wrong separator also gives one column. Only URLs are safe to read that way.
    if header and (len(header.cells) > 1 or separator == usual or header.fields == {"url"}):
        return len(header.fields), len(header.cells)
    return 0, min((len(row.cells) for row in top), default=0)


def top_rows(text: str, separator: str) -> list[Row]:
    top: list[Row] = []
    with suppress(SourceError):  # the sample may end inside quotes
        rows = _rows(text[:_SAMPLE_LENGTH], separator, "")
        top.extend(islice((row for row in rows if any(row.cells)), HEADER_REACH))
    return top


def _quoting(text: str, separator: str) -> bool:
    """Scripts write TSV without quoting. Then every line has as many tabs as the next."""
    if separator != "\t":
        return True
    every = islice(_lines(text), limits.MAX_ROWS)
    lines = [line for line in every if line.strip()]
    if len({line.count("\t") for line in lines}) > 1 or "\t" not in text:
        return True
    cells = (cell.strip() for line in lines for cell in line.split("\t", limits.MAX_COLUMNS))
    quoted = (cell for cell in cells if cell.startswith('"'))
    return all(
        cell[1:].endswith('"') and '"' not in cell[1:-1].replace('""', "") for cell in quoted
    )


def _lines(text: str) -> Iterator[str]:
    """`StringIO` would copy the text, at four bytes a character."""
    return (line[0] for line in _LINE.finditer(text))


def _rows(text: str, separator: str, source: str, quoting: bool = True) -> Iterator[Row]:
    cells_read = pending = 0

    def lines() -> Iterator[str]:
        # A stray quote hides cells from the count in the bytes, and a row is parsed at one go.
        nonlocal pending
        for line in _lines(text):
            pending += line.count(separator)
            check_size(source, 0, pending)
            yield line

    # Strict, as an unclosed quote would otherwise swallow the following rows.
    reader = csv.reader(
        lines(),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoting else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    number = 1
    try:
        for count, cells in enumerate(reader, 1):
            cells_read, pending = cells_read + len(cells), 0
            check_size(source, count, cells_read)
            if len(cells) > limits.MAX_COLUMNS:
                most = f"more than {limits.MAX_COLUMNS:,} columns"
                raise TooLarge(f"{source}, line {number}: {most}, the limit for a table")
            yield Row(number, [cell.strip() for cell in cells])
            number = reader.line_num + 1
    except csv.Error as error:
        raise SourceError(
            f"{source}, line {number}: a quote is not closed, or text follows it; "
            'inside quotes, write " as ""'
        ) from error
