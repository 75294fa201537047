"""The people, places, organisations, phrases and sites that mark each person's pages."""

import math
from collections import Counter
from collections.abc import Callable, Sequence

from namesakes.entries import Entry
from namesakes.language.urls import host
from namesakes.statements import NEARBY

HEADINGS = ("people", "places", "organisations", "phrases", "sites")
_HEADING_OF = {
    **dict.fromkeys(("person", "coauthor", "mentor"), "people"),
    **dict.fromkeys(("place", "location", "birthplace"), "places"),
    **dict.fromkeys(("organisation", "affiliation", "school"), "organisations"),
}
_MOST = 8

Related = dict[str, tuple[str, ...]]


def related_of(
    groups: Sequence[Sequence[Entry]], shows: Callable[[str, str], bool]
) -> list[Related]:
    """Ranked by pages × log(1 + people / people who have it), then by nearness to the name.

    Besides the `HEADINGS` there are single "words", which labels fall back on.
    """
    counts = [_counts(group) for group in groups]
    holders = Counter(topic for own in counts for topic in own)
    related = []
    for own in counts:
        scored = sorted(own, key=lambda t: -own[t][0] * math.log(1 + len(groups) / holders[t]))
        ranked: dict[str, list[str]] = {heading: [] for heading in (*HEADINGS, "words")}
        for topic in scored:
            heading, written = topic[0], own[topic][1]
            if len(ranked[heading]) < _MOST and shows(heading, written):
                ranked[heading].append(written)
        related.append({heading: tuple(topics) for heading, topics in ranked.items()})
    return related


def _counts(group: Sequence[Entry]) -> dict[tuple[str, str], tuple[int, str]]:
    """For each heading and topic, its number of entries and its first spelling."""
    counts: dict[tuple[str, str], tuple[int, str]] = {}
    for entry in group:
        named = (s for s in entry.stated(*_HEADING_OF) if s.confidence >= NEARBY)
        topics = [(_HEADING_OF[s.prop], s.text) for s in named]
        topics += (*entry.topics, ("sites", host(entry.page.url)))
        for key, written in {
            (h, text.lower().rstrip(".")): text for h, text in topics if text
        }.items():
            count, first = counts.get(key, (0, written))
            counts[key] = count + 1, first
    return counts
