"""Names as languages and scripts write them, and what only looks like one."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import namesakes
from namesakes.annotate.mentions import belongs, mentions_in
from namesakes.annotate.mentions.index import NameIndex
from namesakes.extract.page import parse
from namesakes.pages import TEXT, Capture
from namesakes.pipeline import find_entries
from namesakes.values.comparison import CONFLICT
from namesakes.values.name import name_from, parse_name
from namesakes.values.person_name import PersonName

REPORTED = json.loads((Path(__file__).parents[1] / "reported" / "names.json").read_bytes())


def page(text="", **fields):
    return parse(Capture(body=text, media_type=TEXT, **fields))


def written_forms():
    for block in Path(__file__).with_name("forms.txt").read_text("utf-8").split("\n\n")[1:]:
        typed, *lines = block.splitlines()
        yield pytest.param(typed, lines, id=typed)


@pytest.mark.parametrize(("typed", "lines"), list(written_forms()))
def test_forms_in_many_languages(typed, lines):
    own, *aliases = typed.split(" = ")
    name = parse_name(own, aliases)
    index = NameIndex([name])
    for line in lines:
        made = page(line[2:])
        mentions = mentions_in(made, name)
        assert line[0] == ("-" if not mentions else "+?"[all(m.weak for m in mentions)]), line
        assert index.candidates(made) or not belongs(made, name), line


def test_an_entry_is_as_loose_as_its_surest_mention():
    texts = ["Michael Clark, or Clark, is a vet.", "Mike Clark is a vet.", "M. Clark", "Dr Clark"]
    entries = find_entries(parse_name("Michael Clark"), [page(text) for text in texts])
    assert {entry.text: entry.looseness for entry in entries} == dict(
        zip(texts, range(4), strict=True)
    )


@pytest.mark.parametrize(
    ("one", "other", "conflict"),
    [
        ("Denise R. Halvorsen", "Denise Ocampo Halvorsen", False),
        ("Denise R. Halvorsen", "Denise Marie Halvorsen", True),
        ("Denise Maki Halvorsen", "Denise Ocampo Halvorsen", True),
        ("Dennis R. Halvorsen", "Dennis Ocampo Halvorsen", True),
    ],
)
def test_a_birth_name_may_stand_in_place_of_a_middle_name(one, other, conflict):
    assert (PersonName.parse(one).compare(PersonName.parse(other)) == CONFLICT) == conflict


def test_a_near_miss_is_named_and_an_alias_brings_it_in():
    pages = [
        "Michael Clarke is a cricketer.",
        "No results found for Michael Clark",
        "Tom Day sings.",
    ]
    pages = [{"id": str(number), "text": text} for number, text in enumerate(pages)]
    result = namesakes.disambiguate("Michael Clark", pages, method="markov")
    near, empty, other = sorted(result.set_aside, key=lambda aside: aside.page.id)
    assert near.reason == f'{other.reason}, but it has "Michael Clarke"'
    assert "found nothing" in empty.reason
    [warning] = result.to_dict()["warnings"]
    assert "Michael Clarke" in warning and "--alias" in warning
    result = namesakes.disambiguate(
        "Michael Clark", pages, method="markov", aliases=["Michael Clarke"]
    )
    assert len(result.set_aside) == 2 and not result.clustering.warnings


@given(
    st.text("aAb ع بدال'’山田たろうमाMª.-,", max_size=30),
    st.text("abAB عبدال'’山田たろうमाMª.-,\n", max_size=60),
)
def test_mentions_lie_in_the_text_whatever_the_script(typed, text):
    made, name = page(f"{text} {typed}"), name_from(typed)
    for mention in mentions_in(made, name) if name else ():
        assert (
            getattr(made, mention.field)[mention.start : mention.end].split()
            == mention.written.split()
        )


@pytest.mark.parametrize("case", REPORTED, ids=lambda case: case["name"])
def test_reported_names(case):
    name = parse_name(case["name"])
    for text in case["counts"]:
        assert any(not mention.weak for mention in mentions_in(page(text), name)), text
    for text in case["does_not"]:
        assert not mentions_in(page(text), name), text
