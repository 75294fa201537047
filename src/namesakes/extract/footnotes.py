"""Drops what editors put into a sentence: footnote marks, and brackets inside a date."""

import re

from namesakes.values.date import YEAR, Date

_NUMBERS = r"\d{1,3}(?:[,–-] ?\d{1,3}){0,9}"
_NOTE = rf"{_NUMBERS}|\^[\w-]{{1,20}}|[a-z]|(?:note|nb|n|lower-alpha) \d{{1,2}}"
_REMARK = r"[a-z -]{1,30} needed|[a-z ]{1,30}\?|edit|update|sic|dead link"
# Not "[t]he", the "[1]" that numbers a reference, or the area code of "Tel. [555] 0100".
_MARK = re.compile(
    rf"(?<=\S)(?:\[(?:{_NOTE})\]| \[(?:{_NOTE})\](?! ?\d)| ?\[(?:{_REMARK})\])(?![a-z\d])"
)
_RAISED = re.compile(  # not the power in "km²"
    r"(?:(?<=[^\W\d_]{3})|(?<=[A-Z][a-z])|(?<=[^\W\d_][.,)]))[⁰¹²³⁴-⁹]++(?:,[⁰¹²³⁴-⁹]++)*+"
)
_CALENDAR = re.compile(r" ?[\[(](?:[ON]\. ?S\.|(?:Old|New) Style)[^\[\]()]{0,30}[\])]")
_BEFORE_YEAR = re.compile(
    rf" (?:\[[^\[\]]{{1,40}}\]|\((?P<day>\d\d?)(?P<month> [^\W\d]{{3,12}})?\))"
    rf"(?=,?(?: [^\W\d]{{3,12}})? {YEAR})"
)
# Quick tests, which spare most lines the patterns above.
_RAISED_DIGIT = re.compile("[⁰¹²³⁴-⁹]")
_DATE_IN_BRACKETS = re.compile(r"\((?:[ON]\.|Old|New|\d\d?[ )])")
_DAYS_BETWEEN_CALENDARS = range(10, 14)
_REACH = 20


def without_footnotes(line: str) -> str:
    if not line.isascii() and _RAISED_DIGIT.search(line):
        line = _RAISED.sub("", line)
    if "[" in line or ("(" in line and _DATE_IN_BRACKETS.search(line)):
        line = _BEFORE_YEAR.sub(_unless_in_date, _CALENDAR.sub("", line))
        line = _MARK.sub(_gap, line).strip()
    return line


def _gap(mark: re.Match[str]) -> str:
    """Text that was scraped may have lost the space after a mark."""
    return " " if mark.string[mark.end() : mark.end() + 1].isupper() else ""


def _unless_in_date(bracket: re.Match[str]) -> str:
    """Nothing, if a date runs across the bracket, as in "5 (17) ноября 1880"."""
    before = bracket.string[max(0, bracket.start() - _REACH) : bracket.start()]
    last = before.rpartition(" ")[2]
    if bracket["day"] and not bracket["month"]:  # or it is a volume and issue: "12 (3) May 2001"
        gap = abs(int(last) - int(bracket["day"])) if last.isdecimal() else 0
        if gap not in _DAYS_BETWEEN_CALENDARS:
            return bracket[0]
    joined = before + bracket.string[bracket.end() : bracket.end() + _REACH]
    dates = filter(None, (Date.at(joined, start) for start in range(len(before))))
    return "" if any(end > len(before) for _, end in dates) else bracket[0]
