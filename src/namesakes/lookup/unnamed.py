"""Set-aside pages that may be the person's under a pet name, a former name or another spelling.

The matcher cannot know that Nan is Ann. But "Nan Lee" beside the known employer must not be ruled
out unseen.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from namesakes.annotate.entries import annotate
from namesakes.entries import Entry
from namesakes.language.vocabulary import STOCK_WORDS, TITLES
from namesakes.language.words import rarity, words
from namesakes.pages import Page
from namesakes.people import Result
from namesakes.pipeline import UNNAMED
from namesakes.values.name import NAME_WORD, Name, name_from, name_key, parse_name
from namesakes.values.occupation import is_occupation

_HYPHENATED = re.compile(rf"{NAME_WORD.pattern}(?:-{NAME_WORD.pattern})?")
_OPENING = 5000
_MOST_NAMES = 2
_MOST_PAGES = 200
_COMMON = 0.3


def entries_under_other_names(result: Result) -> list[Entry]:
    """Each page is read as if the name that it gives had been sought. Relatives are passed over."""
    pages = [one.page for one in result.set_aside if one.reason.startswith(UNNAMED)][:_MOST_PAGES]
    name = parse_name(result.name)
    relatives = {w for e in result.entries for s in e.stated("relatives") for w in words(s.text)}
    return [
        entry
        for page in pages[:_MOST_PAGES]
        for other in list(dict.fromkeys(_half_names(page, name, relatives)))[:_MOST_NAMES]
        for entry in annotate([page], other)[0]
    ]


def _half_names(page: Page, name: Name, relatives: set[str]) -> Iterator[Name]:
    """The given name with another surname, or the surname with another given name."""
    for text in (page.title, page.snippet, page.text[:_OPENING]):
        for first, last in pairwise(_HYPHENATED.finditer(text)):
            if not (first[0][0].isupper() and last[0][0].isupper()):
                continue
            given, surname = name_key(first[0]), name_key(last[0])
            other = surname if given == name.given else given if surname in name.surname else ""
            adjacent = text[first.end() : last.start()] == " "
            if adjacent and _may_be_name(other) and other not in relatives:
                yield from filter(None, [name_from(f"{first[0]} {last[0]}")])


def _may_be_name(word: str) -> bool:
    stock = word in STOCK_WORDS or word in TITLES or is_occupation(word)
    return bool(word[1:]) and not stock and rarity(word) > _COMMON
