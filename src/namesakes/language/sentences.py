"""The one sentence splitter.

A line break always ends a sentence, since each line of a page is a block of its own. So does the
"…" or " · " with which a search engine joins the pieces of a snippet.
"""

import re
from collections.abc import Sequence

from namesakes.language.lexicon import word_list

Span = tuple[int, int]

_ABBREVIATIONS = word_list("abbreviations")
# Starting at the stop, not at the word before it, lets the search skip from one stop to the next.
_BREAK = re.compile(r"""[\n.!?…。！？](?:(?<=\n)|(?<=[。！？])[”」』]?|["'”’)\]]{0,3}[^\S\n])\s*""")
_SEPARATOR = re.compile(r" ?(?:\.\.\.+|…) ?| [·|•] ")
_OPENERS = "\"'“‘([¿¡"
_LONGEST_ABBREVIATION = max(map(len, _ABBREVIATIONS))
_LAST_WORD = re.compile(rf"[^\W_]{{0,{_LONGEST_ABBREVIATION + 1}}}\Z")


def sentence_spans(text: str, start: int = 0, end: int | None = None) -> list[Span]:
    """Where each sentence starts and ends. Only white space and separators lie outside them."""
    end = len(text) if end is None else min(end, len(text))
    gaps = [match.span() for match in _SEPARATOR.finditer(text, start, end)]
    for match in _BREAK.finditer(text, start, end):
        if "\n" in match[0] or _ends_sentence(text, *match.span()):
            gaps.append((match.end(), match.end()))
    spans = []
    for first, last in sorted([*gaps, (end, end)]):
        if piece := text[start:first].strip():
            start = text.index(piece[0], start)
            spans.append((start, start + len(piece)))
        start = max(start, last)
    return spans


def sentences(text: str) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text)]


def _ends_sentence(text: str, stop: int, following: int) -> bool:
    if text[following : following + 3].lstrip(_OPENERS)[:1].islower():
        return False
    if text[stop] != ".":
        return True
    before = _LAST_WORD.search(text, max(0, stop - _LONGEST_ABBREVIATION - 1), stop)
    word = before[0] if before else ""
    initial = len(word) == 1 and word.isalpha() and not text.endswith(("'s", "’s"), 0, stop)
    return not (initial or word.lower() in _ABBREVIATIONS)


def listed(parts: Sequence[str], conjunction: str = "and") -> str:
    """As a sentence gives them: "a, b and c"."""
    return f" {conjunction} ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))
