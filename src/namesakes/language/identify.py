"""Which language a text is in: by its script, and within a script by its commonest words."""

import math
import re
import unicodedata
from collections import Counter
from functools import cache, lru_cache

from namesakes.language.frequencies import ISO_CODES, languages, words_by_frequency
from namesakes.language.words import fold

SAMPLE = 1500
"""How many characters are looked at."""

_WORD = re.compile(r"[^\W\d_]+")
_ADDRESS = re.compile(r"(?<!\S)[^\s/@]*+[/@]\S*+")
_FUNCTION_WORD, _COMMON_WORD, _UNLISTED = 3e-4, 1e-4, 3e-5
_SURELY_ENGLISH = frozenset("the and of with that from which this his she".split())
# The first word of a letter's Unicode name is its script.
_ONE_LANGUAGE = {
    **{"CJK": "zh", "HIRAGANA": "ja", "KATAKANA": "ja", "HANGUL": "ko", "GREEK": "el"},
    **{"HEBREW": "he", "THAI": "th", "DEVANAGARI": "hi", "BENGALI": "bn", "TAMIL": "ta"},
    **{"TELUGU": "te", "KANNADA": "kn", "MALAYALAM": "ml", "GUJARATI": "gu", "GURMUKHI": "pa"},
    **{"SINHALA": "si", "GEORGIAN": "ka", "ARMENIAN": "hy", "ETHIOPIC": "am", "KHMER": "km"},
    **{"LAO": "lo", "MYANMAR": "my"},
}
# Letters that tell a language from those after it.
_OWN_LETTERS = {
    "CYRILLIC": {"kk": "әғқңұ", "be": "ў", "uk": "іїєґ", "mk": "ѓќѕ", "sr": "ђћџљњј", "ru": "ыэё"},
    "ARABIC": {"ur": "ٹڈڑںے", "fa": "پچژگکی"},
}
_LATIN_LETTERS = {"hu": "őű", "pl": "łńśź", "cs": "řěů", "tr": "ğ", "ro": "șț", "de": "ß"}
_FEW_LINES = 300
# The first of each script is its default.
_VOTERS = {"CYRILLIC": ("ru", "uk", "bg"), "ARABIC": ("ar", "fa", "ur")}
OTHER_SCRIPTS = {*_ONE_LANGUAGE.values(), *_OWN_LETTERS["CYRILLIC"], "bg", *_VOTERS["ARABIC"]}
_WITH_ACCENTS = dict(
    pair.split(":")
    for pair in "cat:ca ces:cs dan:da deu:de spa:es est:et fin:fi fra:fr hrv:hr hun:hu ita:it "
    "lit:lt lav:lv nob:nb pol:pl por:pt ron:ro slk:sk slv:sl swe:sv tur:tr vie:vi".split()
)


def language_of(text: str) -> str:
    """The ISO 639-1 code, or "" if the text is too short to tell, as a bare headline may be."""
    text = _ADDRESS.sub(" ", text[:SAMPLE])
    script = script_of(text)
    if script in _ONE_LANGUAGE:
        return _ONE_LANGUAGE[script]
    # Capitalised words are mostly names, which belong to no language.
    found = Counter(word for word in _WORD.findall(text) if not word[0].isupper())
    if script == "LATIN":
        return _latin_language(text, found)
    if script not in _OWN_LETTERS:
        return ""
    language = _by_letters(text.lower(), script) or _vote(found, script)
    # Nearly every line of Ukrainian has a letter of its own.
    lacks_them = language == "uk" and not any(c in text.lower() for c in _OWN_LETTERS[script]["uk"])
    return _VOTERS[script][0] if lacks_them or not language else language


@cache
def common_words(language: str, least: float = _COMMON_WORD) -> frozenset[str]:
    """The 1,000 or so commonest words, folded. Empty for English, whose words have a rarity."""
    if language == "en":
        return frozenset()
    listed = words_by_frequency(language, least)
    return frozenset(fold(word) for _, words in listed for word in words)


def script_of(text: str) -> str:
    """Latin names and terms stand in text of every script, so a quarter makes another script's."""
    if text.isascii():
        return "LATIN"
    scripts: Counter[str] = Counter()
    for letter, count in Counter(filter(str.isalpha, text)).items():
        scripts[_script(letter)] += count
    latin = scripts.pop("LATIN", 0)
    if not scripts:
        return "LATIN"
    script = max(scripts, key=scripts.__getitem__)
    if script == "CJK":  # Japanese and Korean borrow these characters
        script = max(("HIRAGANA", "HANGUL"), key=scripts.__getitem__)
        script = script if 10 * scripts[script] > scripts["CJK"] else "CJK"
    return script if 3 * scripts.total() > latin else "LATIN"


@lru_cache(maxsize=1 << 14)
def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


def _by_letters(text: str, script: str) -> str:
    """One stray letter in a long text is a quoted name."""
    least = 1 + len(text) // 400
    own = _OWN_LETTERS[script].items()
    return next((code for code, letters in own if sum(map(text.count, letters)) >= least), "")


def _latin_language(text: str, found: Counter[str]) -> str:
    # Most English is known without loading any list.
    if 8 * sum(found[word] for word in _SURELY_ENGLISH) > max(found.total(), 8):
        return "en"
    # In a line or two, a rare letter says more than a few short words do.
    letters = "".join(found) if len(text) < _FEW_LINES else ""
    marked = [code for code, own in _LATIN_LETTERS.items() if any(c in letters for c in own)]
    voted = _vote(found, "LATIN")
    return marked[0] if len(marked) == 1 and voted != "en" else voted or _by_trigrams(text, found)


def _by_trigrams(text: str, found: Counter[str]) -> str:
    """For a line with few common words. Without accents, it would often misread English."""
    if sum(not word.isascii() for word in found) < max(2, len(found) / 8):
        return ""
    from turbohtml.detect import LanguageDetection, detect_language

    match = detect_language(text, LanguageDetection(allowed=frozenset(_WITH_ACCENTS)))
    return _WITH_ACCENTS.get(match.language or "", "")


def _vote(found: Counter[str], script: str) -> str:
    """Naive Bayes over each language's few hundred commonest words."""
    weights = _weights(script)
    scores: dict[str, float] = {}
    voters: dict[str, list[str]] = {}
    for word, count in found.items():
        for language, weight in weights.get(word, ()):
            scores[language] = scores.get(language, 0.0) + weight * math.sqrt(count)
            voters.setdefault(language, []).append(word)
    if language := max(scores, key=scores.__getitem__, default=""):
        own = voters[language]
        if language == "en":
            return language
        not_english = set(own).difference(voters.get("en", ()))
        if len(not_english) > 1 and 8 * sum(found[word] for word in own) > found.total():
            return ISO_CODES.get(language, language)
    return "en" if len(voters.get("en", ())) > 1 else ""


@cache
def _weights(script: str) -> dict[str, list[tuple[str, float]]]:
    """For each word, the languages in which it is common, and the log of how common."""
    weights: dict[str, list[tuple[str, float]]] = {}
    for language in _VOTERS.get(script) or sorted(set(languages()) - OTHER_SCRIPTS):
        for frequency, words in words_by_frequency(language, _FUNCTION_WORD):
            for word in words:
                weights.setdefault(word, []).append((language, math.log(frequency / _UNLISTED)))
    return weights
