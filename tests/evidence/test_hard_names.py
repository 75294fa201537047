"""Harms that a mean score hides, checked on WePS-1 by the pages' ranks."""

from collections import Counter
from functools import cache

import pytest

import namesakes
from namesakes.sources.weps import topic_at


@pytest.fixture(scope="module")
def people_on(data):
    @cache
    def result(name):
        return namesakes.disambiguate(name, namesakes.read(data / "weps1", name=name))

    def people_on(name, *ranks):
        """Each person who holds any of the pages, as id: kind."""
        wanted = set(map(str, ranks))
        return {p.id: p.kind for p in result(name).people if wanted & {x.id for x in p.pages}}

    return people_on


@pytest.mark.parametrize(
    ("name", "these", "those"),
    [
        pytest.param("Gregory Crane", (33, 40, 75), (1, 2, 3), id="defendant and classicist"),
        pytest.param("Tony Abbott", (1,), (23,), id="two pages of one site"),
        pytest.param("Tony Abbott", (2, 4, 54), (0, 3, 13), id="minister and author"),
        pytest.param("Paul Clough", (0, 18, 28), (39, 55, 60), id="two lecturers in shop lists"),
        pytest.param("Edward Fox", (10, 25, 52), (2, 3, 5), id="bishop and actor"),
    ],
)
def test_apart(people_on, name, these, those):
    one, other = people_on(name, *these), people_on(name, *those)
    assert one and other and not one.keys() & other.keys()


def test_the_climber_stays_whole(people_on, data):
    climber = max(topic_at(data / "weps1", "Abby Watkins").gold(), key=len)
    # A few of her pages are bare lists of names, with nothing to join them by.
    owners = Counter(person for page in climber for person in people_on("Abby Watkins", page))
    largest, *others = sorted(owners.values(), reverse=True)
    assert largest >= 0.95 * len(climber) and set(others) <= {1}


@pytest.mark.parametrize(
    ("kind", "ranks"), [("ship", (54, 57, 67, 90, 92)), ("school", (24, 29, 81))]
)
def test_things_are_marked_and_stay_grouped(people_on, kind, ranks):
    assert list(people_on("Alexander Macomb", *ranks).values()) == [kind]
