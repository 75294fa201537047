"""Merges the statements of one person's pages into ranked facts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from namesakes.facts import KEYS, Fact, Source
from namesakes.language.vocabulary import NATIONALITIES
from namesakes.pages import Page
from namesakes.statements import Statement
from namesakes.values.organisation import institution
from namesakes.values.site import registered_domain

_HAPPEN_ONCE = ("date_of_birth", "date_of_death", "birthplace")
_COPIED_FROM = 100
"""Two sites with the same quotation of this many characters are taken to copy each other."""
_MOST_COMPARED = 60
_PAST_WEIGHT = 0.3
_OUTNUMBERS = 3
_OF_A_COUNTRY = NATIONALITIES | {"united", "states", "kingdom"}


class SourcedStatement(NamedTuple):
    statement: Statement
    page: Page
    source: Source


@dataclass
class _Claim:
    value: Any
    exact: list[SourcedStatement] = field(default_factory=list)
    variants: list[SourcedStatement] = field(default_factory=list)
    """Those that say a little less than the value, or a little more."""

    @property
    def citations(self) -> list[SourcedStatement]:
        return self.exact + self.variants

    @property
    def past(self) -> bool:
        return all(one.statement.past for one in self.citations)


def profile_of(citations: Iterable[SourcedStatement]) -> dict[str, tuple[Fact, ...]]:
    """`citations` are in the order of the pages."""
    claims: dict[str, dict[Any, _Claim]] = {key: {} for key in KEYS}
    citations = list(citations)
    strangers = _strangers([one for one in citations if one.statement.prop == "date_of_birth"])
    for one in citations:
        key, value = one.statement[:2]
        if key == "date_of_birth" or one.page.id not in strangers:
            claims[key].setdefault(value, _Claim(value)).exact.append(one)
    return {key: _facts(key, list(own.values())) for key, own in claims.items() if own}


def _strangers(births: list[SourcedStatement]) -> set[str]:
    """The pages whose date of birth far more pages rule out. That date stays, to show the clash."""
    years = Counter(year for _, year in {(b.page.id, b.statement.value.year): 0 for b in births})
    if len(years) < 2:
        return set()
    ((year, pages),) = years.most_common(1)
    usual = next(b.statement.value for b in births if b.statement.value.year == year)
    others = [b for b in births if b.statement.value.compare(usual).rules_out]
    outnumbered = {
        b.page.id for b in others if _OUTNUMBERS * years[b.statement.value.year] <= pages
    }
    return outnumbered - {b.page.id for b in births if b.statement.value.year == year}


def _facts(key: str, claims: list[_Claim]) -> tuple[Fact, ...]:
    claims = _absorbed(key, _parties_joined(claims) if key == "affiliation" else claims)
    claims.sort(key=_rank, reverse=True)
    rivals = claims[:_MOST_COMPARED] if key in _HAPPEN_ONCE else []
    return tuple(
        Fact(
            _spelling(key, claim),
            _one_for_each_page(claim),
            clash=any(claim.value.compare(other.value).conflicts for other in rivals),
            past=claim.past,
        )
        for claim in claims
    )


def _rank(claim: _Claim) -> tuple[float, int]:
    sites, pages = _support(claim.citations)
    return sites * (_PAST_WEIGHT if claim.past else 1), pages


def _parties_joined(claims: list[_Claim]) -> list[_Claim]:
    """The Conservatives, and the British Conservative Party, are the Conservative Party."""

    def stem(claim: _Claim) -> tuple[str, ...]:
        own = (word for word in claim.value.words if word != "party" and word not in _OF_A_COUNTRY)
        return tuple(word.removesuffix("s").removesuffix("ic") for word in own)

    named = sorted((c for c in claims if "party" in c.value.words), key=lambda c: len(c.exact))
    parties = {stem(claim): claim for claim in named}
    kept = []
    for claim in claims:
        if (party := parties.get(stem(claim), claim)) is claim:
            kept.append(claim)
        else:
            party.variants += claim.exact
    return kept


def _absorbed(key: str, claims: list[_Claim]) -> list[_Claim]:
    """A short form joins the one fuller form that fits.

    If several do, an occupation takes in its rarer kinds: "novelist" takes "comic novelist".
    """
    compared = claims[:_MOST_COMPARED]
    fuller = [[o for o in compared if _is_short_for(key, c.value, o.value)] for c in claims]
    fullest = {id(claim) for claim, own in zip(claims, fuller, strict=True) if not own}
    gone = set()
    for claim, own in zip(claims, fuller, strict=True):
        heirs = [other for other in own if id(other) in fullest]
        if len(heirs) == 1 and id(heirs[0]) not in gone:
            heirs[0].variants += claim.citations
            gone.add(id(claim))
        elif key == "occupation":
            for kind in heirs:
                if id(kind) not in gone and len(kind.citations) < len(claim.exact):
                    claim.variants += kind.citations
                    gone.add(id(kind))
    return [claim for claim in claims if id(claim) not in gone]


def _is_short_for(key: str, short: Any, full: Any) -> bool:
    if key == "affiliation" and not short.distinctive and full.distinctive:  # the Navy
        return bool(short.words == full.words[-len(short.words) :]) or short.abbreviates(full)
    return bool(short.abbreviates(full))


def _support(sources: Sequence[SourcedStatement]) -> tuple[int, int]:
    """Independent sites, then pages."""
    if len(sources) == 1:
        return 1, 1
    first_site: dict[str, str] = {}
    sites = set()
    for _, page, source in sources:
        site = registered_domain(page.url) or page.key
        copied = len(source.quote) >= _COPIED_FROM
        sites.add(first_site.setdefault(source.quote, site) if copied else site)
    return len(sites), len({one.page.id for one in sources})


def _spelling(key: str, claim: _Claim) -> str:
    """The best supported. An occupation may be a shorter form; all else is the fullest."""
    spellings: dict[str, list[SourcedStatement]] = {}
    for one in claim.citations if key == "occupation" else claim.exact:
        text = _body(one) if key in ("affiliation", "school") else one.source.text
        spellings.setdefault(text, []).append(one)

    def merit(text: str) -> tuple[bool, tuple[int, int], int]:
        plain = not text.isupper() and (key != "other_name" or "," not in text)
        plain = plain and not (key == "occupation" and text.endswith("."))
        return plain, _support(spellings[text]), len(text)

    return max(spellings, key=merit) if len(spellings) > 1 else next(iter(spellings))


def _body(one: SourcedStatement) -> str:
    """Without its department, which the page may put on the line above."""
    span = one.statement.span
    written = getattr(one.page, span.field)[span.start : span.end] if span else one.source.text
    return institution(written.replace(",\n", "\n").replace("\n", ", "))


def _one_for_each_page(claim: _Claim) -> tuple[Source, ...]:
    """Those that state it most fully come first."""
    sources: dict[str, Source] = {}
    for _, _, source in claim.citations:
        sources.setdefault(source.page, source)
    return tuple(sources.values())
