"""Reads one entry: chooses its segments, and once they are tagged, applies the rules to them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from namesakes.annotate.bearer import Bearer, bearer_statements
from namesakes.annotate.rules.addresses import identifiers, name_forms, own_emails, own_links
from namesakes.annotate.rules.bylines import coauthors_in, employer_in_byline
from namesakes.annotate.rules.cards import NameCard, cards_in, heads_card, read_card
from namesakes.annotate.rules.fields import LabelledValue, labelled_in, labelled_inline, read_field
from namesakes.annotate.rules.multilingual.reader import MultilingualReader
from namesakes.annotate.rules.nearby import nearby_in, third_parties_in
from namesakes.annotate.rules.prose import read_prose
from namesakes.annotate.rules.structured import structured_statements
from namesakes.annotate.segments import Extraction, Segment
from namesakes.annotate.selection import (
    field_text,
    is_own_page,
    later_runs,
    lines_of,
    opening_sentences,
    own_mentions,
    runs_of,
    with_first_name,
)
from namesakes.annotate.statements import distinct, statements_from
from namesakes.annotate.topics import topics_of
from namesakes.entries import Entry, PrivateSpan
from namesakes.language.identify import common_words
from namesakes.language.sentences import Span
from namesakes.language.urls import host
from namesakes.language.words import words
from namesakes.pages import BOILERPLATE
from namesakes.privacy import Private
from namesakes.privacy.marks import private_in
from namesakes.statements import DISTANT, NEARBY, TextSpan
from namesakes.values.occupation import is_occupation

_SNIPPET, _SHORT_TEXT = 500, 1000
_BESIDE_CUE = 12
_ELLIPSIS = re.compile(r" (?:\.\.\.|…)")


class EntryReader:
    def __init__(self, entry: Entry, bearer: Bearer | None) -> None:
        """`bearer` is None for a list of several that is left whole."""
        self._entry, self._bearer, page = entry, bearer or Bearer(), entry.page
        self._mentions = own = own_mentions(entry, bearer) if bearer else []
        """Empty if no fact may be drawn from the text, as when the entry is about a ship."""
        self._own_page = own_page = is_own_page(entry, own)
        title, snippet, text = (
            field_text(entry, own or entry.mentions[:6], field)
            for field in ("title", "snippet", "text")
        )
        if own_page:
            snippet, text = (with_first_name(one, entry.name.given) for one in (snippet, text))
        body = list(runs_of(text, own_page))
        self._runs = [*runs_of(title, own_page), *body]
        self._runs += runs_of(snippet, own_page, from_start=own_page)
        self._later = list(later_runs(text, list(chain(*body)))) if own else []
        """Read for facts alone."""
        self._sentences = [sentence for run in self._runs for sentence in run]
        self._cards: list[NameCard] = []
        self._fields: list[LabelledValue] = []
        if own:
            lines = lines_of(page.blocks, own)
            heads = [line for line in lines if heads_card(text, page.blocks, line)]
            self._cards += cards_in(text, page.blocks, heads)
            self._fields += labelled_in(text, page.blocks, heads or lines[:own_page], own_page)
        if own_page:
            linked_in = host(page.url).endswith("linkedin.com") or page.title.endswith("LinkedIn")
            heading = title.segment(0, min(title.end, _SNIPPET))
            self._cards.append(NameCard(heading, True, True, linked_in))
            self._cards.append(NameCard(snippet.segment(0, _first_piece(snippet.text))))
            self._fields += labelled_inline(snippet, 0, snippet.end)
        elif own and entry.listing:
            item = snippet if entry.field == "snippet" else text
            self._fields += labelled_inline(item, item.start, item.end)
        # A title, a snippet and a short text were chosen for the name, so all of them counts.
        short = [title, snippet, *[text] * (text.end - text.start <= _SHORT_TEXT)]
        read = {sentence.text for sentence in self._sentences}
        if text in short:
            read |= {page.text[b.start : b.end] for b in page.blocks if b.role in BOILERPLATE}
        rest = (sentence for source in short for sentence in opening_sentences(source, _SHORT_TEXT))
        self._rest = list({one.text: one for one in rest if one.text not in read}.values())
        self._foreign = MultilingualReader(entry, own_page, (*self._sentences, *self._rest))
        if self._foreign.language:
            self._foreign.read((title, text, snippet))
            self._keep_english()

    def _keep_english(self) -> None:
        """Cards and fields in another language stay, for their contact details."""
        is_english = self._foreign.is_english
        self._runs = [[one for one in run if is_english(one.text)] for run in self._runs]
        self._later = [[one for one in run if is_english(one.text)] for run in self._later]
        self._sentences = [sentence for run in self._runs for sentence in run]
        self._rest = [one for one in self._rest if is_english(one.text)]
        for segment in self._near():
            segment.language = "" if is_english(segment.text) else self._foreign.language

    @property
    def segments(self) -> list[Segment]:
        """All that must be tagged before `annotated` is called."""
        above = [one.above for one in self._fields if one.above]
        chosen = (*self._near(), *self._rest, *chain(*self._later), *above)
        return [one for one in chosen if not one.language]

    def _near(self) -> list[Segment]:
        cards = [card.segment for card in self._cards]
        return [*self._sentences, *cards, *(field.segment for field in self._fields)]

    def annotated(self) -> Entry:
        entry, foreign = self._entry, self._foreign
        read = [*self._near(), *self._rest, *chain(*self._later), *foreign.segments]
        near = [segment for segment in self._near() if not segment.language]
        for segment in read:
            segment.private = private_in(segment.text, entry.name)
        own = entry.name.words.union(*(words(s.text[a:b]) for s in near[:4] for a, b in s.names))
        own |= common_words(entry.page.language)
        found = [*foreign.stated, *self._extractions()] if self._mentions else []
        found = [*filter(foreign.allows, found), *foreign.nearby()]
        for segments, confidence in ((near, NEARBY), (self._rest, DISTANT)):
            found += ((one, x) for one in segments for x in nearby_in(one, own, confidence))
        statements = [*bearer_statements(entry, self._bearer), *identifiers(entry, self._mentions)]
        statements += statements_from(found, entry, self._own_page)
        statements += structured_statements(entry) if self._bearer.kind in (None, "person") else ()
        sentences = (*self._sentences, *foreign.segments)
        about = [s for s in sentences if s.is_about_bearer and self._mentions]
        others = [(one, span) for one in self._sentences for span in third_parties_in(one)]
        return replace(
            entry,
            statements=distinct(statements, entry.name),
            sentences=_on_page((one, (0, len(one.text))) for one in about),
            third_parties=_on_page((*others, *foreign.third_parties())),
            private=tuple(
                PrivateSpan(span, found.key, _is_certain(one, found))
                for one in read
                for found in one.private
                if (span := one.on_page(found.start, found.end))
            ),
            topics=(*foreign.topics(own), *topics_of(near, own)),
        )

    def _extractions(self) -> Iterator[tuple[Segment, Extraction]]:
        """Sentences come first, as they make the best quotations."""
        entry = self._entry
        for run in sorted(self._runs, key=lambda run: sum(len(one.text) for one in run) < 80):
            yield from read_prose(run, self._own_page)
        for run in self._later:
            yield from read_prose(run, self._own_page)
        for field in self._fields:
            yield from ((field.segment, found) for found in read_field(field))
        for card in self._cards:
            yield from ((card.segment, found) for found in read_card(card))
            yield from ((card.segment, found) for found in employer_in_byline(card.segment))
        for sentence in self._sentences:
            yield from ((sentence, found) for found in coauthors_in(sentence))
        for segment in (*self._near(), *self._foreign.near):
            yield from ((segment, found) for found in own_links(segment, entry.name))
        for segment, found in (
            *name_forms(entry, self._bearer, self._mentions),
            *own_emails(entry),
        ):
            segment.private = private_in(segment.text, entry.name)
            yield segment, found


def _first_piece(snippet: str) -> int:
    """Where it ends. After an ellipsis, a snippet goes on from anywhere in the page, menus too."""
    cut = _ELLIPSIS.search(snippet, 1, _SNIPPET)
    return cut.start() if cut else min(len(snippet), _SNIPPET)


def _on_page(spans: Iterable[tuple[Segment, Span]]) -> tuple[TextSpan, ...]:
    return tuple(filter(None, (segment.on_page(*span) for segment, span in spans)))


def _is_certain(segment: Segment, found: Private) -> bool:
    """A name is redacted everywhere only if it follows "her son", or is tagged as a person's."""
    if found.key != "relatives":
        return True
    if is_occupation(segment.text[found.start : found.end]):
        return False
    owned = segment.text.lower().endswith(("his ", "her ", "my "), 0, found.cue)
    # Further down a list, it may be where a relative lives.
    if owned and (found.start - found.cue < _BESIDE_CUE or not segment.tagged(*found[:2])):
        return True
    people = (one for one in segment.entities if one.kind == "person")
    return any(a < found.end and found.start < b for a, b, _ in people)
