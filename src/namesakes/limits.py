"""How much input is taken. Each limit is above what a search brings, and refused at once."""

from namesakes.errors import InputError

MB = 1_000_000

MAX_PAGES = 20_000
MAX_PAGES_IN_PAIRS = 5_000
"""For the two published methods, which compare every two pages."""
MAX_LIST_ITEMS = 1_000
"""For one name."""
MAX_PAGE_BYTES = 25 * MB
"""One page's body, after decompression."""
MAX_PDF_PAGES = 2_000
MAX_FILE_BYTES = 500 * MB
"""A table, or a page saved with its images, after decompression."""
MAX_ROWS = 1_048_576
"""Of a table, as in Excel. In JSON, objects and lists."""
MAX_COLUMNS = 16_384
MAX_CELLS = 10_000_000
"""Of a table, the empty ones too. In JSON, values."""
MAX_ARCHIVE_BYTES = 2_000 * MB
"""A WARC file or one run's downloads, after decompression."""


def reader_memory(size: int) -> int:
    """The bytes in which a PDF or workbook of this size must be read."""
    return 500 * MB + 20 * size


def reader_seconds(size: int) -> float:
    return 5 + 2 * size / MB


def over(limit: int) -> str:
    return f"larger than the limit of {limit / MB:,g} MB"


def page_too_large() -> str:
    return f"the page is {over(MAX_PAGE_BYTES)}"


def check_page_count(count: int) -> None:
    if count > MAX_PAGES:
        raise InputError(
            f"more than {MAX_PAGES:,} pages, the limit for one name: narrow the search or split it"
        )
