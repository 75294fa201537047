"""A page and a name give the page's entries: none if it never mentions the name."""

from dataclasses import replace

from namesakes.entries import Entry, Field, Mention, Name
from namesakes.extract.identity import page_identity
from namesakes.extract.lists import list_items
from namesakes.extract.mentions import Rival, find_mentions
from namesakes.extract.url_mentions import url_mention
from namesakes.pages import Page


def entries_of(page: Page, name: Name, split_lists: bool = False) -> list[Entry]:
    mentions = _without_cross_references(page, _mentions(page, name))
    if not mentions:
        return []
    whole = Entry(page, name, mentions, 0, len(page.text))
    whole = replace(whole, identity=page_identity(whole))
    return (list_items(whole) if split_lists else []) or [whole]


def _mentions(page: Page, name: Name) -> tuple[Mention, ...]:
    fields: dict[Field, str] = {"title": page.title, "snippet": page.snippet, "text": page.text}
    found = [hit for field, text in fields.items() for hit in find_mentions(name, text, field)]
    mentions = [hit for hit in found if isinstance(hit, Mention)]
    if in_url := url_mention(name, page.url):
        mentions.append(in_url)
    # Where only someone else is named in full, the bare surname and a fitting initial are theirs.
    rivals = {hit.initial for hit in found if isinstance(hit, Rival)}
    theirs = ("surname", "initials") if name.given[1:] and name.given[0] in rivals else ("surname",)
    return () if rivals and all(m.form in theirs for m in mentions) else tuple(mentions)


def _without_cross_references(page: Page, mentions: tuple[Mention, ...]) -> tuple[Mention, ...]:
    """In "For the boxer, see Michael Clark (boxer)" the name is a namesake's."""
    notes = [range(block.start, block.end) for block in page.blocks if block.role == "reference"]
    own = (m for m in mentions if m.field != "text" or not any(m.start in n for n in notes[:20]))
    return tuple(own) or mentions
