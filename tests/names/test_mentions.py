import pytest
from hypothesis import given
from hypothesis import strategies as st

from namesakes.annotate.mentions import matcher as mentions
from namesakes.annotate.mentions import mentions_in
from namesakes.annotate.mentions.text import find_mentions
from namesakes.annotate.mentions.urls import url_mention
from namesakes.entries import Mention
from namesakes.errors import InputError
from namesakes.extract.page import parse
from namesakes.pages import TEXT, Capture
from namesakes.values.name import parse_name


def found(name, text):
    hits = find_mentions(parse_name(name), text, "text")
    return [hit for hit in hits if isinstance(hit, Mention)]


@pytest.mark.parametrize(
    ("name", "text", "written", "form"),
    [
        ("Michael Clark", "Ask Michael Clark's agent", "Michael Clark", "full"),
        ("michael clark", "MICHAEL CLARK WINS", "MICHAEL CLARK", "full"),
        ("Clark, Michael", "met michael clark there", "michael clark", "full"),
        ("Michael Clark", "Dr. Michael J. Clark, PhD", "Michael J. Clark", "full"),
        ("Michael Clark", "Michael Clark, Jr. said", "Michael Clark, Jr", "full"),
        ("Michael Clark", 'Michael "Mike" Clark', 'Michael "Mike" Clark', "full"),
        ("Michael Clark", "Michael\nClark", "Michael Clark", "full"),
        ("Michael Clark", "visit MichaelClark.com", "MichaelClark", "full"),
        ("Michael Clark", "Clark, Michael (2019)", "Clark, Michael", "inverted"),
        ("Michael Clark", "CLARK Michael J. 1:02", "CLARK Michael J", "inverted"),
        ("Michael Clark", "Clark, Michael Singer and pianist", "Clark, Michael", "inverted"),
        ("Michael Clark", "by M. J. Clark and others", "M. J. Clark", "initials"),
        ("Michael Clark", "Smith AB, Clark MJ, Jones C.", "Clark MJ", "initials"),
        ("Michael Clark", "Clark, M. (1999)", "Clark, M", "initials"),
        ("Michael Clark", "with Mike Clark", "Mike Clark", "nickname"),
        ("Michael Clark", "When Clark left", "Clark", "surname"),
        ("Michael Clark", "said Prof. Clark", "Clark", "surname"),
        ("Dr. Michael Clark Jr.", "Michael Clark won", "Michael Clark", "full"),
        ("Søren Wałęcki", "Soren Walecki builds", "Soren Walecki", "full"),
        ("Jose Garcia", "con JOSÉ GARCÍA.", "JOSÉ GARCÍA", "full"),
        ("Jürgen Müller", "Juergen Mueller", "Juergen Mueller", "full"),
        ("Juergen Mueller", "Jürgen Müller", "Jürgen Müller", "full"),
        ("Sean O'Brien", "Sean O’Brien’s book", "Sean O’Brien", "full"),
        ("Marta Okonkwo-Lind", "Marta Okonkwo Lind", "Marta Okonkwo Lind", "full"),
        ("Jean-Pierre Dupont", "J.-P. Dupont", "J.-P. Dupont", "initials"),
        ("Xiao-Ming Li", "Xiaoming Li", "Xiaoming Li", "full"),
        ("Ludwig van Beethoven", "Beethoven, Ludwig van", "Beethoven, Ludwig van", "inverted"),
        ("Ludwig van Beethoven", "L. Van Beethoven", "L. Van Beethoven", "initials"),
        ("Anna de Luca", "Anna DeLuca", "Anna DeLuca", "full"),
        ("Leslie Pack Kaelbling", "Leslie P. Kaelbling", "Leslie P. Kaelbling", "full"),
        ("Leslie Pack Kaelbling", "Leslie Kaelbling", "Leslie Kaelbling", "full"),
        ("Gabriel García Márquez", "by García Márquez", "Márquez", "surname"),
        ("Ivan Petrov", "Иван Петров родился", "Иван Петров", "full"),
        ("王伟", "教授王伟表示", "王伟", "full"),
        ("Michael Clark", "Michael Clark-CEO at Acme", "Michael Clark", "full"),
        ("Michael Clark", "michael j clark", "michael j clark", "full"),
        ("Michael Clark", "Michael Clarkᵃ and others", "Michael Clark", "full"),
        ("Xiaoming Li", "Xiao-Ming Li", "Xiao-Ming Li", "full"),
        ("Michael Clark, CFA", "Michael Clark", "Michael Clark", "full"),
        ("Michael Clark (boxer)", "Michael Clark", "Michael Clark", "full"),
        ("Dr. Clark", "Dr. Michael Clark", "Clark", "full"),
        ("Madonna", "a song by Madonna", "Madonna", "full"),
    ],
)
def test_real_forms_are_found(name, text, written, form):
    assert [(m.written, m.form) for m in found(name, text)] == [(written, form)]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Michael Clark", "John Clark spoke"),
        ("Michael Clark", "Clark, John"),
        ("Michael Clark", "Michaela Clark"),
        ("Michael Clark", "Michael Clarke and Michael Clarkson"),
        ("Michael Clark", "Michael Clark-Jones"),
        ("Michael Clark", "Ruth M. Clark"),
        ("Michael Clark", "John Clark, Michael Smith"),
        ("Michael J. Clark", "Michael R. Clark"),
        ("Michael Clark Jr.", "Michael Clark Sr."),
        ("Ji-sung Park", "Park Ji-hoon"),
        ("Thomas Baker", "the baker rose early"),
    ],
)
def test_other_people_are_not_mentions(name, text):
    assert found(name, text) == []


def test_middle_names_and_suffix_are_kept():
    (mention,) = found("Michael Clark", "Michael James Clark III")
    assert (mention.middle, mention.suffix) == (("james",), "iii")


@pytest.mark.parametrize(
    ("text", "kept"),
    [("Clark left early.", True), ("John Clark spoke. Then Clark left.", False)],
)
def test_a_bare_surname_belongs_to_whoever_is_named(text, kept):
    page = parse(Capture(body=text, media_type=TEXT))
    assert bool(mentions_in(page, parse_name("Michael Clark"))) is kept


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("people/michael-j-clark", True),
        ("wiki/Michael_Clark_(boxer)", True),
        ("?q=Clark%2C+Michael", True),
        ("~mclark/", True),
        ("people/john-clark", False),
        ("michael-clarkson", False),
        ("in/michaela-clark", False),
    ],
)
def test_the_name_in_a_url(path, expected):
    assert bool(url_mention(parse_name("Michael Clark"), f"https://a.example/{path}")) is expected


@pytest.mark.parametrize("name", ["", "  \t", "...", "123", "x" * 201])
def test_unusable_names_are_refused(name):
    with pytest.raises(InputError, match="the name is"):
        parse_name(name)


PIECES = st.sampled_from(
    ["Michael", "Clark", "M.", "J", "Jr", "van", ",", "-", " ", "\n", "é", "'"]
)
TEXTS = st.lists(PIECES | st.text(max_size=4), max_size=30).map("".join)


@given(TEXTS, TEXTS)
def test_any_name_in_any_text_gives_spans_of_that_text(name, text):
    try:
        hits = found(name, text)
    except InputError:
        return
    assert all(m.written == " ".join(text[m.start : m.end].split()) != "" for m in hits)


@given(TEXTS, TEXTS)
def test_a_planted_name_is_found_whatever_surrounds_it(before, after):
    text = f"{before}; said Michael Clark; {after}"
    assert len(before) + 7 in [mention.start for mention in found("Michael Clark", text)]


@given(TEXTS.filter(bool) | st.sampled_from(["Clark", "Clark ", "M. Clark, ", "van-Clark-"]))
def test_the_text_read_for_each_surname_is_bounded(piece):
    """So the work is linear in the text."""
    text, widths = piece * 200, []
    split_words = mentions.split_words

    def watched(text, start, end, key):
        widths.append(end - start)
        return split_words(text, start, end, key)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(mentions, "split_words", watched)
        found("Michael Clark", f"{text} Clark")
    assert 0 < len(widths) <= len(text) / 5 + 1
    assert max(widths) < 150
