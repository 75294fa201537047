import re

import pytest

from namesakes.language.entities import Entity

KNOWN = {
    **dict.fromkeys(["Ann Q. Lee", "Ann Lee", "Lee", "Bo", "Cy"], "person"),
    **dict.fromkeys(["Oslo", "Rome"], "place"),
    "Acme": "organisation",
}


class ListedTagger:
    """A user's own tagger. It knows the names in `KNOWN`."""

    def __init__(self):
        self.calls = 0

    def tag(self, sentences):
        self.calls += 1
        matches = (re.finditer("|".join(KNOWN), sentence) for sentence in sentences)
        return [[Entity(*match.span(), KNOWN[match[0]]) for match in own] for own in matches]


@pytest.fixture
def listed_tagger():
    return ListedTagger()
