"""Whether a group of entries is a person or a thing that carries the name."""

from collections import Counter
from collections.abc import Sequence

from namesakes.entries import BearerKind, Entry


def kind_of(group: Sequence[Entry]) -> BearerKind:
    """The commonest stated kind, if a quarter of the entries state it. Most state none."""
    stated = Counter(filter(None, (entry.kind for entry in group)))
    for kind, count in stated.most_common(1):
        if 4 * count >= len(group):
            return kind
    return "person"
