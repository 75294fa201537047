"""What a record does to a grouping. The groups are given, so no model decides these tests."""

from dataclasses import dataclass

import namesakes
from namesakes import Record
from namesakes.clusters import Clustering, groups_of

RECORD = Record(occupation="dentist", affiliation="Wendle Smiles", location="Ballarat, Australia")
PROFILE = "Ann Lee is a dentist at Wendle Smiles in Ballarat. She rows with Tarnwick Rowing Club."


@dataclass(frozen=True)
class ByFirstLetter:
    """Pages whose ids begin alike are one person."""

    name = "by first letter"
    split_lists = True
    settings = {}  # noqa: RUF012

    def cluster(self, entries):
        return Clustering(groups_of(entry.page.id[0] for entry in entries))


def verdicts(known=RECORD, **snippets):
    hits = [{"id": page, "snippet": snippet} for page, snippet in snippets.items()]
    finding = namesakes.find("Ann Lee", hits, known=known, method=ByFirstLetter())
    return {verdict.page: verdict for verdict in finding.verdicts}


def test_another_role_stays_in_the_file_only_through_a_shared_name():
    found = verdicts(
        a1=PROFILE,
        a2="Ann Lee, a coach at Tarnwick Rowing Club, thanked Pellham Boatworks for the new oars.",
        a3="Ann Lee, a carpenter at Pellham Boatworks, has retired.",
        a4="Ann Lee, a carpenter at Oxley Joinery, was fined.",
    )
    assert [v.verdict == "match" for v in found.values()] == [True, True, True, False]
    assert "Tarnwick Rowing Club" in found["a2"].reason


def test_the_words_of_a_trade_hold_no_page():
    found = verdicts(
        "care home director, Leicester",
        a1="Ann Lee is a care home director in Leicester.",
        a2="Ann Lee stole from care home residents, Lewes Crown Court heard.",
    )
    assert (found["a1"].verdict, found["a2"].verdict) == ("match", "possible")


def test_the_known_town_joins_a_page_only_with_a_shared_name():
    found = verdicts(
        a=PROFILE,
        b="In Ballarat, Ann Lee came second in a race held by Tarnwick Rowing Club.",
        c="Ann Lee of Ballarat won the raffle.",
        d="Ann Lee came third in a race held by Tarnwick Rowing Club.",
        e="Ann Lee came last.",
    )
    assert [v.verdict for v in found.values()] == ["match", "match", *["possible"] * 3]
    assert found["e"].rank == 3 and "shares “Tarnwick Rowing Club”" in found["d"].reason


def test_the_known_title_comes_before_a_kindred_one():
    hits = [
        {"id": "a", "snippet": "Ann Lee is a lecturer."},
        {"id": "b", "snippet": "Ann Lee is a professor."},
    ]
    finding = namesakes.find("Ann Lee", hits, known="professor", method=ByFirstLetter())
    assert finding.people[0].pages[0].id == "b"


def test_a_shared_relative_is_not_named_in_a_reason():
    found = verdicts(
        a="Ann Lee is a dentist at Wendle Smiles. She and her husband, Osric Quillon, row.",
        b="Ann Lee and Osric Quillon won the pairs.",
    )
    assert "Quillon" not in found["b"].reason


def test_a_professor_is_not_parted_from_their_discipline():
    found = verdicts(
        "Tarnwick University",
        a1="Ann Lee is a professor at Tarnwick University.",
        a2="Ann Lee is a chemist at Tarnwick University.",
    )
    assert [v.verdict for v in found.values()] == ["match", "match"]


def test_a_page_that_only_a_subject_put_in_a_file_is_neither_match_nor_other():
    found = verdicts(
        a1=PROFILE,
        a2="Ann Lee is proud of her team.",
        b1="Ann Lee is a carpenter at Oxley Joinery in Denver, Colorado.",
        b2="Ann Lee thanks everyone for the birthday wishes.",
        b3="Ann Lee showed visitors around Oxley Joinery.",
    )
    expected = ["match", "possible", "other", "possible", "other"]
    assert [v.verdict for v in found.values()] == expected


def test_a_snippet_given_as_text_is_held_to_the_same_proof():
    texts = {"a1": PROFILE, "a2": "Ann Lee sells loaves at Marrowgate market."}
    hits = [{"id": page, "text": text} for page, text in texts.items()]
    finding = namesakes.find("Ann Lee", hits, known=RECORD, method=ByFirstLetter())
    assert [v.verdict for v in finding.verdicts] == ["match", "possible"]


def test_an_employer_with_a_common_name_holds_a_file_together():
    found = verdicts(
        "editor at University of Malta",
        a1="Ann Lee is an editor at the University of Malta.",
        a2="Ann Lee is a lecturer at the University of Malta. She sings in the Tarnwick Choir.",
        a3="Ann Lee, a singer with the Tarnwick Choir, has a cold.",
    )
    assert {v.verdict for v in found.values()} == {"match"}


def test_a_snippet_that_lists_namesakes_links_no_stranger():
    found = verdicts(
        a1=PROFILE,
        a2="Ann Lee. Owner, Wendle Smiles. Ballarat · Ann Lee. Counsel, Corrigan Vale · Ann Lee.",
        a3="Ann Lee is a lawyer at Corrigan Vale.",
    )
    assert found["a1"].verdict == "match" and found["a3"].verdict != "match"
