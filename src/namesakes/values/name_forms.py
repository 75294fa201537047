"""The ways in which a page may write the searched name.

Mentions, the batch scan's index, addresses and redaction all go by this one table, so a form that
is added here reaches each of them.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from namesakes.language import japanese
from namesakes.language.inflection import ARTICLE, splits, stems, without_clitics
from namesakes.language.japanese import reading_key
from namesakes.language.words import UNSPACED, rarity, words
from namesakes.values import name_spelling
from namesakes.values.name import (
    ASIDE,
    NAME_WORD,
    PATRONYMIC,
    SUFFIXES,
    Name,
    given_names,
    in_two_scripts,
    name_from,
    name_key,
    nickname_table,
)
from namesakes.values.name_scripts import transcribes
from namesakes.values.name_spelling import other_given_names, script_of, sound, spelling

Form = Literal["full", "inverted", "nickname", "shortened", "variant", "initials", "surname"]
"""A "shortened" name lacks its second surname. A "variant" may well be another name."""
LOOSENESS: dict[Form, int] = {
    **{"full": 0, "inverted": 0, "nickname": 1, "shortened": 1},
    **{"variant": 2, "initials": 2, "surname": 3},
}
"""The higher it is, the more strangers the form fits, and the weaker it is as evidence."""

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
_PREFIXED = re.compile("(o|ma?c|d[aeiu]|l[ae]|v[ao]n|[ae]l|abd[eu]l|abu|ben|st|d)(.{4,})")
_TWO_NAMES = re.compile(r"[A-Z][\w'’-]+(?: [A-Z][\w'’-]+)+")
_MOST_CACHED = 1 << 14


class WordFit(NamedTuple):
    """Which word of the name a word on a page is, and how it differs."""

    key: str
    how: Literal["same", "prefixed", "inflected", "respelled", "near"] = "same"
    ending: str = ""


class NameForms:
    """Every form is a key: folded letters, as `key` gives them."""

    def __init__(self, name: Name) -> None:
        self.name, self.words = name, replace(name, aliases=()).words
        bare = in_two_scripts(ASIDE.sub(" ", name.written))[0]
        bare = bare if NAME_WORD.search(bare) else name.written
        self.characters = "".join(re.findall(r"\w", bare)) if UNSPACED.search(bare) else ""
        """The whole name, if its script has no spaces."""
        self.script = script_of(bare)
        whole = "".join(name.surname)
        particles = "".join(name.particles)
        articles = ("al", "el") if particles in ("al", "el") else ()
        self.glued_surnames = frozenset(start + whole for start in ("", particles, *articles))
        prefixed = _PREFIXED.fullmatch(whole)
        self.spaced_surname = prefixed.groups() if prefixed else ()
        """The O and Brien of O'Brien."""
        self.surnames = self.glued_surnames | {name.surname[-1]}
        """The words in which the surname may end."""
        self.glued_name = name.given + whole
        self.forenames: dict[str, Form] = dict.fromkeys(
            sorted(other_given_names(name.given)), "nickname"
        )
        """The words that may open the name, other than an initial."""
        self.forenames |= dict.fromkeys((name.given, name.given + "".join(name.middle)), "full")
        # "Müller" is also written "Mueller", whichever of them the user typed.
        typed = NAME_WORD.findall(name.written)
        self.respellings = {_spelled_out(word): name_key(word) for word in typed}
        self.respellings |= {name_key(w[2:]): name_key(w) for w in typed if w.startswith(ARTICLE)}
        self._keys: dict[str, Callable[[str], str]] = {}

    @cached_property
    def has_rare_surname(self) -> bool:
        """Few strangers share it, so a loose form of the name is still likely to be meant."""
        return rarity("".join(self.name.surname)) == 1

    @cached_property
    def others(self) -> tuple[tuple["NameForms", Form | None], ...]:
        """The other names to look for, each with the form that it counts as, or None for any."""
        found: list[tuple[Name, Form | None]] = []
        for name in (self.name, *self.name.aliases):
            found += [(name, None)] * (name is not self.name)
            found += ((other, None) for other in _in_another_script(name))
            found += _with_one_surname(name)
        return tuple((NameForms(name), form) for name, form in found)

    def key(self, written: str) -> str:
        key = name_key(written)
        if not written.isascii() and _spelled_out(written) in self.words:
            key = _spelled_out(written)
        return key if key in self.words else self.respellings.get(key, key)

    def fit(self, written: str, language: str) -> WordFit:
        """A word that is none of the name's has its own key."""
        key = self.key(written)
        if key in self._parts:
            return WordFit(key)
        if written.islower() and written.isascii() and written.isalpha():
            second_half = self._respellable.get(spelling(key), "") if self.name.middle else ""
            # Min-su, for Min-soo
            return (
                WordFit(second_half, "respelled")
                if second_half in self.name.middle
                else WordFit(key)
            )
        bare = without_clitics(written)
        for word, prefixed in bare:
            if self.key(word) in self._parts:
                return WordFit(self.key(word), "prefixed" if prefixed else "same")
        for word, prefixed in ((written, False), *bare):
            if word[1:] and not word[0].islower() and (found := self._loose_fit(word, language)):
                return found._replace(how="prefixed") if prefixed and found.how == "same" else found
        return WordFit(key)

    def keys(self, language: str) -> Callable[[str], str]:
        """A cached function from a word to the key of its fit."""
        if language not in self._keys:
            self._keys[language] = lru_cache(_MOST_CACHED)(lambda w: self.fit(w, language).key)
        return self._keys[language]

    def _loose_fit(self, written: str, language: str) -> WordFit | None:
        key, script = name_key(written), script_of(written)
        across, unvowelled = script != self.script, "consonants" in (script, self.script)
        if across and unvowelled:
            return self._transcribed(written)
        if across or sound(key[:2])[:1] in self._openings:
            if found := self._declined(key, language, across):
                return found
            if not unvowelled and (found := self._respelled(key)):
                return found
        is_short = self.has_rare_surname and name_spelling.may_be_short_for(key, self.name.given)
        return WordFit(self.name.given, "near") if is_short and not unvowelled else None

    def _declined(self, key: str, language: str, across: bool) -> WordFit | None:
        """With a case ending, or `across` alphabets with or without one."""
        compared, (wholes, by_stem) = (sound if across else spelling), self._tables[across]
        if across and sound(key) in wholes:
            return WordFit(wholes[sound(key)])
        # Without a known language, a word that English has is taken as it stands.
        ways = splits(key, language) if language or across or rarity(key) == 1 else ()
        parts = ((by_stem.get(compared(stem)), ending) for stem, ending in ways)
        fits = (WordFit(part, "inflected", ending) for part, ending in parts if part)
        return max(fits, key=lambda fit: fit.key in self.words, default=None)  # before a nickname

    def _respelled(self, key: str) -> WordFit | None:
        given, surname = self.name.given, self.name.surname[-1]
        part = self._respellable.get(spelling(key), "")
        if part and (min(len(key), len(part)) > 3 or part in self.name.middle):
            return WordFit(part, "respelled")
        for part in (given, surname):
            if reading_key(key) == reading_key(part) and japanese.is_name(given, surname):
                return WordFit(part, "respelled")
        for part in sorted(self.surnames):
            # An English name has one spelling, so another that is well known is another family's.
            if (len(part) > 5 and name_spelling.is_near_surname(key, part)) and (
                self.has_rare_surname or rarity(key) == 1 or given not in nickname_table()
            ):
                return WordFit(part, "near")
        return WordFit(given, "near") if name_spelling.is_near_given_name(key, given) else None

    def _transcribed(self, written: str) -> WordFit | None:
        """Between Latin or Cyrillic letters and a script that leaves vowels unwritten."""
        if self.script != "consonants":
            parts = (part for part in reversed(self._parts) if part[2:])
            fitting = (part for part in parts if transcribes(part, written))
        else:
            key, typed = name_key(written), NAME_WORD.findall(self.name.written)
            bare = ((word, word.removeprefix(ARTICLE)) for word in typed)
            fitting = (name_key(own[0]) for own in bare if any(transcribes(key, w) for w in own))
        return next((WordFit(part, "near") for part in fitting), None)

    @cached_property
    def _openings(self) -> set[str]:
        """The sounds that its words open with. Any vowel may stand for another."""
        found = {sound(part[:2])[:1] for part in self._parts}
        return found if found.isdisjoint("aeiou") else found.union("aeiou")

    @cached_property
    def _respellable(self) -> dict[str, str]:
        """By their spelling, the words that name the same person however they are spelled."""
        name = self.name
        parts = (*name.middle, name.given + "".join(name.middle), name.given)
        return {spelling(part): part for part in parts if part[1:]}

    @cached_property
    def _parts(self) -> dict[str, None]:
        """Where two fit a word, the later is taken."""
        own = (*self.forenames, *self.name.middle, self.name.given, *self.name.surname)
        return dict.fromkeys(filter(None, (*own, *sorted(self.surnames), *self.name.particles)))

    @cached_property
    def _tables(self) -> list[tuple[dict[str, str], dict[str, str]]]:
        """The name's words by their keys and by those of their stems: in its script, and across."""
        parts = [part for part in self._parts if part[2:] and part not in self.name.particles]
        return [
            ({key(p): p for p in parts}, {key(stem): p for p in parts for stem in stems(p)})
            for key in (spelling, sound)
        ]

    def is_name(self, written: str) -> bool:
        """Whether a name that stands alone is the searched one, or a part of it."""
        parts = {key for key in map(self.key, NAME_WORD.findall(written)) if key[1:]}
        parts -= SUFFIXES.keys()
        in_full = not (parts.isdisjoint(self.surnames) or parts.isdisjoint(self.forenames))
        aliases = (forms_of(alias).is_name(written) for alias in self.name.aliases)
        return in_full or parts <= self.words or any(aliases)

    def spells(self, handle: str) -> bool:
        """Whether a mailbox or host is made of the name: alee, ann.lee and ann, but not tom.lee."""
        if any(forms_of(alias).spells(handle) for alias in self.name.aliases):
            return True
        letters = "".join(filter(str.isalpha, "".join(words(handle))))
        surname = "".join(self.name.surname)
        if surname not in letters:
            return bool(letters) and letters in self.forenames
        rest = letters.replace(surname, "", 1)
        initials = len(rest) < 3 and self.name.given.startswith(rest[:1])
        return initials or rest in self.forenames or rest[:-1] in self.forenames


@lru_cache(maxsize=64)
def forms_of(name: Name) -> NameForms:
    return NameForms(name)


def index_keys(part: str) -> set[str]:
    """For a word of a name. Each word that fits it, unless "near", has one as a lookup key."""
    return {sound(stem) for stem in (part, reading_key(part), *stems(part))}


def lookup_keys(written: str, language: str) -> Iterator[tuple[str, bool]]:
    """The folded words that a word on a page may stand for, and whether by their sound too."""
    for word in (written, *(word for word, _ in without_clitics(written))):
        key, capital = name_key(word), not word[0].islower()
        yield key, capital
        if capital:
            yield reading_key(key), True
            yield from ((stem, True) for stem, _ in splits(key, language))


def _spelled_out(word: str) -> str:
    return name_key(word.lower().translate(_UMLAUTS))


def _in_another_script(name: Name) -> Iterator[Name]:
    """The 王伟 of "Wei Wang 王伟" or "Wei Wang (王伟)", and the reverse."""
    bare = ASIDE.sub(" ", name.written)
    found = [in_two_scripts(bare)[1]]
    for aside in (text[1:-1].strip() for text in ASIDE.findall(name.written)):
        is_name = _TWO_NAMES.fullmatch(aside) or (
            script_of(aside) != "latin" and not aside.islower()
        )
        if is_name and script_of(aside) != script_of(bare):
            found.append(aside)
    return filter(None, map(name_from, found))


def _with_one_surname(name: Name) -> Iterator[tuple[Name, Form]]:
    """Inés Valcárcel for Inés Valcárcel Otero, and Marta Lind for Marta Okonkwo-Lind."""
    plain = replace(name, particles=(), aliases=())
    *middle, last = [part for part in name.middle if part != "y"] or [""]
    forename = last in given_names() or last in nickname_table() or PATRONYMIC.fullmatch(last)
    if len(last) > 3 and not forename:
        yield replace(plain, middle=tuple(middle), surname=(last,)), "shortened"
    if name.given and name.surname[1:] and all(part[3:] for part in name.surname):
        yield from ((replace(plain, surname=(part,)), "variant") for part in name.surname)
