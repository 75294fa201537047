"""What a reader is shown of each feature: words as the pages write them, which can be checked."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import islice

import numpy as np

from namesakes.methods.evidence.collection import Collection
from namesakes.methods.evidence.pairs import sound_key
from namesakes.methods.evidence.particulars import shared_texts
from namesakes.methods.evidence.terms import Wording

_MOST = 4
_SUBJECT_CANDIDATES, _ROLE_WORDS = 24, 2
_SHARED_BONUS = 2.0
_VISIBLY_ALIKE = 0.4


class Pair:
    """Two rows that are being explained."""

    def __init__(self, rows: Collection) -> None:
        self.rows = rows
        # Either row spells the terms that both have, and the shorter is quicker to read.
        self.short, self.long = sorted((0, 1), key=lambda n: len(rows.terms["page pairs"][n]))

    @cached_property
    def wordings(self) -> list[Wording]:
        return list(map(Wording, self.rows.entries))

    @cached_property
    def _texts(self) -> list[tuple[str, str]]:
        layers = (wording.layers for wording in self.wordings)
        texts = (f"{own.near}\n{own.content}\n{own.listing}" for own in layers)
        return [(text, text.lower()) for text in texts]

    def as_written(self, terms: Iterable[str], side: int) -> Iterator[str]:
        """Those that stand on the page in one piece. Bare numbers tell a reader nothing."""
        text, lower = self._texts[side]
        for term in terms:
            start = lower.find(term)
            if start >= 0 and not any(map(str.isdigit, term.split())):
                written = text[start : start + len(term)]
                yield written if written.lower() == term else term


Examples = Callable[[Pair], Iterable[str]]


def none(pair: Pair) -> list[str]:
    return []


def shared_terms(kind: str) -> Examples:
    def examples(pair: Pair) -> Iterable[str]:
        one, other = pair.rows.terms[kind]
        ids, at, other_at = np.intersect1d(one["id"], other["id"], True, return_indices=True)
        if not len(ids):
            return []
        spelling = pair.wordings[pair.short].spellings(kind)
        costs = (-one["weight"][at] * other["weight"][other_at]).tolist()
        ranked = sorted(zip(costs, map(spelling.__getitem__, ids.tolist()), strict=True))
        terms = (term for _, term in ranked)
        return islice(terms if kind == "links" else pair.as_written(terms, pair.short), _MOST)

    return examples


def subject(pair: Pair) -> Iterable[str]:
    """The shorter page's key words that are nearest the other's subject, those on both first."""
    wording, theirs = pair.wordings[pair.short], pair.rows.terms["page words"][pair.long]["id"]
    spelling = wording.spellings("page words")
    on_both = {spelling[term] for term in spelling.keys() & set(theirs.tolist())}
    nearness = {
        word: wording.embedding({word: weight}) @ pair.rows.embeddings[pair.long]
        for word, weight in islice(wording.key_words.items(), _SUBJECT_CANDIDATES)
    }
    near = [word for word in nearness if nearness[word] > 0]
    near.sort(key=lambda word: -nearness[word] * (1 + _SHARED_BONUS * (word in on_both)))
    return islice(pair.as_written(near, pair.short), _MOST - 1)


def roles(pair: Pair) -> Iterable[str]:
    """For each page, the most telling words beside the name, in the page's order."""

    def role(side: int) -> str:
        wording = pair.wordings[side]
        telling = islice(pair.as_written(wording.words_beside, side), _ROLE_WORDS)
        return " ".join(sorted(telling, key=wording.layers.beside.find))

    return dict.fromkeys(filter(None, map(role, (0, 1))))


def similar_roles(pair: Pair) -> Iterable[str]:
    """A faint likeness has some weight, but no reader would see it."""
    one, other = pair.rows.roles
    return roles(pair) if one @ other >= _VISIBLY_ALIKE else []


def shared_names(pair: Pair) -> Iterable[str]:
    theirs = set(map(sound_key, pair.rows.names[pair.long]))
    shared = (name for name in pair.rows.names[pair.short] if sound_key(name) in theirs)
    return islice(map(str.title, shared), _MOST)


def shared_particulars(*families: str) -> Examples:
    def examples(pair: Pair) -> Iterable[str]:
        one, other = pair.rows.particulars
        return islice((text for f in families for text in shared_texts(one[f], other[f])), _MOST)

    return examples


def particular_of_each(*families: str) -> Examples:
    """The surest of each page."""

    def examples(pair: Pair) -> Iterable[str]:
        found = ([one for f in families for one in own[f]] for own in pair.rows.particulars)
        stated = [[one.text for one in own if one.stated] for own in found]
        return [own[-1] for own in stated] if all(stated) else []

    return examples


def years(pair: Pair) -> Iterable[str]:
    """Each as "1902–1950", or just "1902"."""
    return ["–".join(dict.fromkeys(f"{year:.0f}" for year in span)) for span in pair.rows.years]
