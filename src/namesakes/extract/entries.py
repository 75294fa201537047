"""A page and a name give the page's entries: none if it never mentions the name."""

from namesakes.entries import Entry, Field, Mention, Name
from namesakes.extract.identity import identity_of
from namesakes.extract.lists import list_items
from namesakes.extract.mentions import Rival, find_mentions, url_mention
from namesakes.pages import Page


def entries_of(page: Page, name: Name, split_lists: bool = False) -> list[Entry]:
    mentions = _mentions(page, name)
    if not mentions:
        return []
    whole = Entry(page, name, mentions, 0, len(page.text), identity_of(page, mentions))
    return (list_items(whole) if split_lists else []) or [whole]


def _mentions(page: Page, name: Name) -> tuple[Mention, ...]:
    fields: dict[Field, str] = {"title": page.title, "snippet": page.snippet, "text": page.text}
    found = [hit for field, text in fields.items() for hit in find_mentions(name, text, field)]
    mentions = [hit for hit in found if isinstance(hit, Mention)]
    if in_url := url_mention(name, page.url):
        mentions.append(in_url)
    # Where only someone else is named in full, the bare surname is theirs.
    if all(mention.weak for mention in mentions) and Rival() in found:
        return ()
    return tuple(mentions)
