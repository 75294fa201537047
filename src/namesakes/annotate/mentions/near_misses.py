"""What a page without a mention has that is close to the name, so that a user can add an alias."""

import re
from difflib import SequenceMatcher

from namesakes.annotate.mentions.empty_pages import only_echoes
from namesakes.annotate.mentions.text import hits_in
from namesakes.entries import Mention
from namesakes.language.syllables import simplified
from namesakes.pages import Page
from namesakes.values.name import NAME_WORD, Name, name_key
from namesakes.values.name_forms import forms_of
from namesakes.values.name_spelling import sound

_MOST_CHARACTERS = 20_000
_CAPITALISED = r"[^\W\d_a-zß-ÿа-я][^\W\d_]{0,24}"
_RUN = re.compile(rf"(?<!\w){_CAPITALISED}(?:(?:[ '’-]|(?<=\b\w)\. ){_CAPITALISED}){{1,5}}")
_GIVEN, _SURNAME = 0.6, 0.75
"""The least share of letters in common."""


def is_empty_search(page: Page, name: Name) -> bool:
    """Whether the page has the name only to say that nothing was found for it."""
    hits = hits_in(page, name) if len(page.text) < _MOST_CHARACTERS else []
    return only_echoes(page, [hit for hit in hits if isinstance(hit, Mention)])


def near_miss(page: Page, name: Name) -> str:
    """Such as "Michael Clarke" for Michael Clark, or "" if there is nothing like it."""
    text = f"{page.title}\n{page.snippet}\n{page.text[:_MOST_CHARACTERS]}"
    return next(filter(None, (_near(text, one) for one in (name, *name.aliases))), "")


def _near(text: str, name: Name) -> str:
    if characters := forms_of(name).characters:
        match = re.search(rf"{re.escape(simplified(characters))}\w", simplified(text))
        return text[match.start() : match.end()] if match else ""
    for run in _RUN.findall(text) if name.given else ():
        words = list(NAME_WORD.finditer(run))
        keys = [name_key(word[0]) for word in words]
        given = [n for n, key in enumerate(keys) if _alike(key, name.given, _GIVEN)]
        for part in (*name.surname, *name.middle[-1:]) if given else ():
            for last in (n for n, key in enumerate(keys) if _alike(key, part, _SURNAME)):
                first, end = sorted((given[0], last))
                # If both words are right, it is the next that makes this another name.
                end += keys[last] == part and keys[given[0]] == name.given and end == first + 1
                if last != given[0] and end < len(words):
                    return str(run[words[first].start() : words[end].end()])
    return ""


def _alike(key: str, part: str, least: float) -> bool:
    if len(part) < 2 or sound(key[:2])[:1] != sound(part[:2])[:1]:
        return False
    return SequenceMatcher(None, key, part).ratio() >= least
