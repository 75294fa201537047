"""Which of many names a page may mention, at a cost set by its words and by the names it has.

It is a filter for `belongs`, built from the matcher's own `NameForms`: it never leaves out a name
that the matcher accepts, and lets few others through.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate
from operator import add
from urllib.parse import unquote

from namesakes.annotate.mentions.matcher import MOST_FORENAMES
from namesakes.annotate.mentions.unspaced import SEPARATOR
from namesakes.annotate.mentions.urls import url_mention
from namesakes.language.syllables import simplified
from namesakes.language.vocabulary import PARTICLES
from namesakes.language.words import fold
from namesakes.pages import Page
from namesakes.values.name import NAME_WORD, Name, name_key
from namesakes.values.name_forms import NameForms, index_keys, lookup_keys
from namesakes.values.name_spelling import sound

_SPELLED_OUT = re.compile(r"(?<=a)[ae]+|(?<=[ou])e+")
_SEPARATORS = re.compile(f"{SEPARATOR}+")
_MOST_INITIALS = 3
_ALONE = ""
"""In place of a given name: the word is the whole name."""

ByGiven = dict[str, list[int]]
"""The numbers of the names with one surname, under the forms of their given names."""


class NameIndex:
    def __init__(self, names: Iterable[Name]) -> None:
        self._words, self._runs, self._urls = _Words(), _Unspaced(), _Urls()
        for number, name in enumerate(names):
            own = NameForms(name)
            for forms in (own, *(other for other, form in own.others if form != "variant")):
                (self._runs if forms.characters else self._words).add(forms, number)
            for one in (name, *name.aliases):
                self._urls.add(one, number)

    def candidates(self, page: Page) -> set[int]:
        """The positions of names in the list that was given."""
        text = f"{page.title}\n{page.snippet}\n{page.text}"
        spaced = self._words.find(text, page.language)
        return {*spaced, *self._runs.find(text), *self._urls.find(page.url)}


@lru_cache(maxsize=1 << 17)
def _rough(word: str) -> str:
    """One key for Müller, Mueller and MULLER."""
    return _SPELLED_OUT.sub("", name_key(word))


@lru_cache(maxsize=1 << 17)
def _keys(word: str, language: str) -> tuple[str, ...]:
    """All that a word is looked up by. Sounds are in capitals, apart from the rough keys."""
    found = list(lookup_keys(word, language))
    sounds = (sound(key).upper() for key, by_sound in found if by_sound)
    return tuple({*(_rough(key) for key, _ in found), *sounds})


def _listed_under(forms: NameForms, parts: Iterable[str]) -> set[str]:
    own = {*parts}
    own |= {other for other, part in forms.respellings.items() if part in own}
    return {*map(_rough, own), *(key.upper() for part in own for key in index_keys(part))}


@lru_cache(maxsize=1 << 17)
def _initial(word: str) -> str:
    """The key "m." for "M" and "MJ", and "m*" for any other word in M."""
    abbreviated = word.isupper() and len(name_key(word)) <= _MOST_INITIALS
    return _rough(word)[:1] + ("." if abbreviated else "*")


def _forename_keys(forms: NameForms) -> set[str]:
    given = forms.name.given
    if not given:
        return {_ALONE}
    any_word = [] if given[1:] else [f"{given}*"]  # "M. Clark" is also Mary Clark
    in_halves = (_rough(given[:cut]) + _rough(given[cut:]) for cut in range(len(given)))
    return {f"{given[0]}.", *any_word, *in_halves, *_listed_under(forms, forms.forenames)}


class _Words:
    """Looks up each word as a surname, and then its neighbours as given names."""

    def __init__(self) -> None:
        self._surnames: dict[str, ByGiven] = defaultdict(lambda: defaultdict(list))
        self._compounds: dict[str, int] = {}
        """For a name with particles or more than two words, the most that follow the given name."""

    def add(self, known: NameForms, number: int) -> None:
        name, forms = known.name, _forename_keys(known)
        parts = len(name.middle) + max(len(name.surname), len(known.spaced_surname))
        for surname in _listed_under(known, (*known.surnames, *known.spaced_surname[1:])):
            for form in forms:
                self._surnames[surname][form].append(number)
            if name.particles or parts > 1:
                self._compounds[surname] = max(self._compounds.get(surname, 0), parts)
        self._surnames[_rough(known.glued_name)][_ALONE].append(number)

    def find(self, text: str, language: str) -> Iterator[int]:
        words, surnames = NAME_WORD.findall(text), self._surnames
        listed = surnames.keys()
        hits = {word for word in set(words) if not listed.isdisjoint(_keys(word, language))}
        for position in [i for i, word in enumerate(words) if word in hits]:
            for surname in listed & _keys(words[position], language):
                by_given, first = surnames[surname], max(position - MOST_FORENAMES, 0)
                if surname in self._compounds:
                    first = _skipping_particles(words, position, self._compounds[surname])
                # A suffix may come between: Clark Jr., Michael.
                around = words[first : position + 4]
                near = [key for word in around for key in _keys(word, language)]
                initials = map(_initial, words[first:position] + words[position + 1 : position + 3])
                halves = map(add, map(_rough, around), map(_rough, around[1:]))  # Xiao-Ming
                for form in by_given.keys() & (_ALONE, *near, *initials, *halves):
                    yield from by_given[form]


def _skipping_particles(words: list[str], position: int, parts: int) -> int:
    """Where the given name may begin, before a surname of so many parts."""
    left = MOST_FORENAMES + parts - 1
    while position and left:
        position -= 1
        left -= name_key(words[position]) not in PARTICLES
    return position


class _Unspaced:
    """Names in scripts without spaces are found anywhere, by their characters."""

    def __init__(self) -> None:
        self._names: dict[str, list[int]] = defaultdict(list)
        self._lengths: dict[str, set[int]] = defaultdict(set)

    def add(self, forms: NameForms, number: int) -> None:
        characters = simplified(forms.characters)
        self._names[characters].append(number)
        self._lengths[characters[0]].add(len(characters))

    def find(self, text: str) -> Iterator[int]:
        if not self._names or self._lengths.keys().isdisjoint(text := simplified(text)):
            return
        text = _SEPARATORS.sub("", text)
        for start, character in enumerate(text):
            for length in self._lengths.get(character, ()):
                yield from self._names.get(text[start : start + length], ())


class _Urls:
    """In a URL a name may be glued together, but it ends where some word does."""

    def __init__(self) -> None:
        self._endings: dict[str, list[tuple[int, Name]]] = defaultdict(list)
        self._longest = 0

    def add(self, name: Name, number: int) -> None:
        surname = "".join(name.surname)
        for ending in {surname, surname + name.given}:
            self._endings[ending].append((number, name))
            self._longest = max(self._longest, len(ending))

    def find(self, url: str) -> Iterator[int]:
        words = re.findall("[a-z]+", fold(unquote(url)))
        letters, initials = "".join(words), {"", *(word[0] for word in words)}
        for end in accumulate(map(len, words)):
            for start in range(max(0, end - self._longest), end):
                for number, name in self._endings.get(letters[start:end], ()):
                    possible = name.given[:1] in initials or letters.endswith(name.given, 0, end)
                    if possible and (mention := url_mention(name, url)) and not mention.weak:
                        yield number
