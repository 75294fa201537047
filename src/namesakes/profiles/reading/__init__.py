"""Reads what each entry says about its bearer: choose passages, tag them, apply the rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from namesakes.entries import Entry, Mention
from namesakes.language.entities import entities_in
from namesakes.language.urls import host
from namesakes.language.words import words
from namesakes.profiles.notes import Notes, Statement
from namesakes.profiles.occupations import is_occupation
from namesakes.profiles.privacy import Private
from namesakes.profiles.privacy.marks import marked, private_in, untitled
from namesakes.profiles.reading.addresses import name_forms, own_emails, own_links
from namesakes.profiles.reading.cards import Card, cards_in, heads_card, read_card
from namesakes.profiles.reading.fields import Labelled, labelled_in, labelled_inline, read_field
from namesakes.profiles.reading.passage import Found, Passage
from namesakes.profiles.reading.prose import read_prose
from namesakes.profiles.reading.quotes import statement_of
from namesakes.profiles.reading.selection import (
    is_own_page,
    lines_of,
    own_mentions,
    runs_of,
    scope_of,
    with_first_name,
)
from namesakes.profiles.reading.structured import structured_statements
from namesakes.profiles.reading.topics import topics_of
from namesakes.profiles.spellings import year_of
from namesakes.progress import track

_ENTRIES_AT_ONCE = 200
_GENERATION = 12
_BESIDE_CUE = 12


@dataclass
class _Reading:
    entry: Entry
    mentions: list[Mention]
    """Empty if no fact may be drawn from the passages, as when the entry is about a ship."""
    own_page: bool = False
    runs: list[list[Passage]] = field(default_factory=list)
    cards: list[Card] = field(default_factory=list)
    fields: list[Labelled] = field(default_factory=list)

    def passages(self) -> list[Passage]:
        sentences = [sentence for run in self.runs for sentence in run]
        return sentences + [c.passage for c in self.cards] + [f.passage for f in self.fields]


def read_entries(entries: Sequence[Entry]) -> list[Notes]:
    notes: list[Notes] = []
    starts = range(0, len(entries), _ENTRIES_AT_ONCE)
    for start in track(starts, "Reading facts", len(starts)):
        readings = [_choose(entry) for entry in entries[start : start + _ENTRIES_AT_ONCE]]
        passages = [passage for reading in readings for passage in reading.passages()]
        passages += [one.above for reading in readings for one in reading.fields if one.above]
        for passage, entities in zip(
            passages, entities_in([p.text for p in passages]), strict=True
        ):
            passage.entities = entities
        notes += map(_notes, readings)
    return notes


def _choose(entry: Entry) -> _Reading:
    page = entry.page
    own = own_mentions(entry)
    reading = _Reading(entry, own, is_own_page(entry, own))
    title, snippet, text = (
        scope_of(entry, own or entry.mentions[:6], name) for name in ("title", "snippet", "text")
    )
    if reading.own_page:
        snippet, text = (with_first_name(one, entry.name.given) for one in (snippet, text))
    reading.runs += [*runs_of(title, reading.own_page), *runs_of(text, reading.own_page)]
    reading.runs += runs_of(snippet, reading.own_page, from_start=reading.own_page)
    if not own:
        return reading
    lines = lines_of(page.blocks, own)
    heads = [line for line in lines if heads_card(text, page.blocks, line)]
    reading.cards += cards_in(text, page.blocks, heads)
    reading.fields += labelled_in(
        text, page.blocks, heads or lines[: reading.own_page], reading.own_page
    )
    if reading.own_page:
        linked_in = host(page.url).endswith("linkedin.com") or page.title.endswith("LinkedIn")
        reading.cards.append(
            Card(title.passage(0, title.end), is_title=True, profile_site=linked_in)
        )
        reading.cards.append(Card(snippet.passage(0, min(snippet.end, 500))))
        reading.fields += labelled_inline(snippet, 0, snippet.end)
    return reading


def _notes(reading: _Reading) -> Notes:
    entry, passages = reading.entry, reading.passages()
    private = {passage: private_in(passage.text, entry.name) for passage in passages}
    statements: dict[tuple[str, str], Statement] = {}
    for passage, found in (
        _of_one_life(list(_findings(reading, private))) if reading.mentions else ()
    ):
        key = found.key, passage.text[found.start : found.end]
        if key not in statements and key[1]:
            if passage not in private:
                private[passage] = private_in(passage.text, entry.name)
            statements[key] = statement_of(passage, found, private[passage])
    for stated in () if entry.identity.is_thing else structured_statements(entry):
        discreet = marked(stated.quote, private_in(stated.quote, entry.name))
        statements.setdefault(stated[:2], stated._replace(discreet_quote=discreet))
    hidden = [*statements]
    hidden += (
        (x.key, p.text[x.start : x.end])
        for p, own in private.items()
        for x in own
        if _spreads(p, x)
    )
    searched = words(entry.name.written)
    return Notes(
        [s for s in statements.values() if s.key != "other_name" or words(s.text) != searched],
        topics_of(passages, private, entry.name, entry.page.language),
        relatives=sorted({untitled(text) for key, text in hidden if key == "relatives"}),
        contacts=sorted({text for key, text in hidden if key in ("phone", "fax", "email")}),
    )


def _spreads(passage: Passage, found: Private) -> bool:
    """A name is hidden everywhere only if it follows "her son", or is tagged as a person's."""
    if found.key != "relatives":
        return True
    if is_occupation(passage.text[found.start : found.end]):
        return False
    owned = passage.text.lower().endswith(("his ", "her ", "my "), 0, found.cue)
    # Further down a list, it may be where a relative lives.
    if owned and (found.start - found.cue < _BESIDE_CUE or not passage.tagged(*found[:2])):
        return True
    people = (one for one in passage.entities if one.kind == "person")
    return any(a < found.end and found.start < b for a, b, _ in people)


def _of_one_life(findings: list[tuple[Passage, Found]]) -> list[tuple[Passage, Found]]:
    """A passage with a far-off year of birth is about a parent or child of the same name."""
    births = [
        (passage, int(year))
        for passage, found in findings
        if found.key == "date_of_birth" and (year := year_of(passage.text[found.start : found.end]))
    ]
    others = {passage for passage, year in births if abs(year - births[0][1]) > _GENERATION}
    return [(passage, found) for passage, found in findings if passage not in others]


def _findings(
    reading: _Reading, private: dict[Passage, list[Private]]
) -> Iterator[tuple[Passage, Found]]:
    """Sentences come first, as they make the best quotations."""
    entry = reading.entry
    for run in sorted(reading.runs, key=lambda run: sum(len(p.text) for p in run) < 80):
        yield from read_prose(run, private, reading.own_page)
    for one in reading.fields:
        yield from ((one.passage, found) for found in read_field(one, private[one.passage]))
    for card in reading.cards:
        yield from ((card.passage, found) for found in read_card(card, private[card.passage]))
    for passage in reading.passages():
        yield from ((passage, found) for found in own_links(passage, entry.name))
    yield from name_forms(entry, reading.mentions)
    yield from own_emails(entry)
