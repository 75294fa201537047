"""Model-written sentences. Each must state exactly what is listed, and nothing more."""

import time
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import namesakes
from namesakes.annotate.entries import annotate
from namesakes.annotate.rules.multilingual.tagging import tagged
from namesakes.annotate.segments import Segment
from namesakes.extract.page import parse
from namesakes.language.glossary import LISTS
from namesakes.language.lexicon import statement_languages, statement_words
from namesakes.pages import TEXT, Capture
from namesakes.statements import LIKELY
from namesakes.values.name import name_from

SHORT = {"date_of_birth": "born", "date_of_death": "died", "birthplace": "from", "age": "age"}
SHORT |= {"occupation": "job", "affiliation": "at", "location": "in", "school": "school"}
SHORT |= {"nationality": "nation"}


def entry_of(name, text, title=""):
    capture = Capture(id="1", title=title, body=text, media_type=TEXT, date="2025-06-01")
    return annotate([parse(capture)], name_from(name))[0][0]


def stated(name, text, title=""):
    found = entry_of(name, text, title).stated(*SHORT)
    return {f"{SHORT[s.prop]} {s.text}" for s in found if s.confidence >= LIKELY}


def cases(table):
    """A name, a text and its statements on lines of their own, and a blank line between cases."""
    for block in table.strip().split("\n\n"):
        name, text, *facts = block.split("\n")
        expected = {fact for line in facts for fact in line.split("; ")}
        yield pytest.param(name, text.replace("¶", "\n"), expected, id=text[:40])


TOLD = Path(__file__).with_name("told.txt").read_text(encoding="utf-8")

SAID_OF_OTHERS = Path(__file__).with_name("said_of_others.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(("name", "text", "expected"), [*cases(TOLD), *cases(SAID_OF_OTHERS)])
def test_what_is_stated_of_the_bearer(name, text, expected):
    assert stated(name, text) == expected


def test_a_profile_s_title_and_labels():
    title = "Karl Obermann – Geschäftsführer – Talwerk Maschinenbau GmbH | LinkedIn"
    text = "Karl Obermann · Ausbildung: Universität Stuttgart · Ort: Esslingen · 500+ Kontakte"
    assert stated("Karl Obermann", text, title) == {
        *("job Geschäftsführer", "at Talwerk Maschinenbau GmbH"),
        *("school Universität Stuttgart", "in Esslingen"),
    }


def test_each_line_of_a_mixed_page_is_read_in_its_own_language():
    english = "Ivan Somov is a lawyer and he has written about the law of the sea for the press."
    text = f"{english}\n{english}\nИван Сомов живёт в Омске."
    assert stated("Ivan Somov", text) == {"job lawyer", "in Омске"}


def test_a_job_that_has_been_left_is_past():
    text = "Karl Obermann war Geschäftsführer der Talwerk GmbH und arbeitet heute als Berater."
    jobs = entry_of("Karl Obermann", text).stated("occupation")
    assert {job.text: job.past for job in jobs} == {"Geschäftsführer": True, "Berater": False}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Karl Obermann", "Nach dem Unfall dankte Karl Obermann der Mannschaft für ihre Geduld."),
        ("Иван Сомов", "Отставка Кузина удивила всех, как сказал Иван Сомов. Дело закрыто."),
        ("李明", "李明说，公司正在合作，也会帮助中小型公司。"),
    ],
)
def test_ordinary_words_are_no_names(name, text):
    assert not entry_of(name, text).stated("person", "organisation", "place", "coauthor")


@pytest.mark.parametrize(
    ("name", "text", "small_words"),
    [
        ("Karl Obermann", "Warum Karl Obermann nicht mehr über Kajaks spricht", "warum nicht über"),
        ("Иван Сомов", "Почему Иван Сомов также против байдарок", "почему также против"),
        ("李明", "因为李明已经在那里了，所以我们没有去", "因为 已经 所以 没有"),
    ],
)
def test_labels_show_no_function_words(name, text, small_words):
    label = namesakes.disambiguate(name, [{"snippet": text}]).people[0].label.lower()
    assert not any(word in label for word in small_words.split())


@settings(max_examples=300)
@given(st.data(), st.sampled_from(statement_languages()))
def test_chunks_are_in_order_and_statements_lie_in_the_text(data, language):
    listed = [word for name in LISTS.values() for word in statement_words(language, name)[:6]]
    pieces = [
        *listed,
        *'(),.:-"|*†\n',
        "Ann Lee",
        "1974",
        "47",
        "Berlin",
        "Acme",
        "北京",
        "𫄺",
        "²",
    ]
    parts = data.draw(st.lists(st.sampled_from(pieces), min_size=1, max_size=20))
    text = data.draw(st.sampled_from([" ", ""])).join(parts)
    chunks = tagged(Segment(text, language=language))
    bounds = [bound for term in chunks.terms for bound in term[:2]]
    assert bounds == sorted(bounds) and len(chunks.kinds) == len(chunks.terms)
    page = parse(Capture(id="1", snippet=f"Ann Lee {text}"))
    object.__setattr__(page, "language", language)
    for entry in annotate([page], name_from("Ann Lee"))[0]:
        for statement in (one for one in entry.stated(*SHORT) if one.span):
            assert entry.text_of(statement.span).replace("\n", " ") == statement.text


@pytest.mark.parametrize("piece", ["Иван Сомов, ", "в Москве Банк ", "(1974 ", "«врач-", "大学的"])
def test_a_long_page_takes_no_longer_than_its_first_lines(piece):
    def seconds(repeats):
        start = time.process_time()
        entry_of("Иван Сомов", f"Иван Сомов — это врач, который {piece * repeats}")
        return time.process_time() - start

    seconds(5)
    assert seconds(2000) < 10 * seconds(200) + 0.5
