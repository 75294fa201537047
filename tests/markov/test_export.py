from xml.etree import ElementTree

import pytest

from namesakes import disambiguate, read
from namesakes.demo import NAME
from namesakes.demo import PAGES as PAGES_OF_DEMO
from namesakes.errors import InputError
from namesakes.methods import method_named
from namesakes.methods.markov import PAPER, Markov
from namesakes.methods.markov.export import check_graph_file, write_graph

METHOD = Markov(**PAPER)
PAGES = [
    {"id": "a", "title": "Ann Lee <&> Ñ", "text": "Ann Lee, kelp, urchins: ann@x.org"},
    {"id": "b", "html": '<p>Ann Lee, kelp</p><a href="http://x.org/a\x01b\ufffe">more</a>'},
    {"id": "c", "text": "Ann Lee, oboe"},
]


def written(path, pages=PAGES, **options):
    write_graph(disambiguate("Ann Lee", pages, method=METHOD), METHOD, path, **options)
    return path.read_text(encoding="utf-8")


def abc_edges(text):
    rows = (line.split("\t") for line in text.splitlines())
    return {frozenset((a, b)): float(weight) for a, b, weight in rows}


def test_both_formats_hold_the_same_graph(tmp_path):
    abc = abc_edges(written(tmp_path / "g.abc", contacts=True))
    root = ElementTree.fromstring(written(tmp_path / "g.GraphML", contacts=True))
    nodes = {n.get("id"): {d.get("key"): d.text for d in n} for n in root.iterfind(".//{*}node")}
    names = {key: f"{node['kind']}:{node['label']}" for key, node in nodes.items()}
    assert abc == {
        frozenset((names[e.get("source")], names[e.get("target")])): float(e[0].text)
        for e in root.iterfind(".//{*}edge")
    }
    assert abc[frozenset(("email:ann@x.org", "seed:x.org"))] == 1
    assert frozenset(["page:c"]) in abc
    page = {"kind": "page", "label": "a", "title": "Ann Lee <&> Ñ", "person": "p1"}
    assert page in nodes.values()


def test_addresses_are_hidden_unless_asked_for(tmp_path):
    text = written(tmp_path / "g.abc")
    assert "@x.org" in text
    assert "ann@" not in text


def test_a_result_without_entries_gives_an_empty_graph(tmp_path):
    assert written(tmp_path / "g.abc", [{"text": "Nobody"}]) == ""


def test_a_hopeless_request_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"must end in \.graphml or \.abc"):
        check_graph_file(tmp_path / "g.png", METHOD)
    with pytest.raises(InputError, match="only the markov method"):
        check_graph_file(tmp_path / "g.abc", method_named("evidence"))
    with pytest.raises(InputError, match="cannot write"):
        written(tmp_path / "missing" / "g.abc")


def test_each_item_of_a_list_has_its_own_node_and_person(tmp_path):
    result = disambiguate(NAME, read(PAGES_OF_DEMO), method=Markov())
    write_graph(result, Markov(), tmp_path / "g.graphml")
    root = ElementTree.parse(tmp_path / "g.graphml")
    nodes = [{d.get("key"): d.text for d in node} for node in root.iterfind(".//{*}node")]
    owners = {node["person"] for node in nodes if node["label"].startswith("6, item")}
    assert owners == {p.id for p in result.people if "6" in {page.id for page in p.pages}}
    assert len(owners) == 4
