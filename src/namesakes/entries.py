"""Entries, the unit that methods cluster, and the mentions of the name that define them."""

from dataclasses import dataclass
from typing import Literal

from namesakes.pages import Block, Page

Field = Literal["title", "snippet", "text", "url"]
Form = Literal["full", "inverted", "nickname", "initials", "surname"]
Listing = Literal["people", "results"]
"""Each item of a list of people is another person; search results may repeat one."""
Kind = Literal["person", "ship", "school", "organisation", "place", "award"]


@dataclass(frozen=True)
class Name:
    """The searched name. Its parts are folded to lower-case ASCII."""

    written: str
    given: str
    """Empty for a name of one word."""
    middle: tuple[str, ...]
    particles: tuple[str, ...]
    surname: tuple[str, ...]
    """Several parts if it is hyphenated."""
    suffix: str

    @property
    def words(self) -> frozenset[str]:
        return frozenset({self.given, *self.middle, *self.particles, *self.surname} - {""})


@dataclass(frozen=True, slots=True)
class Mention:
    """One occurrence of the name. Offsets are into the page's attribute that `field` names."""

    field: Field
    start: int
    end: int
    written: str
    form: Form
    middle: tuple[str, ...] = ()
    """Middle names or initials as this mention gives them, folded."""
    suffix: str = ""
    given: str = ""
    """The given name as this mention spells it out, folded."""

    @property
    def weak(self) -> bool:
        return self.form == "surname"


@dataclass(frozen=True)
class Identity:
    """What an entry states of its bearer that could tell two bearers apart. Empty is unknown."""

    kind: Kind | None = None
    middle: str = ""
    suffix: str = ""
    before: str = ""
    """A given name that comes first: the "Roy" of Roy Thomas Baker."""
    after: str = ""
    """A surname that follows: the "Duncan" of Michael Clark Duncan."""
    born: int | None = None
    died: int | None = None
    given: str = ""
    """Set where it is not the searched one: the "Christine" of a search for Chris."""
    account: tuple[str, str] | None = None
    """A site that gives each person one page, and the handle there."""

    @property
    def is_thing(self) -> bool:
        return self.kind not in (None, "person")

    def agreement(self, other: "Identity") -> list[str]:
        """The telling details that both state. A shared initial is too often chance."""
        details = {
            "middle name": (self.middle, other.middle) if self.middle[1:] else ("", ""),
            "first name": (self.before, other.before),
            "last name": (self.after, other.after),
            "suffix": (self.suffix, other.suffix),
            "born": (self.born, other.born),
            "profile on": (self.account[0], self.account[0])
            if self.account and self.account == other.account
            else ("", ""),
            "kind": (self.kind, other.kind) if self.is_thing else ("", ""),
        }
        return [f"{what} {str(a).title()}" for what, (a, b) in details.items() if a and a == b]


@dataclass(frozen=True)
class Entry:
    """A page, or the span `start:end` of its text, that is about one bearer of the name."""

    page: Page
    name: Name
    mentions: tuple[Mention, ...]
    start: int
    end: int
    identity: Identity = Identity()
    listing: Listing | None = None
    """Set for one item of a list page, whose title and links are not this bearer's."""
    source: str = ""
    """A digest of the page and the name that it was made from."""

    @property
    def text(self) -> str:
        return self.page.text[self.start : self.end]

    @property
    def blocks(self) -> tuple[Block, ...]:
        """The blocks that overlap the span. Their offsets are into `page.text`."""
        return tuple(b for b in self.page.blocks if b.start < self.end and b.end > self.start)


def entry_key(entry: Entry) -> str:
    """The cache key of an entry."""
    return f"{entry.source} {entry.start}:{entry.end} {entry.listing}"
