"""The ways in which a page may write the searched name.

Mentions, the batch scan's index, addresses and redaction all go by this one table, so a form that
is added here reaches each of them.
"""

from functools import lru_cache
from typing import Literal

from namesakes.language.words import words
from namesakes.values.name import NAME_WORD, SUFFIXES, Name, name_key, nicknames

Form = Literal["full", "inverted", "nickname", "initials", "surname"]

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})


class NameForms:
    """Every form is a key: folded letters, as `key` gives them."""

    def __init__(self, name: Name) -> None:
        self.name = name
        whole = "".join(name.surname)
        self.glued_surnames = frozenset({whole, "".join(name.particles) + whole})
        self.surnames = self.glued_surnames | {name.surname[-1]}
        """The words in which the surname may end."""
        self.glued_name = name.given + whole
        self.forenames: dict[str, Form] = dict.fromkeys(nicknames(name.given), "nickname")
        """The words that may open the name, other than an initial."""
        self.forenames |= dict.fromkeys((name.given, name.given + "".join(name.middle)), "full")
        # "Müller" is also written "Mueller", whichever of them the user typed.
        self.respellings = {
            _spelled_out(word): name_key(word) for word in NAME_WORD.findall(name.written)
        }

    def key(self, written: str) -> str:
        key = name_key(written)
        if not written.isascii() and _spelled_out(written) in self.name.words:
            key = _spelled_out(written)
        return self.respellings.get(key, key)

    def is_name(self, written: str) -> bool:
        """Whether a name that stands alone is the searched one, or a part of it."""
        parts = {key for key in map(self.key, NAME_WORD.findall(written)) if key[1:]}
        parts -= SUFFIXES.keys()
        in_full = not (parts.isdisjoint(self.surnames) or parts.isdisjoint(self.forenames))
        return in_full or parts <= self.name.words

    def spells(self, handle: str) -> bool:
        """Whether a mailbox or host is made of the name: alee, ann.lee and ann, but not tom.lee."""
        letters = "".join(filter(str.isalpha, "".join(words(handle))))
        surname = "".join(self.name.surname)
        if surname not in letters:
            return bool(letters) and letters in self.forenames
        rest = letters.replace(surname, "", 1)
        initials = len(rest) < 3 and self.name.given.startswith(rest[:1])
        return initials or rest in self.forenames or rest[:-1] in self.forenames


@lru_cache(maxsize=64)
def forms_of(name: Name) -> NameForms:
    return NameForms(name)


def _spelled_out(word: str) -> str:
    return name_key(word.lower().translate(_UMLAUTS))
