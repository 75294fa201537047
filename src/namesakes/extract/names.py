"""The searched name, split into its parts, and the words that names are compared by."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from namesakes.entries import Name
from namesakes.errors import InputError
from namesakes.extract.content import clean
from namesakes.extract.name_words import DEGREES, PARTICLES, SUFFIXES, TITLES
from namesakes.language.words import fold

MAX_NAME_LENGTH = 200
HYPHENS = ("-", "‐", "‑")

# Letters, with the vowel signs of Indic scripts but no footnote marks.
# An apostrophe joins O'Brien but not Clark's.
_LETTERS = r"(?:[^\W\d_ªº\u02b0-\u02ff\u1d2c-\u1dbf]|[\u0300-\u036f\u0900-\u0963\u0971-\u0dff])+"
NAME_WORD = re.compile(rf"(?:[OoDdLlNn]['’ʼ`](?=[^\W\d_]{{2}}))?{_LETTERS}")
_ASIDE = re.compile(r"\([^)]*\)|\[[^\]]*\]")
_CREDENTIALS = re.compile(r"^([^,]+ [^,]+?)(?:, (?!I[IV]+\b)(?:[A-Z]\.?){2,5})+\s*$")


class Word(NamedTuple):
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


def split_words(
    text: str, start: int, end: int, key: Callable[[str], str] = name_key
) -> list[Word]:
    words = []
    for match in NAME_WORD.finditer(text, start, end):
        words.append(Word(key(match[0]), match[0], *match.span(), text[start : match.start()]))
        start = match.end()
    return words


def parse_name(written: str) -> Name:
    """Reads "Dr. Ludwig van Beethoven Jr." and "van Beethoven, Ludwig" alike."""
    if not isinstance(written, str):
        raise InputError(f"the name must be text, not {type(written).__name__}")
    written = clean(written).strip('"“” ')
    if len(written) > MAX_NAME_LENGTH:
        raise InputError(f"the name is longer than {MAX_NAME_LENGTH} characters")
    bare = _ASIDE.sub(" ", written)
    bare = bare if bare.isupper() else _CREDENTIALS.sub(r"\1", bare)
    words = [w for w in split_words(bare, 0, len(bare)) if w.key]
    if not words:
        raise InputError('the name is blank: give a person\'s name, such as "Michael Clark"')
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


def _without_honorifics(words: list[Word]) -> tuple[list[Word], str]:
    suffix = ""
    words = [w for w in words if not (len(words) > 2 and w is not words[0] and w.key in DEGREES)]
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


def _last_word_start(words: list[Word]) -> int:
    """Where the last word begins, with a hyphenated one counted whole."""
    position = len(words) - 1
    while position > 0 and words[position].hyphenated:
        position -= 1
    return position
