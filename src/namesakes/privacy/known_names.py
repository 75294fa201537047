"""Finds relatives again where nothing says that they are.

A full name is theirs anywhere. A lone word is theirs only if it is listed as `lone`.
"""

import re
from collections.abc import Callable, Iterable, Iterator

from namesakes.language.vocabulary import OPENERS, PARTICLES, SCHOOLS
from namesakes.language.words import UNSPACED, WORD, fold, words
from namesakes.privacy import Private
from namesakes.privacy.plain_words import is_only_a_name
from namesakes.values.date import month_numbers
from namesakes.values.name import Name

NOT_NAMES = PARTICLES - {"al"} | set("mr mrs ms dr jr sr ii iii esq st rev nee".split())
_AFTER_INITIAL = re.compile(r"\. [A-Z]|['’]\w\w")
_WORD_BEFORE = re.compile(r"(?<![\w'’])([^\W\d_]{1,20}+) \Z")
_PLACE_CUES = (" of ", " in ", " at ", " the ", "The ", "St. ", "St ")
_DATE_BEFORE = re.compile(r"(?:\d(?:st|nd|rd|th|\.)?|\b(?:[Ii]n|last|next|since|until|from)) $")
_DATE_AFTER = re.compile(r",? \d")
_AS_VERB = re.compile(r" (?:I|s?he|we|they|you|it|the|this|that|an?)\b")


class KnownNames:
    def __init__(self, relatives: Iterable[str], name: Name, lone: Callable[[str], bool]) -> None:
        """`lone` says of a word of a name, as written, whether it is hidden by itself."""
        self._name = name
        self._beside: dict[str, set[str]] = {}
        """For each word of a relative's name, the words that may stand beside it."""
        self._first: set[str] = set()
        self._lone: set[str] = set()
        self._unspaced: set[str] = set()
        for relative in relatives:
            if UNSPACED.search(relative):
                self._unspaced |= {relative} if relative[2:] or lone(relative) else set()
            elif own := [w for w in WORD.findall(relative) if w[1:] and fold(w) not in NOT_NAMES]:
                for word in set(map(fold, own)) - name.words:
                    self._beside.setdefault(word, {*name.surname}).update(words(relative))
                self._first.add(fold(own[0]))
                self._lone.update(fold(word) for word in (own[0], own[-1]) if lone(word))

    def within(self, text: str) -> Iterator[Private]:
        for length in {len(relative) for relative in self._unspaced}:
            for start in (letter.start() for letter in UNSPACED.finditer(text)):
                if text[start : start + length] in self._unspaced:
                    yield Private(start, start + length, "relatives")
        if not self._beside or self._beside.keys().isdisjoint(words(text)):
            return
        found = list(WORD.finditer(text))
        for position, word in enumerate(found):
            if (family := self._beside.get(fold(word[0]))) is not None:
                run = _run(text, found, position, family)
                if not self._is_bearer(text, run) and self._is_name(text, run):
                    yield Private(run[0].start(), run[-1].end(), "relatives")

    def _is_bearer(self, text: str, run: list[re.Match[str]]) -> bool:
        """A middle name may be a relative's: "Ann Eve Lee" and "Lee, Ann Eve" stay whole."""
        given, surname = self._name.given, self._name.surname[-1]
        parts, start = [fold(word[0]) for word in run], run[0].start()
        before = "".join(text[max(0, start - 40) : start].rsplit(" ", 2)[-2:-1])
        if fold(before) == given or (fold(before) == f"{surname}," and parts[0] == given):
            parts += words(before)
        return given in parts and surname in parts

    def _is_name(self, text: str, run: list[re.Match[str]]) -> bool:
        """A daughter called Virginia hides neither Virginia Woolf nor a birth in Virginia."""
        full = [word[0] for word in run if word[0][1:] and fold(word[0]) not in NOT_NAMES]
        after = WORD.match(text, run[-1].end() + 1)
        if (
            after
            and text[run[-1].end()] == " "
            and after[0].istitle()
            and fold(after[0]) in SCHOOLS
        ):
            return False  # George Washington University
        if full[1:]:
            # "will brown" is no Will Brown.
            written = not any(map(str.islower, full)) or any(map(is_only_a_name, full))
            return written and any(fold(word) in self._first for word in full)
        start, end = run[0].start(), run[-1].end()
        if not full or fold(full[0]) not in self._lone or full[0].islower():
            return False
        before = _WORD_BEFORE.search(text, max(0, start - 20), start)
        longer = before is not None and before[1].istitle() and before[1].lower() not in OPENERS
        longer |= text[end : end + 1] == " " and text[end + 1 : end + 2].isupper()
        longer |= len(run[-1][0]) == 1 and bool(_AFTER_INITIAL.match(text, end))
        return not longer and not _is_plain_use(text, full[0], start, end)


def _is_plain_use(text: str, word: str, start: int, end: int) -> bool:
    """A date, a place or a verb: "4 May", "in Florence", "Will he come?"."""
    if word.lower() in month_numbers() and (
        _DATE_AFTER.match(text, end) or _DATE_BEFORE.search(text, max(0, start - 8), start)
    ):
        return True
    if text.endswith(_PLACE_CUES, 0, start) or _AS_VERB.match(text, end):
        return not is_only_a_name(word)
    return False


def _run(
    text: str, found: list[re.Match[str]], position: int, family: set[str]
) -> list[re.Match[str]]:
    """The word, with the words around it that belong to the same name."""

    def joins(left: int, new: int) -> bool:
        gap, word = text[found[left].end() : found[left + 1].start()], found[new][0]
        initial = len(word) == 1 and word.isupper()
        spaced = gap in (" ", "-", " (", ") ") or (gap == ". " and len(found[left][0]) == 1)
        return spaced and (initial or fold(word) in family)

    first = last = position
    while first > max(0, position - 4) and joins(first - 1, first - 1):
        first -= 1
    while last + 1 < min(len(found), position + 5) and joins(last, last + 1):
        last += 1
    return found[first : last + 1]
