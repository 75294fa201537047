"""Merges the statements of one person's pages into ranked facts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from namesakes.facts import KEYS, Fact, Source
from namesakes.pages import Page
from namesakes.values.organisation import institution
from namesakes.values.site import registered_domain

_HAPPEN_ONCE = ("date_of_birth", "date_of_death", "birthplace")
_COPIED_FROM = 100
"""Two sites with the same quotation of this many characters are taken to copy each other."""
_MOST_COMPARED = 60

_Cited = list[tuple[Page, Source]]


@dataclass
class _Claim:
    value: Any
    exact: _Cited = field(default_factory=list)
    shorter: _Cited = field(default_factory=list)
    """The sources that give only a part of the value."""


def profile_of(stated: Iterable[tuple[str, Any, Page, Source]]) -> dict[str, tuple[Fact, ...]]:
    """`stated` gives each statement's key, value and page, in the order of the pages."""
    claims: dict[str, dict[Any, _Claim]] = {key: {} for key in KEYS}
    for key, value, page, source in stated:
        claims[key].setdefault(value, _Claim(value)).exact.append((page, source))
    return {key: _facts(key, list(own.values())) for key, own in claims.items() if own}


def _facts(key: str, claims: list[_Claim]) -> tuple[Fact, ...]:
    claims = _absorbed(claims)
    claims.sort(key=lambda claim: _support(claim.exact + claim.shorter), reverse=True)
    rivals = claims[:_MOST_COMPARED] if key in _HAPPEN_ONCE else []
    return tuple(
        Fact(
            _spelling(key, claim),
            _one_for_each_page(claim),
            clash=any(claim.value.compare(other.value).conflicts for other in rivals),
        )
        for claim in claims
    )


def _absorbed(claims: list[_Claim]) -> list[_Claim]:
    """A short form joins a fuller one, unless it could be short for two."""
    compared = claims[:_MOST_COMPARED]
    fuller = [[o for o in compared if claim.value.abbreviates(o.value)] for claim in claims]
    fullest = {id(claim) for claim, own in zip(claims, fuller, strict=True) if not own}
    kept = []
    for claim, own in zip(claims, fuller, strict=True):
        if len(heirs := [other for other in own if id(other) in fullest]) == 1:
            heirs[0].shorter += claim.exact
        else:
            kept.append(claim)
    return kept


def _support(sources: Sequence[tuple[Page, Source]]) -> tuple[int, int]:
    """Independent sites, then pages."""
    if len(sources) == 1:
        return 1, 1
    first_site: dict[str, str] = {}
    sites = set()
    for page, source in sources:
        site = registered_domain(page.url) or page.key
        copied = len(source.quote) >= _COPIED_FROM
        sites.add(first_site.setdefault(source.quote, site) if copied else site)
    return len(sites), len({page.id for page, _ in sources})


def _spelling(key: str, claim: _Claim) -> str:
    """The best supported. An occupation may be a shorter form; all else is the fullest."""
    spellings: dict[str, _Cited] = {}
    for page, source in claim.exact + (claim.shorter if key == "occupation" else []):
        text = institution(source.text) if key in ("affiliation", "school") else source.text
        spellings.setdefault(text, []).append((page, source))

    def merit(text: str) -> tuple[bool, tuple[int, int], int]:
        plain = not text.isupper() and (key != "other_name" or "," not in text)
        return plain, _support(spellings[text]), len(text)

    return max(spellings, key=merit) if len(spellings) > 1 else next(iter(spellings))


def _one_for_each_page(claim: _Claim) -> tuple[Source, ...]:
    """Those that state it most fully come first."""
    sources: dict[str, Source] = {}
    for _, source in claim.exact + claim.shorter:
        sources.setdefault(source.page, source)
    return tuple(sources.values())
