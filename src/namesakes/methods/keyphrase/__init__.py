"""Xu, Lu and Liu, "Combining Classification with Clustering for Web Person Disambiguation"."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar

from namesakes.cache import NO_CACHE, Cache
from namesakes.clusters import Clustering
from namesakes.entries import Entry
from namesakes.settings import Tunable, setting

_STEP = 1.5
_LEAST_THRESHOLD = 1e-4


@dataclass(frozen=True, kw_only=True)
class Keyphrase(Tunable):
    """Clusters pages by their key phrases, and then re-classifies the outliers with an SVM.

    It departs from the paper in these ways, each explained where it is made:

    - Each item of a list page is clustered on its own.
    - Link probabilities are smoothed, since most phrases on the web are not in the model.
    - One shared phrase alone does not link two pages.
    - A cluster must be held together by pairs of pages that are clearly alike.
    - A page is left out of its own centroid.
    - The SVM chooses between an outlier's own cluster and those that are nearer.
    - An outlier moves only to a cluster with which it has something in common.
    """

    name: ClassVar[str] = "keyphrase"

    threshold: float = setting(
        0.007,
        "The least cosine at which clusters merge. Raise it to split more.",
        within=(_LEAST_THRESHOLD, 1),
    )
    strictness: float = setting(
        0.0, "Each step multiplies the threshold and min_cosine by 1.5.", within=(-5, 5)
    )
    linkage: str = setting(
        "average", "How two clusters are compared.", among=("average", "single", "complete")
    )
    min_cosine: float = setting(
        0.025, "Split a cluster where no two pages reach this cosine.", within=(0, 1)
    )
    min_probability: float = setting(
        0.05, "The least probability at which a phrase is a key phrase.", within=(0, 1)
    )
    min_shared: int = setting(2, "The fewest phrases that can link two pages.", within=(1, 100))
    split_lists: bool = setting(True, "Whether the items of a list page are clustered one by one.")
    reclassify: bool = setting(True, "Whether to move outliers after clustering.")
    kernel: str = setting(
        "string", "The SVM's kernel.", among=("string", "linear", "polynomial", "rbf")
    )
    sentences: int = setting(
        20, "How many of a page's sentences the string kernel reads.", within=(1, 1000)
    )
    subsequence_length: int = setting(2, "The string kernel's n.", within=(1, 8))
    decay: float = setting(0.9, "The string kernel's λ.", within=(0.01, 1))
    svm_cost: float = setting(1.0, "The SVM's C.", within=(1e-3, 1e4))
    balance: bool = setting(True, "Whether the SVM weighs small clusters as much as large ones.")
    phrase_model: Path | None = setting(
        None, "A model from `namesakes train keyphrases`, in place of the shipped one."
    )

    def cluster(self, entries: Sequence[Entry], cache: Cache = NO_CACHE) -> Clustering:
        from namesakes.methods.keyphrase.steps import cluster

        scale = _STEP**self.strictness
        threshold, min_cosine = (min(cut * scale, 1) for cut in (self.threshold, self.min_cosine))
        threshold = max(threshold, _LEAST_THRESHOLD)
        return cluster(entries, replace(self, threshold=threshold, min_cosine=min_cosine), cache)
