"""The Naive Bayes classifier that picks a text's key phrases."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from namesakes.language.keyphrases.candidates import Candidates, candidates_in
from namesakes.language.keyphrases.counts import PhraseTable
from namesakes.language.keyphrases.features import Floats, feature_values
from namesakes.language.keyphrases.tokens import Flags, Ints, word_arrays


class KeyPhrase(NamedTuple):
    key: int
    """The same for every spelling of the phrase, in every text."""
    text: str
    """As first written."""
    probability: float
    link_probability: float
    starts: list[int]
    """The offset of each occurrence."""


@dataclass(frozen=True, eq=False)
class Extractor:
    """log odds(anchor) = prior + Σ over features f of log P(f | anchor) / P(f | plain)."""

    table: PhraseTable
    prior: float
    weights: Floats

    def extract(
        self,
        text: str,
        min_probability: float = 0.5,
        *,
        at_least: int = 0,
        ignoring: Collection[str] = (),
    ) -> list[KeyPhrase]:
        """The phrases that are likely enough, or else the best `at_least`, best first.

        Phrases may overlap. One made only of the words in `ignoring` is left out.
        """
        found = candidates_in(text)
        probability, link_probability = self.judge(found)
        eligible = np.flatnonzero(~_made_of(found, ignoring))
        ranked = eligible[np.lexsort((found.first[eligible], -probability[eligible]))]
        best = ranked[: max(at_least, int((probability[eligible] >= min_probability).sum()))]
        return _phrases(text, found, best, probability, link_probability)

    def judge(self, found: Candidates) -> tuple[Floats, Floats]:
        """Each candidate's probability p of being a key phrase, and its link probability.

        The latter is (articles that link it + p) / (articles that hold it + 1). The text counts
        as one more article, since the plain ratio is 0 / 0 for most phrases on the web.
        """
        occurs, linked = self.table.look_up(found.key)
        values = feature_values(found, occurs, linked, self.table.articles)
        probability = 1 / (1 + np.exp(-self.prior - self.weights[values].sum(axis=0)))
        return probability, (linked + probability) / (occurs + 1)


def _made_of(found: Candidates, words: Collection[str]) -> Flags:
    listed = np.isin(found.tokens.key, word_arrays(" ".join(words)).key)
    before = np.append(0, listed.cumsum())
    made: Flags = before[found.first + found.length] - before[found.first] == found.length
    return made


def _phrases(
    text: str, found: Candidates, rows: Ints, probability: Floats, link_probability: Floats
) -> list[KeyPhrase]:
    chosen = np.bincount(rows, minlength=len(found.key)) > 0
    offsets = found.tokens.start[found.starts[chosen.repeat(found.count)]].tolist()
    tails = (found.count * chosen).cumsum()
    ends = found.tokens.end[found.first + found.length - 1]
    columns = (found.key, probability, link_probability, tails - found.count, tails, ends)
    return [
        KeyPhrase(key, text[offsets[head] : end], likely, link, offsets[head:tail])
        for key, likely, link, head, tail, end in zip(
            *(column[rows].tolist() for column in columns), strict=True
        )
    ]
