"""What stands near the name in no known role, and the words that labels fall back on."""

import re
from collections.abc import Iterator, Sequence

from namesakes.annotate.rules.multilingual.chunks import Chunks, frequent_words
from namesakes.annotate.rules.multilingual.roles import extraction
from namesakes.annotate.segments import Extraction
from namesakes.language.entities import Entity, EntityKind
from namesakes.language.glossary import QUOTES
from namesakes.language.sentences import Span
from namesakes.language.syllables import SURNAMES
from namesakes.language.translation import in_latin_letters
from namesakes.language.vocabulary import STOCK_WORDS, WEB_WORDS
from namesakes.language.words import UNSPACED, fold, rarity, words
from namesakes.statements import DISTANT
from namesakes.values.local_places import place_of_adjective

_KINDS: dict[str, EntityKind] = {"H": "person", "P": "place", "B": "organisation"}
_THIRD_PARTY = re.compile(
    r"O[nxoaEBQP]{0,6},?h{0,2}[HX]"  # the mayor of Leeds, Tom Day
    r"|H(?:\([^()]{0,8}\))?[,c-]{1,2}[ajn]{0,3}O[^,.N]{0,8}"  # Tom Day, mayor of Leeds
    r"|Oo?(?=N)|(?<=No)j?O"  # her lawyer
    r"|k[jn]?o?a?N.{0,40}|(?<=N)o?k.{0,40}"  # all that is said of her son
    r"|(?<=f)a?O"  # not a lawyer, against the lawyer
)
_TITLE = re.compile("《([^《》]{2,15})》|『([^『』]{2,15})』")
_LISTED = re.compile("(?<=、)[\u4e00-\u9fff]{2,3}(?=[、，。和等])")
"""A short item of a Chinese list. If it starts with a surname, it is a person."""
_MOST_TOPICS, _MOST_SEGMENTS = 12, 6
_UNTELLING = 2e-6
"""The rarer cases of a pronoun are about this frequent."""
_SHORTEST_TOPIC, _RARE = 5, 0.5


def entities_of(chunks: Chunks) -> list[Entity]:
    kinds = ((term, _entity_kind(chunks, n)) for n, term in enumerate(chunks.terms))
    return [Entity(term.start, term.end, kind) for term, kind in kinds if kind]


def _entity_kind(chunks: Chunks, position: int) -> EntityKind | None:
    if chunks.kinds[position] != "X":
        return _KINDS.get(chunks.kinds[position])
    written = chunks.written(position)
    # In Cyrillic a body's name has one capital, so two or three in a row are a person's.
    parts = written.split()
    if written.istitle() and 1 < len(parts) < 4 and not any(map(in_latin_letters, parts)):
        return "person"
    coined = written.isalpha() and written[1:] != written[1:].lower() and 2 < len(written) < 16
    coined &= not chunks.text.isupper()
    return "organisation" if coined and chunks.kind(position + 1) not in "#N" else None


def third_parties_in(chunks: Chunks, stated: Sequence[Extraction]) -> list[Span]:
    """Where it gives an occupation to someone else."""
    spans = (
        (chunks.terms[match.start()].start, chunks.terms[match.end() - 1].end)
        for match in _THIRD_PARTY.finditer(chunks.kinds)
    )
    return [span for span in spans if not any(span[0] <= one.start < span[1] for one in stated)]


def nearby_in(chunks: Chunks, others: Sequence[Span], confidence: float) -> Iterator[Extraction]:
    """`others` are the spans that describe someone else."""
    private = [one[:2] for one in chunks.segment.private]
    for position, term in enumerate(chunks.terms):
        prop: str | None = _entity_kind(chunks, position)
        if term.kind == "O" and not term.inflected:
            prop = "occupation"
        if not prop or (prop == "person" and " " not in chunks.written(position)):
            continue
        excluded = private if prop == "person" else (*others, *private)
        stock = STOCK_WORDS.issuperset(words(chunks.written(position)))
        if not (stock or any(first < term.end and term.start < last for first, last in excluded)):
            # An occupation that no rule gave to the bearer is mostly someone else's.
            yield extraction(chunks, position, prop, DISTANT if term.kind == "O" else confidence)
    for match in re.finditer("[xXY](?=[OE])", chunks.kinds):  # "der Kieler Orthopäde"
        if place_of_adjective(chunks.written(match.start()), chunks.language):
            yield extraction(chunks, match.start(), "place", confidence)
    for title in _TITLE.finditer(chunks.text):
        yield Extraction("work", *title.span(title.lastindex or 0), confidence)
    for item in _LISTED.finditer(chunks.text):
        taken = (*private, *chunks.segment.names)
        if item[0][0] in SURNAMES and not any(
            a < item.end() and item.start() < b for a, b in taken
        ):
            yield Extraction("person", *item.span(), confidence)


def topics_of(sentences: Sequence[Chunks], own: frozenset[str]) -> tuple[tuple[str, str], ...]:
    """Names, titles of works and uncommon words. `own` holds the words of the name."""
    found = (topic for chunks in sentences[:_MOST_SEGMENTS] for topic in _topics(chunks))
    kept = dict.fromkeys(topic for topic in found if own.isdisjoint(words(topic)))
    return tuple(("words", topic) for topic in sorted(kept, key=str.islower)[:_MOST_TOPICS])


def _topics(chunks: Chunks) -> Iterator[str]:
    yield from (title[title.lastindex or 0] for title in _TITLE.finditer(chunks.text))
    frequent = frequent_words(chunks.language, _UNTELLING)
    for position, (start, end, kind, *_) in enumerate(chunks.terms):
        written = chunks.text[start:end]
        if (
            kind not in "XYxQ"
            or UNSPACED.search(written)
            or _entity_kind(chunks, position) == "person"
        ):
            continue
        private = any(one.start < end and start < one.end for one in chunks.segment.private)
        in_address = chunks.kind(position + 1) in "=?" or chunks.kind(position - 1) in "=?"
        if private or in_address or fold(written) in STOCK_WORDS | WEB_WORDS:
            continue
        # Without a list of the language's common words, only a name is sure to be none.
        uncommon = (
            bool(frequent) and written.lower() not in frequent and rarity(fold(written)) > _RARE
        )
        if kind in "XQ" or (uncommon and len(written) >= _SHORTEST_TOPIC):
            yield written.strip(QUOTES)
