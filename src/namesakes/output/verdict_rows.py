"""A finding as rows of a sheet: one for each page, with a column for each field of the record."""

from collections.abc import Iterable

from namesakes.findings import FieldCheck, Finding, Verdict
from namesakes.record import RECORD_FIELDS, Record

COLUMNS = (
    *("record", "status", "page", "url", "title", "verdict", "reason"),
    *RECORD_FIELDS,
    *("name", "rank", "summary"),
)


def verdict_rows(finding: Finding, record: Record) -> list[dict[str, str | int | None]]:
    """At least one, so that a record without pages shows. The caller adds `record` and `name`."""
    shared: dict[str, str | int | None] = {"status": finding.status, "summary": finding.reason}
    pages = {page.id: page for page in finding.pages}
    known = {field: finding.redact(text) for field, text in record.given().items()}

    def row(verdict: Verdict) -> dict[str, str | int | None]:
        page = pages[verdict.page]
        return {
            **shared,
            "page": page.id,
            "url": finding.redact(page.url),
            "title": finding.redact.on(page)(page.title),
            "verdict": verdict.verdict,
            "reason": verdict.reason,
            "rank": verdict.rank,
            **{field: _cell(field, text, verdict.fields) for field, text in known.items()},
        }

    return list(map(row, finding.ranked)) or [shared | {"reason": "no pages were found"}]


def _cell(field: str, known: str, checks: Iterable[FieldCheck]) -> str:
    """A value that cannot be read as its field's type is checked as words."""
    own = (c for c in checks if c.field == field or (c.field, c.known) == ("words", known))
    check = next(own, None)
    if check is None or check.outcome == "not_stated":
        return "not_stated"
    return f"{check.outcome}: {check.quote or check.text}"
