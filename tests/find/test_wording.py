"""What counts as saying a fact, one sentence at a time."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import namesakes
from namesakes.lookup import find_in

FILLER = "The weather stayed dry and the fair went on until late in the evening. " * 12


def status(known, text):
    return namesakes.find("Ann Lee", [{"text": text}], known=known, method="markov").status


@pytest.mark.parametrize(
    ("known", "text"),
    [
        ("UCLA", "Ann Lee teaches at the University of California, Los Angeles."),
        ("Massachusetts Institute of Technology", "Ann Lee is a chemist at MIT."),
        ("Harvard University", "Ann Lee is a chemist at Harvard."),
        ("St. Helens", "Ann Lee plays for Saint Helens."),
        ("Universitat Zurich", "Ann Lee lehrt an der Universität Zürich."),
        ("北京大学", "Ann Lee 是北京大学的教授。"),
        ("Professional Boxer From Ohio", "Ann Lee is an Ohio boxer."),
        ("chief executive", "Ann Lee, CEO, spoke."),
        ("MD", "Ann Lee, M.D., spoke."),
        ("AT&T", "Ann Lee of AT&T spoke."),
        ("C++ developer", "Ann Lee is a C++ programmer."),
        ("children's author", "Ann Lee is a writer of books for children."),
        ("biologist", "Ann Lee studies marine biology."),
        ("CEO of Kestrel", "Ann Lee is chief executive of Kestrel."),
        ("attorney in New York", "Ann Lee is a lawyer in Albany, N.Y."),
        ("works at Google", "Ann Lee is an engineer at Google."),
        ("Google engineer", "Google software engineer Ann Lee spoke."),
        ("software developer", "Ann Lee - Software Engineer"),
        ("golfer", "Ann Lee won the golf title."),
        ("Lee University", "Ann Lee teaches at Lee University."),
        ("ann@lee.example", "Write to Ann Lee at Ann@Lee.example."),
        ("marine biologist at Tarnwick who loves otters", "Ann Lee, Tarnwick marine biologist."),
        (
            "Rotary Club",
            f"Ann Lee, 52, died. She {'sang and ' * 20}danced. She led the Rotary Club.",
        ),
    ],
)
def test_said(known, text):
    assert status(known, text) == "matched"


@pytest.mark.parametrize(
    ("known", "text"),
    [
        ("boxer", "Ann Lee, P.O. Box 12."),
        ("engineer", "Ann Lee tried a search engine."),
        ("Ohio University", "Ann Lee teaches at Ohio State University."),
        ("University of Sheffield", "Ann Lee is a plumber in Sheffield."),
        ("from Indiana", "Ann Lee lives in a cabin. ANN LEE IN COURT"),
        ("from Wales", "Ann Lee farms in New South Wales."),
        ("lives in France", "Ann Lee lives in Paris, Texas."),
        ("from Maryland", "Ann Lee, MD, spoke."),
        ("works in IT", "Ann Lee said it was so."),
        ("works at Google", "Ann Lee - Google Scholar"),
        ("works at LinkedIn", "View Ann Lee's profile on LinkedIn."),
        ("lawyer", "Ann Lee's lawyer said he would sue."),
        ("dentist", "Ann Lee sings. Her son is a dentist."),
        ("Cambridge", "Ann Lee said naps help. Peter Orr, an economist at Cambridge, disagreed."),
        ("Austrian", "Ann Lee is an Australian."),
        ("dentist", "Ann Lee sued the dentist Peter Brown."),
        ("dentist", f"Ann Lee won the raffle. {FILLER} A dentist came second."),
        ("boxer", "Ann Lee is a painter.\nFor the boxer, see Ann Lee (boxer)."),
    ],
)
def test_not_said(known, text):
    assert status(known, text) == "not_found"


def test_another_branch_of_the_trade_is_left_to_check():
    assert status("molecular biologist", "Ann Lee is a marine biologist.") == "ambiguous"


WORDS = (
    "boxer not or of the at from born 1962 IBM U.S. Ohio Clark Dr University ( , İ ß 北 's a@b.io"
)


@pytest.fixture(scope="module")
def result(hits):
    return namesakes.disambiguate("Michael Clark", hits, method="markov")


@settings(max_examples=120)
@given(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=4), max_size=6).map(" ".join))
def test_any_text_gives_a_consistent_answer_or_a_refusal(result, known):
    with suppress(namesakes.NamesakesError):
        finding = find_in(result, known)
        assert bool(finding.people) == (finding.status != "not_found")
        matches = [v for v in finding.verdicts if v.verdict == "match"]
        assert bool(matches) == (finding.status == "matched")
        assert not matches or len(finding.people) == 1
        assert [v.page for v in finding.verdicts] == [page.id for page in result.pages]
        entries = [entry for person in finding.people for entry in person.group]
        assert len(entries) == len(set(entries))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Geschäftsführer bei Talwerk", "occupation Geschäftsführer; affiliation Talwerk"),
        ("avocate à Rennes, née en 1974", "occupation avocate; location Rennes; born 1974"),
        ("gerente de Banco de Chile", "occupation gerente; affiliation Banco de Chile"),
        ("prezes Budmar, Poznań", "occupation prezes; affiliation Budmar; location Poznań"),
        ("хоккеист из Омска", "occupation хоккеист; origin Омска"),
        ("澜海科技董事长", "occupation 董事长; affiliation 澜海科技"),
        ("Koch Industries", "affiliation Koch Industries"),
        ("director at Banco de Chile", "occupation director; affiliation Banco de Chile"),
    ],
)
def test_known_text_in_other_languages_is_cut_into_fields(text, expected):
    fields = namesakes.find("Ann Lee", ["Ann Lee"], known=text).fields
    assert "; ".join(f"{check.field} {check.known}" for check in fields) == expected
