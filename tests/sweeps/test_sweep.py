import json
from dataclasses import dataclass, replace
from typing import ClassVar

import pytest

from namesakes.clusters import Clustering, groups_of
from namesakes.errors import InputError
from namesakes.evaluate.corpus import open_corpus, score_method
from namesakes.evaluate.grid import parse_grid, variants
from namesakes.evaluate.plot import figure
from namesakes.evaluate.sweep import sweep
from namesakes.evaluate.sweep_report import sweep_report, sweep_tables
from namesakes.settings import Tunable, setting
from namesakes.sources.weps import Topic


@dataclass(frozen=True, kw_only=True)
class Prefix(Tunable):
    """Joins the pages whose titles start with the same letters."""

    name: ClassVar[str] = "prefix"
    split_lists: ClassVar[bool] = False
    letters: int = setting(1, "", within=(0, 9))
    weight: float = setting(0.5, "", within=(0, 2))
    keep_case: bool = setting(True, "")
    side: str = setting("left", "", among=("left", "right"))

    def cluster(self, entries):
        groups = groups_of(entry.page.title[: self.letters] for entry in entries)
        return Clustering(groups, warnings=() if self.letters else ("no letters",))


# Each page's title and person. One letter is right for the first two names, and two for the third.
NAMES = {
    "Ann_Lee": [("aa", 1), ("ab", 1), ("ba", 2), ("bb", 2)],
    "Bob_Ray": [("aa", 1), ("ab", 1), ("ba", 2), ("ba", 2)],
    "Cy_Dunn": [("aa", 1), ("ab", 2), ("ac", 3), ("ad", 4)],
}


@pytest.fixture
def corpus(tmp_path):
    for folder in ("metadata", "gold_standard", "web_pages"):
        (tmp_path / folder).mkdir()
    for stem, pages in NAMES.items():
        docs = [
            f'<doc rank="{rank}" title="{title}"><snippet>{stem.replace("_", " ")}</snippet></doc>'
            for rank, (title, _) in enumerate(pages)
        ]
        (tmp_path / "metadata" / f"{stem}.xml").write_text(f"<corpus>{''.join(docs)}</corpus>")
        people = {}
        for rank, (_, person) in enumerate(pages):
            people[person] = people.get(person, "") + f'<doc rank="{rank}"/>'
        gold = "".join(f"<entity>{own}</entity>" for own in people.values())
        (tmp_path / "gold_standard" / f"{stem}.xml").write_text(f"<clustering>{gold}</clustering>")
    return tmp_path


def test_each_trial_scores_as_a_plain_evaluation_does(corpus):
    topics = open_corpus(corpus)
    for trial in sweep(topics, Prefix(), {"letters": [0, 1, 2]}).trials:
        assert trial.scores == score_method(topics, replace(Prefix(), **trial.settings))


def test_pages_are_read_once(corpus, monkeypatch):
    read, captures = [], Topic.captures
    monkeypatch.setattr(Topic, "captures", lambda self: read.append(self.stem) or captures(self))
    sweep(open_corpus(corpus), Prefix(), {"letters": [0, 1, 2], "keep_case": [True, False]})
    assert read == list(NAMES)


def test_a_name_has_no_say_in_its_own_settings(corpus):
    swept = sweep(open_corpus(corpus), Prefix(), {"letters": [1, 2]})
    # F is 1, 1 and 2/5 with one letter, and 2/3, 6/7 and 1 with two.
    assert swept.best().settings == {"letters": 2}
    assert swept.cross_validated().values("f") == pytest.approx([2 / 3, 6 / 7, 2 / 5])
    chosen = sweep_report(swept)["cross_validated"]["chosen"]
    assert [settings["letters"] for settings in chosen.values()] == [2, 2, 1]


def test_one_name_cannot_be_cross_validated(corpus):
    swept = sweep(open_corpus(corpus)[:1], Prefix(), {"letters": [0, 1]})
    assert sweep_report(swept)["cross_validated"] is None
    assert "Cross" not in sweep_tables(swept)
    assert swept.trials[0].warnings == {"Ann Lee": ("no letters",)}


def test_the_plot_has_each_names_clusters_in_order(corpus):
    swept = sweep(open_corpus(corpus), Prefix(), {"letters": [2, 0, 1], "side": ["left", "right"]})
    lines = {line.get_label(): list(line.get_ydata()) for line in figure(swept).axes[0].lines}
    assert lines["Ann Lee"] == [1, 2, 4]
    assert lines["Cy Dunn"] == [1, 1, 4]


def test_values_are_read_by_the_settings_type():
    axes = ["weight=1.1:1.2:0.05, 2", "keep-case=no,True", "letters=1:3:2", "side=right"]
    assert parse_grid(Prefix(), axes) == {
        "weight": [1.1, 1.15, 1.2, 2.0],
        "keep_case": [False, True],
        "letters": [1, 3],
        "side": ["right"],
    }


@pytest.mark.parametrize(
    ("axes", "message"),
    [
        (["letters"], "SETTING=A,B,C"),
        (["colour=1"], "no setting 'colour'; it has letters, weight"),
        (["letters=1.5"], "letters takes whole numbers"),
        (["keep_case=maybe"], "true or false"),
        (["weight=a:b:c"], "weight takes numbers"),
        (["weight=2:1:0.5"], "FIRST:LAST:STEP"),
        (["weight=0:1:0"], "FIRST:LAST:STEP"),
        (["weight=0:1:1e-30"], "at most 1000"),
        (["weight=1,3"], "weight must be from 0 to 2"),
        (["weight=0:2:0.01", "letters=0:9:1"], "from 1 to 1000 points, not 2010"),
    ],
)
def test_a_bad_grid_is_refused(axes, message):
    with pytest.raises(InputError, match=message):
        variants(Prefix(), parse_grid(Prefix(), axes))


def test_the_command_sweeps_chosen_names_and_draws_them(corpus, run):
    options = "--method markov --sweep inflation=1.1,1.2 --sweep seed-urls=no,yes --format json"
    names = ("--name", "ann lee", "--name", "Cy_Dunn")
    done = run("evaluate", corpus, *options.split(), *names, "--plot", corpus / "plot.svg")
    trials = json.loads(done.stdout)["trials"]
    assert [tuple(trial["settings"].values()) for trial in trials] == [
        *((1.1, False), (1.1, True), (1.2, False), (1.2, True))
    ]
    assert list(trials[0]["names"]) == ["Ann Lee", "Cy Dunn"]
    assert "Cy Dunn" in (corpus / "plot.svg").read_text()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--plot p.svg", "add --sweep"),
        ("--sweep mu=1 --plot p.gif", "must end in .svg"),
        ("--sweep mu=1 --answers .", "leave out --answers"),
        ("--name Nobody", "no pages for 'Nobody'"),
    ],
)
def test_the_command_refuses_in_one_line(corpus, run, options, message):
    done = run("evaluate", corpus, "--method", "markov", *options.split())
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert message in done.stderr
