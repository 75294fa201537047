"""Every weight of a small graph, worked out on paper."""

from math import log, sqrt

import pytest

from namesakes import disambiguate
from namesakes.methods.markov import PAPER, Markov
from namesakes.methods.markov.context import local_context
from namesakes.methods.markov.export import edges_of

PAGES = [
    {
        "id": "a",
        "html": """<p>Ann Lee kelp urchin.</p><p>Bo met Cy in Oslo.</p><p>Bo met Cy at Acme.</p>
            <p>Then Bo wrote to bo@x.org.</p>
            <a href="http://x.org/1"></a><a href="https://www.x.org/1/"></a>
            <a href="http://x.org/2"></a><a href="http://y.org/1"></a>""",
    },
    {
        "id": "b",
        "html": """<p>Ann Lee kelp otter.</p><p>Bo left Oslo for Rome.</p><p>Rome is warm.</p>
            <a href="http://x.org/3"></a><a href="http://x.org/4"></a>""",
    },
    {"id": "c", "html": '<p>Ann Lee oboe tuba.</p><a href="mailto:cy@z.org"></a>'},
]


@pytest.fixture
def weights(listed_tagger):
    def weights(pages=PAGES, **settings):
        method = Markov(**PAPER | {"window": 2, "tagger": listed_tagger} | settings)
        graph = method.graph(disambiguate("Ann Lee", pages, method=method).entries)
        names = [f"{kind} {label}" for kind, label in graph.nodes]
        assert (graph.edges != graph.edges.T).nnz == 0
        return {" | ".join(sorted({names[a], names[b]})): w for a, b, w in edges_of(graph)}

    return weights


def cosine_of_entities():
    # Bo and Oslo are on two of the three pages, and all else is on one.
    two, one = log(3 / 2), log(3)
    first = sqrt((3**2 + 1) * two**2 + (2**2 + 1 + 1 + 2**2 + 1 + 1) * one**2)
    second = sqrt((1 + 1) * two**2 + (2**2 + 1 + 1) * one**2)
    return (3 * 1 + 1 * 1) * two**2 / (first * second)


def cosine_of_contexts():
    return log(3 / 2) ** 2 / (log(3 / 2) ** 2 + log(3) ** 2)


def test_every_edge_of_the_papers_graph(weights):
    x_factor = 1 / (2 + 1)  # four distinct URLs
    assert {pair: w for pair, w in weights().items() if "|" in pair} == pytest.approx(
        {
            # Equation 1: Bo shares two sentences with Cy and with Oslo, which is the most.
            "person bo | person cy": 1,
            "person bo | place oslo": 1,
            "person cy | place oslo": 1 / 2,
            "organisation acme | person bo": 1 / 2,
            "organisation acme | person cy": 1 / 2,
            "email bo@x.org | person bo": 1 / 2,
            "person bo | place rome": 1 / 2,
            "place oslo | place rome": 1 / 2,
            # Equation 2: each type has its own maximum.
            "page a | person bo": 1,
            "page a | person cy": 2 / 3,
            "page a | place oslo": 1,
            "organisation acme | page a": 1,
            "email bo@x.org | page a": 1,
            "page a | url x.org/1": 1,
            "page a | url x.org/2": 1 / 2,
            "page a | url y.org/1": 1 / 2,
            "page b | person bo": 1,
            "page b | place oslo": 1 / 2,
            "page b | place rome": 1,
            "page b | url x.org/3": 1,
            "page b | url x.org/4": 1,
            "email cy@z.org | page c": 1,
            # Equation 3: page a has x.org in three links and an address, and y.org once.
            "page a | seed x.org": x_factor,
            "page a | seed y.org": 1 / 4,
            "page b | seed x.org": x_factor,
            "page c | seed z.org": 1,
            **{f"seed x.org | url x.org/{n}": 1 for n in (1, 2, 3, 4)},
            "seed y.org | url y.org/1": 1,
            "email bo@x.org | seed x.org": 1,
            "email cy@z.org | seed z.org": 1,
            # Equations 4 and 5.
            "page a | page b": (cosine_of_entities() + cosine_of_contexts()) / 2,
        }
    )


def test_mu_mixes_the_two_cosines(weights):
    expected = 0.2 * cosine_of_entities() + 0.8 * cosine_of_contexts()
    assert weights(mu=0.2)["page a | page b"] == pytest.approx(expected)


def test_the_ablation_has_no_seeds_and_no_context(weights):
    found = weights(mu=1, seed_urls=False)
    assert not any("seed" in pair for pair in found)
    assert found["page a | page b"] == pytest.approx(cosine_of_entities())


def test_damped_weighting(weights):
    two, one, twice, thrice = log(1 + 3 / 2), log(1 + 3), 1 + log(2), 1 + log(3)
    first = sqrt((thrice**2 + 1) * two**2 + (2 * twice**2 + 4) * one**2 + 10)
    second = sqrt(2 * two**2 + (twice**2 + 2) * one**2 + 10)
    expected = (thrice + 1) * two**2 / (first * second)
    assert weights(mu=1, weighting="damped")["page a | page b"] == pytest.approx(expected)


def test_the_departures_drop_scale_and_cap(weights):
    found = weights(min_pages=2, entity_weight=0.01, max_similarity=0.05, loop=0.2)
    assert found == pytest.approx(
        {
            "page a | page b": 0.05,
            "page a | person bo": 0.01,
            "page b | person bo": 0.01,
            "page a | place oslo": 0.01,
            "page b | place oslo": 0.005,
            "person bo | place oslo": 0.01,
            "page a | seed x.org": 0.01 / 3,
            "page b | seed x.org": 0.01 / 3,
            # A loop is the node's heaviest edge, and for a page at least `loop`.
            **dict.fromkeys(["page a", "page b", "page c"], 0.2),
            **dict.fromkeys(["person bo", "place oslo"], 0.01),
            "seed x.org": 0.01 / 3,
        }
    )
    assert "page a | page b" not in weights(min_similarity=0.2)


def test_a_pages_own_url_meets_the_links_to_it(weights):
    found = weights([PAGES[0], PAGES[2] | {"url": "http://y.org/1"}])
    assert {"page a | url y.org/1", "page c | url y.org/1"} <= found.keys()


def test_the_name_is_no_node_in_any_form(weights):
    found = weights([{"id": "a", "text": "Ann Lee met Bo. Ann Q. Lee left. So Lee is gone."}])
    assert [pair for pair in found if "|" in pair] == ["page a | person bo"]


def test_adverts_menus_and_fragments_are_not_tagged(weights):
    html = """<h1>Acme</h1><p>Ann Lee has worked with Bo.</p><nav><p>We all love Oslo.</p></nav>
        <div class="advert">Find Ann Lee in Rome today.</div><table><td>By Cy</td></table>"""

    def nodes(**settings):
        return {
            node for node in weights([{"id": "a", "html": html}], **settings) if "|" not in node
        }

    assert nodes() == {"page a", "organisation acme", "person bo"}
    assert nodes(content_rules=False) - nodes() == {"place oslo", "place rome", "person cy"}


@pytest.mark.parametrize("gap", [0, 500])
def test_local_context_counts_each_word_near_a_mention_once(gap):
    text = f"u v w Ann Lee x y z Ann Lee p q {'r ' * gap}s t Ann Lee"
    (entry,) = disambiguate("Ann Lee", [{"text": text}], method=Markov(**PAPER)).entries
    assert local_context(entry, 2, rules=True) == dict.fromkeys("vwxyzpqst", 1)
