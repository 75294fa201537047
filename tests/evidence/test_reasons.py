"""Reasons that a reader can check against the two pages."""

import re
from itertools import combinations

import pytest

import namesakes
from namesakes import demo
from namesakes.clues import in_a_sentence
from namesakes.clusters import Clue
from namesakes.output import FORMATS


@pytest.fixture(scope="module")
def result():
    return namesakes.disambiguate(demo.NAME, namesakes.read(demo.PAGES))


def test_facts_come_first_and_nothing_is_said_twice():
    clues = [
        Clue("the same wording", 3.0, ("kelp", "Leeds")),
        Clue("different ages", -1.0, ("37", "62"), is_fact=True),
        Clue("the same places", 0.4, ("Leeds",), is_fact=True),
        Clue("the same wording", 1.0, ("kelp forests",)),
        Clue("the same links", 0.1, ("a.example",)),
    ]
    assert in_a_sentence(clues) == (
        "They have the same places (Leeds) and the same wording (kelp forests), "
        "but different ages (37, 62)."
    )


def test_shared_words_stand_on_a_page_and_no_verdict_is_a_bare_number(result):
    shown = 0
    for one, other in combinations(result.people[0].pages + result.people[1].pages[:1], 2):
        explanation = result.explain(one.id, other.id)
        texts = [f"{page.title} {page.snippet} {page.text} {page.url}" for page in (one, other)]
        assert not re.search(r"\([+-]\d", explanation.verdict)
        for clue in explanation.clues:
            if clue.kind.startswith(("the same word", "a similar subject")):
                shown += len(clue.examples)
                assert all(any(example in text for text in texts) for example in clue.examples)
    assert shown > 20


def test_a_page_that_stands_alone_says_who_was_nearest(result):
    (alone,) = (person for person in result.people if len(person.pages) == 1)
    section = FORMATS["html"](result).split(f'id="{alone.id}"')[1].split("</article>")[0]
    assert "Nearest" in section and re.search("too weak|just short|clash", section)


def test_a_large_platform_is_no_common_site():
    rows = [
        {"id": "a", "url": "https://linkedin.com/in/a1", "snippet": "Ann Lee teaches ballet."},
        {"id": "b", "url": "https://linkedin.com/in/b2", "snippet": "Ann Lee welds ships."},
    ]
    explanation = namesakes.disambiguate("Ann Lee", rows).explain("a", "b")
    assert not explanation.same_person
    assert "the same site" not in {clue.kind for clue in explanation.clues}


def test_a_menu_that_two_short_pages_have_is_nothing_shared(result):
    assert not [s for entry in result.entries for s in entry.statements if "Home" in s.text]
