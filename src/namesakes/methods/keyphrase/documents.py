"""What the method sees of an entry: its text and its key phrases."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Self

import msgpack

from namesakes.cache import Cache, CachedStep
from namesakes.entries import Entry, entry_key
from namesakes.language.keyphrases import Extractor, KeyPhrase, load_extractor
from namesakes.language.stems import NO_SPACES, is_english
from namesakes.language.words import words
from namesakes.methods.foreign_words import is_everyday, rarity_in, words_of
from namesakes.pages import BOILERPLATE
from namesakes.progress import track

# A snippet has few likely phrases or none, so its best ones stand in.
_FEWEST_PHRASES = 30
_MOST_TRIED = 300
_STOP_WORD = 0.15
_RUN = re.compile(f"[{NO_SPACES}]+")


class Document(NamedTuple):
    """Its key phrases are kept by column, best first: as objects they burden the collector."""

    text: str
    keys: list[int]
    spellings: list[str]
    link_probabilities: list[float]
    counts: list[int]
    starts: list[int]
    """The offsets of the first phrase's occurrences, then of the second's, and so on."""

    @classmethod
    def of(cls, text: str, phrases: Sequence[KeyPhrase]) -> Self:
        return cls(
            text,
            [phrase.key for phrase in phrases],
            [phrase.text for phrase in phrases],
            [phrase.link_probability for phrase in phrases],
            [len(phrase.starts) for phrase in phrases],
            [start for phrase in phrases for start in phrase.starts],
        )


def documents_of(
    entries: Sequence[Entry], model: Path | None, least: float, cache: Cache
) -> list[Document]:
    def read(new: Sequence[Entry]) -> list[Document]:
        extractor, tracked = load_extractor(model), track(new, "Finding key phrases", len(new))
        return [document_of(entry, extractor, least) for entry in tracked]

    return cache.run(
        CachedStep(f"key phrases {model} {least}", read, entry_key, _dump, _load), entries
    )


def _dump(document: Document) -> bytes:
    """Not JSON, in which the probabilities take several times as long to read."""
    return bytes(msgpack.packb(document, unicode_errors="surrogatepass"))


def _load(entry: Entry, stored: bytes) -> Document:
    return Document(*msgpack.unpackb(stored, unicode_errors="surrogatepass"))


def document_of(entry: Entry, extractor: Extractor, min_probability: float) -> Document:
    text, language, own = _text(entry), entry.page.language, _name_words(entry)
    if is_english(language):
        return Document.of(
            text, extractor.extract(text, min_probability, at_least=_FEWEST_PHRASES, ignoring=own)
        )
    text = _spaced(text, entry)
    # The model knows none of these words, so their own language must say which are common.
    likely = extractor.extract(text, min_probability, at_least=_MOST_TRIED, ignoring=own)
    telling = [phrase for phrase in likely if _is_telling(phrase.text, language)]
    count = sum(phrase.probability >= min_probability for phrase in telling)
    return Document.of(text, telling[: max(count, _FEWEST_PHRASES)])


def _is_telling(phrase: str, language: str) -> bool:
    first, last = (rarity_in(words_of(phrase, language)[end], language) for end in (0, -1))
    return min(first, last) > _STOP_WORD and not is_everyday(phrase, language)


def _spaced(text: str, entry: Entry) -> str:
    """Chinese and Japanese with spaces between the words, and without the name."""
    for written in sorted({m.written for m in entry.mentions if _RUN.match(m.written)}):
        text = text.replace(written, ", ")
    return _RUN.sub(lambda run: f" {' '.join(words_of(run[0], entry.page.language))} ", text)


def _text(entry: Entry) -> str:
    """Menus and adverts are left out, unless the name stands in them."""
    if entry.listing:  # the title would join all the people on the list
        return entry.text
    page, blocks = entry.page, entry.blocks
    starts = [block.start for block in blocks]
    places = (m.start for m in entry.mentions if m.field == "text" and blocks)
    skipped = BOILERPLATE - {blocks[bisect_right(starts, place) - 1].role for place in places}
    lines = [page.text[b.start : b.end] for b in blocks if b.role not in skipped]
    return "\n".join([page.title, page.snippet, *(lines if blocks else [page.text])])


def _name_words(entry: Entry) -> set[str]:
    """The name in all its forms, which every namesake shares. A middle name does tell."""
    own = {*entry.name.words, *words(entry.name.written)}
    for written, middle in {(m.written, m.middle) for m in entry.mentions if m.field != "url"}:
        own.update(word for word in words(written) if word not in middle)
    return own
