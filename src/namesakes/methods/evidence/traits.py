"""All that the method takes from one entry alone. A case keeps it."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from namesakes.cache import NO_CACHE, Cache, CachedStep
from namesakes.entries import Entry, entry_key
from namesakes.language.embedding import DIMENSIONS, Vectors
from namesakes.language.stems import is_english
from namesakes.methods.evidence.hashed import TERM, Terms, distinct, pair_ids
from namesakes.methods.evidence.styles import Style, style_of
from namesakes.methods.evidence.terms import KINDS, Wording, Words
from namesakes.portions import InPortions

_YEAR = re.compile(r"[12](?<![^\W_].)(?:(?<=1)[5-9]|(?<=2)0)\d\d(?![0-9A-Za-z])")
_MALE, _FEMALE = ("he", "his", "him", "mr"), ("she", "her", "mrs", "ms")
_SHORT_PAGE = 3000
_FEW_WORDS = 3


@dataclass(frozen=True)
class Traits:
    terms: dict[str, Terms]
    """Each of `KINDS`, and the `shingles` by which copies are found."""
    embedding: Vectors
    role: Vectors
    """The embedding of the words beside the name, which mostly give a title or a role."""
    names: dict[str, float]
    """The page's main capitalised words, folded, by which pages in two languages are compared."""
    style: Style
    years: tuple[float, float]
    """The earliest and latest year near the name, outliers aside; infinite where there is none."""
    gender: float
    """From −1 (only she and her stand by the name) to 1 (only he and his)."""


def traits_of(entries: Sequence[Entry], cache: Cache = NO_CACHE) -> list[Traits]:
    compute = InPortions("Gathering evidence", lambda new: list(map(_traits, new)), _dump, _load)
    return cache.run(CachedStep("traits", compute, entry_key, _dump, _load), entries)


def _traits(entry: Entry) -> Traits:
    wording = Wording(entry)
    layers = wording.layers
    dated = layers.content if len(layers.content) < _SHORT_PAGE else layers.near
    years = sorted(map(float, _YEAR.findall(dated)))
    outliers = len(years) // 5
    close = wording.words(layers.close).written if is_english(entry.page.language) else []
    male, female = (sum(map(close.count, pronouns)) for pronouns in (_MALE, _FEMALE))
    terms = {kind: wording.bag(kind).terms for kind in KINDS}
    return Traits(
        terms=terms | {"shingles": _shingles(wording.words(layers.near))},
        embedding=_embedding(wording, wording.key_words, _FEW_WORDS),
        role=_embedding(wording, wording.words_beside, 0),
        names=wording.key_names(),
        style=style_of(entry),
        years=(years[outliers], years[-1 - outliers]) if years else (-np.inf, np.inf),
        gender=(male - female) / (male + female + 1),
    )


def _shingles(words: Words) -> Terms:
    ids = words.terms["id"][words.terms["id"] != 0]
    first, _ = distinct(paired := pair_ids(ids[:-1], ids[1:]))
    shingles = np.ones(len(first), TERM)
    shingles["id"] = paired[first]
    return shingles


def _embedding(wording: Wording, words: dict[str, float], few: int) -> Vectors:
    """Two texts of a few words are often alike by chance, so they get short vectors."""
    vector, said = wording.embedding(words), len(words)
    scale = (said / max(1, said + few)) ** 0.5 / max(float(np.linalg.norm(vector)), 1e-6)
    return vector * np.float32(scale)


def _dump(traits: Traits) -> bytes:
    """One line of JSON, then the arrays."""
    head = vars(traits) | {"terms": {kind: len(terms) for kind, terms in traits.terms.items()}}
    del head["embedding"], head["role"]
    arrays = traits.embedding, traits.role, *traits.terms.values()
    return b"".join([json.dumps(head).encode(), b"\n", *(one.tobytes() for one in arrays)])


def _load(entry: Entry, stored: bytes) -> Traits:
    line, _, rest = stored.partition(b"\n")
    embedding, role = np.frombuffer(rest, np.float32, 2 * DIMENSIONS).reshape(2, -1)
    head, left, terms = json.loads(line), np.frombuffer(rest[2 * role.nbytes :], TERM), {}
    for kind, count in head["terms"].items():
        terms[kind], left = left[:count], left[count:]
    head |= {"terms": terms, "style": Style(*head["style"]), "years": tuple(head["years"])}
    return Traits(embedding=embedding, role=role, **head)
