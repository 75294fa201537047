import json
import pickle
import random
from dataclasses import replace
from types import SimpleNamespace

import pytest

from namesakes import clusters, disambiguate, read
from namesakes.cache import MemoryCache
from namesakes.demo import NAME, PAGES
from namesakes.errors import InputError
from namesakes.methods.markov import PAPER, Markov, mcl


@pytest.fixture(scope="module")
def result():
    return disambiguate(NAME, read(PAGES), method=Markov())


def people(result):
    return sorted(sorted(int(page.id) for page in person.pages) for person in result.people)


def test_five_of_the_demos_people_stay_apart_and_two_bearers_join_by_a_chance_word(result):
    """The second is a known fault of the method, for which one edge is enough.

    Page 10 shares "Corran" with the ship (11 and 19) and "Tobias" with the young baker (22).
    """
    assert people(result) == [
        [1, 4, 6, 8, 12, 16, 21],
        [2, 6, 7, 13, 17, 23],
        [3, 6, 10, 11, 18, 19, 22],
        [5, 6, 9, 15, 25],
        [14, 20],
    ]
    assert result.clustering.details["converged"]
    assert not result.clustering.warnings


def test_one_word_and_one_site_do_not_join_two_snippets():
    snippets = [
        "Ann Lee (born 1861) was a Canadian physician and politician from Alberta",
        "Ann Lee (born 1935) is a British Conservative politician",
        "Ann Lee was born in Aberdeen and began dancing at four",
    ]
    pages = [
        {"id": n, "url": f"https://wiki.example/{n}", "snippet": s} for n, s in enumerate(snippets)
    ]
    assert people(disambiguate("Ann Lee", pages, method=Markov())) == [[0], [1], [2]]


def test_the_order_of_pages_makes_no_difference(result):
    pages = random.Random(0).sample(read(PAGES), len(result.pages))
    assert disambiguate(NAME, pages, method=Markov()).to_dict() == result.to_dict()


def test_higher_inflation_finds_more_people(result):
    counts = [
        len(disambiguate(NAME, result.pages, method=Markov(**PAPER | {"inflation": r})).people)
        for r in (1.05, 1.3, 2.5)
    ]
    assert counts[0] < counts[1] < counts[2]


def test_explains_what_joins_and_parts(result):
    together, apart = result.explain("1", "4"), result.explain("4", "9")
    assert "the flow from both ends at" in together.verdict
    examples = {clue.kind: clue.examples for clue in together.clues}
    assert "university of tarnwick" in examples["shared organisations"]
    assert "kelp" in examples["words near the name"]
    assert not apart.same_person
    assert "They have no edge" in apart.verdict


def test_clues_add_up_to_the_affinity_and_survive_pickling(result):
    method = pickle.loads(pickle.dumps(Markov(max_similarity=1)))
    clustering = pickle.loads(pickle.dumps(method.cluster(result.entries)))
    assert clustering.affinities
    for (first, second), affinity in clustering.affinities.items():
        terms = (c.weight for c in clustering.clues(first, second) if c.kind != "shared hosts")
        assert first < second
        assert sum(terms) == pytest.approx(affinity)


def test_an_explanation_shows_hosts_but_no_address():
    pages = [{"id": n, "text": f"Ann Lee, {n}: write to secret@lab.example"} for n in "ab"]
    explanation = str(disambiguate("Ann Lee", pages, method=Markov()).explain("a", "b"))
    assert "shared hosts: lab.example" in explanation
    assert "…@lab.example" in explanation
    assert "secret" not in explanation


@pytest.mark.parametrize("settings", [{}, PAPER])
@pytest.mark.parametrize("count", [1, 3])
def test_pages_with_nothing_to_go_on_stay_alone(count, settings):
    pages = [{"id": str(n), "title": "Ann Lee"} for n in range(count)]
    result = disambiguate("Ann Lee", pages, method=Markov(**settings))
    assert people(result) == [[n] for n in range(count)]


def test_stray_items_of_search_results_are_not_people(result):
    entries = [replace(e, listing="results") for e in result.entries if e.page.id == "6"]
    assert len(entries) > 1
    assert len(Markov().cluster(entries).groups) == 1


def test_entries_are_tagged_once_for_many_settings(result, listed_tagger):
    cache = MemoryCache()
    for mu in (0, 1):
        Markov(mu=mu, tagger=listed_tagger).cluster(result.entries, cache)
    assert listed_tagger.calls == 1


def test_the_command_reports_settings_and_a_run_that_does_not_converge(run):
    options = "--method markov --format json --inflation 1.1 --mu 0.4 --window 9 --theta 0.01"
    done = run("demo", *options.split(), "--max-iterations", 2)
    data = json.loads(done.stdout)
    wanted = {"inflation": 1.1, "mu": 0.4, "window": 9, "theta": 0.01}
    assert wanted.items() <= data["settings"].items()
    assert (done.returncode, data["details"]["converged"]) == (0, False)
    assert "did not converge in 2 iterations" in data["warnings"][0]
    assert "did not converge" in done.stderr


def test_the_hash_seed_makes_no_difference(run):
    command = ("demo", "--method", "markov", "--format", "json")
    first, second = (run(*command, env={"PYTHONHASHSEED": seed}).stdout for seed in "12")
    assert first == second != ""


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"inflation": 1}, "inflation must be from 1.01 to 5"),
        ({"mu": float("nan")}, "mu must be from 0 to 1"),
        ({"window": 0}, "window must be from 1 to 1000"),
        ({"window": 2.5}, "window must be a whole number"),
        ({"theta": -1}, "theta must be from 0 to 0.1"),
        ({"min_similarity": 0.2}, "min_similarity must be from 0 to max_similarity"),
        ({"tagger": "spacy"}, r"tag\(sentences\)"),
    ],
)
def test_a_bad_setting_is_refused_at_once(settings, message):
    with pytest.raises(InputError, match=message):
        Markov(**settings)


@pytest.mark.parametrize(
    ("tag", "message"),
    [(lambda s: [], "gave 0 results"), (lambda s: [[(0, 1, "GPE")] for _ in s], "not 'GPE'")],
)
def test_a_tagger_that_breaks_the_protocol_is_named(result, tag, message):
    with pytest.raises(InputError, match=message):
        Markov(tagger=SimpleNamespace(tag=tag)).cluster(result.entries)


@pytest.mark.parametrize(
    ("module", "limit", "prune"),
    [
        (clusters, "MAX_PAGES_IN_PAIRS", 0.001),
        (mcl, "MAX_NODES", 0.001),
        (mcl, "MAX_DENSE_NODES", 0),
    ],
)
def test_a_graph_past_a_limit_is_refused(result, monkeypatch, module, limit, prune):
    monkeypatch.setattr(module, limit, 10)
    with pytest.raises(InputError, match="must have from 1 to 10 "):
        Markov(prune=prune).cluster(result.entries)
