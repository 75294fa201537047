"""Every method's grouping of each name of weps1, whole and in samples of its pages."""

import pickle
import random
from pathlib import Path
from typing import NamedTuple

from namesakes.cache import MemoryCache
from namesakes.evaluate.corpus import open_corpus, topic_pages
from namesakes.methods import METHODS, method_named
from namesakes.values.name import parse_name
from training.questions.held_out import held_out_methods
from training.questions.sessions import Run

# Whole names hold too few errors to learn from, and a sample of one has errors of its own.
_SAMPLE_SIZES = (12, 12, 12, 25, 25, 25, 50, 50)


class Runs(NamedTuple):
    whole: list[Run]
    samples: list[Run]


def training_runs(data: Path, cache: Path | None = None) -> Runs:
    if cache and cache.exists():
        return Runs(*pickle.loads(cache.read_bytes()))
    runs, held_out = Runs([], []), held_out_methods(data)
    for topic in open_corpus(data / "weps1"):
        name, pages, gold = parse_name(topic.name), topic_pages(topic), topic.gold()
        chance = random.Random(topic.name)
        samples = [chance.sample(pages, size) for size in _SAMPLE_SIZES if len(pages) > 1.4 * size]
        methods = {each: method_named(each) for each in METHODS}
        methods[held_out[topic.name].name] = held_out[topic.name]
        kept = MemoryCache()
        for method in methods.values():
            runs.whole.append(Run.of(name, method, pages, gold, kept))
            runs.samples.extend(Run.of(name, method, sample, gold, kept) for sample in samples)
    if cache:
        cache.write_bytes(pickle.dumps(runs))
    return runs
