"""Finding by record on the command line, alone and in a case."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

import namesakes
from namesakes import Case, Record
from namesakes.cases.finding import find_in_case
from namesakes.cli.app import app
from namesakes.output import FORMATS

HITS = {
    "staff": "Ann Lee (born 1972) is a marine biologist at the University of Tarnwick.",
    "race": "Ann Lee of the University of Tarnwick ran the charity marathon in three hours.",
    "fete": "Ann Lee won the raffle.",
    "choir": "Thanks to Ann Lee for the flowers.",
    "goal": "Ann Lee (born 1999) is a goalkeeper who plays for Dunhollow Rovers.",
}
ROWS = [{"id": id, "snippet": text} for id, text in HITS.items()]
OPTIONS = ("--born", "1972-04-11", "--affiliation", "University of Tarnwick", "--school", "Eton")
RECORD = Record(born="1972-04-11", affiliation="University of Tarnwick", school="Eton")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NAMESAKES_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("COLUMNS", "200")
    Path("hits.json").write_text(json.dumps(ROWS))


def command(*arguments):
    return CliRunner().invoke(app, arguments)


def found(*arguments):
    return json.loads(command("find", "Ann Lee", *arguments, "--format", "json").stdout)


def verdicts(finding):
    return {verdict.page: verdict.verdict for verdict in finding.verdicts}


def test_the_options_make_a_record():
    given = found("hits.json", *OPTIONS)
    finding = namesakes.find("Ann Lee", namesakes.read("hits.json"), known=RECORD)
    assert given == json.loads(json.dumps(finding.to_dict()))
    assert [check["outcome"] for check in given["fields"]] == ["agrees", "agrees", "not_stated"]
    assert sorted(given["possible"]) == ["choir", "fete"]


def test_the_table_shows_each_field_and_what_would_settle_the_possible_pages():
    fields, possible = command("find", "Ann Lee", "hits.json", *OPTIONS).stdout.split("Rank")
    lines = [" ".join(line.split()) for line in fields.splitlines()]
    assert any(line.startswith("born 1972-04-11 agrees staff Ann Lee (born") for line in lines)
    assert "school Eton not stated" in lines
    assert "fete" in possible and "would settle it" in possible and "fete" not in fields


def test_the_report_opens_with_the_record_and_keeps_it_text():
    record = Record(born=1972, affiliation="University of Tarnwick", school="<b>Eton</b>")
    html = FORMATS["html"](namesakes.find("Ann Lee", ROWS, known=record))
    table = html[html.index('<table class="record">') : html.index('id="status"')]
    assert table.count("agrees") == 2 and "&lt;b&gt;Eton" in table and "not stated" in table
    assert "won the raffle" in html.partition('<section id="to-check"')[2].partition("</section")[0]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["hits.json"], "say what is known"),
        (["--born", "1972"], "give a SOURCE"),
        (["hits.json", "--born", "soon"], "born must be a date"),
        (["hits.json", "--born", "1972", "--known", "chef"], "not both"),
        (["hits.json", "--born", "1972", "--alias", " "], "the name is blank"),
    ],
)
def test_bad_options_are_refused_before_a_case_is_started(options, cause):
    done = command("find", "Ann Lee", *options, "--case", "lee")
    assert cause in f"{done.stderr} {done.exception}" and not Case.exists("lee")


def test_a_case_keeps_the_pages_the_record_and_the_aliases():
    first = found("hits.json", *OPTIONS, "--case", "lee", "--alias", "Ann Brandt")
    assert found("--case", "lee") == first and first["status"] == "matched"
    command("cluster", "Ann Lee", "hits.json", "--case", "lee", "--alias", "Ann Quill")
    assert (Case("lee").record, Case("lee").aliases) == (RECORD, ("Ann Brandt", "Ann Quill"))
    command("case", "set-name", "lee", "Ann Lee", "--alias", "Ann Wu")
    assert Case("lee").aliases == ("Ann Wu",)
    command("case", "set-name", "lee", "Ann Lee", "--no-aliases")
    assert Case("lee").aliases == ()


def test_a_decision_settles_its_page_and_leaves_the_others_as_they_were():
    case = Case.create("lee", "Ann Lee", ROWS)
    case.set_strictness(5)  # so that only the record joins the match's two pages
    before = verdicts(find_in_case(case, RECORD))
    assert (before["staff"], before["race"], before["fete"]) == ("match", "match", "possible")
    case.correct("different", "fete", "staff")
    finding = find_in_case(case, RECORD)
    assert verdicts(finding) == before | {"fete": "other"}
    assert [(verdict.page, verdict.rank) for verdict in finding.possible] == [("choir", 1)]
    case.correct("move", "choir", "staff")
    assert verdicts(find_in_case(case, RECORD)) == before | {"fete": "other", "choir": "match"}
    case.undo(1)
    assert verdicts(find_in_case(case, RECORD))["fete"] == "possible"


def test_the_record_never_overrules_a_decision():
    case = Case.create("lee", "Ann Lee", ROWS)
    case.correct("different", "race", "staff")
    case.correct("move", "goal", "staff")
    files = [{page.id for page in person.pages} for person in find_in_case(case, RECORD).people]
    assert {"staff", "goal"} in files


@pytest.mark.parametrize(("kind", "verdict"), [("move", "match"), ("different", "other")])
def test_a_page_under_another_name_can_be_settled(kind, verdict):
    row = {"id": "pet", "snippet": f"Ann Sallis of {RECORD.affiliation} was fined."}
    case = Case.create("lee", "Ann Lee", [*ROWS, row])
    assert verdicts(find_in_case(case, RECORD))["pet"] == "possible"
    case.correct(kind, "pet", "staff")
    assert verdicts(find_in_case(case, RECORD))["pet"] == verdict
