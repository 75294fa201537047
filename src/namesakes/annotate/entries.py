"""Pages and a name give entries, which every later stage asks in place of the text."""

from collections.abc import Sequence

from namesakes.annotate.bearer import bearer_of
from namesakes.annotate.lists import list_items
from namesakes.annotate.mentions import mentions_in
from namesakes.annotate.reading import EntryReader
from namesakes.cache import digest
from namesakes.entries import Entry
from namesakes.language.entities import entities_in
from namesakes.pages import Page, content_digest
from namesakes.values.name import Name


def annotate(pages: Sequence[Page], name: Name, split_lists: bool = True) -> list[list[Entry]]:
    """Each page's entries: none if it never mentions the name, and one for each item of a list."""
    readers = [_readers(page, name, split_lists) for page in pages]
    # The tagger is quick only on many segments at once.
    segments = [segment for own in readers for one in own for segment in one.segments]
    for segment, found in zip(segments, entities_in([s.text for s in segments]), strict=True):
        segment.entities = found
    return [[reader.annotated() for reader in own] for own in readers]


def _readers(page: Page, name: Name, split_lists: bool) -> list[EntryReader]:
    if not (mentions := mentions_in(page, name)):
        return []
    source = digest([name, content_digest(page)])
    whole = Entry(page, name, mentions, 0, len(page.text), source=source)
    bearer = bearer_of(whole)
    items = list_items(whole, bearer)
    if items[1:] and split_lists:
        return [EntryReader(item, bearer_of(item)) for item in items]
    if items:  # a list that stays whole says nothing of any one person
        return [EntryReader(items[0] if split_lists else whole, None)]
    return [EntryReader(whole, bearer)]
