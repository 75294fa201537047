"""A correction speaks of pages alone, so it outlives any one grouping of them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import NamedTuple, Self

from namesakes.errors import InputError
from namesakes.language.sentences import listed
from namesakes.pages import Page
from namesakes.people import Person

KINDS = {
    "same": "PAGE PAGE",
    "different": "PAGE PAGE",
    "confirm": "PAGE [PERSON]",
    "reject": "PAGE [PERSON]",
    "move": "PAGE PERSON",
    "several": "PAGE [PERSON...]",
    "not-a-person": "PAGE...",
    "rename": "PERSON LABEL",
    "unsure": "PAGE PAGE",
}
"""Each kind, with what it takes."""
MAX_LABEL = 200


class Ref(NamedTuple):
    """A page by its key. The id decides among pages with one key, and alone if there is no key."""

    id: str
    key: str = ""
    item: str = ""
    """A digest of one item, if only that part of a list page is meant."""


Witnesses = tuple[Ref, ...]
"""A person, as some of their pages. The first that is not taken away later stands for them."""
PageRef = Page | Ref | str | int
PersonRef = Person | PageRef | list[Ref]


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


@dataclass(frozen=True)
class Correction:
    """Make one with the class methods. Give a `Page`, and it holds whatever id the page has later.

    A person is a `Person`, or any one of their pages.
    """

    kind: str
    pages: tuple[Ref, ...] = ()
    people: tuple[Witnesses, ...] = ()
    label: str = ""
    time: str = field(default_factory=now)
    number: int = 0
    """Its place in a case's history, from 1."""
    undone: str = ""
    """When it was undone, if it was."""

    @classmethod
    def same(cls, first: PageRef, second: PageRef) -> Self:
        """The pages are about one person, so their two people merge."""
        return cls("same", _pair(first, second))

    @classmethod
    def different(cls, first: PageRef, second: PageRef) -> Self:
        """The pages are about two people. A person who has both is split around them."""
        return cls("different", _pair(first, second))

    @classmethod
    def unsure(cls, first: PageRef, second: PageRef) -> Self:
        """Nobody can tell. It moves no page, but the question is not asked again."""
        return cls("unsure", _pair(first, second))

    @classmethod
    def confirm(cls, page: PageRef, person: PersonRef) -> Self:
        """The page stays with this person."""
        return cls("confirm", (_ref(page),), (_witnesses(person),))

    @classmethod
    def reject(cls, page: PageRef, person: PersonRef) -> Self:
        """The page leaves this person, who keeps all their other pages."""
        return cls("reject", (_ref(page),), (_others(person, page),))

    @classmethod
    def move(cls, page: PageRef, person: PersonRef) -> Self:
        """The page goes to this person, and takes no other page along."""
        return cls("move", (_ref(page),), (_others(person, page),))

    @classmethod
    def several(cls, page: PageRef, *people: PersonRef) -> Self:
        """The page is under each of these people. With none, it is set aside."""
        return cls("several", (_ref(page),), tuple(_others(person, page) for person in people))

    @classmethod
    def not_a_person(cls, page: PageRef, *more: PageRef) -> Self:
        """The pages are set aside."""
        return cls("not-a-person", tuple(dict.fromkeys(map(_ref, (page, *more)))))

    @classmethod
    def rename(cls, person: PersonRef, label: str) -> Self:
        label = " ".join(label.split())
        if not (0 < len(label) <= MAX_LABEL and label.isprintable()):
            raise InputError(f"a label must be 1 to {MAX_LABEL} printable characters")
        return cls("rename", (), (_witnesses(person),), label)

    @property
    def page_ids(self) -> tuple[str, ...]:
        """The pages that were judged."""
        return tuple(ref.id for ref in self.pages)

    @property
    def text(self) -> str:
        """What was decided, as a sentence."""
        pages = listed(self.page_ids)
        whose = listed([f"the person of page {person[0].id}" for person in self.people])
        subject = f"Pages {pages} are" if len(self.pages) > 1 else f"Page {pages} is"
        return {
            "same": f"{subject} about the same person.",
            "different": f"{subject} about different people.",
            "unsure": f"{subject} too hard to tell apart.",
            "confirm": f"{subject} confirmed for {whose}.",
            "reject": f"{subject} not about {whose}.",
            "move": f"{subject} moved to {whose}.",
            "several": f"{subject} about several people{f': {whose}' if whose else ''}.",
            "not-a-person": f"{subject} not about a person.",
            "rename": f'T{whose[1:]} is called "{self.label}".',
        }[self.kind]

    def __str__(self) -> str:
        return f"#{self.number} {self.text}" if self.number else self.text


class UnknownId(InputError):
    """No page or person has the id."""


class Contradiction(InputError):
    """`correction` cannot hold together with the earlier corrections in `chain`."""

    def __init__(self, correction: Correction, chain: Sequence[Correction]) -> None:
        super().__init__(correction, chain)
        self.correction, self.chain = correction, tuple(dict.fromkeys(chain))

    def __str__(self) -> str:
        return f'"{self.correction.text[:-1]}" contradicts: {" ".join(map(str, self.chain))}'


def _ref(page: PageRef) -> Ref:
    if isinstance(page, Page):
        return Ref(page.id, page.key)
    if not isinstance(page, Ref | str | int):
        raise InputError(f"a page must be a Page or its id, not a {type(page).__name__}")
    return page if isinstance(page, Ref) else Ref(str(page))


def _pair(first: PageRef, second: PageRef) -> tuple[Ref, Ref]:
    one, other = _ref(first), _ref(second)
    if (one.id, one.item) == (other.id, other.item):
        raise InputError(f"give two pages, not page {one.id} twice")
    return one, other


def _witnesses(person: PersonRef) -> Witnesses:
    if isinstance(person, Person):
        return tuple(map(_ref, person.pages))
    return tuple(person) if isinstance(person, list) else (_ref(person),)


def _others(person: PersonRef, page: PageRef) -> Witnesses:
    own = _ref(page).id
    if others := tuple(ref for ref in _witnesses(person) if ref.id != own):
        return others
    raise InputError(f"page {own} is that person's only page")
