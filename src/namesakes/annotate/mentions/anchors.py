"""Where the surname may end. Only these places are judged, which keeps the matcher fast."""

import re
from collections.abc import Iterator
from functools import lru_cache
from string import ascii_lowercase

from namesakes.language.sentences import Span
from namesakes.values.name import NAME_WORD
from namesakes.values.name_forms import NameForms
from namesakes.values.name_spelling import sound

_SPELLED_UNUSUALLY = re.compile(r"[^\x00-\x7f]|['`]")


def anchors(forms: NameForms, text: str, language: str) -> Iterator[Span]:
    keys = forms.surnames | {forms.glued_name, *forms.spaced_surname[1:]}
    spellings = keys | {long for long, short in forms.respellings.items() if short in keys}
    others = set(_capitalised_like(forms.surnames, forms.script == "consonants").findall(text))
    if _SPELLED_UNUSUALLY.search(text):
        unusual = " ".join(filter(_SPELLED_UNUSUALLY.search, set(text.split())))
        others.update(NAME_WORD.findall(unusual))
    spellings |= {word for word in others if forms.fit(word, language).key in keys}
    choices = "|".join(map(re.escape, sorted(spellings, key=lambda s: (-len(s), s))))
    return (match.span() for match in re.finditer(choices, text, re.IGNORECASE))


@lru_cache(maxsize=256)
def _capitalised_like(surnames: frozenset[str], any_letter: bool) -> re.Pattern[str]:
    """Words in plain letters that open with the same sound, and so may be another spelling."""
    sounds = {sound(surname)[:1] for surname in surnames}
    openings = (a + b for a in ascii_lowercase for b in ("a", "e", "h", "s", "u", "zh", "sch"))
    letters = {pair[0] for pair in openings if any_letter or sound(pair)[:1] in sounds}
    letters |= {surname[0] for surname in surnames if surname[0] in ascii_lowercase}
    return re.compile(f"[{''.join(sorted(letters)).upper() or 'A-Z'}][A-Za-z]{{2,}}")
