"""The ways in which a page may write a word that someone typed."""

import re
from dataclasses import dataclass
from functools import cache

from namesakes.language.words import fold, rarity
from namesakes.lookup import vocabulary
from namesakes.profiles.occupations import is_occupation

_ENDINGS = ("ician", "ist", "ian", "ing", "ics", "er", "or", "ed", "es", "ry", "y", "e", "s")
_KIN = "er or ist ian ician ing ed ics ical y ry"
_BARE_ROOT = 5
_SHORTEST_SLIP = 7
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")


@dataclass(frozen=True)
class Term:
    """One typed word. Every form is in `lowered` letters."""

    word: str
    same: frozenset[str]
    """Plurals, abbreviations and other spellings."""
    akin: frozenset[str] = frozenset()
    """Words that only suggest it: "boxing" for "boxer", or "novelist" for "writer"."""


def lowered(text: str) -> str:
    """In lower case and without accents, with every character still at its offset."""
    return text.lower() if text.isascii() else _NOT_ASCII.sub(_one_letter, text).lower()


def _one_letter(match: re.Match[str]) -> str:
    char = match[0]
    plain = fold(char)
    # Only Latin letters fold: other scripts would meet English words by chance.
    return plain[0] if plain and (char < "\u0250" or char in "’‘‐‑–—") else char


def term(word: str, is_name: bool = False) -> Term:
    spellings = {word, *_spellings().get(word, _spellings().get(word.removesuffix("s"), ()))}
    same = frozenset(form for spelling in spellings for form in _numbers(spelling))
    if not word.isalpha():
        return Term(word, same)
    if is_name:
        return Term(word, same, _retyped(word) - same)
    akin = {form for own in spellings for kind in _kinds().get(own, ()) for form in _numbers(kind)}
    return Term(word, same, _retyped(word).union(akin, _family(word)) - same)


def is_role(word: str) -> bool:
    return word not in vocabulary.GRADES and is_occupation(word)


def may_be_role(word: str) -> bool:
    """No list has every beekeeper and luthier."""
    by_ending = len(word) > 4 and word.endswith(("er", "or", "ist", "ian", "man"))
    return is_role(word) or (by_ending and word not in vocabulary.INSTITUTIONS)


def _numbers(word: str) -> set[str]:
    """Singular and plural."""
    if len(word) < 4 or not word[-1].isalpha():
        return {word}
    if word.endswith("ies"):
        return {word, f"{word[:-3]}y"}
    if word.endswith("s") and not word.endswith("ss"):
        return {word, word[:-1]}
    return {word, f"{word[:-1]}ies" if word.endswith("y") else f"{word}s"}


def _retyped(word: str) -> frozenset[str]:
    """What an unknown word may be a slip for: two letters swapped, or one doubled or not."""
    if len(word) < _SHORTEST_SLIP or rarity(word) < 1 or not word.isascii():
        return frozenset()
    inner = range(1, len(word) - 1)
    swapped = (word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in inner)
    doubled = (word[:n] + word[n] + word[n:] for n in inner)
    single = (word[:n] + word[n + 1 :] for n in inner if word[n] == word[n + 1])
    return frozenset((*swapped, *doubled, *single))


def _family(word: str) -> set[str]:
    """A short root is another word altogether: a boxer has nothing to do with a box."""
    ending = "" if word.endswith("eer") else next((e for e in _ENDINGS if word.endswith(e)), "")
    root = word.removesuffix(ending)
    if len(root) < 3 or (len(root) < 4 and ending not in ("er", "or", "ing", "es")):
        return set()
    forms = {root + kin for kin in _KIN.split()}
    if len(root) >= _BARE_ROOT - 1:
        forms |= {f"{root}e", f"{root}es"}
    return forms | {root, f"{root}s"} if len(root) >= _BARE_ROOT else forms


@cache
def _spellings() -> dict[str, set[str]]:
    spellings: dict[str, set[str]] = {}
    for group in vocabulary.SPELLINGS:
        for spelling in group:
            spellings.setdefault(spelling, set()).update(group)
    return spellings


@cache
def _kinds() -> dict[str, list[str]]:
    return {role: kinds for role, *kinds in vocabulary.KINDS_OF_ROLE}
