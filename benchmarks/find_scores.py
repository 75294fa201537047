"""Scores `find` against keyword search on the names of WePS-1 that have attribute gold.

Run: python -m benchmarks.find_scores DATA [--method M] [--snippets-only]

The default method gets, for each name, the model that was fitted without it.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import fmean

import namesakes
from benchmarks.find_queries import Query, attribute_file, keyword_texts, phrase, queries
from namesakes.clusters import Method
from namesakes.evaluate.corpus import open_corpus, topic_pages
from namesakes.findings import Finding
from namesakes.lookup import find_in
from namesakes.methods import DEFAULT_METHOD, METHODS
from training.questions.held_out import held_out_methods

KINDS = ("affiliation", "occupation", "both", "page", "crossed")
Row = dict[str, float]


def measure(
    corpus: Path,
    method_for: Callable[[str], Method | str],
    snippets_only: bool = False,
    kinds: Sequence[str] = KINDS,
) -> dict[str, Row]:
    """For each kind of known thing, the number of queries and the mean of each score."""
    rows: dict[str, list[Row]] = defaultdict(list)
    for topic in open_corpus(corpus):
        if not attribute_file(topic).exists():
            continue
        whole = topic_pages(topic)
        pages = topic_pages(topic, snippets_only=True) if snippets_only else whole
        result = namesakes.disambiguate(topic.name, pages, method=method_for(topic.name))
        # Every page is handed over, but those that the gold discards are not scored.
        scored = set().union(*topic.gold())
        texts = keyword_texts([page for page in pages if page.id in scored])
        asked = queries(topic, whole)
        for kind in kinds:
            rows[kind] += [dict(_scores(find_in(result, q.known), q, texts)) for q in asked[kind]]
    return {
        kind: {"queries": len(own)} | {key: fmean(row[key] for row in own) for key in own[0]}
        for kind, own in rows.items()
        if own
    }


def _scores(finding: Finding, query: Query, texts: dict[str, str]) -> Iterator[tuple[str, float]]:
    for status in ("matched", "ambiguous", "not_found"):
        yield status, finding.status == status
    if not query.person:
        return
    first = {page.id for person in finding.people[:1] for page in person.pages} & texts.keys()
    yield "precision", len(first & query.person) / max(len(first), 1)
    yield "recall", len(first & query.person) / len(query.person)
    yield "f", _f(first, query.person)
    yield "f_if_matched", _f(first, query.person) * (finding.status == "matched")
    if query.known.startswith("page:"):
        return
    # Keyword search gets the better of two readings: the phrase, or all of its words.
    wanted = [f" {word} " for word in phrase(query.known).split()]
    as_phrase = {page for page, text in texts.items() if phrase(query.known) in text}
    as_words = {page for page, text in texts.items() if all(word in text for word in wanted)}
    yield "keyword_f", max(_f(as_phrase, query.person), _f(as_words, query.person))


def _f(found: set[str], person: frozenset[str]) -> float:
    return 2 * len(found & person) / (len(found) + len(person))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--method", choices=METHODS, default=DEFAULT_METHOD)
    parser.add_argument("--snippets-only", action="store_true")
    options = parser.parse_args()
    held_out = held_out_methods(options.data) if options.method == DEFAULT_METHOD else {}
    rows = measure(
        options.data / "weps1",
        lambda name: held_out.get(name, options.method),
        options.snippets_only,
    )
    for kind, row in rows.items():
        print(f"{kind:12}", "  ".join(f"{key} {round(value, 2):g}" for key, value in row.items()))


if __name__ == "__main__":
    main()
