"""The extractor's precision and recall on the anchors of unseen biographies, beside TF×IDF.

python benchmarks/keyphrase_extractor.py DUMP

A tenth of the articles, picked by a hash of the title, are kept out of training altogether.
"""

import sys
import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np

from namesakes.language.keyphrases import Extractor
from namesakes.language.keyphrases.candidates import candidates_in
from namesakes.language.keyphrases.features import Floats, tf_idf
from namesakes.language.keyphrases.learn import Example, learn
from namesakes.output.columns import text_table
from namesakes.sources.mediawiki import read_articles

# How many phrases to take, given their probabilities and the number of anchors.
CUTS: dict[str, Callable[[Floats, int], int]] = {
    "The best 10": lambda probability, anchors: 10,
    "As many as there are anchors": lambda probability, anchors: anchors,
    "Probability 0.5 or more": lambda probability, anchors: int((probability >= 0.5).sum()),
    "Probability 0.05 or more": lambda probability, anchors: int((probability >= 0.05).sum()),
}


def tally(example: Example, extractor: Extractor) -> Floats:
    """For each cut: the phrases taken, the anchors, and the hits of each ranking."""
    found = candidates_in(example.text)
    is_anchor = found.among(example.anchors)
    # An anchor that is too long or holds a comma is no candidate, and counts as missed.
    spans = zip(example.anchors, found.at(example.anchors), strict=True)
    missed = {example.text[start:end].lower() for (start, end), row in spans if row < 0}
    anchors = int(is_anchor.sum()) + len(missed)
    probability, _ = extractor.judge(found)
    baseline = tf_idf(found, extractor.table.look_up(found.key)[0], extractor.table.articles)
    rankings = [is_anchor[np.lexsort((found.first, -scores))] for scores in (probability, baseline)]
    sizes = [min(cut(probability, anchors), len(found.key)) for cut in CUTS.values()]
    return np.array([[n, anchors, *(hits[:n].sum() for hits in rankings)] for n in sizes])


def main(dump: Path) -> None:
    training: list[Example] = []
    held_out: list[Example] = []
    for article in read_articles(dump):
        part = training if zlib.crc32(article.title.encode()) % 10 else held_out
        part.append(Example(*article.linked_prose(), article.is_biography))
    extractor = learn(training).extractor
    tallies = [tally(example, extractor) for example in held_out if example.is_biography]
    rows = [
        [cut, *(f"{hit / whole:.3f}" for hit in hits for whole in (taken, anchors))]
        for cut, (taken, anchors, *hits) in zip(CUTS, np.sum(tallies, axis=0), strict=True)
    ]
    header = [f"{len(tallies)} biographies", "Precision", "Recall", "TF×IDF P", "TF×IDF R"]
    print(text_table(header, rows, right=range(1, 5), width=120))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
