"""Which of many names a page may mention, at a cost set by its words and by the names it has.

`belongs` is the rule. `NameIndex` is its filter: it never leaves out a name that the rule
accepts, and lets few others through.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate
from operator import add
from urllib.parse import unquote

from namesakes.entries import Name
from namesakes.extract.entries import entries_of
from namesakes.extract.mentions import MOST_FORENAMES, UNSPACED_SCRIPT
from namesakes.extract.name_words import PARTICLES
from namesakes.extract.names import MAX_NAME_LENGTH, NAME_WORD, name_key
from namesakes.language.nicknames import nicknames
from namesakes.language.words import fold
from namesakes.pages import Page

_SPELLED_OUT = re.compile(r"(?<=a)[ae]+|(?<=[ou])e+")
_SEPARATORS = re.compile(r"[\s·・]+")
_MOST_INITIALS = 3
_ALONE = ""
"""In place of a given name: the word is the whole name."""

ByGiven = dict[str, list[int]]
"""The numbers of the names with one surname, under the forms of their given names."""


def belongs(page: Page, name: Name) -> bool:
    """Whether the page has the name in some form other than the bare surname."""
    return any(not mention.weak for entry in entries_of(page, name) for mention in entry.mentions)


class NameIndex:
    def __init__(self, names: Iterable[Name]) -> None:
        self._words, self._runs, self._urls = _Words(), _Unspaced(), _Urls()
        for number, name in enumerate(names):
            (self._runs if UNSPACED_SCRIPT.search(name.written) else self._words).add(name, number)
            self._urls.add(name, number)

    def candidates(self, page: Page) -> set[int]:
        """The positions of names in the list that was given."""
        text = f"{page.title}\n{page.snippet}\n{page.text}"
        return {*self._words.find(text), *self._runs.find(text), *self._urls.find(page.url)}


@lru_cache(maxsize=1 << 17)
def _rough(word: str) -> str:
    """One key for Müller, Mueller and MULLER."""
    return _SPELLED_OUT.sub("", name_key(word))


@lru_cache(maxsize=1 << 17)
def _initial(word: str) -> str:
    """The key "m." for "M" and "MJ", and "m*" for any other word in M."""
    abbreviated = word.isupper() and len(name_key(word)) <= _MOST_INITIALS
    return _rough(word)[:1] + ("." if abbreviated else "*")


@lru_cache(maxsize=1 << 15)
def _given_forms(given: str) -> frozenset[str]:
    any_word = [] if given[1:] else [f"{given}*"]  # "M. Clark" is also Mary Clark
    in_halves = (_rough(given[:cut]) + _rough(given[cut:]) for cut in range(len(given)))
    return frozenset({f"{given[0]}.", *any_word, *in_halves, *map(_rough, nicknames(given))})


class _Words:
    """Looks up each word as a surname, and then its neighbours as given names."""

    def __init__(self) -> None:
        self._surnames: dict[str, ByGiven] = defaultdict(lambda: defaultdict(list))
        self._compounds: dict[str, int] = {}
        """The most parts of a surname that ends in this word, if it has several or a particle."""

    def add(self, name: Name, number: int) -> None:
        whole = "".join(name.surname)
        forms = set(_given_forms(name.given)) if name.given else {_ALONE}
        if name.middle:
            forms.add(_rough(name.given + "".join(name.middle)))
        for surname in set(map(_rough, (name.surname[-1], whole, "".join(name.particles) + whole))):
            for form in forms:
                self._surnames[surname][form].append(number)
            if name.particles or name.surname[1:]:
                self._compounds[surname] = max(self._compounds.get(surname, 0), len(name.surname))
        self._surnames[_rough(name.given + whole)][_ALONE].append(number)

    def find(self, text: str) -> Iterator[int]:
        words, surnames = NAME_WORD.findall(text), self._surnames
        keys = list(map(_rough, words))
        for position in [i for i, key in enumerate(keys) if key in surnames]:
            by_given, first = surnames[keys[position]], max(position - MOST_FORENAMES, 0)
            if keys[position] in self._compounds:
                first = _skipping_particles(words, position, self._compounds[keys[position]])
            near = keys[first : position + 3]
            initials = map(_initial, words[first:position] + words[position + 1 : position + 2])
            hyphenated = map(add, near, near[1:])  # Xiao-Ming for Xiaoming
            for form in by_given.keys() & (_ALONE, *near, *initials, *hyphenated):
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

    def add(self, name: Name, number: int) -> None:
        characters = "".join(re.findall(r"\w", name.written))
        self._names[characters].append(number)
        self._lengths[characters[0]].add(len(characters))

    def find(self, text: str) -> Iterator[int]:
        if not self._names or self._lengths.keys().isdisjoint(text):
            return
        text = _SEPARATORS.sub("", text)
        for start, character in enumerate(text):
            for length in self._lengths.get(character, ()):
                yield from self._names.get(text[start : start + length], ())


class _Urls:
    """In a URL a name may be glued together, but it begins and ends where some word does."""

    def __init__(self) -> None:
        self._endings: dict[str, ByGiven] = defaultdict(lambda: defaultdict(list))
        self._longest_ending = self._longest_given = 0

    def add(self, name: Name, number: int) -> None:
        surname, inverted = "".join(name.surname), "".join(name.surname) + name.given
        self._endings[inverted][_ALONE].append(number)
        if name.given:
            # Only a particle may stand between an initial and the surname.
            self._endings[surname][name.given[0] + ("*" if name.particles else ".")].append(number)
            self._endings[surname][name.given].append(number)
        self._longest_ending = max(self._longest_ending, len(inverted))
        self._longest_given = max(self._longest_given, len(name.given))

    def find(self, url: str) -> Iterator[int]:
        words = re.findall("[a-z]+", fold(unquote(url)))
        letters, bounds = "".join(words), [0, *accumulate(map(len, words))]
        for end in bounds:
            for start in range(max(0, end - self._longest_ending), end):
                if by_given := self._endings.get(letters[start:end]):
                    for form in by_given.keys() & self._forms_before(letters, bounds, start):
                        yield from by_given[form]

    def _forms_before(self, letters: str, bounds: list[int], surname: int) -> set[str]:
        forms, first = {_ALONE}, bisect_left(bounds, surname - MAX_NAME_LENGTH)
        for start in bounds[first : bisect_left(bounds, surname)]:
            forms.add(letters[start] + "*")
            last = min(surname, start + self._longest_given)
            forms.update(letters[start : end + 1] for end in range(start, last))
        return forms | {letters[surname - 1] + "."} if surname - 1 in bounds else forms
