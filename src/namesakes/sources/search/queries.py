"""The queries for a name: the exact phrase, then relaxed forms that find its other spellings."""

import re

from anyascii import anyascii

from namesakes.language.words import fold
from namesakes.values.name import Name

# Quotes, colons, bangs and leading hyphens are operators to a search engine.
_NOT_IN_NAMES = re.compile(r"[\x00-&(-,/-@\[-`{-\x7f“”«»]|(?<!\w)[-']")
_LATIN = re.compile("[\x00-\u036f\u1e00-\u1eff’]+")


def queries_for(name: Name) -> list[str]:
    """For José M. García: "José M. García", José García, "García, José", "Jose Garcia"."""
    typed = _NOT_IN_NAMES.sub(" ", name.written).split()
    words = [word for word in typed if _parts(word) & name.words] or typed
    family = {*name.particles, *name.surname}
    forenames = [word for word in words if not _parts(word) <= family]
    surname = " ".join(word for word in words if _parts(word) <= family)
    if not (forenames and surname):
        return [f'"{" ".join(words)}"']
    short = f"{forenames[0]} {surname}"
    forms = [f'"{" ".join(forenames)} {surname}"', short, f'"{surname}, {forenames[0]}"']
    if not short.isascii() and _LATIN.fullmatch(short):
        forms.append(f'"{anyascii(short)}"')
    return forms


def _parts(word: str) -> set[str]:
    return set(re.findall("[a-z]+", re.sub("['`]", "", fold(word))))
