"""What scoring in blocks costs in accuracy, against scoring every pair.

python -m benchmarks.pruning DATA
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from namesakes.evaluate.corpus import answer_of, open_corpus, topic_pages
from namesakes.evaluate.measures import score
from namesakes.methods.evidence import blocks
from namesakes.methods.evidence.collection import collect
from namesakes.methods.evidence.decision import decide
from namesakes.methods.evidence.model import shipped_model
from namesakes.output.columns import text_table
from namesakes.pipeline import find_entries
from namesakes.values.name import parse_name
from training.evidence.examples import Example, prose_example
from training.evidence.pseudo_names import biographies, read_wikipedia


def collections(data: Path) -> Iterator[Example]:
    corpus = open_corpus(data / "weps1")
    for title, topics in (("a third of weps1 as one name", corpus[::3]), ("all of weps1", corpus)):
        entries = tuple(
            replace(entry, page=replace(entry.page, id=f"{topic.name}/{entry.page.id}"))
            for topic in topics
            for entry in find_entries(parse_name(topic.name), topic_pages(topic), True)
        )
        gold = [{f"{t.name}/{page}" for page in person} for t in topics for person in t.gold()]
        yield Example(title, title, 0, entries, gold)
    unseen = [article for article in read_wikipedia(data / "wikipedia.xml.bz2") if article.held_out]
    people = [person for part in range(40) for person in biographies(unseen[part::40], 2 * part)]
    yield prose_example("held-out biographies", people, 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    rows = []
    for example in collections(parser.parse_args().data):
        collection = collect(example.entries)
        pages = sorted(set().union(*example.gold))
        row = [example.view, f"{len(example.entries):,}"]
        for block_rows in (len(example.entries), blocks.BLOCK_ROWS):
            with patch.object(blocks, "BLOCK_ROWS", block_rows):
                clustering = decide(collection, shipped_model())
            found = score(answer_of(example.entries, clustering, pages), example.gold)
            row += [f"{found.f():.3f}", f"{found.precision:.3f}"]
        rows.append(row)
    print(text_table(("Pages", "Entries", "F, every pair", "P", "F, in blocks", "P"), rows))


if __name__ == "__main__":
    main()
