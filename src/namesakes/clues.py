"""A method's clues, cut down to what a reader needs."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from namesakes.clusters import Clue
from namesakes.language.sentences import listed
from namesakes.language.words import words

ADDRESS_WORDS = frozenset({"www", "com", "org", "net", "http", "https", "html", "htm"})
_MOST_FOR, _MOST_AGAINST, _MOST_EXAMPLES = 3, 2, 4
_LEAST_SHARE = 0.15


def by_kind(clues: Iterable[Clue]) -> list[Clue]:
    """Clues of one kind and one side as one. A word goes if a phrase holds it."""
    merged: dict[tuple[str, bool], Clue] = {}
    for clue in clues:
        if earlier := merged.get((clue.kind, clue.weight < 0)):
            examples = sorted(earlier.examples + clue.examples, key=lambda one: " " not in one)
            fresh = _unsaid(examples, set())[:_MOST_EXAMPLES]
            clue = replace(clue, weight=earlier.weight + clue.weight, examples=fresh)
        merged[clue.kind, clue.weight < 0] = clue
    return list(merged.values())


def main_clues(clues: Sequence[Clue]) -> list[Clue]:
    """The few that say most on each side, facts first, with no example given twice."""
    least = _LEAST_SHARE * max((abs(clue.weight) for clue in clues), default=0)
    telling = (c for c in by_kind(clues) if (c.is_fact and c.weight >= 0) or abs(c.weight) >= least)
    said, chosen = set(ADDRESS_WORDS), []
    for clue in sorted(telling, key=lambda c: (not c.is_fact, not c.examples, -abs(c.weight))):
        fresh = _unsaid(clue.examples, said)
        if fresh or not clue.examples:
            # What two pages differ in is shown whole, one value for each.
            chosen.append(clue if clue.weight < 0 else replace(clue, examples=fresh))
    against = [clue for clue in chosen if clue.weight < 0]
    return [*[clue for clue in chosen if clue.weight >= 0][:_MOST_FOR], *against[:_MOST_AGAINST]]


def in_a_sentence(clues: Sequence[Clue]) -> str:
    """As "They have the same places (Leeds), but different occupations (nurse, judge)."."""
    sides: dict[bool, list[str]] = {False: [], True: []}
    for clue in main_clues(clues):
        examples = f" ({', '.join(clue.examples)})" if clue.examples else ""
        sides[clue.weight < 0].append(clue.kind + examples)
    said = ", but ".join(listed(own) for own in sides.values() if own)
    return said and f"They have {said}."


def _unsaid(examples: Iterable[str], said: set[str]) -> tuple[str, ...]:
    """Adds their words to `said`."""
    fresh = []
    for example in examples:
        if not said.issuperset(own := words(example)):
            fresh.append(example)
            said.update(own)
    return tuple(fresh)
