"""Finds organisations, people, places and whole occupations, by capitals and by listed words."""

import re
from functools import cache, lru_cache

from namesakes.annotate.rules.multilingual.chunks import Chunks, frequent_words
from namesakes.annotate.rules.multilingual.places import mark_places
from namesakes.annotate.segments import Segment
from namesakes.language.glossary import latin_key, word_key
from namesakes.language.identify import common_words
from namesakes.language.inflection import splits, stems
from namesakes.language.lexicon import statement_words
from namesakes.language.translation import in_latin_letters
from namesakes.language.vocabulary import FIELDS, LEGAL_FORMS, ORGANISATIONS, PARTICLES, RANKS
from namesakes.language.words import fold, rarity
from namesakes.values.local_places import place_of_adjective
from namesakes.values.name import given_names
from namesakes.values.name_spelling import sound
from namesakes.values.occupation import is_occupation

_KATAKANA = re.compile("[\u30a0-\u30ff]{3}")
_UNIVERSITY = re.compile("(?:uni[vw]er[sz]i?[tyd]|univerz|panepist)")
_LONGEST_QUOTED, _LONGEST_RUN, _SHORTEST_NAME = 40, 7, 2
_ENGLISH = 0.7
_IN_TITLES = frozenset("account backend cloud frontend project software stack team tech".split())
_PROPER = r"(?:Q|[XY][XYA]{0,3})"
_AFTER_HEAD = rf"[An]{{0,2}}(?:[oa]{{0,2}}{_PROPER}(?:[oa]{{1,2}}X{{1,2}})?)"


def tagged(segment: Segment) -> Chunks:
    chunks = Chunks(segment)
    chunks.merge("[xOR]=#|#=?x|x#", "x", lambda a, b: _is_one_word(chunks, a, b))
    _mark_capitals(chunks)
    chunks.merge("[XY](?:=[XYx#]){1,4}", "X", lambda a, b: chunks.written(b - 1)[1:] != "")
    chunks.merge(r'"[^"N|]{1,8}"', "Q", lambda a, b: _is_quoted_name(chunks, a, b))
    _mark_english_roles(chunks)
    chunks.merge("(?:R=?){0,3}O(?:=[OR]){0,2}R?", "O", lambda a, b: _is_one_role(chunks, a, b))
    chunks.merge("^YO", "O", lambda a, _: _is_adjective(chunks, a))
    chunks.merge("X=O", "O", lambda a, _: _is_borrowed(chunks.written(a), chunks))  # iOS-инженер
    if chunks.has("head-last") or chunks.has("clitics"):
        mark_places(chunks)
        _mark_caseless_bodies(chunks)
    _mark_bodies(chunks)
    _mark_people(chunks)
    mark_places(chunks)
    chunks.merge("[XY]{2,6}", "X", lambda first, _: _starts_name(chunks, first))
    return chunks


def _starts_name(chunks: Chunks, position: int) -> bool:
    """A word that opens a sentence has its capital anyway. So has any noun in German."""
    if chunks.kinds[position] == "X":
        return True
    if chunks.has("capital-nouns"):
        return chunks.is_rare(position)
    return position > 0 or (chunks.is_rare(position) and "x" not in chunks.kinds)


def _is_one_word(chunks: Chunks, first: int, stop: int) -> bool:
    """B2B, 1C."""
    written = chunks.written(first, stop)
    return " " not in written and written.upper() == written != written.lower()


def _mark_capitals(chunks: Chunks) -> None:
    for position, kind in enumerate(chunks.kinds):
        written = chunks.written(position)
        if kind != "x" or (written == written.lower() and not _KATAKANA.match(written)):
            continue
        lower = written.lower()
        ordinary = lower in frequent_words(chunks.language) and written[1:].islower()
        opens = chunks.kinds[:position].rstrip('"(')[-1:] in ".|:"
        if written.isascii() and lower in LEGAL_FORMS and lower[2:] and lower != "spa":
            kind = "F"
        elif (lower in ORGANISATIONS and not ordinary) or _UNIVERSITY.match(latin_key(lower)):
            kind = "G"
        elif not written[1:].islower() or _is_borrowed(written, chunks):
            kind = "X"
        else:
            doubtful = chunks.has("capital-nouns") or (ordinary and in_latin_letters(written))
            kind = "Y" if opens or doubtful else "X"
        chunks.join(position, position + 1, kind)


def _is_borrowed(written: str, chunks: Chunks) -> bool:
    """In Latin letters, in a text of another script."""
    return written.isascii() and not in_latin_letters(chunks.text)


def _is_quoted_name(chunks: Chunks, first: int, stop: int) -> bool:
    inside = chunks.written(first + 1, stop - 1)
    hugs = chunks.touches(first + 1) and chunks.touches(stop - 1)
    return hugs and len(inside) <= _LONGEST_QUOTED and not inside[0].islower()


def _mark_english_roles(chunks: Chunks) -> None:
    """People give English titles in every language: "Senior Software Engineer bei SAP"."""
    for position in reversed(range(len(chunks.kinds))):
        if chunks.kind(position) not in "XYxO" or not (word := chunks.written(position)).isascii():
            continue
        foreign = _is_borrowed(word, chunks) or word[0].isupper()
        if not (foreign and word[2:] and is_occupation(word)):
            continue
        if chunks.kind(position) != "O" and word.lower() in common_words(chunks.language):
            continue
        first = position
        while position - first < 3 and _qualifies(chunks, first - 1):
            first -= 1
        surname = chunks.kind(first - 1) in "XY" and _is_given_name(chunks, first - 1)
        if not surname:
            chunks.join(first, position + 1, "O", word.lower())


def _qualifies(chunks: Chunks, position: int) -> bool:
    word = chunks.written(position).lower() if chunks.kind(position) in "XYxO" else ""
    return word[2:] != "" and (
        word in RANKS or word in FIELDS or word in _IN_TITLES or is_occupation(word)
    )


def _is_one_role(chunks: Chunks, first: int, stop: int) -> bool:
    return stop - first > 1 and not (chunks.has("head-last") and chunks.kinds[stop - 1] == "R")


def _is_adjective(chunks: Chunks, position: int) -> bool:
    """Not one of a town, which is worth more as a place."""
    written = chunks.written(position)
    endings = statement_words(chunks.language, "adjective_endings")
    return written.endswith(endings) and not place_of_adjective(written, chunks.language)


def _mark_bodies(chunks: Chunks) -> None:
    def capital_head(first: int, stop: int) -> bool:
        return chunks.written(chunks.kinds.index("G", first))[0].isupper()

    def named_by_adjectives(first: int, stop: int) -> bool:
        endings = statement_words(chunks.language, "adjective_endings")
        words = (chunks.written(n) for n in range(first, chunks.kinds.index("G", first)))
        return chunks.written(first)[0].isupper() and all(w.endswith(endings) for w in words)

    def opens_with_capital(first: int, _: int) -> bool:
        return not chunks.written(first)[0].islower()

    def is_named(first: int, stop: int) -> bool:
        doubtful = chunks.has("capital-nouns") and "oY" in chunks.kinds[first:stop]
        return not (
            doubtful or (chunks.kinds[stop - 1] == "X" and _is_given_name(chunks, stop - 2))
        )

    chunks.merge("BX", "B", lambda a, _: not _is_given_name(chunks, a + 1))  # Яндекс Маркет
    chunks.merge(f"G{_PROPER}", "B", lambda a, b: chunks.written(a).isupper())  # FC, SV
    chunks.merge("[XYnA][xnA]{0,3}G", "B", named_by_adjectives)
    chunks.merge("[XYGnA][XYG=&]{0,4},?F{1,3}", "B", opens_with_capital)
    chunks.merge(f"F{_PROPER}", "B")
    chunks.merge(
        rf"(?:[XYPnA]=?){{1,3}}G(?:{_AFTER_HEAD})?",
        "B",
        lambda a, b: capital_head(a, b) and opens_with_capital(a, b) and is_named(a, b),
    )
    chunks.merge(f"G{_AFTER_HEAD}", "B", is_named)
    chunks.merge("Gx{1,2}oX{1,2}|G[An]{1,2}", "B", capital_head)
    if chunks.has("cases"):  # Институт ядерной физики
        chunks.merge("Gx{1,2}(?![xO])", "B", lambda a, b: capital_head(a, b) and a > 0)
    chunks.merge(f"(?<=E){_PROPER}", "B", lambda a, b: not _is_given_name(chunks, a))


def _mark_caseless_bodies(chunks: Chunks) -> None:
    """Without capitals, a name runs from its listed word to the nearest word of grammar."""

    def is_short(first: int, stop: int) -> bool:
        unknown = (n for n in range(first, stop) if chunks.kinds[n] == "x")
        return sum(len(chunks.written(n)) for n in unknown) <= _LONGEST_RUN

    def is_one_word(first: int, stop: int) -> bool:
        named = chunks.kinds[first] != "x" or chunks.is_rare(first)  # not "research group"
        named &= chunks.kinds[first:stop] != "xF" or len(chunks.written(stop - 1)) > 2  # "company"
        return named and all(map(chunks.touches, range(first + 1, stop))) and is_short(first, stop)

    if chunks.has("head-last"):
        for match in reversed(list(re.finditer("(?<!P)x(?=A?[GF])", chunks.kinds))):
            _trim_ordinary_words(chunks, match.start())
        chunks.merge("(?:P{0,2}[xX]|P{1,2}|B)A?[GF](?:x?[GF]){0,2}", "B", is_one_word)
        if chunks.has("legal-form-first"):
            chunks.merge("F[xX]", "B", is_short)
    else:
        chunks.merge("G[PnA]{1,2}(?<!A)|G(?:A?x{1,2}|A)n?(?!x)", "B")
        chunks.merge("(?<=E)(?:Q|[xP]{1,2}(?!x)|[xP])", "B")


def _trim_ordinary_words(chunks: Chunks, position: int) -> None:
    """The name in 参观江岚大学, "visited Jianglan University", starts after the verb."""
    start, end = chunks.terms[position][:2]
    cuts = range(end - _SHORTEST_NAME, start + 1, -1) if chunks.has("unspaced") else ()
    frequent = frequent_words(chunks.language)
    if cut := next((n for n in cuts if word_key(chunks.text[n - 2 : n]) in frequent), 0):
        chunks.split(position, cut, "f")


def _mark_people(chunks: Chunks) -> None:
    def is_person(first: int, stop: int) -> bool:
        small = (chunks.written(n) for n in range(first, stop) if chunks.kinds[n] in "oa")
        titled = chunks.kind(first - 1) == "h"
        return (titled or _is_given_name(chunks, first)) and PARTICLES.issuperset(small)

    def has_initial(first: int, _: int) -> bool:
        return len(chunks.written(first)) == 1 and chunks.written(first).isalpha()

    chunks.merge("[XY][.=](?:[XY][.=])?[XY]", "H", has_initial)
    chunks.merge("[XY]{2,4}", "H", is_person)
    chunks.merge("[XY][oa]{1,2}[XY]", "H", is_person)
    chunks.merge("(?<=[hk])[XY]", "H", is_person)
    chunks.merge("(?<=k)X{1,3}", "H")


def _is_given_name(chunks: Chunks, position: int) -> bool:
    return chunks.kind(position) in "XY" and _may_be_given(
        chunks.written(position), chunks.language
    )


@lru_cache(maxsize=1 << 14)
def _may_be_given(written: str, language: str) -> bool:
    key = latin_key(re.split("[-‑]", written)[0])
    if in_latin_letters(written) and key in given_names():
        return True
    declined = (stem for stem, _ in splits(key, language) if stem[3:])
    ordinary = rarity(key) < _ENGLISH or fold(written) in common_words(language)
    if in_latin_letters(written) and ordinary:
        return False
    return sound(key) in _sounds() or any(sound(stem) in _stem_sounds() for stem in declined)


@cache
def _sounds() -> frozenset[str]:
    return frozenset(map(sound, given_names()))


@cache
def _stem_sounds() -> frozenset[str]:
    return frozenset(stem for name in _sounds() for stem in stems(name))
