"""How many people with three pages or more have a role in their label, and facts to read.

    python benchmarks/labels.py DATA/weps1 DATA/written/results [--facts 100 --seed 1]

A label without a role may say what the pages are, or give a title. Those are counted apart.
"""

import argparse
import random
from collections import Counter
from pathlib import Path

import namesakes
from namesakes.evaluate.corpus import open_corpus, topic_pages
from namesakes.people import Person

SORTS = ("a role", "what the pages are", "a title", "none of these")


def sort_of(person: Person) -> str:
    claimed = person.label.partition("; ")[0]
    if any(fact.value in claimed for fact in person.profile.get("occupation", ())):
        return SORTS[0]
    return SORTS[1 if "pages: " in person.label else 2 if "title: " in person.label else 3]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", type=Path, nargs="+")
    parser.add_argument("--facts", type=int, default=0, help="how many to draw, to be read")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    facts = []
    for corpus in options.corpora:
        sorts: Counter[str] = Counter()
        for topic in open_corpus(corpus):
            for person in namesakes.disambiguate(topic.name, topic_pages(topic)).people:
                if person.kind == "person" and len(person.pages) >= 3:
                    sorts[sort_of(person)] += 1
                facts += (
                    f"{topic.name} ({person.label}) | {key}: {fact.value} | {fact.sources[0].quote}"
                    for key, own in person.profile.items()
                    for fact in own
                )
        print(f"{corpus.name}: {sorts.total()} people")
        for sort in SORTS:
            print(f"  {sort:20} {sorts[sort]:4} {sorts[sort] / max(sorts.total(), 1):4.0%}")
    drawn = random.Random(options.seed).sample(facts, min(options.facts, len(facts)))
    for number, fact in enumerate(drawn, 1):
        print(number, fact)


if __name__ == "__main__":
    main()
