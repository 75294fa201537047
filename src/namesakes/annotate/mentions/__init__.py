"""The one name matcher: where a page mentions the searched name."""

from namesakes.annotate.mentions.empty_pages import only_echoes, only_ordinary_words
from namesakes.annotate.mentions.matcher import Rival
from namesakes.annotate.mentions.text import hits_in
from namesakes.annotate.mentions.urls import url_mention
from namesakes.entries import Mention
from namesakes.pages import Page
from namesakes.values.name import Name


def mentions_in(page: Page, name: Name) -> tuple[Mention, ...]:
    """Those of the title, the snippet, the text and the URL, in that order."""
    found = hits_in(page, name)
    mentions = [hit for hit in found if isinstance(hit, Mention)]
    if in_url := url_mention(name, page.url):
        mentions.append(in_url)
    # Where only someone else is named in full, the bare surname and a fitting initial are theirs.
    rivals = {hit.initial for hit in found if isinstance(hit, Rival)}
    theirs = ("surname", "initials") if name.given[1:] and name.given[0] in rivals else ("surname",)
    if rivals and all(mention.form in theirs for mention in mentions):
        return ()
    if only_echoes(page, mentions) or only_ordinary_words(page, mentions):
        return ()
    return _without_cross_references(page, mentions)


def belongs(page: Page, name: Name) -> bool:
    """Whether the page has the name in a form sure enough to pick it out of a crawl."""
    return any(mention.form not in ("surname", "variant") for mention in mentions_in(page, name))


def _without_cross_references(page: Page, mentions: list[Mention]) -> tuple[Mention, ...]:
    """In "For the boxer, see Michael Clark (boxer)" the name is a namesake's."""
    notes = (
        [range(b.start, b.end) for b in page.blocks if b.role == "reference"] if mentions else []
    )
    own = (m for m in mentions if m.field != "text" or not any(m.start in n for n in notes[:20]))
    return tuple(own) or tuple(mentions)
