"""Whether a group of entries is a person or a thing that carries the name."""

from collections import Counter
from collections.abc import Sequence

from namesakes.entries import Entry, Kind


def kind_of(group: Sequence[Entry]) -> Kind:
    """The commonest stated kind, if a quarter of the entries state it. Most state none."""
    stated = Counter(entry.identity.kind for entry in group if entry.identity.kind)
    for kind, count in stated.most_common(1):
        if 4 * count >= len(group):
            return kind
    return "person"
