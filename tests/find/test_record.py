"""Finding by a record: each field agrees, conflicts or is not stated."""

import pytest

import namesakes
from namesakes import Record
from namesakes.lookup.query import criteria_in
from namesakes.values.name import parse_name

SNIPPETS = {
    "profile": "Ann Lee is a financial adviser at Harlow Beck Wealth in York, England.",
    "court": "Mar 4, 2024 — Ann Lee, 52, of York, was fined for speeding.",
    "ban": "Ann Lee, a financial adviser in Perth, Australia, was banned for five years.",
    "young": "Mar 9, 2024 — Ann Lee, 19, of Tulsa, won a scholarship.",
    "bare": "Raffle winners: Ann Lee.",
}
RECORD = Record(
    born="1971-09-23",
    occupation="Independent financial adviser",
    affiliation="Harlow Beck Wealth Ltd",
    location="York, GB",
    school="Tarnwick College",
)


def find(record, *ids):
    hits = [{"id": page, "snippet": SNIPPETS[page]} for page in ids or SNIPPETS]
    finding = namesakes.find("Ann Lee", hits, known=record)
    return finding, {verdict.page: verdict for verdict in finding.verdicts}


def test_age_and_town_match_and_a_shared_trade_does_not():
    finding, verdicts = find(RECORD)
    assert finding.status == "matched"
    assert [verdicts[page].verdict for page in ("profile", "court")] == ["match", "match"]
    assert verdicts["ban"].verdict != "match" and "banned" not in finding.context()


def test_only_a_conflict_rules_a_page_out():
    finding, verdicts = find(RECORD)
    assert (verdicts["young"].verdict, verdicts["bare"].verdict) == ("other", "possible")
    assert [v.rank for v in finding.possible] == list(range(1, len(finding.possible) + 1))
    assert "would settle it" in verdicts["bare"].reason


def test_each_field_is_checked_with_its_quotation():
    checks = {check.field: check for check in find(RECORD)[1]["court"].fields}
    outcomes = [checks[field].outcome for field in ("born", "location", "school")]
    assert outcomes == ["agrees", "agrees", "not_stated"]
    assert "52" in checks["born"].quote


def test_a_person_who_is_absent_is_not_matched():
    assert find(RECORD, "ban", "young", "bare")[0].status != "matched"


def test_not_found_says_that_pages_are_left_to_check():
    finding, _ = find(RECORD, "young", "bare")
    assert finding.status == "not_found" and finding.reason.endswith("1 page is not ruled out.")


@pytest.mark.parametrize("year", [1972, 1972.0, "1972", "1972.0"])
def test_a_year_is_read_as_a_data_frame_holds_or_saves_it(year):
    assert Record(born=year).given() == {"born": "1972"}


def test_a_dict_of_facts_is_refused_and_points_to_record():
    with pytest.raises(namesakes.NamesakesError, match="Record"):
        find({"employer": "Harlow Beck Wealth", "born": 1971})


def test_an_unreadable_date_names_its_field():
    with pytest.raises(namesakes.NamesakesError, match="born must be a date"):
        Record(born="the seventies")


def verdicts_with(snippet, record=RECORD):
    hits = [{"id": "profile", "snippet": SNIPPETS["profile"]}, {"id": "new", "snippet": snippet}]
    return namesakes.find("Ann Lee", hits, known=record).verdicts


def verdict_on(snippet, record=RECORD):
    return next(v for v in verdicts_with(snippet, record) if v.page == "new")


@pytest.mark.parametrize("name", ["Bibi Lee", "Ann Sallis", "Ann Leeh"])
def test_half_the_name_beside_a_known_fact_is_possible(name):
    verdict = verdict_on(f"{name}, an adviser at Harlow Beck Wealth, was charged with fraud.")
    assert (verdict.verdict, verdict.rank) == ("possible", 1)
    assert name in verdict.reason and "alias" in verdict.reason
    assert {c.field: c.outcome for c in verdict.fields}["affiliation"] == "agrees"


@pytest.mark.parametrize(
    "snippet",
    [
        "Bibi Lee, a financial adviser, was charged with fraud.",
        "Tom Day, an adviser at Harlow Beck Wealth, was charged with fraud.",
        "Mar 9, 2024 — Bibi Lee, 19, of York, won a scholarship.",
    ],
)
def test_other_names_stay_set_aside(snippet):
    assert verdict_on(snippet).verdict == "set_aside"


@pytest.mark.parametrize(
    ("snippet", "agrees"),
    [
        ("111 Tom Aho M 61 Ely 2:09:40 · 112 Ann Lee F 48 York 2:10:17", True),
        ("111 Tom Aho M 61 Ely 2:09:40 · 112 Ann Lee F 48 New York 2:10:17", False),
        ("111 Tom Aho M 61 Ely 2:09:40 · 112 Ann Lee F 48 York PA 2:10:17", False),
    ],
)
def test_the_known_town_is_seen_in_a_broken_snippet(snippet, agrees):
    outcomes = {check.field: check.outcome for check in verdict_on(snippet).fields}
    assert (outcomes["location"] == "agrees") == agrees


@pytest.mark.parametrize(
    ("field", "value", "outcome"),
    [
        ("nationality", "ＧＢ", "agrees"),
        ("nationality", "Irish; British", "agrees"),
        ("nationality", "IE/GB", "agrees"),
        ("nationality", "Trinidad and Tobago", "conflicts"),
        ("location", "Flat 2, 12 Park Row, Leeds LS1 5HD", "agrees"),
        ("location", "12 Park Row, Bristol", "conflicts"),
        ("location", "West Yorkshire", "not_stated"),
        ("affiliation", "Acme Ltd; Pike Systems, Inc.", "agrees"),
        ("affiliation", "Self-employed", "not_stated"),
        ("occupation", "Retired", "not_stated"),
    ],
)
def test_values_come_as_files_hold_them(field, value, outcome):
    text = "Ann Lee is a British accountant at Pike Systems. She lives in Leeds."
    finding = namesakes.find("Ann Lee", [text], known=Record(**{field: value}))
    (check,) = finding.verdicts[0].fields
    assert (check.field, check.known, check.outcome) == (field, value, outcome)


def test_a_nationality_is_not_read_from_a_home_and_makes_no_match():
    assert verdict_on("Ann Lee lives in Leeds.", Record(nationality="GB")).fields[0].text == ""
    assert verdict_on("Ann Lee is a British nurse.", Record(nationality="GB")).verdict == "possible"


@pytest.mark.parametrize("known", ["computer scientist", "water engineer", "cancer nurse"])
def test_a_word_that_only_ends_like_a_trade_is_none(known):
    fields = [one.alternatives[0].field for one in criteria_in(known, parse_name("Ann Lee"))]
    assert fields == ["words", "occupation"]
