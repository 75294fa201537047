"""How firmly each entry says each part of the known text of its bearer, from 0 to 1."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from namesakes.entries import Field
from namesakes.language.urls import canonical
from namesakes.lookup.matching import AKIN, Hit, Matcher, Text
from namesakes.lookup.query import Part
from namesakes.lookup.reader import FAR, NAME_REACH, NEAR, STATED, WORD_REACH, Reader
from namesakes.lookup.vocabulary import NOT_ONLY_STATES, PLATFORMS
from namesakes.profiles.occupations import is_occupation

_IN_PROFILE = 0.8


class Holding(NamedTuple):
    """The best place for a part in one entry."""

    strength: float = 0.0
    written: str = ""
    field: Field | None = None
    """None if it comes from a link or from the profile, and so has no offsets."""
    start: int = 0
    end: int = 0
    fidelity: float = 0.0


def holdings_of(parts: Sequence[Part], readers: Sequence[Reader]) -> dict[Part, list[Holding]]:
    """For each part, every entry's holding. Words that no one has together count one by one."""
    found: dict[Part, list[Holding]] = {}
    name_words = readers[0].entry.name.words if readers else frozenset()
    for part in parts:
        if part.sort == "address":
            found[part] = [Holding(_address(part.words[0].key, r), part.written) for r in readers]
            continue
        matcher, pieces = Matcher(part, name_words), part.pieces()
        whole = [strongest(_holdings(matcher, reader)) for reader in readers]
        if len(pieces) > 1 and all(holding.strength < NEAR for holding in whole):
            found |= holdings_of(pieces, readers)
        elif "or" in part.cues and found:
            either = found[next(reversed(found))]
            either[:] = map(strongest, zip(either, whole, strict=True))
        else:
            found[part] = whole if part.sort in ("role", "place") else _exact_first(whole)
    return found


def strongest(holdings: Iterable[Holding]) -> Holding:
    return max(holdings, key=lambda holding: holding.strength, default=Holding())


def _holdings(matcher: Matcher, reader: Reader) -> Iterator[Holding]:
    is_role = matcher.part.sort == "role"
    for field, text in reader.texts.items():
        for hit in matcher.hits(text):
            written = text.written[hit.start : hit.end]
            is_name = len(matcher.part.terms) > 1 or (not is_role and written[0].isupper())
            nearness = reader.nearness(field, hit, NAME_REACH if is_name else WORD_REACH)
            if nearness > FAR and reader.is_of_other(field, hit, is_role):
                nearness = FAR
            if written.lower() in PLATFORMS and not _is_employer(reader, field, hit):
                continue
            if (
                matcher.part.place
                and written.lower() in NOT_ONLY_STATES
                and reader.follows_name(field, hit)
            ):
                continue  # Ann Lee, MD need not be in Maryland
            yield Holding(nearness * hit.fidelity, " ".join(written.split()), field, *hit)
    for value in sorted(value for values in reader.facts.values() for value in values):
        for hit in matcher.hits(Text(value)):
            yield Holding(
                _IN_PROFILE * hit.fidelity, value[hit.start : hit.end], fidelity=hit.fidelity
            )


def _is_employer(reader: Reader, field: Field, hit: Hit) -> bool:
    """Having a page on LinkedIn, or in Google Scholar, is not working there."""
    text = reader.texts[field].lowered
    if text.endswith((" at ", "@", "@ ", " for ", " of ", " joined ", " joins "), 0, hit.start):
        return True
    following = text[hit.end : hit.end + 40].partition("\n")[0].split()[:2]
    before_role = any(is_occupation(word.rstrip(",")) and word != "scholar" for word in following)
    before_role = before_role and not text.endswith(" on ", 0, hit.start)
    return before_role or reader.follows_name(field, hit)


def _exact_first(holdings: list[Holding]) -> list[Holding]:
    """Once a page has "Washington Senators", a senator in Washington is no longer meant."""
    if not any(holding.fidelity > AKIN and holding.strength for holding in holdings):
        return holdings
    # A violinist does play the violin.
    loose = (h.fidelity <= AKIN and not is_occupation(h.written) for h in holdings)
    return [
        h._replace(strength=h.strength * AKIN) if is_loose else h
        for h, is_loose in zip(holdings, loose, strict=True)
    ]


def _address(address: str, reader: Reader) -> float:
    """An e-mail address, or a site that the page lies in, names or links to."""
    page, whole = reader.entry.page, not reader.entry.listing
    wanted = address if "@" in address else canonical(address)
    if whole and (address in page.emails or _lies_under(page.url.lower(), wanted)):
        return 1.0
    written = (
        w for text in reader.texts.values() if wanted in text.lowered for w in text.lowered.split()
    )
    if any(_lies_under(word.strip("<>()[],;.\"'"), wanted) for word in written):
        return STATED
    return NEAR if whole and any(_lies_under(link.lower(), wanted) for link in page.links) else 0.0


def _lies_under(url: str, address: str) -> bool:
    own = f".{canonical(url)}/" if address.partition("/")[0] in url else ""
    return own.startswith(f".{address}/") or own.partition("/")[0].endswith(f".{address}")
