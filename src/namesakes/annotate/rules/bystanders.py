"""People who stand in a text without a name, and whom a later "he" or "who" may mean."""

import re
from collections.abc import Iterator
from functools import lru_cache

from namesakes.language.sentences import Span
from namesakes.language.vocabulary import FUNCTION_WORDS, KIN_NOUNS
from namesakes.values.occupation import is_occupation

_PERSONS = KIN_NOUNS | set("man woman boy girl friend colleague victim suspect client boss".split())
_PHRASE = re.compile(r"(?:\b(?:[Aa]n?|[Tt]he|[Hh]is|[Hh]er)|['’]s)(?=((?: [a-z-]+\b){1,3}))")
# "is a vet", "as the mayor" and "Ann Lee, a vet" describe someone who is there already.
_DESCRIBES = re.compile(
    r"(?:\b(?:is|was|am|as|be|been|being|bec[ao]mes?|remains|and|also|now|[a-z]+ly)|[,(:–—-]) ?$"
)


@lru_cache(maxsize=1 << 8)
def bystanders_in(text: str) -> tuple[Span, ...]:
    """Each "the mayor", "her coach" or "'s lawyer"."""
    return tuple(
        span for span in _people(text) if not _DESCRIBES.search(text, max(0, span[0] - 16), span[0])
    )


def _people(text: str) -> Iterator[Span]:
    for phrase in _PHRASE.finditer(text):
        stop = phrase.end()
        for word in phrase[1].split():
            stop += 1 + len(word)
            if word in FUNCTION_WORDS:
                break
            if word in _PERSONS or is_occupation(word):
                # With a name after it, it is that person's title.
                if (
                    not text[stop + 1 : stop + 2].isupper()
                    or text[stop] != " "
                    or word in KIN_NOUNS
                ):
                    yield phrase.start(), stop
                break
