"""Known text that is not in English: its occupations are taken out, and its small words translated.

"Zahnarzt in Kiel, geboren 1970" gives the occupation, and leaves "in Kiel, born 1970".
"""

from collections.abc import Sequence

from namesakes.language.glossary import Term, glossary
from namesakes.language.lexicon import statement_words
from namesakes.language.translation import (
    english_occupation,
    in_latin_letters,
    languages_of_occupation,
)
from namesakes.language.words import words
from namesakes.lookup.criteria import Alternative, Criterion
from namesakes.values.occupation import Occupation
from namesakes.values.place import Place

_CUES = {"i": "in", "t": "at", "b": "born", "d": "died", "w": "works", "s": "studied", "l": "lives"}
_CUES |= dict.fromkeys("acrj", "the") | {"&": ","}
_SURELY_ENGLISH = frozenset("the at of from who works born is was and with not or".split())


def occupations_and_rest(text: str) -> tuple[list[Criterion], str]:
    if in_latin_letters(text) and _SURELY_ENGLISH.intersection(words(text)):
        return [], text
    languages = languages_of_occupation(text)
    if not languages:
        return [], text
    language = next((code for code in languages if english_occupation(text, code)), languages[0])
    terms = glossary(language).terms(text)
    titles = [term for n, term in enumerate(terms) if _is_title(text, terms, n)]
    if not titles and in_latin_letters(text):
        return [], text
    found, rest, position, denied = [], "", 0, False
    for number, term in enumerate(terms):
        written = text[term.start : term.end]
        negates = written.lower() in statement_words(language, "negations")
        denied = negates or (denied and term.kind not in ",;")
        if term in titles:
            value = Occupation.parse(written, language)
            found.append(Criterion(written, (Alternative("occupation", value, written),), denied))
        cue = "," if term in titles else _cue(text, terms, number, language)
        if negates or (denied and cue == ","):
            cue = ", not"
        if cue:
            rest, position = f"{rest}{text[position : term.start]} {cue} ", term.end
    return found, rest + text[position:]


def _is_title(text: str, terms: Sequence[Term], number: int) -> bool:
    """The Koch of "Koch Industries" is no cook."""
    beside = (*terms[max(0, number - 1) : number], *terms[number + 1 : number + 2])
    in_name = _is_capital(text, terms[number]) and any(_is_capital(text, t) for t in beside)
    return terms[number].kind == "O" and not (in_name and in_latin_letters(text))


def _cue(text: str, terms: Sequence[Term], number: int, language: str) -> str:
    """Empty for a word that stays, as the "de" of "Banco de Chile" does."""
    term, before, after = terms[number], terms[max(0, number - 1) : number], terms[number + 1 :]
    if (before or not after[:1]) and _is_capital(text, term):
        return ""
    if term.kind not in ("o", "a", "&"):
        return _CUES.get(term.kind, "")
    if before and before[0].kind != "O" and _is_capital(text, before[0]):
        return ""
    if term.kind == "o" and after:
        place = Place.parse(text[term.end :].partition(",")[0], language)
        return "from" if place and place.listed else "at"
    return _CUES.get(term.kind, "")


def _is_capital(text: str, term: Term) -> bool:
    return text[term.start].isupper()
