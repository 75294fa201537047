from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from namesakes.clusters import Clustering, groups_of
from namesakes.entries import Entry
from namesakes.settings import Tunable, setting


@dataclass(frozen=True, kw_only=True)
class Evidence(Tunable):
    name: ClassVar[str] = "evidence"

    strictness: float = setting(
        0.0, "Raise it to split more, lower it to merge more.", within=(-5, 5)
    )

    def cluster(self, entries: Sequence[Entry]) -> Clustering:
        return Clustering(groups_of(entry.page.key for entry in entries))
