"""Dates, as ranges of days: a year or a month is a range, and so is a birth known from an age."""

import calendar
import datetime
import math
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

from namesakes.values.comparison import Comparison, agreement

MONTHS_FILE = Path(__file__).with_name("tables") / "months.txt"
YEAR = r"(?:[1١۱]\d|20|٢٠|۲۰)\d\d"
LIFESPANS = range(16, 106)
"""In years. A shorter span after a name is a term of office."""

_DAYS_A_YEAR = 365.25
_YEARS_OF_ERROR = 2
"""Records of one birth differ by up to this much."""
_DAYS_OF_THE_LIVING = 80 * _DAYS_A_YEAR
_DAY = r"(?P<{}>\d\d?)(?:st|nd|rd|th|er|[º°.])?"
_MONTH = r"ב?(?P<month>[^\W\d_]{3,12}|[\u0900-\u0963]{2,8})\.?"
_WORD_START = re.compile(r"(?<![^\W_\u3040-\u9fff])")
_FORMS = tuple(
    re.compile(rf"(?:{form})(?![\ds])")
    for form in (
        rf"{_DAY.format('day')}(?: of| de)?[ -]{_MONTH}(?: del?|,)?[ -](?P<year>{YEAR})",
        rf"{_MONTH}(?: {_DAY.format('day')})?(?: de|,)?[ -](?P<year>{YEAR})",
        rf"(?P<year>{YEAR}) ?[-/.年년] ?(?P<month>\d\d?) ?[-/.月월] ?(?P<day>\d\d?)[日일]?",
        rf"(?P<year>{YEAR})\. (?=[^A-Z]){_MONTH} (?P<day>\d\d?)\.?",
        rf"(?P<day>\d\d?)\. ?(?P<month>0?[1-9]|1[0-2])\. ?(?P<year>{YEAR})",
        rf"(?P<day>\d\d?)[./-](?P<day_or_month>\d\d?)[./-](?P<year>{YEAR})",
        rf"(?P<month>\d\d?)/(?P<year>{YEAR})",
        rf"(?P<year>{YEAR})(?:-(?=[01]\d(?![\d-]))|[年년] ?(?=\d\d?[月월]))(?P<month>\d\d?)[月월]?",
        rf"(?P<year>{YEAR})[年년]?",
    )
)
_COMPACT = re.compile(rf"^({YEAR})(\d\d)(\d\d)$")
_TIME_OF_DAY = re.compile(r"(?:[T ]\d\d?:\d\d[\d:.+ AMPZ-]*)?")
_HAS_YEAR = re.compile(YEAR)
_LONGEST = len("the 30th of September, 2000")


class Date(NamedTuple):
    first: int
    last: int
    """The earliest and latest day that it may be, as ordinals."""

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """The first date in the text."""
        year = _HAS_YEAR.search(text)
        starts = range(max(0, year.start() - _LONGEST), year.start() + 1) if year else ()
        return next((found[0] for start in starts if (found := cls.at(text, start))), None)

    @classmethod
    def parse_whole(cls, text: str) -> Self | None:
        """For a typed date: None unless it is all of the text, a time of day aside."""
        text = _COMPACT.sub(r"\1-\2-\3", text.removeprefix("c. "))
        found = cls.at(text, 0)
        return found[0] if found and _TIME_OF_DAY.fullmatch(text, found[1]) else None

    @classmethod
    def at(cls, text: str, position: int) -> tuple[Self, int] | None:
        """The date that starts here, and where it ends."""
        year = _HAS_YEAR.search(text, position, position + _LONGEST)
        if not (year and _WORD_START.match(text, position)):
            return None
        for form in _FORMS:
            if (match := form.match(text, position)) and (days := _days(match.groupdict())):
                return cls(min(days), max(days)), match.end()
        return None

    @classmethod
    def of_birth(cls, youngest: int, oldest: int, on: "Date") -> Self:
        """When someone was born who was of such an age on that date."""
        first, last = on.first - (oldest + 1) * _DAYS_A_YEAR, on.last - youngest * _DAYS_A_YEAR
        return cls(max(1, math.floor(first)), max(1, math.ceil(last)))

    @property
    def years(self) -> range:
        first, last = (datetime.date.fromordinal(day).year for day in self)
        return range(first, last + 1)

    @property
    def year(self) -> int:
        return datetime.date.fromordinal((self.first + self.last) // 2).year

    def isoformat(self) -> str:
        """As far as its first and last day agree: "1974-05-03", "1974-05", "1974" or ""."""
        first, last = (datetime.date.fromordinal(day).isoformat() for day in self)
        return next(first[:length] for length in (10, 7, 4, 0) if first[:length] == last[:length])

    def __str__(self) -> str:
        return self.isoformat() or f"{self.years[0]}–{self.years[-1]}"

    @property
    def blocking_keys(self) -> tuple[str, ...]:
        return tuple(map(str, self.years))

    def compare(self, other: Self) -> Comparison:
        if (gap := max(self.first - other.last, other.first - self.last)) > 0:
            return Comparison("conflict", gap / _DAYS_A_YEAR / _YEARS_OF_ERROR)
        vaguer = max(self.last - self.first, other.last - other.first) + 1
        return agreement(max(0.0, 1 - math.log(vaguer) / math.log(_DAYS_OF_THE_LIVING)))

    def abbreviates(self, other: Self) -> bool:
        return self != other and self.first <= other.first and other.last <= self.last


def _days(parts: dict[str, str | None]) -> list[int]:
    """The days that these parts could bound. 05/03/1974 may be in March or in May."""
    year, day = int(parts["year"] or 0), int(parts.get("day") or 0)
    if either := int(parts.get("day_or_month") or 0):
        return _day(year, either, day) + _day(year, day, either)
    if not (written := parts.get("month")):
        return _day(year, 1, 1) + _day(year, 12, 31)
    month = int(written) if written.isdecimal() else month_numbers().get(written.lower(), 0)
    if parts.get("day") or not 1 <= month <= 12:
        return _day(year, month, day)
    return _day(year, month, 1) + _day(year, month, calendar.monthrange(year, month)[1])


def _day(year: int, month: int, day: int) -> list[int]:
    try:
        return [datetime.date(year, month, day).toordinal()]
    except ValueError:
        return []


@cache
def month_numbers() -> dict[str, int]:
    """The names of the months in some thirty languages, in lower case."""
    lines = MONTHS_FILE.read_text("utf-8").splitlines()[1:]
    return {name: number for number, line in enumerate(lines, 1) for name in line.split()}
