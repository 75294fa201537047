"""One row for each page of each person, then one for each page set aside."""

import csv
import io

from namesakes.people import Result

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def as_csv(result: Result) -> str:
    rows: list[tuple[str, ...]] = [
        (person.id, person.kind, person.label, page.id, page.url, page.title, "")
        for person in result.people
        for page in person.pages
    ]
    rows += [("", "", "", a.page.id, a.page.url, a.page.title, a.reason) for a in result.set_aside]
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_ALL)
    writer.writerow(("person", "kind", "label", "page", "url", "title", "set_aside"))
    writer.writerows(map(_inert, row) for row in rows)
    return text.getvalue()


def _inert(cell: str) -> str:
    """A leading apostrophe stops a spreadsheet from running the cell as a formula."""
    return f"'{cell}" if cell.startswith(_FORMULA_STARTS) else cell
