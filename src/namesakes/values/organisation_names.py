"""An organisation's name across languages: its ordinary words in English, and the rest by sound."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from namesakes.language.glossary import Term, glossary, latin_key
from namesakes.language.inflection import declension_of, splits, stems
from namesakes.language.syllables import HAN, HANGUL
from namesakes.language.translation import in_latin_letters, possible_languages
from namesakes.language.words import standard_words
from namesakes.values.gazetteer import areas_named
from namesakes.values.local_places import local_name, place_of_adjective
from namesakes.values.name_spelling import sound
from namesakes.values.place import Place

_BY_SOUND, BY_FIRST_WORDS, _BY_CONSONANTS = 0.9, 0.7, 0.75
_FEWEST_CONSONANTS = 4
_LISTS = ("organisations", "legal_forms")
_OWN_VOWELS = frozenset("ja ko ar fa ur he hi bn th ta".split())
"""Their scripts leave out the vowels of a foreign name, or add some."""
_TRANSLATING = _OWN_VOWELS | {"zh"}
"""In these, one body's name may share no sound with its English one."""
_KOREAN_STOPS = str.maketrans(dict.fromkeys("ᆮᆺᆻᆽᆾᇂ", "ᇀ"))
_CONSONANTS = str.maketrans("bpvdl", "ffftr", "aeiou")
_TOWN = 50_000


@lru_cache(maxsize=1 << 13)
def english_name(text: str, language: str = "") -> tuple[str, str]:
    """The name, and its language if that changed it or may have: "Jaen university", "es"."""
    latin, declines = in_latin_letters(text), bool(language) and _declines(language)
    if not latin:
        known = language and not _is_latin(language)
        codes = [language] if known else possible_languages(text)
    else:
        # A name in Latin letters must read the same on any page, and when it is typed.
        codes = [language] * (declines and _is_latin(language)) + possible_languages(text, *_LISTS)
    for code in codes:
        terms = glossary(code).terms(text)
        if any(_is_foreign(text, term) for term in terms):
            return " ".join(_translated(text, terms, code)), code
    if not latin and codes:
        return " ".join(_translated(text, glossary(codes[0]).terms(text), codes[0])), codes[0]
    return text, language * (declines and _is_latin(language))


def name_likeness(one: Sequence[str], language: str, other: Sequence[str], its: str) -> float:
    """From 0 to 1, for the distinctive words of two names."""
    joined = "".join(one), "".join(other)
    if is_town(one, other) and Place.parse(" ".join(one)) == Place.parse(" ".join(other)):
        return _BY_SOUND  # Köln and Cologne
    if "zh" in (language, its):  # pinyin has one spelling, and few syllables
        return _BY_SOUND * (joined[0] == joined[1])
    alike = [_sound_alike(a, language, b, its) for a, b in zip(one, other, strict=False)]
    if all(alike):
        return _BY_SOUND if len(one) == len(other) else BY_FIRST_WORDS
    if _sound_alike(joined[0], language, joined[1], its):
        return _BY_SOUND
    if _is_latin(language) == _is_latin(its):
        return 0.0
    outline = _outline(joined[0])
    fewest = _FEWEST_CONSONANTS - 1 if _OWN_VOWELS & {language, its} else _FEWEST_CONSONANTS + 1
    return _BY_CONSONANTS * (len(outline) >= fewest and outline == _outline(joined[1]))


def sound_key(name: Sequence[str]) -> str:
    """Names that are alike share it."""
    return f"~{_outline(name[0])[:2]}" if name else ""


def are_comparable(language: str, other: str) -> bool:
    """Whether names that do not sound alike are those of two bodies."""
    return language == other or _TRANSLATING.isdisjoint((language, other))


def is_town(*names: Sequence[str]) -> bool:
    return any(area.population > _TOWN for name in names for area in areas_named(" ".join(name)))


def _declines(language: str) -> bool:
    return len(declension_of(language).endings) > 1


@lru_cache
def _is_latin(language: str) -> bool:
    return language not in _TRANSLATING and language not in "ru uk be bg mk sr kk el ka hy".split()


def _is_foreign(text: str, term: Term) -> bool:
    written = standard_words(text[term.start : term.end])
    return term.kind == "F" or (term.kind in "GB" and written != term.english.split())


def _translated(text: str, terms: list[Term], language: str) -> list[str]:
    names_body = any(term.kind in "GF" for term in terms)
    is_school = any(term.english.endswith(("university", "college")) for term in terms)
    head_last = "head-last" in glossary(language).grammar
    words: list[str] = []
    linking = False
    for term, following in pairwise([*terms, None]):
        assert term
        written = text[term.start : term.end]
        # The "de" of "Universidad de Jaén" goes with the word that is translated.
        if (
            term.kind == "F"
            or (term.kind == "E" and not words)
            or (linking and term.kind in "oaitf")
        ):
            continue
        linking = term.kind in "GBA"
        if linking:
            words.append(term.english)
            if head_last and term.english.endswith("university") and following:
                break  # what follows is a faculty
        elif written[0].isalnum():
            named = names_body and term.kind in "xn"
            words += _proper(written, language, is_school) if named else [_romanised(written)]
    return words


def _proper(written: str, language: str, is_school: bool) -> list[str]:
    for place in (local_name(written, language), place_of_adjective(written, language)):
        if place and place.population > _TOWN:
            return [place.english.partition(",")[0]]
    # A Chinese firm's full name starts with the town in which it is registered.
    for cut in (
        range(min(len(written) - 2, 4), 1, -1) if HAN.match(written) and not is_school else ()
    ):
        if local_name(written[:cut], language):
            return [_romanised(written[cut:])]
    return [_romanised(written)]


def _romanised(word: str) -> str:
    if HANGUL.search(word):  # at the end of a syllable, these are all said as t
        word = unicodedata.normalize(
            "NFC", unicodedata.normalize("NFD", word).translate(_KOREAN_STOPS)
        )
    return latin_key(word.replace("ッ", ""))  # it only doubles the next consonant


def _sound_alike(one: str, language: str, other: str, its: str) -> bool:
    if sound(one.removesuffix("e")) == sound(other.removesuffix("e")):  # Oracle, Оракл
        return True
    own, others = _case_stems(one, language), _case_stems(other, its)
    bases, other_bases = _bases(one), _bases(other)
    return not (own.isdisjoint(others | other_bases) and others.isdisjoint(bases))


def _bases(word: str) -> set[str]:
    """A name in -o takes no endings."""
    return set() if word.endswith("o") else {sound(stem) for stem in stems(word) if stem[3:]}


def _case_stems(word: str, language: str) -> set[str]:
    found = splits(word, language) if language else ()
    return {sound(stem) for stem, _ in found if stem[3:]}


@lru_cache(maxsize=1 << 13)
def _outline(word: str) -> str:
    """Its consonants, without the differences that some script cannot write."""
    sounds = sound(re.sub("[wy]", "", word.replace("j", "g"))).translate(_CONSONANTS)
    return re.sub(r"(.)\1", r"\1", sounds)
