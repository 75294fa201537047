import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from namesakes.annotate.mentions import belongs
from namesakes.annotate.mentions.index import NameIndex
from namesakes.extract.page import parse
from namesakes.pages import TEXT, Capture
from namesakes.values.name import parse_name

# Each name, with the pieces that its forms and their near misses are made of.
PIECES = {
    "Michael Clark": "Michael Mike M MJ J James Michaela",
    "Mike J. Clark": "Michael Mike M J MikeJ",
    "M. Clark": "Mary M MJ",
    "Jürgen Müller": "Jürgen Juergen Jurgen J Mueller Muller",
    "Soeren Aaberg": "Søren Soren Soeren S Åberg Aberg",
    "Sean O'Brien": "Sean S O’Brien OBrien O Brien",
    "Marta Okonkwo-Lind": "Marta M Okonkwo Lind OkonkwoLind",
    "Anna Maria van der Berg": "Anna Maria A AM van der vanderBerg",
    "Xiaoming Li": "Xiao Ming Xiaoming X",
    "Ji-sung Park": "Ji sung Jisung J hoon",
    "Иван Петров": "Ivan Иван I Petrov",
    "Madonna": "Louise the",
    "王伟": "王 伟 教授 wangwei",
}
NAMES = [parse_name(name) for name in PIECES]
INDEX = NameIndex(NAMES)


def page(text="", **fields):
    return parse(Capture(body=text, media_type=TEXT, **fields))


@st.composite
def near_a_name(draw):
    written = draw(st.sampled_from(list(PIECES)))
    cases = st.sampled_from([str, str, str, str.upper, str.lower])
    gaps = st.sampled_from([" ", " ", " ", " ", "", ", ", ". ", "-", "_", "\n", ' "', "·"])
    pieces = st.sampled_from([*PIECES[written].split(), "Dr", "Jr", "Ruth"])
    before, after = draw(st.lists(pieces, max_size=5)), draw(st.lists(pieces, max_size=2))
    words = [*before, written.split()[-1], *after]
    return "".join(draw(gaps) + draw(cases)(word) for word in words)


@settings(max_examples=1000)
@given(near_a_name(), st.sampled_from(["text", "text", "text", "title", "snippet", "url", "url"]))
def test_the_index_misses_no_name_that_a_page_belongs_to(text, field):
    made = page(**{field: f"https://a.example/{text}" if field == "url" else text})
    assert {n for n, name in enumerate(NAMES) if belongs(made, name)} <= INDEX.candidates(made)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Michael Clark", "Clark, Michael"),
        ("Michael Clark", "Michael James Henry Peter Clark"),
        ("Michael Clark", "Clark MJ"),
        ("Michael Clark", "Mike Clark"),
        ("Michael Clark", "michaelclark"),
        ("Michael Clark", "https://a.example/~mclark"),
        ("Michael Clark", "https://clarkmichael.example/"),
        ("Michael Clark", "https://a.example/michaeljclark"),
        ("M. Clark", "Mary Clark"),
        ("Jürgen Müller", "Juergen Mueller"),
        ("Soeren Aaberg", "Søren Åberg"),
        ("Marta Okonkwo-Lind", "Marta A. B. C. Okonkwo Lind"),
        ("Anna Maria van der Berg", "Anna Maria Eva Ruth van der Berg"),
        ("Anna Maria van der Berg", "Anna Vanderberg"),
        ("Anna Maria van der Berg", "https://a.example/avanderberg"),
        ("Xiaoming Li", "Xiao-Ming Li"),
        ("Ji-sung Park", "Jisung Park"),
        ("Иван Петров", "Ivan Petrov"),
        ("王伟", "教授王 伟表示"),
    ],
)
def test_every_strong_form_counts(name, text):
    made = page(url=text) if text.startswith("https") else page(text)
    assert belongs(made, parse_name(name))
    assert list(PIECES).index(name) in INDEX.candidates(made)


@pytest.mark.parametrize(
    "made",
    [page("Then Dr. Müller left."), page("Ruth Park"), page(url="https://a.example/clark/")],
)
def test_a_bare_surname_is_not_enough(made):
    assert not any(belongs(made, name) for name in NAMES)
    assert not INDEX.candidates(made)
