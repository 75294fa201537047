"""What the filter searches, in the report and the app alike: the text and values that `find` reads.

Words are kept as sorted sets, without the private ones, so no number or address can be read back.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from namesakes.entries import Entry
from namesakes.language.lexicon import word_groups, word_list
from namesakes.language.vocabulary import KINDRED_ENDINGS, WORD_ENDINGS
from namesakes.language.words import WORD, fold
from namesakes.output.html.cards import SHOWN_PROPERTIES, Card
from namesakes.output.html.dossiers import Dossier
from namesakes.people import Result
from namesakes.statements import NEARBY
from namesakes.values.gazetteer import region_names
from namesakes.values.occupation import is_occupation
from namesakes.values.place import Place

_IGNORED = word_list("query_fillers") | word_list("query_links")
_MOST_SENTENCES, _OPENING = 30, 1500
_AREA = "@"
"""Starts a token that stands for a country or region. No typed word does."""


def filter_index(
    result: Result, dossiers: Sequence[Dossier], cards: Mapping[str, Card]
) -> dict[str, Any]:
    """`pages` holds a person's id, or none, a page's number and id, and its tokens for them."""
    people = {dossier.id: _person_tokens(dossier) for dossier in dossiers}
    owner = {entry: dossier.id for dossier in dossiers for entry in dossier.person.group}
    placed = [(dossier.id, page.id) for dossier in dossiers for page in dossier.person.pages]
    owned = {id for _, id in placed}
    placed += [("", id) for id in cards if id not in owned]
    pages = {(person, id): _tokens([cards[id].title, cards[id].site]) for person, id in placed}
    for position, entry in enumerate(result.entries):
        if (tokens := pages.get((owner.get(position, ""), entry.page.id))) is not None:
            private = (entry.text_of(one.span) for one in entry.private)
            tokens.update(result.redact.words(_tokens(_texts(entry)), private), _areas(entry))
    return {
        "people": {id: _joined(tokens) for id, tokens in people.items()},
        "formerIds": {id: d.id for d in dossiers for id in d.person.former_ids},
        "pages": [
            (person, cards[id].number, id, _joined(tokens))
            for (person, id), tokens in pages.items()
        ],
        "synonyms": _synonyms(set().union(*people.values(), *pages.values())),
        "ignored": sorted(_IGNORED),
        "endings": WORD_ENDINGS,
        "kindredEndings": KINDRED_ENDINGS,
    }


def _person_tokens(dossier: Dossier) -> set[str]:
    person = dossier.person
    facts = (fact.value for facts in person.profile.values() for fact in facts)
    return _tokens([dossier.label, dossier.result.name, *facts, *chain(*person.related.values())])


def _texts(entry: Entry) -> Iterator[str]:
    """People near the name count only within a sentence, where a relative is marked as one."""
    yield entry.page.snippet if not entry.listing else entry.text
    yield from map(entry.text_of, entry.sentences[:_MOST_SENTENCES])
    yield from (one.text for one in entry.stated(*SHOWN_PROPERTIES))
    if any(mention.field == "title" and not mention.weak for mention in entry.mentions):
        yield from filter(is_occupation, set(WORD.findall(entry.text[:_OPENING])))


def _areas(entry: Entry) -> Iterator[str]:
    """A page on South Bend is found by "Indiana" and by "USA"."""
    for statement in entry.statements:
        if isinstance(place := statement.value, Place) and statement.confidence >= NEARBY:
            for country, region, *_ in place.areas[:1]:
                yield from (f"{_AREA}{country}-", f"{_AREA}{country}-{region}")


def _tokens(texts: Iterable[str]) -> set[str]:
    """Each word as it is written, and in Latin letters. Numbers other than years are left out."""
    found = set(WORD.findall(" ".join(texts).lower()))
    found = {word for word in found if not word.isdigit() or len(word) == 4}
    return found | {fold(word) for word in found if not word.isascii() and fold(word).isalnum()}


def _joined(tokens: set[str]) -> str:
    return " ".join(sorted(tokens))


def _synonyms(tokens: set[str]) -> dict[str, str]:
    """For a typed word, the other tokens that answer it."""
    found: dict[str, set[str]] = defaultdict(set)
    for trade, *members in word_groups("trades"):
        found[trade].update(members)
    for full, *short in word_groups("short_forms"):
        for form in (full, *short):
            for word in form.split():
                found[word].update({full, *short} - {form})
    for token in (token for token in tokens if token.startswith(_AREA)):
        country, _, region = token.removeprefix(_AREA).partition("-")
        for word in _tokens(region_names().get((country, region), ())) - _IGNORED:
            found[word].add(token)
    return {word: _joined(own & tokens) for word, own in sorted(found.items()) if own & tokens}
