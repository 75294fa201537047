"""Collections as if their pages were in several languages. No labelled ones may be fitted on.

Between two made-up languages no wording survives, some names and particulars do, and the subject
is blurred.
"""

import random
from dataclasses import replace

import numpy as np
from scipy.stats import ortho_group

from namesakes.language.embedding import DIMENSIONS, Vectors
from namesakes.methods.evidence.collection import Collection
from namesakes.methods.evidence.hashed import Terms, term_id
from namesakes.methods.evidence.particulars import Particulars

_SAME_SOUND, _SAME_SPELLING, _STILL_READ = 0.75, 0.35, 0.7
"""The chances that a name or a particular comes through."""
_BLUR = 0.6
_BY_SPELLING = ("near names", "page names")


def translated(collection: Collection, seed: int) -> Collection:
    rng = random.Random(seed)
    count = rng.choice((2, 2, 3, 6))
    chosen = rng.choices(
        range(count), [1 + 3 * rng.random() for _ in range(count)], k=len(collection.entries)
    )
    turns = ortho_group.rvs(DIMENSIONS, size=count, random_state=seed)

    def blurred(vectors: Vectors) -> Vectors:
        turned = np.einsum("rij,rj->ri", turns[chosen], vectors)
        return ((vectors + _BLUR * turned) / np.hypot(1, _BLUR)).astype(np.float32)

    return replace(
        collection,
        terms={
            kind: [_terms_in(n, kind, own) for n, own in zip(chosen, rows, strict=True)]
            for kind, rows in collection.terms.items()
        },
        particulars=[_thinned(own, rng) for own in collection.particulars],
        embeddings=blurred(collection.embeddings),
        roles=blurred(collection.roles),
        names=[_names_in(n, own) for n, own in zip(chosen, collection.names, strict=True)],
        languages=[f"language {n}" for n in chosen],
    )


def _terms_in(language: int, kind: str, terms: Terms) -> Terms:
    if kind == "links":
        return terms
    terms = terms.copy()
    ids = terms["id"] * np.uint64(term_id(f"language {language}") | 1)
    kept = (ids >> np.uint64(48)) < 2**16 * _SAME_SPELLING * (kind in _BY_SPELLING)
    terms["id"] = np.where(kept, terms["id"], ids)
    return terms


def _names_in(language: int, names: dict[str, float]) -> dict[str, float]:
    def sounds_the_same(name: str) -> bool:
        return term_id(f"{language} {name}") < 2**64 * _SAME_SOUND

    return {
        name if sounds_the_same(name) else "bdflmn"[language] + name: weight
        for name, weight in names.items()
    }


def _thinned(particulars: Particulars, rng: random.Random) -> Particulars:
    return {
        family: [one for one in own if rng.random() < _STILL_READ]
        for family, own in particulars.items()
    }
