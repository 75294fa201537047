"""What the words beside a surname can be, whichever name is sought."""

import re
from collections.abc import Sequence
from itertools import pairwise

from namesakes.language.vocabulary import NOT_NAMES, TITLES
from namesakes.language.words import rarity
from namesakes.values.name import HYPHENS, PATRONYMIC, SUFFIXES, NameWord, given_names

# Between two words of one name: a space or hyphen, a nickname's quotes, or an initial's full stop.
_NAME_GAP = re.compile(r"[-‐‑]?[\s_]*|[\"”')]?\s[\"“'(]?")
_INITIAL_GAP = re.compile(r"\.[-‐‑]?\s?|\.?ª\s?")
_JOB = re.compile(r"[A-Z][a-z]*(?:er|or|ist|yst|ant|ent|ate|are|ject|duct|ales|ice)")
_BORN_AS = frozenset("nee geb geborene nata urozhdennaya".split())
_ALSO_CALLED = frozenset("born formerly now later previously".split())
_SENTENCE_END = re.compile(r"(?:^|[.!?:|\n])[\s\"“„«(–—-]{0,6}$")


def joined(words: Sequence[NameWord]) -> bool:
    return all(
        _NAME_GAP.fullmatch(word.gap)
        or ((len(left.key) == 1 or left.key == "geb") and _INITIAL_GAP.fullmatch(word.gap))
        or (word.gap == ", " and marks_other_surname(word))
        for left, word in pairwise(words)
    )


def marks_other_surname(word: NameWord) -> bool:
    """The "née" of Edna (née Pellow) Thornquist."""
    set_off = word.gap.endswith("(") or (word.key, word.gap) == ("formerly", ", ")
    return not word.capital and (word.key in _BORN_AS or (word.key in _ALSO_CALLED and set_off))


def middle_names(words: Sequence[NameWord]) -> list[NameWord]:
    """Of the words between given name and surname, those that are no aside or other surname."""
    for position, word in enumerate(words):
        if marks_other_surname(word):
            words = words[: position if words[position + 1 :] else max(0, position - 1)]
            break
    return [word for word in words if not _is_aside(word) and word.key not in ("al", "el")]


def suffix_in(after: Sequence[NameWord]) -> str:
    """The Jr. or III with which these words open."""
    if not (after and after[0].key in SUFFIXES and after[0].gap.strip(" ") in ("", ",", ".", ".,")):
        return ""
    job = after[1:] and after[1].gap in (" ", ". ") and _JOB.fullmatch(after[1].written)
    return "" if job else SUFFIXES[after[0].key]  # Sr. Engineer


def clash(searched: tuple[str, ...], found: tuple[str, ...]) -> bool:
    agree = (a.startswith(b) or b.startswith(a) for a in searched for b in found)
    return bool(searched and found) and not any(agree)


def looks_like_name(key: str) -> bool:
    return len(key) == 1 or key in given_names() or rarity(key) == 1


def is_patronymic(key: str) -> bool:
    return bool(PATRONYMIC.fullmatch(key))


def has_vowel(letters: str) -> bool:
    return len(letters) > 1 and any(letter in "aeiouy" for letter in letters)


def double_barrelled(surname: NameWord, following: NameWord) -> bool:
    """Clark-Jones, but not "Clark-CEO" or "Clark- Realtor"."""
    same_case = following.written.isupper() == surname.written.isupper()
    return following.gap in HYPHENS and following.capital and same_case


def could_be_given(word: NameWord) -> bool:
    ordinary = len(word.key) > 1 and (word.key in NOT_NAMES or word.key in TITLES)
    return word.capital and not ordinary


def opens_sentence(text: str, start: int) -> bool:
    """There, any word has a capital."""
    return bool(_SENTENCE_END.search(text, max(0, start - 6), start))


def _is_aside(word: NameWord) -> bool:
    """A quoted nickname or a headline's verb, as in "Michael Joins Clark", is no middle name."""
    verb = word.key.endswith("s") and rarity(word.key[:-1]) < 0.3 and word.key not in given_names()
    return word.gap.endswith(('"', "“", "'", "(")) or (verb and len(word.key) > 1)
