"""What an entry says that does not go with the known text."""

import re
from collections.abc import Sequence

from namesakes.language.words import telling_words
from namesakes.lookup import vocabulary
from namesakes.lookup.holding import Holding
from namesakes.lookup.matching import Hit, place_at
from namesakes.lookup.places import Place, place_named
from namesakes.lookup.query import Part
from namesakes.lookup.reader import STATED, Reader

_PLACE = r"((?:New |North |South |West )?[A-Z][A-Za-z]+)"
_ORIGINS = (
    re.compile(
        r"(?:from|[Bb]orn(?: [\w ,]{0,25})? in|native of|raised in|grew up in|[Hh]ometown:?) "
        rf"(?:[A-Z][\w. ]{{2,20}}, )?{_PLACE}"
    ),
    re.compile(rf"{_PLACE}(?:-born| native)"),
)
_POSTING = re.compile(
    r",? (?:(?:in|of) [A-Za-z ]{3,30} )?(?:at|in|from|for|with|based in) (?:the )?"
    r"([A-Z][\w&'’-]+(?: (?:of )?[A-Z][\w&'’-]+){0,4})"
)
_EVENTS = {"born": {"born", "b"}, "died": {"died", "d"}}


def other_year(part: Part, readers: Sequence[Reader]) -> str:
    for event, cues in _EVENTS.items():
        if part.sort == "year" and part.cues & cues:
            years = {getattr(reader.entry.identity, event) for reader in readers} - {None}
            if years and int(part.words[0].key) not in years:
                return f"{event} {min(years)}"
    return ""


def other_origin(part: Part, origins: Sequence[Place]) -> str:
    """A boxer from Ohio who once fought in Texas is not a boxer from Texas."""
    if not part.place:
        return ""
    # That he is from the United States neither bears out Texas nor rules it out.
    telling = [place for place in origins if place == part.place or not part.place.lies_in(place)]
    ruled_out = telling and all(map(part.place.rules_out, telling))
    agreed = any(place.is_local and part.place.lies_in(place) for place in origins)
    return f"from {telling[0].names[0]}" if ruled_out and not agreed else ""


def asks_origin(part: Part) -> bool:
    return part.place is not None and not part.cues.isdisjoint(vocabulary.ORIGINS)


def homes_of(reader: Reader) -> list[Place]:
    """Where the profile has the person live. They may well be said to be from there."""
    pieces = (piece for value in reader.facts.get("location", ()) for piece in value.split(","))
    places = [place for piece in pieces if (place := place_named(piece))]
    # In "Paris, Texas" the state decides.
    return [place for place in places if not place.is_city] or places


def origins_of(reader: Reader) -> list[Place]:
    places = []
    for field, text in reader.texts.items():
        for match in (match for pattern in _ORIGINS for match in pattern.finditer(text.written)):
            place = place_at(text.written, *match.span(1))
            if place and reader.nearness(field, Hit(*match.span())) > STATED:
                places.append(place)
    return places


def other_posting(
    role: Holding, reader: Reader, wanted: Sequence[Part], group: Sequence[Reader]
) -> str:
    """The entry's "lecturer at Malta", if Malta is neither wanted nor known to the group."""
    text = reader.texts[role.field].written if role.field else ""
    posting = _POSTING.match(text, role.end)
    if not posting:
        return ""
    place = place_named(posting[1])
    if place and any(part.place and not part.place.rules_out(place) for part in wanted):
        return ""
    own = telling_words(posting[1], vocabulary.INSTITUTIONS)
    if not own or any(own <= other.words for other in group):
        return ""
    return f"“{text[role.start : posting.end()]}”"
