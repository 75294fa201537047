"""When a page was published, as it or its search result says: "2024-03-04", "2024-03" or "2024"."""

import datetime
import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from namesakes.values.date import YEAR, Date

if TYPE_CHECKING:
    import turbohtml

_AFTER_DATE = re.compile(r"(?: ?(?:г|р|r)\.)? ?(?:[—–·•]|-\s|\.\.\.|…)")
_SCHOLARLY = re.compile(rf"by [^·—]{{1,80}} · ({YEAR}) [·—]")
_STAMP = re.compile(
    rf"(?P<year>{YEAR})(?P<month>\d\d)(?P<day>\d\d)(?:T?\d{{6}}Z?)?"
    r"|(?P<days>[345]\d{4})(?:\.\d+)?|(?P<seconds>[12]\d{9})(?:\d{3}|\.\d+)?"
)
_SPREADSHEET_EPOCH = datetime.date(1899, 12, 30)
_SHORTEST_DAY = len("4/3/2024")
# In order of trust. A date of change is left out, since many sites set it on every visit.
_META_NAMES = (
    "article:published_time og:published_time citation_publication_date citation_date "
    "datepublished dc.date.issued dcterms.issued prism.publicationdate parsely-pub-date "
    "publishdate publish-date publish_date pubdate sailthru.date dc.date dcterms.date date"
).split()
_MARKED = "[itemprop~=datePublished], time[pubdate], time.published, time.dt-published"


def iso_date(written: str) -> str:
    date = Date.parse(_spelt_out(written))
    return date.isoformat() if date else ""


def _spelt_out(written: str) -> str:
    """Programs write a day as 20240304, as a spreadsheet's count of days, or as Unix time."""
    if not (stamp := _STAMP.fullmatch(written)):
        return written
    if stamp["year"]:
        return stamp.expand(r"\g<year>-\g<month>-\g<day>")
    if stamp["days"]:
        return str(_SPREADSHEET_EPOCH + datetime.timedelta(int(stamp["days"])))
    return str(datetime.datetime.fromtimestamp(int(stamp["seconds"]), datetime.UTC).date())


def snippet_date(snippet: str) -> str:
    """The date that a search engine puts first, as in "Mar 4, 2024 — Ann Lee…"."""
    if scholarly := _SCHOLARLY.match(snippet):
        return scholarly[1]
    date, end = Date.at(snippet, 0) or (None, 0)
    if date is None or len(date.years) > 1 or not (mark := _AFTER_DATE.match(snippet, end)):
        return ""
    # "1971 – 2020" and "May 2019 - Present" are spans of a life or a job.
    is_day = date.first == date.last or (end >= _SHORTEST_DAY and snippet[end - 5] in "./-")
    return date.isoformat() if is_day and not _ends_span(snippet, mark) else ""


def _ends_span(snippet: str, mark: re.Match[str]) -> bool:
    start = mark.end() + snippet.startswith(" ", mark.end())
    return mark[0].strip() in ("-", "–") and Date.at(snippet, start) is not None


def html_date(document: "turbohtml.Document", json_ld: list[Any]) -> str:
    return next(filter(None, map(iso_date, _stated(document, json_ld))), "")


def _stated(document: "turbohtml.Document", json_ld: list[Any]) -> Iterator[str]:
    metas = {
        (meta.attr(key) or "").lower(): meta.attr("content") or ""
        for meta in reversed(document.select("meta[content]"))
        for key in ("name", "property")
    }
    yield from (metas[name] for name in _META_NAMES[:-1] if name in metas)
    yield from _published(json_ld)
    # With several such elements the page is a list, and each dates one of its items.
    for selector in (_MARKED, "article time[datetime]"):
        elements = document.select(selector)
        dates = {iso_date(e.attr("datetime") or e.attr("content") or e.text) for e in elements}
        if len(dates) == 1:
            yield from dates
    yield metas.get(_META_NAMES[-1], "")


def _published(items: Iterable[Any]) -> Iterator[str]:
    """Only of the page's own items: those nested in them are works that it cites or lists."""
    for item in items:
        graph = item.get("@graph", [item]) if isinstance(item, dict) else item
        for node in graph if isinstance(graph, list) else [graph]:
            if isinstance(node, dict) and isinstance(node.get("datePublished"), str):
                yield node["datePublished"]
