"""The searched name, split into its parts, and the words that names are compared by."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from namesakes.errors import InputError
from namesakes.language.lexicon import word_groups, word_list
from namesakes.language.vocabulary import PARTICLES, TITLES
from namesakes.language.words import LETTERS, clean, fold

GIVEN_NAMES_FILE = Path(__file__).with_name("tables") / "given_names.txt"
SUFFIXES = {"jr": "jr", "jnr": "jr", "sr": "sr", "snr": "sr", "ii": "ii", "iii": "iii", "iv": "iv"}
MAX_NAME_LENGTH = 200
HYPHENS = ("-", "‐", "‑")

# An apostrophe joins O'Brien but not Clark's.
NAME_WORD = re.compile(rf"(?:[OoDdLlNn]['’ʼ`](?=[^\W\d_]{{2}}))?{LETTERS.pattern}")
_ASIDE = re.compile(r"\([^)]*\)|\[[^\]]*\]")
_CREDENTIALS = re.compile(r"^([^,]+ [^,]+?)(?:, (?!I[IV]+\b)(?:[A-Z]\.?){2,5})+\s*$")


@dataclass(frozen=True)
class Name:
    """The searched name. Its parts are folded to lower-case ASCII."""

    written: str
    given: str
    """Empty for a name of one word."""
    middle: tuple[str, ...]
    particles: tuple[str, ...]
    surname: tuple[str, ...]
    """Several parts if it is hyphenated."""
    suffix: str
    aliases: tuple["Name", ...] = ()
    """Other names that the person goes by."""

    @property
    def words(self) -> frozenset[str]:
        return frozenset({self.given, *self.middle, *self.particles, *self.surname} - {""})


class NameWord(NamedTuple):
    key: str
    written: str
    start: int
    end: int
    gap: str
    """What stands between the previous word and this one."""

    @property
    def capital(self) -> bool:
        """Scripts without letter case count as capitalised."""
        return not self.written[0].islower()

    @property
    def hyphenated(self) -> bool:
        return self.gap.rstrip() in HYPHENS


@lru_cache(maxsize=1 << 15)
def name_key(written: str) -> str:
    return "".join(filter(str.isalpha, fold(written)))


@cache
def given_names() -> frozenset[str]:
    """Common given names that are not also ordinary words."""
    lines = GIVEN_NAMES_FILE.read_text(encoding="ascii").splitlines()
    return frozenset(line for line in lines if not line.startswith("#"))


@lru_cache(maxsize=1 << 12)
def nicknames(given: str) -> frozenset[str]:
    """The other forms of a given name, short or long."""
    families = (family for family in word_groups("nicknames") if given in family)
    return frozenset().union(*families) - {given}


def split_words(
    text: str, start: int, end: int, key: Callable[[str], str] = name_key
) -> list[NameWord]:
    words = []
    for match in NAME_WORD.finditer(text, start, end):
        words.append(NameWord(key(match[0]), match[0], *match.span(), text[start : match.start()]))
        start = match.end()
    return words


def parse_name(written: str, aliases: Iterable[str] = ()) -> Name:
    """Reads "Dr. Ludwig van Beethoven Jr." and "van Beethoven, Ludwig" alike."""
    if not isinstance(written, str):
        raise InputError(f"the name must be text, not {type(written).__name__}")
    written = clean(written).strip('"“” ')
    if len(written) > MAX_NAME_LENGTH:
        raise InputError(f"the name is longer than {MAX_NAME_LENGTH} characters")
    if (name := name_from(written)) is None:
        raise InputError('the name is blank: give a person\'s name, such as "Michael Clark"')
    if isinstance(aliases, str):
        raise InputError("aliases must be a list of names")
    others = dict.fromkeys(map(parse_name, aliases))
    return replace(name, aliases=tuple(other for other in others if other != name))


def name_from(written: str) -> Name | None:
    """None if the text has no letters."""
    bare = _ASIDE.sub(" ", written)
    bare = bare if bare.isupper() else _CREDENTIALS.sub(r"\1", bare)
    words = [w for w in split_words(bare, 0, len(bare)) if w.key]
    if not words:
        return None
    words, suffix = _without_honorifics(words)
    comma = next((i for i, word in enumerate(words) if i and "," in word.gap), 0)
    if comma:
        words = words[comma:] + words[:comma]
    surname_at = _last_word_start(words)
    forenames = [word.key for word in words[:surname_at]]
    particles: list[str] = []
    while len(forenames) > 1 and forenames[-1] in PARTICLES:
        particles.insert(0, forenames.pop())
    given, *middle = forenames or [""]
    surname = tuple(word.key for word in words[surname_at:])
    return Name(written, given, tuple(middle), tuple(particles), surname, suffix)


def _without_honorifics(words: list[NameWord]) -> tuple[list[NameWord], str]:
    suffix = ""
    words = [
        w
        for w in words
        if not (len(words) > 2 and w is not words[0] and w.key in word_list("degrees"))
    ]
    if len(words) > 3 and (words[-2].key, words[-1].key) in (("ph", "d"), ("m", "d")):
        words = words[:-2]
    for word in words[1:] if len(words) > 2 else ():
        if word.key in SUFFIXES:
            suffix = SUFFIXES[word.key]
            words.remove(word)
    while len(words) > 1 and words[0].key in TITLES and "," not in words[1].gap:
        if len(words) == 2 and "." not in words[1].gap:  # Judge, Major and Lord are names too
            break
        words = words[1:]
    return words, suffix


def _last_word_start(words: list[NameWord]) -> int:
    """Where the last word begins, with a hyphenated one counted whole."""
    position = len(words) - 1
    while position > 0 and words[position].hyphenated:
        position -= 1
    return position
