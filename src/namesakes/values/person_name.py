"""A person's name as a page gives it: the bearer's fuller name, or a relative's or co-author's."""

from typing import NamedTuple, Self

from namesakes.language.words import rarity
from namesakes.values.comparison import CONFLICT, UNKNOWN, Comparison, agreement
from namesakes.values.name import may_be_birth_name, name_from, nicknames

_INITIAL, _SUFFIX = 0.1, 0.4
"""How much each narrows down who is meant. A word does by its rarity."""


class PersonName(NamedTuple):
    forenames: tuple[str, ...]
    surname: str
    suffix: str = ""

    @classmethod
    def parse(cls, text: str) -> Self | None:
        name = name_from(text)
        if name is None:
            return None
        return cls(
            tuple(filter(None, (name.given, *name.middle))), "".join(name.surname), name.suffix
        )

    def __str__(self) -> str:
        parts = (f"{part}." if len(part) == 1 else part for part in (*self.forenames, self.surname))
        suffix = self.suffix.upper() if self.suffix.startswith("i") else self.suffix.title()
        return f"{' '.join(parts).title()} {suffix}".rstrip()

    @property
    def blocking_keys(self) -> tuple[str, ...]:
        return (self.surname,)

    def compare(self, other: Self) -> Comparison:
        if self.suffix and other.suffix and len({self.suffix, other.suffix} - {"ii"}) > 1:
            return CONFLICT
        if not (self.forenames and other.forenames):
            same = self.surname == other.surname
            return agreement(_weight([self.surname])) if same else UNKNOWN
        shared = _shared_parts(self, other) or _shared_parts(other, self)
        if not shared:
            return UNKNOWN if _by_marriage(self, other) else CONFLICT
        suffix = _SUFFIX if self.suffix and self.suffix == other.suffix else 0.0
        return agreement(1 - (1 - _weight(shared)) * (1 - suffix))

    def abbreviates(self, other: Self) -> bool:
        own, full = ((*name.forenames, name.surname, name.suffix) for name in (self, other))
        known = {"", *full, *(part[0] for part in other.forenames)}
        return self != other and known.issuperset(own) and len(own) <= len(full)


def _shared_parts(short: PersonName, full: PersonName) -> list[str]:
    """Empty if `short` cannot be `full`, even without its first or its last name."""
    forenames = full.forenames
    if short.surname != full.surname:
        if forenames[1:] and short.surname == forenames[-1]:  # Michael Clark Duncan
            forenames = forenames[:-1]
        else:
            return []
    # Roy Thomas Baker may go by Thomas, but "T. Baker" is not taken for him.
    for own in (forenames, forenames[1:] if short.forenames[0] in forenames[1:2] else ()):
        pairs = list(zip(short.forenames[:2], own, strict=False))
        # Two letters decide a middle name, since those are so often misspelt.
        if (
            pairs
            and _may_be_one(*pairs[0])
            and all(_may_be_one(a[:2], b[:2]) for a, b in pairs[1:])
        ):
            return [
                short.surname,
                *(min(pair, key=lambda part: (len(part), part)) for pair in pairs),
            ]
    return []


def _by_marriage(one: PersonName, other: PersonName) -> bool:
    """Whether they differ only in that one has a middle name where the other has a birth name."""
    if one.surname != other.surname or not _may_be_one(one.forenames[0], other.forenames[0]):
        return False
    middles = [(name.forenames[0], name.forenames[-1]) for name in (one, other)]
    return sum(may_be_birth_name(*pair) for pair in middles) == 1


def _may_be_one(one: str, other: str) -> bool:
    return one.startswith(other) or other.startswith(one) or other in nicknames(one)


def _weight(parts: list[str]) -> float:
    chance = 1.0
    for part in parts:
        chance *= 1 - (0.1 + 0.55 * rarity(part) if part[1:] else _INITIAL)
    return 1 - chance
