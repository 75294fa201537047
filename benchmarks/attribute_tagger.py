"""Compares the fact rules with a small learned model, on the attribute gold of WePS-1.

    python benchmarks/attribute_tagger.py DATA/weps1

The model is a logistic regression over candidates: every span that the rules read, and every
occupation and organisation near the name. It sees a span's words and those around it. It is scored
on the tuning names by leaving each out in turn, and then once on the held-out names.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction import FeatureHasher
from sklearn.linear_model import LogisticRegression

from namesakes.entries import Entry
from namesakes.evaluate.attributes import ATTRIBUTES, Triple, comparable, gold_triples
from namesakes.evaluate.corpus import open_corpus, topic_pages
from namesakes.language.words import words
from namesakes.pipeline import find_entries
from namesakes.statements import NEARBY, STATED, Statement
from namesakes.values.name import parse_name

HELD_OUT = ("Anita Coleman", "Edward Fox", "Michael Howard", "Tony Abbott")
READINGS = {"organisation": ("affiliation", "school", "award"), "person": ("relatives", "mentor")}
REACH = 60


class Candidate(NamedTuple):
    triple: Triple
    by_rule: bool
    features: list[str]


def features_of(entry: Entry, statement: Statement) -> list[str]:
    own = words(statement.text) or [""]
    found = ["bias", f"length={min(len(own), 6)}", f"last={own[-1]}", *own]
    found += [f"lower={statement.text.islower()}", f"upper={statement.text.isupper()}"]
    found += [f"titled={entry.mentions[0].field}", f"mentions={min(len(entry.mentions) // 4, 3)}"]
    if span := statement.span:
        text = getattr(entry.page, span.field)
        before = text[max(0, span.start - REACH) : span.start].replace("\n", " ¶ ").lower().split()
        after = text[span.end : span.end + REACH].replace("\n", " ¶ ").lower().split()
        gaps = [abs(m.start - span.start) for m in entry.mentions if m.field == span.field]
        found += [span.field, f"gap={min(gaps, default=0).bit_length()}"]
        found += [f"-1={before[-1:]}", f"-2={before[-2:]}", f"+1={after[:1]}", f"+2={after[:2]}"]
        found += [f"before={word}" for word in before[-6:]]
    return found


def candidates_of(entry: Entry) -> Iterator[Candidate]:
    for one in entry.statements:
        for key in READINGS.get(one.prop, (one.prop,)) if one.confidence >= NEARBY else ():
            if key in ATTRIBUTES:
                features = [f"{key} {feature}" for feature in features_of(entry, one)]
                triple = entry.page.id, key, comparable(one.text)
                yield Candidate(triple, one.confidence >= STATED, features)


def chances(train: list[tuple[Candidate, bool]], test: list[Candidate], rules: bool) -> np.ndarray:
    """With `rules`, the model also sees what the rules made of each candidate."""

    def matrix(candidates: list[Candidate]) -> object:
        rows = (
            [*c.features, *["rule", f"rule {c.triple[1]}"] * 2 * (rules and c.by_rule)]
            for c in candidates
        )
        return FeatureHasher(1 << 16, input_type="string").transform(rows)

    model = LogisticRegression(C=0.1, solver="liblinear")
    model.fit(matrix([one for one, _ in train]), [right for _, right in train])
    return model.predict_proba(matrix(test))[:, 1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpus", type=Path)
    gold, candidates = {}, {}
    for topic in open_corpus(parser.parse_args().corpus):
        if labelled := topic.attribute_gold():
            pages = [page for page in topic_pages(topic) if page.id not in labelled.unscored]
            entries = find_entries(parse_name(topic.name), pages, split_lists=True)
            gold[topic.name] = gold_triples(labelled)
            candidates[topic.name] = [one for entry in entries for one in candidates_of(entry)]
    tuning = [name for name in gold if name not in HELD_OUT]
    for title, names in (("Tuning names", tuning), ("Held-out names", HELD_OUT)):
        found: dict[str, set[tuple[str, Triple]]] = {}
        for name in names:
            others = [other for other in tuning if other != name]
            train = [(c, c.triple in gold[other]) for other in others for c in candidates[other]]
            own = candidates[name]
            alone, informed = (chances(train, own, rules) for rules in (False, True))
            by_rule = np.array([one.by_rule for one in own])
            for system, kept in {
                "rules": by_rule,
                "model alone": alone > 0.3,
                "rules, filtered by the model": by_rule & (informed > 0.5),
                "rules, added to by the model": by_rule | (informed > 0.3),
            }.items():
                chosen = ((name, own[number].triple) for number in np.flatnonzero(kept))
                found.setdefault(system, set()).update(chosen)
        print(title)
        total = sum(len(gold[name]) for name in names)
        for system, triples in found.items():
            right = sum(triple in gold[name] for name, triple in triples)
            precision, f = right / len(triples), 2 * right / (total + len(triples))
            print(f"  {system:30} P {precision:.3f}  R {right / total:.3f}  F {f:.3f}")


if __name__ == "__main__":
    main()
