from dataclasses import dataclass

import pytest

import namesakes
from namesakes.clusters import Clustering


@dataclass(frozen=True)
class OnePerson:
    """Puts everything in one group, so that no test here hangs on a method's close call."""

    name = "one"
    split_lists = False
    settings = {}  # noqa: RUF012

    def cluster(self, entries):
        return Clustering((tuple(range(len(entries))),))


@pytest.fixture(scope="session")
def result_of():
    def result_of(*pages, contacts=True, name="Dana Whitlock"):
        rows = [{"text": page} if isinstance(page, str) else page for page in pages]
        rows = [{"id": str(number), **row} for number, row in enumerate(rows, 1)]
        return namesakes.disambiguate(name, rows, method=OnePerson(), contacts=contacts)

    return result_of


@pytest.fixture(scope="session")
def facts_of(result_of):
    def facts_of(*pages, **options):
        (person,) = result_of(*pages, **options).people
        return {key: [fact.value for fact in facts] for key, facts in person.profile.items()}

    return facts_of
