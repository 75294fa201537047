"""Whether the endings on the words of a name are grammar, or make it another name.

"Michaela Clarka" is Czech for Michael Clark, but "Michaela Clark" and "Michael Clarke" are not him.
"""

import re
from collections.abc import Sequence

from namesakes.language.inflection import declension_of
from namesakes.values.name import given_names, name_key
from namesakes.values.name_forms import NameForms, WordFit

_UNCHANGING = tuple("eiouy")
_HEADS_LINE = re.compile(r"[ \t]*(?:$|\n|[-–—|(] ?)")


def is_grammatical(forms: NameForms, words: Sequence[tuple[str, WordFit]], language: str) -> bool:
    """`words` are the given name and the surname as written, in their order, without initials."""
    inflected = [fit.how == "inflected" for _, fit in words]
    if not any(inflected) or (all(inflected) and len(words) > 1 and not language):
        return True
    written, fit = words[inflected.index(True)]
    if not declension_of(language).agreeing:
        telling = language or fit.ending[1:] or not written.isascii()
        return bool(telling) and not any(inflected[:-1])
    # Polish -ą is an ending too, though folding makes it -a.
    if all(one or word.endswith("ą") for one, (word, _) in zip(inflected, words, strict=True)):
        return True
    # Some words never change: Tony and Shevchenko, and a woman's surname such as Merkel.
    plain = words[inflected.index(False)][1].key
    if plain not in forms.surnames:
        return plain.endswith(_UNCHANGING)
    if forms.name.given.endswith("a"):
        return not plain.endswith("a")
    return plain.endswith(_UNCHANGING) and name_key(written) not in given_names()


def is_feminine(fits: Sequence[WordFit], text: str, start: int, end: int) -> bool:
    """Александра Иванова is "of Александр Иванов" in a sentence, but a woman as a heading."""
    if not (fits[1:] and all(fit.ending in ("a", "ya", "iya") for fit in fits)):
        return False
    return text[start - 1 : start] in ("", "\n") and bool(_HEADS_LINE.match(text, end))
