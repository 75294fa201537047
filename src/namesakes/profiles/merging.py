"""Merges the statements of one person's pages into ranked facts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from namesakes.facts import KEYS, Fact, Source
from namesakes.language.urls import host
from namesakes.pages import Page
from namesakes.profiles.spellings import (
    DATE_KEYS,
    Meaning,
    institution,
    meaning,
    rules_out,
    says_less,
)

_SHARED_ENDINGS = frozenset("ac co com edu gov net org or ne github blogspot wordpress".split())
_COPIED_FROM = 100
"""Two sites with the same quotation of this many characters are taken to copy each other."""
_MOST_COMPARED = 60


@dataclass
class _Claim:
    meaning: Meaning
    fullest: str
    sources: list[tuple[Page, Source]] = field(default_factory=list)


def profile_of(stated: Iterable[tuple[str, Page, Source]]) -> dict[str, tuple[Fact, ...]]:
    """`stated` gives each statement's key and page, in the order of the pages."""
    claims: dict[str, dict[Meaning, _Claim]] = {key: {} for key in KEYS}
    for key, page, source in stated:
        if parts := meaning(key, source.text):
            claims[key].setdefault(parts, _Claim(parts, source.text)).sources.append((page, source))
    return {key: _facts(key, list(own.values())) for key, own in claims.items() if own}


def _facts(key: str, claims: list[_Claim]) -> tuple[Fact, ...]:
    claims = _absorbed(key, claims) if claims[1:] else claims
    claims.sort(key=lambda claim: _support(claim.sources), reverse=True)
    rivals = claims[:_MOST_COMPARED] if key in (*DATE_KEYS, "birthplace") else []
    return tuple(
        Fact(
            _value(key, claim),
            _one_for_each_page(claim),
            clash=any(rules_out(key, claim.fullest, other.fullest) for other in rivals),
        )
        for claim in claims
    )


def _absorbed(key: str, claims: list[_Claim]) -> list[_Claim]:
    """A short form joins a fuller one, unless it could be short for two."""
    kept: list[_Claim] = []
    for claim in sorted(claims, key=lambda c: (-len(c.meaning), -sum(map(len, c.meaning)))):
        fuller = [
            k for k in kept[:_MOST_COMPARED] if says_less(key, claim.meaning, k.meaning, k.fullest)
        ]
        if len(fuller) == 1:
            fuller[0].sources += claim.sources
        else:
            kept.append(claim)
    order = {id(claim): position for position, claim in enumerate(claims)}
    return sorted(kept, key=lambda claim: order[id(claim)])


def _support(sources: Sequence[tuple[Page, Source]]) -> tuple[int, int]:
    """Independent sites, then pages."""
    if len(sources) == 1:
        return 1, 1
    first_site: dict[str, str] = {}
    sites = set()
    for page, source in sources:
        site = site_of(page.url) or page.key
        copied = len(source.quote) >= _COPIED_FROM
        sites.add(first_site.setdefault(source.quote, site) if copied else site)
    return len(sites), len({page.id for page, _ in sources})


@lru_cache(maxsize=1 << 13)
def site_of(url: str) -> str:
    """The part of the host that one owner holds: reed.edu for library.reed.edu."""
    labels = host(url).split(".")
    return ".".join(labels[-3 if labels[-2:-1] and labels[-2] in _SHARED_ENDINGS else -2 :])


def _value(key: str, claim: _Claim) -> str:
    """The best supported spelling. An occupation may be a shorter form; all else is the fullest."""
    spellings: dict[str, list[tuple[Page, Source]]] = {}
    for page, source in claim.sources:
        if key == "occupation" or meaning(key, source.text) == claim.meaning:
            text = institution(source.text) if key in ("affiliation", "school") else source.text
            spellings.setdefault(text, []).append((page, source))

    def merit(text: str) -> tuple[bool, tuple[int, int], int]:
        plain = not text.isupper() and (key != "other_name" or "," not in text)
        return plain, _support(spellings[text]), len(text)

    return max(spellings, key=merit) if len(spellings) > 1 else next(iter(spellings))


def _one_for_each_page(claim: _Claim) -> tuple[Source, ...]:
    """Those that state it most fully come first."""
    sources: dict[str, Source] = {}
    for _, source in claim.sources:
        sources.setdefault(source.page, source)
    return tuple(sources.values())
