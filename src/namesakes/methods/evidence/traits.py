"""All that the method takes from one entry alone. A case keeps it."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from namesakes.cache import NO_CACHE, Cache, CachedStep
from namesakes.entries import Entry, entry_key
from namesakes.language.words import words
from namesakes.methods.evidence.hashed import TERM, Terms, hashed
from namesakes.methods.evidence.styles import Style, style_of
from namesakes.methods.evidence.terms import KINDS, Wording
from namesakes.progress import track

_YEAR = re.compile(r"(?:1[5-9]|20)\d\d")
_MALE, _FEMALE = ("he", "his", "him", "mr"), ("she", "her", "mrs", "ms")
_SHORT_PAGE = 3000
_WORTH_PASSAGES = 0.5

Announce = Callable[[Sequence[str]], object]


@dataclass(frozen=True)
class Traits:
    terms: dict[str, Terms]
    """Each of `KINDS`, and the `shingles` by which copies are found."""
    passages: list[str]
    """For the encoder. Key words serve, but prose about the person with no title adds some text."""
    style: Style
    years: tuple[float, float]
    """The earliest and latest year near the name, outliers aside; infinite where there is none."""
    gender: float
    """From −1 (only she and her stand by the name) to 1 (only he and his)."""
    foreign: bool


def traits_of(
    entries: Sequence[Entry], announce: Announce = len, cache: Cache = NO_CACHE
) -> list[Traits]:
    def compute(new: Sequence[Entry]) -> list[Traits]:
        found = []
        for entry in track(new, "Gathering evidence", len(new)):
            found.append(_traits(entry))
            announce(found[-1].passages)
        return found

    return cache.run(CachedStep("traits", compute, entry_key, _dump, _load), entries)


def _traits(entry: Entry) -> Traits:
    wording, style = Wording(entry), style_of(entry)
    near, close = words(wording.layers.near), words(wording.layers.close)
    shingles = dict.fromkeys(map(" ".join, pairwise(near)), 1.0)
    content = wording.layers.content
    dated = words(content) if len(content) < _SHORT_PAGE else near
    years = sorted(map(float, filter(_YEAR.fullmatch, dated)))
    outliers = len(years) // 5
    male, female = (sum(map(close.count, pronouns)) for pronouns in (_MALE, _FEMALE))
    needs_more = style.prose * style.subject > _WORTH_PASSAGES and not entry.page.title
    passages = wording.passages() if needs_more else []
    return Traits(
        terms={kind: hashed(wording.bag(kind)) for kind in KINDS} | {"shingles": hashed(shingles)},
        passages=[wording.key_words(), *passages],
        style=style,
        years=(years[outliers], years[-1 - outliers]) if years else (-np.inf, np.inf),
        gender=(male - female) / (male + female + 1),
        foreign=entry.page.language not in ("", "en"),
    )


def _dump(traits: Traits) -> bytes:
    """One line of JSON, then the terms."""
    head = vars(traits) | {"terms": {kind: len(terms) for kind, terms in traits.terms.items()}}
    return b"".join([json.dumps(head).encode(), b"\n", *map(bytes, traits.terms.values())])


def _load(entry: Entry, stored: bytes) -> Traits:
    line, _, rest = stored.partition(b"\n")
    head, left, terms = json.loads(line), np.frombuffer(rest, TERM), {}
    for kind, count in head["terms"].items():
        terms[kind], left = left[:count], left[count:]
    head |= {"terms": terms, "style": Style(*head["style"]), "years": tuple(head["years"])}
    return Traits(**head)
