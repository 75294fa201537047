"""Sentences. A line break always ends one, since each line of a page is a block of its own."""

import re
from collections.abc import Sequence

Span = tuple[int, int]

_ABBREVIATIONS = frozenset(
    """mr mrs ms messrs dr prof rev revd fr hon rt sen rep gov pres gen maj col capt lt sgt adm
    cmdr cpl pvt st ste mt ft jr sr vs cf al ca no nos vol vols pp ed eds fig dept univ assoc asst
    ave blvd rd co bros ph jan feb mar apr jun jul aug sep sept oct nov dec""".split()
)
# Starting at the stop, not at the word before it, lets the search skip from one stop to the next.
_BREAK = re.compile(r"""[\n.!?…。！？](?:(?<=\n)|(?<=[。！？])[”」』]?|["'”’)\]]{0,3}[^\S\n])\s*""")
_OPENERS = "\"'“‘([¿¡"
_LAST_WORD = re.compile(r"[^\W_]*\Z")
_LONGEST_ABBREVIATION = max(map(len, _ABBREVIATIONS))


def sentence_spans(text: str) -> list[Span]:
    """Where each sentence starts and ends. Only white space lies outside them."""
    spans = []
    start = len(text) - len(text.lstrip())
    for match in _BREAK.finditer(text, start):
        if "\n" in match[0] or _ends_sentence(text, *match.span()):
            spans.append((start, start + len(text[start : match.end()].rstrip())))
            start = match.end()
    if rest := text[start:].rstrip():
        spans.append((start, start + len(rest)))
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
