"""A correction speaks of pages alone, so it outlives any one grouping of them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from itertools import zip_longest
from typing import NamedTuple, Self

from namesakes.errors import InputError
from namesakes.language.sentences import listed
from namesakes.pages import Page
from namesakes.people import Person
from namesakes.typed_text import is_legible, one_line

KINDS = {
    "same": "PAGE PAGE",
    "different": "PAGE PAGE",
    "confirm": "PAGE [PERSON]",
    "reject": "PAGE [PERSON]",
    "split": "PAGE [PERSON]",
    "move": "PAGE PERSON",
    "several": "PAGE [PERSON...]",
    "not-a-person": "PAGE...",
    "rename": "PERSON LABEL",
    "unsure": "PAGE PAGE",
}
"""Each kind, with what it takes."""
MAX_LABEL, MAX_NOTE = 200, 2000
WHOLE = "whole"
"""The `item` of a page that is not a list, where its entry is meant and not all its people."""


class Ref(NamedTuple):
    """A page by its key. The id decides among pages with one key, and alone if there is no key."""

    id: str
    key: str = ""
    item: str = ""
    """A digest of one item, if only that part of a list page is meant."""

    def as_entry(self) -> "Ref":
        return self._replace(item=self.item or WHOLE)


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
    """The one that `rename` gives, or that gives way to `same`."""
    time: str = field(default_factory=now)
    number: int = 0
    """Its place in a case's history, from 1."""
    undone: str = ""
    """When it was undone, if it was."""
    note: str = ""
    """Why it was made, in the user's words."""
    person_ids: tuple[str, ...] = ()
    """In a case, the ids that its people had. In a pair, "" is a side that was given as a page."""
    stand_ins: tuple[Witnesses, ...] = ()
    """For each side of a pair that was given as a person, that person."""
    replaces: tuple[int, ...] = ()
    """The numbers of the renames whose label gives way to this merge."""
    successors: tuple[Witnesses, ...] = ()
    """For each page that it takes from a person, those who go on standing for that person."""
    settles: bool = False
    """Whether the people of earlier splits stay as they are when it is made."""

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
    def split(cls, page: PageRef, person: PersonRef) -> Self:
        """The page leaves this person, and so do the pages that are more like it."""
        return cls("split", (_ref(page),), (_others(person, page),))

    @classmethod
    def move(cls, page: PageRef, person: PersonRef) -> Self:
        """The page goes to this person, and takes no other page along."""
        return cls("move", (_ref(page),), (_others(person, page),))

    @classmethod
    def several(cls, page: PageRef, *people: PersonRef) -> Self:
        """The page is under each of these people. With none, it is set aside."""
        sharers = (_as_sole_entry(person, page) or _others(person, page) for person in people)
        return cls("several", (_ref(page),), tuple(sharers))

    @classmethod
    def not_a_person(cls, page: PageRef, *more: PageRef) -> Self:
        """The pages are set aside."""
        return cls("not-a-person", tuple(dict.fromkeys(map(_ref, (page, *more)))))

    @classmethod
    def rename(cls, person: PersonRef, label: str) -> Self:
        return cls("rename", (), (_witnesses(person),), _checked("label", label, MAX_LABEL))

    def with_note(self, note: str) -> Self:
        """A blank note takes the earlier one away."""
        is_blank = isinstance(note, str) and not note.strip()
        return replace(self, note="" if is_blank else _checked("note", note, MAX_NOTE))

    @property
    def page_ids(self) -> tuple[str, ...]:
        """The pages that were judged."""
        return tuple(ref.id for ref in self.pages)

    @property
    def chosen_ids(self) -> tuple[str, ...]:
        """Those that do not merely stand for a person in a pair."""
        return tuple(id for id, person in zip_longest(self.page_ids, self.stand_ins) if not person)

    @property
    def text(self) -> str:
        """What was decided, as a sentence. It names what the user chose."""
        pages, whose = listed(self.page_ids), self._whose()
        subject = f"Pages {pages} are" if len(self.pages) > 1 else f"Page {pages} is"
        if self.stand_ins:
            sides = zip(self.person_ids, self.page_ids, strict=True)
            both = " and ".join(f"person {id}" if id else f"page {page}" for id, page in sides)
            subject = f"P{both[1:]} are"
        elif self.kind == "not-a-person" and self.person_ids:
            count = f"{len(self.pages)} pages" if self.pages[1:] else "page"
            subject = f"The {count} of {whose} {'are' if self.pages[1:] else 'is'}"
        about = "" if self.stand_ins else "about "
        lost = f', so the label "{self.label}" goes' if self.replaces else ""
        named = f"Person {whose}" if self.person_ids else f"T{whose[1:]}"
        return {
            "same": f"{subject} {about}the same person{lost}.",
            "different": f"{subject} {about}different people.",
            "unsure": f"{subject} too hard to tell apart.",
            "confirm": f"{subject} confirmed for {whose}.",
            "reject": f"{subject} not about {whose}.",
            "split": f"{subject} split off from {whose}, with the pages like it.",
            "move": f"{subject} moved to {whose}.",
            "several": f"{subject} about several people{f': {whose}' if whose else ''}.",
            "not-a-person": f"{subject} not about a person.",
            "rename": f'{named} is called "{self.label}".',
        }[self.kind]

    def _whose(self) -> str:
        by_page = [
            "its person" if person[0].id in self.page_ids else f"the person of page {person[0].id}"
            for person in self.people
        ]
        return listed(self.person_ids or by_page)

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


class Dependency(InputError):
    """An undo or a redo would change whom a correction is about. `chain` stands in its way."""

    def __init__(self, cause: str, chain: Sequence[Correction]) -> None:
        super().__init__(cause, chain)
        self.cause, self.chain = cause, tuple(chain)

    def __str__(self) -> str:
        return f"{self.cause}: {' '.join(map(str, self.chain))}"


def _checked(what: str, text: str, most: int) -> str:
    if not (isinstance(text, str) and is_legible(line := one_line(text))):
        raise InputError(f"a {what} must be printable text, and not blank")
    if len(line) > most:
        raise InputError(f"a {what} may have {most:,} characters, and this has {len(line):,}")
    return line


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


def _as_sole_entry(person: PersonRef, page: PageRef) -> Witnesses:
    """The person, if they are given as nothing but one entry of the page."""
    witnesses = _witnesses(person)
    is_sole = len(witnesses) == 1 and witnesses[0].item and witnesses[0].id == _ref(page).id
    return witnesses if is_sole else ()


def _others(person: PersonRef, page: PageRef) -> Witnesses:
    own = _ref(page).id
    if others := tuple(ref for ref in _witnesses(person) if ref.id != own):
        return others
    raise InputError(f"page {own} is that person's only page")
