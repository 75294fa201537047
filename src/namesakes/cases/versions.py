"""What a new capture is to a stored page at the same address. No capture makes a page say less."""

from collections.abc import Set
from dataclasses import replace
from enum import IntEnum

from namesakes.language.words import words
from namesakes.pages import Page

_ALIKE, _CONTAINED = 0.5, 0.9


class Relation(IntEnum):
    """The stronger of two decides which stored page a capture belongs to."""

    OTHER = 0
    POORER = 1
    """An error page, a login wall or a teaser, where the stored page has the real text."""
    VERSION = 2
    EQUAL = 3


def relation(new: Page, old: Page, name_words: Set[str]) -> tuple[Relation, float]:
    """With how alike they are. A table may give two people the address of one staff list."""
    if wording(new) == wording(old):
        return Relation.EQUAL, 1.0
    if new.text and old.text:
        return _of_texts(new.text, old.text, name_words)
    share = _shared(" ".join(wording(new)), " ".join(wording(old)), name_words)
    is_version = share >= _ALIKE or (new.title and new.title == old.title)
    return Relation.VERSION if is_version else Relation.OTHER, share


def _of_texts(new: str, old: str, name_words: Set[str]) -> tuple[Relation, float]:
    """Titles do not count here, since a site gives its error page the title of the real one."""
    share = _shared(new, old, name_words)
    names_now, named = (not name_words.isdisjoint(words(text)) for text in (new, old))
    if names_now != named:
        return Relation.VERSION if names_now else Relation.POORER, share
    if 2 * len(new) < len(old):
        return Relation.POORER if share >= _CONTAINED else Relation.OTHER, share
    return Relation.VERSION if share >= _ALIKE else Relation.OTHER, share


def combined(new: Page, old: Page) -> Page:
    """The new version, with what it lacks: the name may stand only in what a search gave."""
    if not new.text and (old.text or not new.snippet):
        return old
    title, snippet = new.title or old.title, _both(old.snippet, new.snippet)
    return replace(new, id=old.id, title=title, snippet=snippet, date=new.date or old.date)


def is_lost(earlier: Page, current: Page, name_words: Set[str]) -> bool:
    """Cases of the first format let any capture replace a page. Giving it again must mend that."""
    if not current.text:
        return earlier.snippet not in current.snippet
    return relation(current, earlier, name_words)[0] == Relation.POORER


def wording(page: Page) -> tuple[str, ...]:
    return page.title, page.snippet, page.text


def _both(old: str, new: str) -> str:
    """Each search quotes another part of a page."""
    if new in old:
        return old
    return new if old in new else f"{old} … {new}"


def _shared(one: str, other: str, ignored: Set[str]) -> float:
    """The share of the shorter text's words that the longer has too. Short words say nothing."""
    first, second = (
        {word for word in words(text) if len(word) > 3 and word not in ignored}
        for text in (one, other)
    )
    return len(first & second) / min(len(first), len(second)) if first and second else 1.0
