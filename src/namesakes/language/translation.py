"""The English for an occupation or nationality, and the language of a few words."""

import re
from collections.abc import Iterable
from functools import cache

from namesakes.language.glossary import LISTS, glossary
from namesakes.language.identify import language_of
from namesakes.language.lexicon import statement_groups, statement_languages, word_list
from namesakes.language.vocabulary import FUNCTION_WORDS, LEGAL_FORMS
from namesakes.language.words import rarity, standard_words

_OTHER_SCRIPT = re.compile("[\u0370-\u1cff\u1f00-\u1fff\u3040-\ud7af]")
_ENGLISH_RARITY = 0.6
"""A word more common than this in English is taken to be English."""
_SHORTEST_TELLING, _FEW_WORDS = 5, 60
_LOOK_ALIKE = {"zh": ("ja",), "ru": ("uk", "bg")}
"""A few words of these may have no letter that tells them from the first."""
_RUSSIAN_LETTERS = re.compile("[ыэё]")


def in_latin_letters(text: str) -> bool:
    return text.isascii() or not _OTHER_SCRIPT.search(text)


def possible_languages(text: str, *lists: str) -> list[str]:
    """By its script, or in Latin letters by how many of its words are in these lists."""
    if not in_latin_letters(text):
        language = language_of("".join(_OTHER_SCRIPT.findall(text)))
        is_clear = len(text) > _FEW_WORDS or _RUSSIAN_LETTERS.search(text)
        others = () if is_clear else _LOOK_ALIKE.get(language, ())
        codes = [language, *others] if language else []
        return sorted(codes, key=lambda code: -_listed_length(text, code)) if others else codes
    return _ranked(standard_words(text), lists)


def guessed_language(text: str, fewest_words: int = 1) -> str:
    """For a headline or snippet whose common words are too few to tell. "" is English."""
    words = standard_words(text)
    lists = (*LISTS.values(), "labels")
    if not (ranked := _ranked(words, lists)):
        return ""
    foreign = _vocabulary(ranked[0], lists).intersection(words)
    english = {w for w in words if w[1:] and (w in FUNCTION_WORDS or w in word_list("occupations"))}
    # Short words and capitals are as often parts of names: "de", "Banco".
    telling = sum(len(word) >= _SHORTEST_TELLING for word in foreign) >= fewest_words
    return ranked[0] if telling and len(foreign) > len(english) else ""


def english_occupation(text: str, language: str = "") -> str:
    """ "" if the text is English already, or holds no listed occupation."""
    for code in [language] if language else languages_of_occupation(text):
        terms = glossary(code).terms(text)
        if any(term.kind == "O" for term in terms):
            unlisted = (text[a:b] for a, b, kind, *_ in terms if kind == "x")
            # "Java" and "Product" qualify an occupation in any language.
            kept = [word for word in unlisted if word.isascii() and _is_english(word.lower())]
            translated = sorted((t for t in terms if t.kind in "RO"), key=lambda t: t.kind != "R")
            return " ".join(dict.fromkeys([*kept, *(term.english for term in translated)]))
    return ""


def country_of_adjective(text: str, language: str = "") -> str:
    """The ISO code for "alemán" or "российская", or ""."""
    for code in [language] if language else possible_languages(text, "nationalities"):
        terms = glossary(code).terms(text)
        if len(terms) == 1 and terms[0].kind == "n":
            return terms[0].english
    return ""


def languages_of_occupation(text: str) -> list[str]:
    """A compound or a feminine form is in no list as it stands."""
    if found := possible_languages(text, "occupations"):
        return found
    words = standard_words(text)
    return (
        _latin_languages()
        if words
        and not _is_english(max(words, key=len))
        and not any(word in word_list("occupations") for word in words)
        else []
    )


def _listed_length(text: str, language: str) -> int:
    return sum(term.end - term.start for term in glossary(language).terms(text) if term.english)


def _ranked(words: Iterable[str], lists: tuple[str, ...]) -> list[str]:
    distinct = set(words)
    hits = {code: len(distinct & _vocabulary(code, lists)) for code in _latin_languages()}
    return sorted(filter(hits.__getitem__, hits), key=lambda code: -hits[code])


@cache
def _latin_languages() -> list[str]:
    return [
        code
        for code in statement_languages()
        if all(in_latin_letters(group[-1]) for group in statement_groups(code, "born"))
    ]


@cache
def _vocabulary(language: str, lists: tuple[str, ...]) -> frozenset[str]:
    """The folded words of these lists that are not English too. Cheaper than a glossary."""
    found: set[str] = set()
    for name in lists:
        groups = statement_groups(language, name)
        listed = " ".join(word for group in groups for word in group[len(groups) > 1 :])
        words = set(standard_words(listed))
        if name == "legal_forms":
            found |= {word for word in words - LEGAL_FORMS if word[1:]}
            continue
        if name in ("occupations", "nationalities"):  # with the commonest feminine forms
            words |= {form for word in words for form in (f"{word}in", f"{word}a", f"{word}e")}
            words |= {f"{word[:-1]}a" for word in words if word.endswith("o")}
        found |= {word for word in words if not _is_english(word)}
    return frozenset(found)


def _is_english(word: str) -> bool:
    return rarity(word) < _ENGLISH_RARITY or word in word_list("occupations")
