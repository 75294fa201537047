"""The default method: learned, additive evidence for and against one person."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from namesakes.cache import NO_CACHE, Cache
from namesakes.clusters import Clustering
from namesakes.entries import Entry
from namesakes.settings import Tunable, setting


@dataclass(frozen=True, kw_only=True)
class Evidence(Tunable):
    """Scores each pair of entries, then merges the best-supported groups while none clash."""

    name: ClassVar[str] = "evidence"
    split_lists: ClassVar[bool] = True

    strictness: float = setting(
        0.0,
        "Raise it to split more and risk fewer strangers, lower it to merge more.",
        within=(-5, 5),
    )

    def cluster(self, entries: Sequence[Entry], cache: Cache = NO_CACHE) -> Clustering:
        from namesakes.methods.evidence.collection import collect
        from namesakes.methods.evidence.decision import decide
        from namesakes.methods.evidence.model import shipped_model

        return decide(collect(entries, cache), shipped_model(), self.strictness)
