"""Tells a line break that a margin forced from one that the writer meant.

In doubt the break stays: a title, its authors and the rows of a list are lines of their own.
"""

import re
from collections.abc import Sequence

_WIDTHS = range(40, 141)
"""Of a wrapped line, in columns."""
_FULL = 0.85
"""A line is this much of its neighbours' width, with the word that did not fit."""
_WIDE = re.compile("[\u2e80-\u9fff\uff00-\uff60]")
_SENTENCE_END = re.compile(r"[.!?…:;。！？][\"'”’)\]」]{0,2}(?:\[\d{1,3}\]){0,3}$")
_ABBREVIATED = re.compile(r"\b(?:[A-Z][a-z]{0,2}|Prof)\.$")
_ITEM_OR_LABEL = re.compile(r"[-*•·▪–—>#|]\s|\[?\d{1,2}[.)\]]\s+\D|[^\W\d][\w -]{0,24}: ")
_NAME_IN_LOWER_CASE = re.compile(r"[a-z\d-]++(?:[A-Z@]|[.:/]+[a-z]{2})")
_LINKING_WORDS = frozenset("a an the of at in on to for from by with and or as was &".split())
_OPENING_WORDS = frozenset(
    "A An The This These In On At We It He She They Our My How What Why When By Abstract".split()
)


def unwrapped(lines: Sequence[str], title: str = "") -> list[str]:
    """The clean lines with each wrapped sentence on one, and without the empty ones."""
    joined: list[list[str]] = []
    for line, continues in zip(lines, continuations(lines, title), strict=True):
        if continues:
            joined[-1] += (_gap(joined[-1][-1], line), line)
        elif line:
            joined.append([line])
    return list(map("".join, joined))


def continuations(lines: Sequence[str], title: str = "") -> list[bool]:
    """For each line, whether it carries on the one before."""
    found = [False] * (len(lines) + 1)
    for n in range(len(lines) - 1, 0, -1):
        above, line = lines[n - 1], lines[n]
        if above and line and above != title:
            earlier = lines[n - 2] if n > 1 else ""
            forced = _ends_in_linking_word(above) or _is_full(above, line, earlier)
            found[n] = _starts_mid_sentence(line, above) or (
                forced and _breaks_a_sentence(above, line, runs_on=found[n + 1])
            )
    return found[:-1]


def _starts_mid_sentence(line: str, above: str) -> bool:
    """Not "iOS" or "acme.io", nor a whole paragraph under a line of names."""
    if not line[0].islower() or _NAME_IN_LOWER_CASE.match(line):
        return False
    return len(line) < _WIDTHS.stop or _is_prose(above)


def _is_prose(line: str) -> bool:
    words = line.split()
    return line[0].islower() or 5 * sum(word[0].isupper() for word in words) < 3 * len(words)


def _is_full(line: str, below: str, above: str) -> bool:
    if not _WIDTHS[0] <= 2 * len(line) <= 2 * _WIDTHS[-1] or _width(line) not in _WIDTHS:
        return False
    margin = max(map(_width, (line, below, above if len(above) in _WIDTHS else "")))
    next_word = 0 if _WIDE.match(below) else len(below.partition(" ")[0])
    return margin in _WIDTHS and _width(line) + 1 + next_word >= _FULL * margin


def _breaks_a_sentence(above: str, line: str, runs_on: bool) -> bool:
    if _ends_sentence(above) or _ITEM_OR_LABEL.match(line):
        return False
    if not (runs_on or _SENTENCE_END.search(line[-20:])):
        return False
    if _ends_in_linking_word(above) or above.endswith((",", "-")):
        return True
    return (
        _is_prose(above)
        and (runs_on or _ends_sentence(line))
        and line.partition(" ")[0] not in _OPENING_WORDS
    )


def _ends_in_linking_word(line: str) -> bool:
    return line.rpartition(" ")[2] in _LINKING_WORDS


def _ends_sentence(line: str) -> bool:
    return bool(_SENTENCE_END.search(line[-20:])) and not _ABBREVIATED.search(line[-7:])


def _width(line: str) -> int:
    return len(line) + (0 if line.isascii() else len(_WIDE.findall(line)))


def _gap(above: str, line: str) -> str:
    """Chinese and Japanese have no spaces, and a hyphen ends half a word."""
    hyphenated = above.endswith("-") and above[-2:-1].isalpha()
    return "" if hyphenated or (_WIDE.match(above[-1]) and _WIDE.match(line)) else " "
