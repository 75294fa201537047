"""The six styles of text, in which the same overlap means different things.

A shared subject says much about two biographies, and little about two stories that each name
someone in passing. A style is a matter of degree, so that no page sits on an edge.
"""

from bisect import bisect_left
from typing import NamedTuple

import numpy as np

from namesakes.entries import Entry
from namesakes.language.stems import english_length
from namesakes.methods.evidence.layers import SNIPPET
from namesakes.methods.scores import Floats
from namesakes.pages import Block

STYLES = ("byline", "snippet", "unnamed", "page", "prose, in passing", "prose, as subject")
_PARAGRAPH, _WRAPPED_LINE = 120, 55
_UNNAMED = 0.65
"""The rest counts as any page, so that both styles learn from these."""


class Style(NamedTuple):
    """Each is from 0 to 1."""

    byline: float
    """A short paper, talk or profile that gives the name with its co-authors or employer."""
    brief: float
    """A snippet, a line of a list, or a page that says hardly more."""
    unnamed: float
    """The name is only in the title or snippet, so nothing shows which of the text is about it."""
    prose: float
    """Running text with the name in it, as against a table or a shop's page."""
    subject: float
    """The name is in the title, or keeps coming back."""

    @property
    def mixture(self) -> tuple[float, ...]:
        """Stick-breaking weights: each style but the last takes this share of what is left."""
        return self.byline, self.brief, self.unnamed, 1 - self.prose, 1 - self.subject


def style_of(entry: Entry) -> Style:
    if entry.listing:
        return Style(0.0, 1.0, 0.0, 0.0, 0.0)
    page = entry.page
    starts = [m.start for m in entry.mentions if m.field == "text"]
    body = [block for block in page.blocks if block.role == "content"]
    paragraphs = [block for block in body if _is_paragraph(block, page.language)]
    named = any(bisect_left(starts, b.start) < bisect_left(starts, b.end) for b in paragraphs)
    sizes = [sum(b.end - b.start for b in blocks) for blocks in (body, paragraphs)]
    if not body and english_length(len(page.snippet), page.language) > SNIPPET:
        # Some services give a whole passage as the snippet.
        starts = [m.start for m in entry.mentions if m.field == "snippet"]
        named, sizes = bool(starts), [len(page.snippet)] * 2
    length, prose = (english_length(size, page.language) for size in sizes)
    in_1000_characters = len(starts) * 1000 / min(max(length, 1000), 10_000)
    titled = any(m.field == "title" for m in entry.mentions)
    return Style(
        byline=_has_byline(entry) * (1 - _ramp(len(entry.page.text), 2500, 5000)),
        brief=1 - _ramp(length, 200, 700),
        unnamed=_UNNAMED * (not starts),
        prose=named * _ramp(prose, 300, 800) * _ramp(prose / (length + 1), 0.15, 0.5),
        subject=1.0 if titled else _ramp(in_1000_characters, 0.7, 2.5) * _ramp(len(starts), 1, 3),
    )


def style_shares(mixture: Floats, other_mixture: Floats) -> Floats:
    """How much of each style a pair has, along the first axis. The less telling side decides."""
    claims = np.maximum(mixture, other_mixture)
    shares = np.empty((len(STYLES), *claims.shape[1:]))
    shares[-1] = 1
    for style, claim in enumerate(claims):
        shares[style] = shares[-1] * claim
        shares[-1] -= shares[style]
    return shares


def _has_byline(entry: Entry) -> bool:
    """Whether the first or second line with the name only gives co-authors or an employer."""
    text = entry.page.text
    for mention in [m for m in entry.mentions if m.field == "text"][:2]:
        for found in entry.stated("coauthor", "affiliation"):
            if (
                found.span
                and found.span.field == "text"
                and found.span.start - mention.end in (1, 2)
            ):
                return found.prop == "coauthor" or text[found.span.end : found.span.end + 1] == "\n"
            if found.prop == "coauthor" and found.span and 0 < mention.start - found.span.end < 7:
                return True
    return False


def _is_paragraph(block: Block, language: str) -> bool:
    length = english_length(block.end - block.start, language)
    return length > (_WRAPPED_LINE if block.tag == "text" else _PARAGRAPH)


def _ramp(value: float, low: float, high: float) -> float:
    return min(1.0, max(0.0, (value - low) / (high - low)))
