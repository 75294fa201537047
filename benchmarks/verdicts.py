"""Scores the verdicts of `find`: how right `match` is, and how seldom an own page is ruled out.

Run: python -m benchmarks.verdicts DATA [--errors]
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import namesakes
from namesakes.evaluate.corpus import topic_pages
from namesakes.evaluate.labelled import LabelledName, labelled_names
from namesakes.lookup import find_in
from namesakes.lookup.known import Known
from namesakes.output.columns import text_table

SETS = ("written/results", "modern/speakers-en-pseudo", "written/screening")
_FEWEST_PAGES = 3


class Sought(NamedTuple):
    known: Known
    pages: set[str]
    """Empty if the person is not there."""


def sought_in(topic: LabelledName) -> Iterator[Sought]:
    """By the gold's records or queries. Without any, each person by one page's employer."""
    labels = topic.labels
    for row in labels.get("records", ()):
        yield Sought(namesakes.Record(**row["record"]), set(row["pages"]))
    for row in labels.get("queries", ()):
        yield Sought(row["known"], set(row["pages"]))
    if "records" not in labels and "queries" not in labels:
        texts = {page.id: page.text for page in topic_pages(topic)}
        for person in (own for own in topic.gold() if len(own) >= _FEWEST_PAGES):
            employers = (_employer(texts[page], topic.name) for page in sorted(person))
            if employer := next(filter(None, employers), ""):
                yield Sought(namesakes.Record(affiliation=employer), person)


def _employer(text: str, name: str) -> str:
    """From the byline of a talk, or the line under the name of a speaker."""
    first, second, *rest = [*text.split("\n"), ""]
    if first == name:
        return second if any(rest) and len(second) < 40 else ""
    return second.removeprefix(f"{name}, ") if second.startswith(f"{name}, ") else ""


def measure(folder: Path, show_errors: bool = False) -> dict[str, float]:
    count: Counter[str] = Counter()
    for topic in labelled_names(folder):
        result = namesakes.disambiguate(topic.name, topic_pages(topic))
        # A list of namesakes may be left out of the gold, as it is no one person's.
        scored = set().union(*topic.gold())
        for known, own in sought_in(topic):
            finding = find_in(result, known)
            count.update(["sought", "absent matched" * (not own and finding.status == "matched")])
            for verdict in (v for v in finding.verdicts if v.page in scored):
                is_own, is_match = verdict.page in own, verdict.verdict == "match"
                ruled_out = is_own and verdict.verdict in ("other", "set_aside")
                count.update(own=is_own, match=is_match, right=is_own and is_match, out=ruled_out)
                count.update(others=not is_own, cleared=not is_own and verdict.verdict == "other")
                if show_errors and is_own != is_match:
                    print(
                        topic.stem, known, verdict.page, verdict.verdict, verdict.reason, sep=" | "
                    )
    return {
        "sought": count["sought"],
        "precision": count["right"] / max(count["match"], 1),
        "recall": count["right"] / count["own"],
        "own ruled out": count["out"] / count["own"],
        "absent matched": count["absent matched"],
        "strangers ruled out": count["cleared"] / count["others"],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--errors", action="store_true", help="list each wrong or missed match")
    options = parser.parse_args()
    rows = {name: measure(options.data / name, options.errors) for name in SETS}
    cells = [(name, *(f"{value:.3g}" for value in row.values())) for name, row in rows.items()]
    print(text_table(("", *rows[SETS[0]]), cells))


if __name__ == "__main__":
    main()
