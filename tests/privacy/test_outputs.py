"""Redaction is the same in every output, and one page's relative spoils no other page."""

import html
import json
import re
from pathlib import Path

import pytest

import namesakes
from namesakes.mcp_server.answers import cluster_answer, find_answer
from namesakes.output import FORMATS

REPORTED = json.loads((Path(__file__).parents[1] / "reported" / "privacy.json").read_bytes())
GLUED = {"text": "Ann Lee takes bookings on630-555-0111 every day.", "hidden": "555-0111"}
HIDE = [*REPORTED["hide"], GLUED]
MARK = re.compile(r"\[(?:phone|fax|e-mail|relative)\]")
ROLE = "Ann Lee is a marine biologist."


def pages_with(text):
    return [
        {"id": "1", "url": "https://a.example/", "text": f"{text} {ROLE}"},
        {"id": "2", "url": "https://b.example/", "title": text, "snippet": f"{ROLE} {text}"},
    ]


def everything_shown(pages):
    result = namesakes.disambiguate("Ann Lee", pages)
    finding = namesakes.find("Ann Lee", pages, known="marine biologist")
    shown = [write(one) for write in FORMATS.values() for one in (result, finding)]
    shown += [finding.context(), result._repr_html_(), str(result.explain("1", "2"))]
    shown += [str(cluster_answer(result, 9)), str(find_answer(finding, 4000))]
    # The report's policy holds hashes, in which any digits may stand.
    return html.unescape(re.sub(r"<[^>]*>", "", "\n".join(shown)))


@pytest.mark.parametrize("case", HIDE, ids=lambda case: case["text"][-40:])
def test_no_output_leaks(case):
    shown = everything_shown(pages_with(case["text"]))
    assert MARK.search(shown) and case["hidden"].lower() not in shown.lower()


@pytest.mark.parametrize("case", REPORTED["keep"], ids=lambda case: case["text"][-40:])
def test_no_output_spoils(case):
    shown = everything_shown(pages_with(case["text"]))
    assert case["text"] in shown and not MARK.search(shown)


def test_the_batch_and_the_screening_sheet_write_no_secret(tmp_path):
    texts = [case["text"] for case in (*HIDE, *REPORTED["keep"])]
    rows = [{"id": str(n), "title": text, "text": text} for n, text in enumerate(texts)]
    (source := tmp_path / "pages.jsonl").write_text("\n".join(map(json.dumps, rows)), "utf-8")
    records = "id,name,occupation,affiliation\n1,Ann Lee,marine biologist,University of Otago"
    (tmp_path / "records.csv").write_text(records)
    namesakes.run_batch(["Ann Lee"], source, output=tmp_path / "out", workers=1)
    namesakes.run_screening(
        tmp_path / "records.csv", source, output=tmp_path / "sheet.csv", workers=1
    )
    people = "".join(file.read_text("utf-8") for file in (tmp_path / "out").glob("*.json"))
    for shown in (people, (tmp_path / "sheet.csv").read_text("utf-8")):
        assert all(case["text"] in shown for case in REPORTED["keep"])
        rest = re.sub("|".join(re.escape(case["text"]) for case in REPORTED["keep"]), "", shown)
        assert MARK.search(rest) and not [case for case in HIDE if case["hidden"] in rest]


@pytest.mark.parametrize(
    ("relative", "text"),
    [
        ("May", "Ann Lee, born 4 May 1970, is a vet. May was wet."),
        ("Hope", "Hope drives Ann Lee, a vet, and there is hope."),
        ("Florence", "Ann Lee, a vet, left Florence."),
        ("Tom English", "Ann Lee is an English stage actor."),
        ("Tom Baker", "Ann Lee is a baker in Leeds. Baker wanted."),
        ("George Washington", "Ann Lee, a vet, studied at George Washington University."),
        ("Quilla", "Ann Lee, a vet, hired a nurse (Coleman Quilla)."),
        ("Will Brown", "Ann Lee, a teacher, will brown the onions. Brown is best."),
    ],
)
def test_a_relative_blanks_no_plain_word_on_another_page(relative, text):
    first = {"id": "1", "text": f"Ann Lee, a judge, thanked her child, {relative}."}
    result = namesakes.disambiguate("Ann Lee", [first, {"id": "2", "title": text, "text": text}])
    page = result.to_dict()["pages"][1]
    facts = (f for person in result.people for own in person.profile.values() for f in own)
    quotes = {source.quote for fact in facts for source in fact.sources if source.page == "2"}
    assert page["title"] == result.redact(text) == text
    assert quotes and not any(map(MARK.search, quotes))
    assert relative not in result.redact.on(result.pages[0])(f"So {relative} came.")


def test_a_plain_word_is_a_relative_throughout_its_own_page():
    text = "Ann Lee thanked her daughter Hope. Ann Lee, a marine biologist, dives with Hope."
    pages = [{"id": "1", "title": "Ann Lee and Hope", "text": text}, {"id": "2", "text": ROLE}]
    assert "Hope" not in everything_shown(pages)


@pytest.mark.parametrize(
    "elsewhere",
    [
        "Her husband, Tom Quarrie, cooks.",
        "Tom Quarrie proposed in May, and the couple moved.",
        "Spouse:\nTom Quarrie",
    ],
)
def test_no_relative_is_among_the_related_people(elsewhere):
    near = "Ann Lee, a vet, dives with Tom Quarrie, Robert Lee and Maria Ortega every week."
    text = "\n".join([near, *["The tide came in over the flats."] * 200, elsewhere])
    (person,) = namesakes.disambiguate("Ann Lee", [text]).people
    assert person.related["people"] == ("Maria Ortega",)
