"""What a person's pages are, for a label where no page gives a role. It claims nothing of them."""

from collections import Counter
from collections.abc import Iterator, Sequence

from namesakes.entries import Entry
from namesakes.language.lexicon import word_table
from namesakes.language.vocabulary import STOCK_WORDS, WEB_WORDS
from namesakes.language.words import telling_words, words

_REACH = 150
_MOST_MENTIONS = 2
_ENOUGH_CUES = 3
_MOST_ENTRIES = 30


def genre_of(group: Sequence[Entry]) -> str:
    """The commonest genre, if a third of the entries are of it, or ""."""
    read = group[:_MOST_ENTRIES]
    found = Counter(filter(None, map(_genre, read))).most_common(1)
    return found[0][0] if found and 3 * found[0][1] >= len(read) else ""


def _genre(entry: Entry) -> str:
    """A word of the title counts double."""
    page, genres = entry.page, word_table("genres")
    in_text = [mention for mention in entry.mentions if mention.field in ("text", "snippet")]
    near = " ".join(map(entry.text_of, entry.windows(in_text[:_MOST_MENTIONS], _REACH, _REACH)))
    cues: Counter[str] = Counter()
    for text in (page.title, page.title, page.url, near):
        own = dict.fromkeys(words(text))
        cues.update(genres[word] for word in own if word in genres and word not in entry.name.words)
    return next((genre for genre, count in cues.most_common(1) if count >= _ENOUGH_CUES), "")


def titled_entries(group: Sequence[Entry]) -> Iterator[Entry]:
    """Those whose page's title says more than the name. Titles that have the name come first."""
    whole = [entry for entry in group[:_MOST_ENTRIES] if not entry.listing]
    whole.sort(key=lambda entry: all(mention.field != "title" for mention in entry.mentions))
    for entry in whole:
        if len(telling_words(entry.page.title, entry.name.words | STOCK_WORDS | WEB_WORDS)) > 1:
            yield entry
