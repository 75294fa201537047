"""The content rules: by their tags, which of a page's sentences are worth tagging."""

from bisect import bisect_left

from namesakes.entries import Entry
from namesakes.language.sentences import sentence_spans, sentences
from namesakes.pages import Block

# Text in these is complete without being a sentence. Plain text has no tags to judge it by.
_STANDS_ALONE = frozenset("title description json-ld h1 h2 h3 h4 address caption text".split())
_CONTROLS = frozenset("label legend option textarea noframes marquee".split())
_FEWEST_WORDS = 4
_STOPS = tuple('.!?"”。')


def content_sentences(entry: Entry, rules: bool) -> list[str]:
    """The title, the snippet, and the text less adverts, menus and incomplete sentences.

    Outside an advert, a sentence that holds the name is always kept. The title and snippet of a
    list are not any one item's.
    """
    page = entry.page
    kept = [] if entry.listing else sentences(page.snippet)
    if not entry.listing and page.title not in page.text.partition("\n")[0]:
        kept += sentences(page.title)
    if not rules or entry.field != "text":
        return kept + sentences(entry.text)
    named = sorted(mention.start for mention in entry.mentions if mention.field == "text")
    blocks = iter(entry.blocks)
    block = Block(0, 0, "text")
    for first, last in sentence_spans(entry.text):
        start, end = entry.start + first, entry.start + last
        while block.end <= start:
            block = next(blocks, Block(start, entry.end, "text"))
        sentence = page.text[start:end]
        holds_name = bisect_left(named, start) < bisect_left(named, end)
        if block.role != "advert" and (holds_name or _is_complete(sentence, block)):
            kept.append(sentence)
    return kept


def without_adverts(entry: Entry) -> str:
    """The page's text with its adverts blanked out, so that offsets still hold."""
    text, pieces, done = entry.page.text, [], 0
    for block in entry.blocks:
        if block.role == "advert":
            pieces += [text[done : block.start], " " * (block.end - block.start)]
            done = block.end
    return "".join([*pieces, text[done:]])


def _is_complete(sentence: str, block: Block) -> bool:
    if block.role != "content" or block.tag in _CONTROLS:
        return False
    long_enough = sentence.count(" ") + 1 >= _FEWEST_WORDS
    return long_enough or block.tag in _STANDS_ALONE or sentence.endswith(_STOPS)
