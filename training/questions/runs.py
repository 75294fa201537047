"""Every method's grouping of each name, whole and in samples of its pages."""

import pickle
import random
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from namesakes.evaluate.corpus import open_corpus, topic_pages
from namesakes.extract.names import parse_name
from namesakes.memory import remembering_in
from namesakes.methods import METHODS
from training.questions.sessions import Run

# Whole names hold too few errors to learn from, and a sample of one has errors of its own.
_SAMPLE_SIZES = (12, 12, 12, 25, 25, 25, 50, 50)


class Runs(NamedTuple):
    whole: list[Run]
    samples: list[Run]


class _Memory(dict[bytes, bytes]):
    def load(self, keys: Sequence[bytes]) -> Mapping[bytes, bytes]:
        return {key: self[key] for key in keys if key in self}

    def save(self, values: Mapping[bytes, bytes]) -> None:
        self.update(values)


def runs_of(corpus: Path, cache: Path | None = None, sampled: bool = True) -> Runs:
    if cache and cache.exists():
        return Runs(*pickle.loads(cache.read_bytes()))
    runs = Runs([], [])
    for topic in open_corpus(corpus):
        name, pages, gold = parse_name(topic.name), topic_pages(topic), topic.gold()
        chance = random.Random(topic.name)
        sizes = [size for size in _SAMPLE_SIZES if sampled and len(pages) > 1.4 * size]
        samples = [chance.sample(pages, size) for size in sizes]
        with remembering_in(_Memory()):
            for method in METHODS:
                runs.whole.append(Run.of(name, method, pages, gold))
                runs.samples.extend(Run.of(name, method, sample, gold) for sample in samples)
    if cache:
        cache.write_bytes(pickle.dumps(runs))
    return runs
