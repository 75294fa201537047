"""What stands in for comparing every pair, against comparing every pair."""

import random
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import namesakes
from namesakes.cache import MemoryCache
from namesakes.language.words import words
from namesakes.methods.evidence import blocks
from namesakes.methods.evidence.hashed import hashed, products
from namesakes.pipeline import as_pages, checked, cluster_pages
from namesakes.values.name import parse_name

TRADES = [
    "breeds alpacas for their fleece on a farm near Tarnwick with Olga Brandvold",
    "conducts baroque cantatas with the Eastmere Chamber Choir and Ivo Pellham",
    "designs turbine blades and gearboxes for Dunhollow Aerospace in Corran",
    "prosecutes tax fraud and smuggling at the Marrowgate tribunal for Judge Oakes",
]
BAGS = st.dictionaries(st.text("abcé ", max_size=3), st.floats(0.125, 4, width=32), max_size=12)


@pytest.fixture(scope="module")
def rows():
    return [{"id": n, "snippet": f"Ann Lee {TRADES[n % 4]} ({n})."} for n in range(120)]


def groups(result):
    return sorted([int(page.id) for page in person.pages] for person in result.people)


def test_small_blocks_find_the_same_people(rows, monkeypatch):
    expected = [list(range(first, 120, 4)) for first in range(4)]
    assert groups(namesakes.disambiguate("Ann Lee", rows)) == expected
    monkeypatch.setattr(blocks, "BLOCK_ROWS", 16)
    monkeypatch.setattr(blocks, "_SAMPLED_ROWS", 3)
    result = namesakes.disambiguate("Ann Lee", rows)
    assert groups(result) == expected
    for one, other in combinations(range(0, 120, 11), 2):
        assert result.explain(one, other).same_person == (one % 4 == other % 4)


def test_a_clash_holds_when_a_group_is_sampled(rows, monkeypatch):
    monkeypatch.setattr(blocks, "BLOCK_ROWS", 16)
    monkeypatch.setattr(blocks, "_SAMPLED_ROWS", 2)
    for seed in range(5):
        pages = [dict(row) for row in rows[::4]]
        marked = random.Random(seed).sample(pages, 2)
        for page, initial in zip(marked, "BC", strict=True):
            page["snippet"] = page["snippet"].replace("Ann Lee", f"Ann {initial}. Lee")
        result = namesakes.disambiguate("Ann Lee", pages)
        assert not result.explain(marked[0]["id"], marked[1]["id"]).same_person


@given(st.lists(BAGS, min_size=1, max_size=6))
def test_hashed_products_equal_plain_ones(bags):
    plain = [[sum(w * other.get(t, 0) for t, w in one.items()) for other in bags] for one in bags]
    assert products([hashed(bag) for bag in bags]) == pytest.approx(np.array(plain), rel=1e-5)


@given(st.integers(0, 1000), st.integers(0, 14))
def test_copies_are_found_exactly_at_four_fifths(seed, changes):
    rng = random.Random(seed)
    text = [f"w{n}" for n in rng.sample(range(100), 70)]
    edited = list(text)
    for position in rng.sample(range(70), changes):
        edited[position] = f"x{position}"
    snippets = [f"Ann Lee {' '.join(version)}" for version in (text, edited)]
    one, other = ({*zip(words(s), words(s)[1:], strict=False)} for s in snippets)
    result = namesakes.disambiguate("Ann Lee", [{"snippet": snippet} for snippet in snippets])
    assert bool(result.clustering.copies) == (len(one & other) >= 0.8 * len(one | other))


def test_a_cache_changes_nothing(rows):
    name, cache = parse_name("Ann Lee"), MemoryCache()
    pages = as_pages(checked(rows[:12]))
    _, fresh = cluster_pages(name, pages, namesakes.Evidence())
    cluster_pages(name, pages[:8], namesakes.Evidence(), cache)
    _, again = cluster_pages(name, pages, namesakes.Evidence(), cache)
    assert again.affinities == fresh.affinities
    assert again.clues(0, 4) == fresh.clues(0, 4)
