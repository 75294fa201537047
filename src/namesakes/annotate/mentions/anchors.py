"""Where the surname may end. Only these places are judged, which keeps the matcher fast."""

import re
from collections.abc import Iterator
from functools import lru_cache
from string import ascii_lowercase

from namesakes.language.inflection import stems
from namesakes.language.sentences import Span
from namesakes.values.name import NAME_WORD
from namesakes.values.name_forms import NameForms
from namesakes.values.name_spelling import sound

_STEADY = "lmnr"
"""The letters that every romanisation keeps."""
_OPENINGS = [a + b for a in ascii_lowercase for b in ("a", "e", "h", "s", "u", "zh", "sch")]


def anchors(forms: NameForms, text: str, language: str) -> Iterator[Span]:
    keys = forms.surnames | {forms.glued_name, *forms.spaced_surname[1:]}
    spellings = keys | {long for long, short in forms.respellings.items() if short in keys}
    alike = _capitalised_like(forms.surnames, forms.script == "consonants")
    others = set(alike.findall(text))
    if not text.isascii() or "'" in text or "`" in text:
        unusual = [w for w in text.split() if not w.isascii() or "'" in w or "`" in w]
        for word in set(NAME_WORD.findall(" ".join(unusual))):
            bare = word.replace("'", "").replace("’", "").replace("`", "")
            if not bare.isascii() or (bare != word and alike.search(bare.upper())):
                others.add(word)
    key_of = forms.keys(language)
    spellings |= {word for word in others if key_of(word) in keys}
    return _occurrences(spellings, text)


def _occurrences(spellings: frozenset[str], text: str) -> Iterator[Span]:
    """In any letter case, and the longest where several begin."""
    lower = text.lower()
    if len(lower) == len(text):  # a pattern that ignores case is several times slower
        text, spellings = lower, frozenset(map(str.lower, spellings))
    choices = "|".join(map(re.escape, sorted(spellings, key=lambda s: (-len(s), s))))
    flags = re.NOFLAG if text is lower else re.IGNORECASE
    return (match.span() for match in re.finditer(choices, text, flags))


@lru_cache(maxsize=256)
def _capitalised_like(surnames: frozenset[str], any_letter: bool) -> re.Pattern[str]:
    """Words in plain letters that begin as a surname does, and so may be another spelling."""
    if any_letter:
        return re.compile("[A-Z][A-Za-z]{2,}")
    sounds = {sound(surname)[:1] for surname in surnames}
    letters = {opening[0] for opening in _OPENINGS if sound(opening)[:1] in sounds}
    letters |= {surname[0] for surname in surnames if surname[0] in ascii_lowercase}
    steady = "|".join(map(_steady_letters, sorted(surnames)))
    return re.compile(f"[{''.join(sorted(letters)).upper() or 'A-Z'}](?i:{steady})[A-Za-z]*")


def _steady_letters(surname: str) -> str:
    """A pattern for the first two after its initial, with whatever may stand before them."""
    kept = (re.sub(r"(.)\1+", r"\1", stem)[1:] for stem in (surname, *stems(surname)))
    first, *others = (re.sub(f"[^{_STEADY}]", "", stem)[:2] for stem in kept)
    shared = next(first[:n] for n in (2, 1, 0) if all(o.startswith(first[:n]) for o in others))
    other = "".join(letter for letter in ascii_lowercase if letter not in _STEADY)
    return "".join(f"[{other}]{{0,9}}+{'[mn]' if one in 'mn' else one}{{1,2}}" for one in shared)
