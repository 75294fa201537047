import json

import pytest

from namesakes.evaluate.attributes import attribute_report, comparable
from namesakes.evaluate.corpus import open_corpus, score_method
from namesakes.methods import method_named

PAGES = [
    "Ann Lee is a poet and a vet at the Leeds Animal Hospital.",
    "Ann Lee is a chef.",
    "Ann Lee is a pilot.",
]
VALUES = '000\tOccupation\tpoet\tnurse\t\r\n0\tAffiliation\t"the Leeds Animal Hospital."\r\n'
VALUES += "0\tWork\tOdes\r\n0\tWeb site\twww.lee.example\r\n"


@pytest.fixture
def corpus(tmp_path):
    docs = "".join(f'<doc rank="{rank}"/>' for rank in range(len(PAGES)))
    files = {
        "description_files/Ann_Lee.xml": f"<corpus>{docs}</corpus>",
        "truth_files/Ann_Lee.clust.xml": f"<clustering><entity>{docs}</entity></clustering>",
        "attributes/values/Ann_Lee.txt": VALUES,
        "attributes/excluded/Ann_Lee.txt": "1\tno value\r\n2\tSearch Results\r\n",
    } | {f"web_pages/Ann_Lee/raw/00{n}/index.html": text for n, text in enumerate(PAGES)}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(text.encode())
    return tmp_path


def test_what_is_ignored():
    assert comparable('"The University of Theatre, Leeds."') == "University of Theatre Leeds"
    assert comparable("Ph.D.") == "Ph.D" != comparable("PhD")


def test_evaluate_scores_each_attribute(run, corpus):
    data = json.loads(run("evaluate", corpus, "--format", "json").stdout)["attributes"]
    # Found: poet, vet, the hospital, and chef on a page without values. The pilot is not scored.
    assert data["all"] == {
        **{"gold": 4, "found": 4, "right": 2},
        **{"precision": 0.5, "recall": 0.5, "f": 0.5},
    }
    assert len(data["keys"]) == 16 and data["keys"]["website"]["gold"] == 1
    rows = [line.split() for line in run("evaluate", corpus).stdout.splitlines()]
    assert ["occupation", "2", "3", "1", "0.333", "0.500", "0.400"] in rows


def test_the_floor_on_weps1(data):
    annotated = [topic for topic in open_corpus(data / "weps1") if topic.attribute_gold()]
    scores = attribute_report(score_method(annotated, method_named("evidence")).attributes)
    assert len(scores["names"]) == 12
    assert scores["all"]["f"] >= 0.48 and scores["all"]["precision"] >= 0.71
