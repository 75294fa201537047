"""What tells candidates apart: for each, something that only their pages say."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from namesakes.language.stock_words import STOCK_WORDS
from namesakes.language.words import rarity, telling_words, words
from namesakes.lookup import vocabulary
from namesakes.people import Person, Result

_KEYS = ("affiliation", "location", "date_of_birth", "occupation", "school", "birthplace", "award")
_REACH = 150
_MOST_MENTIONS = _MOST_PHRASES = 10
_PHRASE = re.compile(r"\b[A-Z][^\W\d]+(?: (?:of )?[A-Z][^\W\d]+){0,3}|\b[^\W\d]{4,}")


def parting_facts(people: Sequence[Person], result: Result, known: Collection[str]) -> list[str]:
    """A fact of the profile, or else words near the name, that can be added to the known text."""
    ignored = STOCK_WORDS.union(known, result.entries[0].name.words, vocabulary.INSTITUTIONS)
    near = [_near_name(person, result) for person in people]
    facts = [list(_facts(person)) for person in people]
    holders = Counter(
        word
        for texts, own in zip(near, facts, strict=True)
        for word in set(words(" ".join([*texts, *own])))
    )

    def is_own(text: str) -> bool:
        return any(holders[word] == 1 for word in telling_words(text, ignored))

    def best_phrase(person: Person, texts: Sequence[str]) -> str:
        found = Counter(p for text in texts for p in dict.fromkeys(_PHRASE.findall(text)))
        own = (p for p in found if is_own(p) and result.entries[0].name.words.isdisjoint(words(p)))
        best = sorted(own, key=lambda p: -found[p] * _telling(p))[:_MOST_PHRASES]
        return next(iter(result.redact.terms(best, person.pages)), "")

    return [
        next(filter(is_own, own), "") or best_phrase(person, texts) or person.label
        for person, own, texts in zip(people, facts, near, strict=True)
    ]


def _telling(phrase: str) -> float:
    """The very rarest words are mostly surnames and slips."""
    return min(0.5, max(map(rarity, words(phrase)))) * (2 if phrase[0].isupper() else 1)


def _facts(person: Person) -> Iterator[str]:
    for key in _KEYS:
        for fact in person.profile.get(key, ())[:2]:
            yield f"born {fact.value}" if key in ("date_of_birth", "birthplace") else fact.value


def _near_name(person: Person, result: Result) -> list[str]:
    """For each entry, what follows its first mentions and then what precedes them."""
    texts = []
    for entry in (result.entries[n] for n in person.group):
        pieces = []
        for mention in [m for m in entry.mentions if m.field != "url"][:_MOST_MENTIONS]:
            text: str = getattr(entry.page, mention.field)
            first, last = (entry.start, entry.end) if mention.field == "text" else (0, len(text))
            start, end = max(first, mention.start - _REACH // 3), min(last, mention.end + _REACH)
            after, before = text[mention.end : end], text[start : mention.start]
            pieces.append(after if end == last else after.rpartition(" ")[0])
            pieces.append(before if start == first else before.partition(" ")[2])
        texts.append("\n".join(pieces))
    return texts
