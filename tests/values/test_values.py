"""Each value type parses what files hold, and compares alike in both directions."""

import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from namesakes.statements import VALUE_TYPES, parse_value
from namesakes.values.date import Date

PIECES = (
    "Dublin Ohio , London Ontario University of the Ltd Inc. 1968 July 4 senior chief engineer "
    "nurse J. Lee orcid.org/0000-0002-1825-0097 a@b.example https://a.example/x 北京 İ ( -"
)
TEXTS = st.lists(st.sampled_from(PIECES.split()) | st.text(max_size=3), max_size=5).map(" ".join)
ONE_OF_EACH_TYPE = sorted({kind: prop for prop, kind in VALUE_TYPES.items()}.values())


@pytest.mark.parametrize(
    ("prop", "one", "other", "outcome"),
    [
        ("location", "Dublin, Ohio", "Ireland", "conflict"),
        ("location", "Dublin, Ohio", "United States", "agreement"),
        ("location", "London, Ontario", "GB", "conflict"),
        ("location", "London, Ontario", "Canada", "agreement"),
        ("location", "Brooklyn", "New York", "agreement"),
        ("location", "Paris, Texas", "France", "conflict"),
        ("date_of_birth", "July 1968", "1968-07-23", "agreement"),
        ("date_of_birth", "05/03/1974", "3 May 1974", "agreement"),
        ("date_of_birth", "4 März 1971", "March 4, 1971", "agreement"),
        ("date_of_birth", "July 1968", "March 1981", "conflict"),
        ("affiliation", "Pike Systems, Inc.", "Pike Systems", "agreement"),
        ("affiliation", "Univ. of Leeds", "Leeds University", "agreement"),
        ("affiliation", "IBM", "International Business Machines Corp.", "agreement"),
        (
            "affiliation",
            "Elm Bend Unified District",
            "Elm Bend Unified School District",
            "agreement",
        ),
        ("affiliation", "Ohio University", "Ohio State University", "unknown"),
        ("affiliation", "Kestrel Labs", "Harbour Grill", "conflict"),
        ("occupation", "Head of Compliance", "Compliance Director", "agreement"),
        ("occupation", "senior lecturer", "lecturer", "agreement"),
        ("occupation", "dentist", "goalkeeper", "conflict"),
        ("occupation", "dentist", "treasurer", "unknown"),
    ],
)
def test_comparison(prop, one, other, outcome):
    assert parse_value(prop, one).compare(parse_value(prop, other)).outcome == outcome


@pytest.mark.parametrize("prop", ONE_OF_EACH_TYPE)
@given(TEXTS, TEXTS)
def test_any_two_values_compare_alike_in_either_order(prop, first, second):
    one, other = parse_value(prop, first), parse_value(prop, second)
    if one and other:
        assert one.compare(other) == other.compare(one)
        assert not one.compare(one).conflicts


@given(st.dates(datetime.date(1900, 1, 1), datetime.date(2010, 1, 1)), st.integers(0, 30_000))
def test_an_age_on_a_date_agrees_with_the_birth_that_gave_it(born, days):
    today = born + datetime.timedelta(days)
    age = today.year - born.year - ((today.month, today.day) < (born.month, born.day))
    births = Date.of_birth(age, age, Date(today.toordinal(), today.toordinal()))
    assert births.compare(Date.parse(born.isoformat())).agrees
    assert births.compare(Date.parse(str(born.year - 5))).rules_out
