"""The paper's four components, in order."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from namesakes.cache import Cache
from namesakes.clusters import Clustering, check_size, groups_of
from namesakes.entries import Entry
from namesakes.methods.keyphrase import Keyphrase
from namesakes.methods.keyphrase.documents import documents_of
from namesakes.methods.keyphrase.explanation import KeyphraseExplainer
from namesakes.methods.keyphrase.hierarchy import Labels, agglomerate, split_loose
from namesakes.methods.keyphrase.lists import unlink_listed_people, without_stray_results
from namesakes.methods.keyphrase.outliers import Outliers, find_outliers
from namesakes.methods.keyphrase.svm import reclassify
from namesakes.methods.keyphrase.weights import phrase_space
from namesakes.methods.scores import strongest_links


def cluster(entries: Sequence[Entry], method: Keyphrase, cache: Cache) -> Clustering:
    check_size(entries, method.name)
    documents = documents_of(entries, method.phrase_model, method.min_probability, cache)
    space = phrase_space(documents, method.min_shared)
    unlink_listed_people(space.similarity, entries)
    tree, merged = agglomerate(space.similarity, method.linkage, method.threshold)
    clustered = split_loose(space.similarity, merged, method.min_cosine)
    is_item = np.array([entry.listing is not None for entry in entries])
    outliers = find_outliers(space.vectors, clustered, is_item)
    final = clustered
    if method.reclassify:
        final = reclassify(documents, space, clustered, outliers, method, cache)
    ids = [entry.page.id for entry in entries]
    groups = without_stray_results(groups_of(final.tolist()), entries)
    explainer = KeyphraseExplainer(method, ids, space, tree, clustered, final)
    return Clustering(
        groups=groups,
        affinities=strongest_links(space.similarity),
        clues=explainer.clues,
        reason=explainer.reason,
        possible=tuple(_drawn_to(final[group[0]], outliers, final) for group in groups),
        details=_details(ids, outliers, clustered, final),
    )


def _drawn_to(label: int, outliers: Outliers, final: Labels) -> tuple[int, ...]:
    """The outliers that are nearer to this cluster than to their own, but were not moved to it."""
    drawn = (page for page, nearer in outliers.nearer.items() if label in nearer)
    return tuple(page for page in drawn if final[page] != label)


def _details(ids: list[str], outliers: Outliers, before: Labels, after: Labels) -> dict[str, Any]:
    """People have no ids yet, so a cluster is named by its most central page, which never moves."""
    central = [ids[page] for page in outliers.central]
    return {
        "outliers": [ids[page] for page in outliers.nearer],
        "moved": [
            {"page": ids[page], "from": central[before[page]], "to": central[after[page]]}
            for page in np.flatnonzero(before != after)
        ],
    }
