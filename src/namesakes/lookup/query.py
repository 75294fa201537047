"""Known text as parts that must each hold: "lecturer at Sheffield" is a role and a place."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from namesakes.entries import Name
from namesakes.language.urls import EMAIL, is_url
from namesakes.language.words import fold
from namesakes.lookup import vocabulary
from namesakes.lookup.forms import Term, is_role, lowered, may_be_role, term
from namesakes.lookup.places import Place, place_named

Sort = Literal["role", "place", "body", "year", "address", "words"]

# "U.S.", "Ph.D.", "AT&T" and "C++" are one word each.
_TOKEN = re.compile(r"(?:[^\W\d_]{1,2}\.){2,}|[^\W_]+(?:&[^\W_]+|\+\+|#)?(?:['’][st]\b)?|[,;:()/]")
_LEAD_INS = vocabulary.GRADES | vocabulary.VERBS
_YEAR = re.compile(r"1[0-9]{3}|20[0-9]{2}")
_SITE = re.compile(r"(?:[a-z0-9-]+\.)+(?:com|org|net|edu|gov|io|example|(?:ac|co|org)\.[a-z]{2})")


class Word(NamedTuple):
    key: str
    written: str

    @property
    def capital(self) -> bool:
        return self.written[0].isupper()


_COMMA = Word(",", ",")


@dataclass(frozen=True)
class Part:
    words: tuple[Word, ...]
    sort: Sort
    cues: frozenset[str] = frozenset()
    """The small words that led up to it, such as "born" and "in"."""

    @property
    def written(self) -> str:
        return " ".join(word.written for word in self.words)

    @cached_property
    def terms(self) -> tuple[Term, ...]:
        keys = [word.key for word in self.words if word.key not in vocabulary.LINKS]
        keys = [key for key in keys if key not in vocabulary.LEGAL_FORMS] or keys
        is_name = self.sort in ("place", "body") or (len(keys) > 1 and self.words[-1].capital)
        return tuple(term(key, is_name) for key in keys)

    @cached_property
    def place(self) -> Place | None:
        return place_named(self.written) if self.sort == "place" else None

    @property
    def denied(self) -> bool:
        return not self.cues.isdisjoint(vocabulary.NEGATIONS)

    def pieces(self) -> tuple["Part", ...]:
        """What it falls into if no page has it whole. A name does not fall apart."""
        own = [word for word in self.words if word.key not in vocabulary.LINKS]
        if self.sort != "words" or len(own) < 2:
            return (self,)
        runs: list[list[Word]] = [[]]
        for word, before in zip(self.words, (None, *self.words), strict=False):
            if not (before and before.capital and word.capital):
                runs.append([])
            if word.key not in vocabulary.LINKS:
                runs[-1].append(word)
        return tuple(_part(run, self.cues) for run in runs if run)


def parts_of(text: str, name: Name) -> list[Part]:
    """Empty if the text says nothing but the name."""
    parts, rest = [], []
    for piece in text.split():
        address = piece.strip("<>()[],;.\"'“”")
        if is_url(address) or EMAIL.fullmatch(address) or _SITE.fullmatch(address.lower()):
            parts.append(Part((Word(address.lower(), address),), "address"))
            piece = ","
        rest.append(piece)
    for cues, run in _runs(_without_name(_words(" ".join(rest)), name)):
        parts += _split(run, cues)
    parts = [part for part in parts if part.written.lower() not in vocabulary.VERBS] or parts
    return list({(part.written.lower(), part.denied): part for part in parts}.values())


def _words(text: str) -> list[Word]:
    found = _TOKEN.findall(text)
    keys = (re.sub(r"'s$|['.]", "", lowered(written)) for written in found)
    return list(map(Word, keys, found))


def _without_name(words: list[Word], name: Name) -> list[Word]:
    """Drops "Ann Lee" and "Dr Lee", but not "Lee University" or "Ann Lee Studios"."""
    kept: list[Word] = []
    runs = [
        (own, list(run))
        for own, run in groupby(words, lambda w: w.key == "dr" or fold(w.key) in name.words)
    ]
    for (own, run), (_, after) in pairwise([*runs, (False, [_COMMA])]):
        names_body = after[0].key in vocabulary.INSTITUTIONS | vocabulary.LEGAL_FORMS
        is_name = own and (len(run) > 1 or len(runs) == 1) and not names_body
        kept += [_COMMA] if is_name else run
    return kept


def _runs(words: list[Word]) -> Iterator[tuple[frozenset[str], list[Word]]]:
    """The stretches between small words and punctuation, each with the small words before it."""
    shouted = all(word.written == word.written.upper() for word in words)
    cues: set[str] = set()
    run: list[Word] = []
    for number, word in enumerate([*words, _COMMA]):
        before, after = words[number - 1 : number], words[number + 1 : number + 2]
        # "IN" may be Indiana, and "Young" a part of "Brigham Young University".
        code = word.written.isupper() and len(word.key) > 1 and not shouted
        named = word.key in vocabulary.ALSO_IN_NAMES and word.capital and _in_name(before, after)
        small = word.key in vocabulary.FILLERS or word.key in vocabulary.NEGATIONS
        telling = word.key[0].isalnum() and (not small or code or (named and not shouted))
        if telling or (run and word.key in vocabulary.LINKS):
            run.append(word)
        else:
            if run:
                yield frozenset(cues), run
                # "not a boxer from Ohio" denies both, but a comma ends the denial.
                cues, run = cues & vocabulary.NEGATIONS, []
            cues = cues | {word.key} if word.key[0].isalnum() and word.key != "but" else set()


def _in_name(before: Sequence[Word], after: Sequence[Word]) -> bool:
    return bool(before) and any(
        word.capital and word.key not in vocabulary.FILLERS and not is_role(word.key)
        for word in (*before, *after)
    )


def _split(run: list[Word], cues: frozenset[str]) -> list[Part]:
    """Takes years, roles and places off a run, unless they belong to the name of a body."""
    while run and (run[0].key in vocabulary.LINKS or (run[1:] and run[0].key in _LEAD_INS)):
        run = run[1:]
    while run and run[-1].key in vocabulary.LINKS:
        run = run[:-1]
    whole = " ".join(word.key for word in run)
    if len(run) < 2 or place_named(whole) or any(whole in own for own in vocabulary.SPELLINGS):
        return [_part(run, cues)] if run else []
    cut = _cut(run)
    if not cut:
        return [_part(run, cues)]
    return _split(run[:cut], cues) + _split(run[cut:], cues & vocabulary.NEGATIONS)


def _cut(run: list[Word]) -> int:
    keys = [word.key for word in run]
    mixed_case = not all(word.capital or word.key in vocabulary.LINKS for word in run)
    body = _names_body(run)
    for number, word in enumerate(run):
        last = number == len(run) - 1
        before_link = not last and keys[number + 1] in vocabulary.LINKS
        role = is_role(word.key) or (mixed_case and not word.capital and may_be_role(word.key))
        role = role and (not body or last or before_link or not number)
        if role or _YEAR.fullmatch(word.key):
            return number or 1
    if body:
        return 0
    for cut in range(1, len(run)):
        # "Virginia Tech" is not in need of splitting; "Australian rugby" and "Leeds UK" are.
        first, second = (place_named(" ".join(side)) for side in (keys[:cut], keys[cut:]))
        if (first and second) or (first and run[0].capital and not run[cut].capital):
            return cut
    return 0


def _names_body(run: Sequence[Word]) -> bool:
    sorts = vocabulary.INSTITUTIONS | vocabulary.LEGAL_FORMS
    return len(run) > 1 and any(not sorts.isdisjoint(term(word.key).same) for word in run)


def _part(run: Sequence[Word], cues: frozenset[str]) -> Part:
    part = Part(tuple(run), "words", cues)
    key = run[0].key
    role = is_role(key) or (may_be_role(key) and not run[0].capital)
    unplaced = key in vocabulary.NOT_ONLY_STATES and cues.isdisjoint(vocabulary.PLACINGS)
    if place_named(part.written) and not unplaced:
        return replace(part, sort="place")
    if len(run) == 1 and _YEAR.fullmatch(key):
        return replace(part, sort="year")
    if len(run) == 1 and role and cues.isdisjoint({"at", *vocabulary.PLACINGS}):
        return replace(part, sort="role")
    return replace(part, sort="body") if _names_body(run) else part
