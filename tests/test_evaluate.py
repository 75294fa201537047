import json

import pytest

PAGES = {
    1: "Ann Lee is a marine biologist who studies kelp forests and sea urchins at Tarnwick.",
    2: "Kelp forests recover from sea urchins, says the Tarnwick marine biologist Ann Lee.",
    3: "Ann Lee saved a penalty in the cup final for Dunhollow Rovers.",
    4: "A discarded page about Ann Lee.",
}
GOLD = """<clustering><entity id="0"><doc rank="1"/><doc rank="2"/></entity>
<entity id="1"><doc rank="3"/></entity><discarded><doc rank="4"/></discarded></clustering>"""


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


@pytest.fixture
def corpus(tmp_path):
    root = tmp_path / "corpus"
    docs = "".join(f'<doc rank="{rank}" inWepsCorpus="yes"/>' for rank in PAGES)
    write(root / "metadata/ANN_LEE.xml", f"<corpus>{docs}</corpus>")
    write(root / "gold_standard/ANN_LEE.xml", GOLD)
    for rank, text in PAGES.items():
        write(root / f"web_pages/ANN_LEE/{rank:03}.txt", text)
    return root


def test_the_table_has_names_mean_interval_and_baselines(run, corpus):
    rows = {
        line[:10].strip(): line[10:].split() for line in run("evaluate", corpus).stdout.splitlines()
    }
    assert rows["ANN LEE"][:8] == rows["Mean"][:8] == rows["95% from"] == ["1.000"] * 8
    assert rows["All-in-one"][:2] == ["0.556", "1.000"]
    assert rows["One-in-one"][:2] == ["1.000", "0.667"]


def test_another_systems_answers_are_scored(run, corpus, tmp_path):
    answer = '<clustering><entity><doc rank="001"/></entity></clustering>'
    write(tmp_path / "answers/Ann_Lee.clust.xml", answer)
    done = run("evaluate", corpus, "--answers", tmp_path / "answers", "--format", "json")
    assert json.loads(done.stdout)["mean"]["precision"] == pytest.approx(2 / 3)


def test_our_export_scores_as_the_method_does(run, corpus, tmp_path):
    run("cluster", "Ann Lee", corpus, "--strictness", "5", "-o", tmp_path / "ANN_LEE.xml")
    exported = run("evaluate", corpus, "--answers", tmp_path).stdout
    assert exported == run("evaluate", corpus, "--strictness", "5").stdout != ""


def test_a_missing_answer_or_wrong_corpus_is_an_error(run, corpus, tmp_path):
    assert "no answer for ANN LEE" in run("evaluate", corpus, "--answers", tmp_path).stderr
    assert "not a WePS corpus" in run("evaluate", tmp_path).stderr
