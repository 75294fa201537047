"""What tells candidates apart: for each, something that only their pages say."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from namesakes.language.vocabulary import STOCK_WORDS
from namesakes.language.words import telling_words, words
from namesakes.people import Person, Result
from namesakes.values.organisation import GENERIC_WORDS

_KEYS = ("affiliation", "location", "date_of_birth", "occupation", "school", "birthplace", "award")


def distinguishing_facts(
    people: Sequence[Person], result: Result, known: Collection[str]
) -> list[str]:
    """A fact of the profile, or else words near the name, that can be added to the known text."""
    ignored = STOCK_WORDS.union(known, result.entries[0].name.words, GENERIC_WORDS)
    offers = [list(_offers(person, result)) for person in people]
    holders = Counter(word for own in offers for word in set(words(" ".join(own))))

    def is_own(text: str) -> bool:
        return any(holders[word] == 1 for word in telling_words(text, ignored))

    return [next(filter(is_own, own), p.label) for p, own in zip(people, offers, strict=True)]


def _offers(person: Person, result: Result) -> Iterator[str]:
    for key in _KEYS:
        for fact in person.profile.get(key, ())[:2]:
            yield f"born {fact.value}" if key in ("date_of_birth", "birthplace") else fact.value
    for heading in ("organisations", "places", "phrases"):
        yield from person.related[heading]
    topics = Counter(text for n in person.group for _, text in result.entries[n].topics)
    yield from result.redact.terms((text for text, _ in topics.most_common(10)), person.pages)
