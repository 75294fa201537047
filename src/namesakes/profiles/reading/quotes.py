"""Quotations: the page's own words around a value, cut only between words."""

from namesakes.profiles.notes import Statement
from namesakes.profiles.privacy import Private
from namesakes.profiles.privacy.marks import marked
from namesakes.profiles.reading.passage import Found, Passage

_LONGEST = 240
_AFTER = 60


def statement_of(passage: Passage, found: Found, private: list[Private]) -> Statement:
    text = passage.text
    last = text.find("\n", found.end) if "\n" in text[found.end :] else len(text)
    start, end = 0, last
    if last > _LONGEST:
        end = min(last, max(found.end + _AFTER, _LONGEST))
        start = min(found.start, max(0, end - _LONGEST))
        start = max(start, text.find(" ", start - 1, found.start) + 1) if start else 0
        end = end if end == last else max(found.end, text.rfind(" ", found.end, end + 1))
    # What is private was judged on the whole passage, so a cut cannot hide its cue.
    inside = [
        one._replace(start=max(one.start - start, 0), end=one.end - start)
        for one in private
        if one.start < end and one.end > start
    ]

    def quoted(words: str) -> str:
        return "…" * (start > 0) + words.replace("\n", " ") + "…" * (end < last)

    discreet = quoted(marked(text[start:end], inside)) if inside else ""
    return Statement(found.key, text[found.start : found.end], quoted(text[start:end]), discreet)
