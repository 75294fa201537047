import json

import pytest
from click.testing import CliRunner

from namesakes import Case, demo, retrieval
from namesakes.cli.app import app
from namesakes.errors import InputError
from namesakes.pipeline import read


def command(*words):
    """In this process, which is far quicker."""
    outcome = CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)
    assert outcome.exit_code == 0, outcome.output
    return outcome


def values(*words):
    return json.loads(command(*words, "--format", "json").stdout)


def test_from_start_to_deletion(tmp_path):
    more = tmp_path / "more.txt"
    more.write_text(f"{demo.NAME} is a lightweight boxer from Columbus who won the Golden Gloves.")
    assert "started case 'Robin'" in command("demo", "--case", "Robin").stderr
    added = command("cluster", demo.NAME, demo.PAGES, more, "--case", "robin")
    assert "1 new page, 25 already there" in added.stderr and "more.txt*" in added.stdout
    assert values("case", "show", "robin")["case"]["new_pages"] == ["more.txt"]
    command("case", "correct", "robin", "rename", "p1", "The", "biologist")
    merged = values("case", "correct", "robin", "same", "1", "2")["people"][0]
    assert (merged["label"], merged["former_ids"]) == ("The biologist", ["p2"])
    with pytest.raises(InputError, match="contradicts: #2 Pages 1 and 2"):
        command("case", "correct", "robin", "different", "1", "2")
    assert "A human decided" in command("case", "show", "robin", "--explain", "1", "2").stdout
    assert "undid #1" in command("case", "undo", "robin", "1").stderr
    assert [bool(c["undone"]) for c in values("case", "history", "robin")] == [True, False]
    assert len(values("case", "questions", "robin", "--limit", "3")) == 3
    assert "Pages at stake" in command("case", "questions", "robin").stdout
    (listed,) = values("case", "list")
    assert (listed["case"], listed["pages"], listed["corrections"]) == ("Robin", 26, 1)
    command("case", "delete", "robin")
    assert values("case", "list") == []


def test_a_case_keeps_its_method_but_for_what_the_command_names():
    def settings(*options):
        result = values("demo", "--case", "robin", *options)
        return result["method"], result["settings"].get("mu"), result["settings"]["strictness"]

    assert settings("--method", "markov", "--mu", "0.4") == ("markov", 0.4, 0)
    command("case", "strictness", "robin", "-1.5")
    assert command("case", "strictness", "robin").stdout == "-1.5\n"
    assert settings() == ("markov", 0.4, -1.5)
    assert settings("--strictness", "0") == ("markov", 0.4, 0)
    assert settings("--mu", "0.6") == ("markov", 0.6, 0)
    assert settings("--method", "evidence") == ("evidence", None, 0)
    with pytest.raises(InputError, match="evidence method has no setting 'mu'"):
        settings("--mu", "0.6")


def test_a_search_keeps_a_strictness_that_was_moved_meanwhile(case, monkeypatch):
    monkeypatch.setattr(retrieval, "search", lambda *_, **__: case.set_strictness(2) or [])
    command("search", demo.NAME, "--case", "robin")
    assert case.strictness == 2


def test_search_adds_to_a_case_and_checks_it_before_searching(monkeypatch):
    searches = []
    monkeypatch.setattr(retrieval, "search", lambda n, **_: searches.append(n) or read(demo.PAGES))
    command("search", demo.NAME, "--case", "robin")
    assert "25 already there" in command("search", demo.NAME, "--case", "robin").stderr
    with pytest.raises(InputError, match="is about Robin Quillfeather, not Ann Lee"):
        command("search", "Ann Lee", "--case", "robin")
    assert searches == [demo.NAME] * 2


def test_the_output_cannot_replace_a_case(case):
    with pytest.raises(InputError, match="cases are kept"):
        command("case", "show", "robin", "-o", case.file)
    assert Case("robin").name == demo.NAME


def test_an_unknown_case_is_one_line(run, home):
    outcome = run("case", "show", "nobody")
    assert (outcome.returncode, outcome.stdout) == (1, "")
    assert outcome.stderr.count("\n") == 1 and "no case 'nobody'" in outcome.stderr
    assert not home.exists()


def test_notes_redo_and_changes_of_pages(plain):
    case = Case.create("lee", "Ann Lea", plain("a=t1a b=t1a c=t1a x=t2a"))
    assert len(values("case", "set-name", "lee", "Ann Lee")["people"]) == 2
    command("case", "correct", "lee", "reject", "c", "--note", "Too young")
    command("case", "correct", "lee", "same", "c", "x")
    command("case", "note", "lee", "2", "One <b>address</b>")
    assert "Too young" in command("case", "history", "lee").stdout
    assert "One &lt;b&gt;address" in command("case", "show", "lee", "--format", "html").stdout
    assert "Note: Too young" in command("case", "show", "lee", "--format", "csv").stdout
    with pytest.raises(InputError, match=r"someone else: #2 .* --dependents"):
        command("case", "undo", "lee", "1")
    command("case", "undo", "lee", "1", "--dependents")
    assert "redid #1" in command("case", "redo", "lee").stderr
    assert [bool(c.undone) for c in case.history()] == [False, True]
    assert len(values("case", "remove-pages", "lee", "a", "x")["pages"]) == 2
    assert len(values("case", "undo", "lee", "--pages")["pages"]) == 4
    assert values("case", "history", "lee", "--pages")[0]["pages"] == ["a", "x"]
    assert len(values("case", "redo", "lee", "--pages")["pages"]) == 2
