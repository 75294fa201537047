"""Scores profiles against WePS attribute gold: micro P, R and F over (page, attribute, value)."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from namesakes.output.columns import text_table
from namesakes.people import Result
from namesakes.sources.weps import AttributeGold

ATTRIBUTES = """date_of_birth birthplace other_name occupation affiliation award school major degree
    mentor nationality relatives phone fax email website""".split()
_OF_SPELLING = {key.replace("_", ""): key for key in ATTRIBUTES} | {"education": "school"}
_IGNORED = re.compile(r"[\"“”,]|\b[Tt]he\b")

Triple = tuple[str, str, str]
Tally = Counter[tuple[str, str]]
"""For each attribute, how many values are "gold", "found" and "right"."""


def tally(result: Result, gold: AttributeGold) -> Tally:
    """`result` must come from a run with `contacts`."""
    true = gold_triples(gold)
    found = _scored(
        (
            (source.page, key, source.text)
            for person in result.people
            for key, facts in person.profile.items()
            for fact in facts
            for source in fact.sources
        ),
        gold,
    )
    sets = {"gold": true, "found": found, "right": true & found}
    return Counter((key, column) for column, triples in sets.items() for _, key, _ in triples)


def gold_triples(gold: AttributeGold) -> set[Triple]:
    return _scored(((page, _attribute(name), value) for page, name, value in gold.values), gold)


def _attribute(spelling: str) -> str:
    return _OF_SPELLING.get("".join(filter(str.isalpha, spelling.lower())), "")


def _scored(triples: Iterable[Triple], gold: AttributeGold) -> set[Triple]:
    return {
        (page, key, comparable(value))
        for page, key, value in triples
        if key in ATTRIBUTES and page not in gold.unscored
    }


def comparable(value: str) -> str:
    """Without quotes, "the", commas and a final full stop. Letter case counts."""
    return " ".join(_IGNORED.sub(" ", value).split()).removesuffix(".").strip()


def attribute_report(tallies: Mapping[str, Tally]) -> dict[str, Any]:
    """`tallies` holds one for each name."""
    total: Tally = sum(tallies.values(), Counter())
    return {
        "names": {name: _row(own, ATTRIBUTES) for name, own in tallies.items()},
        "keys": {key: _row(total, [key]) for key in ATTRIBUTES},
        "all": _row(total, ATTRIBUTES),
    }


def _row(counts: Tally, keys: list[str]) -> dict[str, float]:
    gold, found, right = (sum(counts[key, c] for key in keys) for c in ("gold", "found", "right"))
    scores = {"precision": right / max(found, 1), "recall": right / max(gold, 1)}
    return {
        "gold": gold,
        "found": found,
        "right": right,
        **scores,
        "f": 2 * right / max(gold + found, 1),
    }


def attribute_table(data: Mapping[str, Any]) -> str:
    rows = [
        (
            key,
            *(f"{value:.3f}" if isinstance(value, float) else str(value) for value in row.values()),
        )
        for key, row in (*data["keys"].items(), ("All", data["all"]))
    ]
    header = ("Attribute", "Gold", "Found", "Right", "P", "R", "F")
    legend = f"Exact (page, attribute, value), pooled. Names with such gold: {len(data['names'])}."
    return f"{text_table(header, rows, right=range(1, len(header)), width=120)}\n{legend}\n"
