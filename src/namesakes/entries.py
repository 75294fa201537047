"""Entries, the unit that methods cluster: what a page holds about one bearer of the name."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple, cast

from namesakes.language.sentences import Span
from namesakes.pages import Block, Page
from namesakes.statements import Field, Identity, Statement, TextSpan, identity_of
from namesakes.values.name import Name
from namesakes.values.name_forms import LOOSENESS, Form

Listing = Literal["people", "results"]
"""Each item of a list of people is another person; search results may repeat one."""
BearerKind = Literal["person", "ship", "school", "organisation", "place", "award"]


class Mention(NamedTuple):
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

    @property
    def looseness(self) -> int:
        return LOOSENESS[self.form]


class PrivateSpan(NamedTuple):
    """A contact detail or a relative's name."""

    span: TextSpan
    kind: str
    certain: bool
    """Whether it may be redacted on other pages too."""


@dataclass(frozen=True)
class Entry:
    """A whole page, or for an item of a list the span `start:end` of one `field`."""

    page: Page
    name: Name
    mentions: tuple[Mention, ...]
    start: int
    end: int
    field: Field = "text"
    listing: Listing | None = None
    """Set for one item of a list page, whose title and links are not this bearer's."""
    statements: tuple[Statement, ...] = ()
    sentences: tuple[TextSpan, ...] = ()
    """Those that name the bearer or go on about them, in reading order."""
    third_parties: tuple[TextSpan, ...] = ()
    """The parts of those that describe someone else: "Tom Day, a dean at Yale"."""
    private: tuple[PrivateSpan, ...] = ()
    topics: tuple[tuple[str, str], ...] = ()
    """The uncommon "phrases" and "words" of the first sentences."""
    source: str = ""
    """A digest of the page and the name that it was made from."""

    @property
    def text(self) -> str:
        return self.text_of(TextSpan(self.field, self.start, self.end))

    @property
    def blocks(self) -> tuple[Block, ...]:
        """The blocks that overlap the span. Their offsets are into `page.text`."""
        start, end = self.bounds("text")
        return tuple(b for b in self.page.blocks if b.start < end and b.end > start)

    @property
    def looseness(self) -> int:
        """Of its surest mention: from 0 for the name in full to 3 for a bare surname."""
        return min((mention.looseness for mention in self.mentions), default=0)

    @property
    def identity(self) -> Identity:
        return identity_of(self.statements)

    @property
    def kind(self) -> BearerKind | None:
        """None if the entry does not show what bears the name."""
        return cast("BearerKind | None", next((s.text for s in self.stated("kind")), None))

    @property
    def is_thing(self) -> bool:
        return self.kind not in (None, "person")

    @property
    def roster(self) -> str:
        """The list of people that this is a line of, or "". Each line of one is another person."""
        return self.page.key if self.listing == "people" else ""

    def stated(self, *props: str) -> list[Statement]:
        return [statement for statement in self.statements if statement.prop in props]

    def text_of(self, span: TextSpan) -> str:
        return str(getattr(self.page, span.field)[span.start : span.end])

    def bounds(self, field: Field) -> Span:
        """The part of the field that is this entry's."""
        if field == self.field:
            return self.start, self.end
        return 0, 0 if self.listing else len(getattr(self.page, field))

    def windows(self, mentions: Iterable[Mention], before: int, after: int) -> Iterator[TextSpan]:
        """The text within so many characters of the mentions, in whole words. Overlaps join."""
        window: TextSpan | None = None
        for mention in mentions:
            text, (first, last) = getattr(self.page, mention.field), self.bounds(mention.field)
            start, end = max(first, mention.start - before), min(last, mention.end + after)
            if start > first:
                start = _word_break(text, range(start, mention.start), start)
            if end < last:
                end = _word_break(text, range(end, mention.end, -1), end)
            if window and window.field == mention.field and start <= window.end:
                start = window.start
            elif window:
                yield window
            window = TextSpan(mention.field, start, end)
        if window:
            yield window


def _word_break(text: str, places: range, otherwise: int) -> int:
    return next((n for n in places[:20] if not text[n - 1 : n + 1].isalnum()), otherwise)


def entry_key(entry: Entry) -> str:
    """The cache key of an entry."""
    return f"{entry.source} {entry.field} {entry.start}:{entry.end} {entry.listing}"
