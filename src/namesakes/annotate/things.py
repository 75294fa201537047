"""Ships, schools and other things that carry a person's name."""

import re
from typing import cast

from namesakes.entries import BearerKind
from namesakes.language.lexicon import word_table

_VESSEL = "ship|vessel|freighter|steamer|steamship|schooner|tanker|destroyer|frigate|ferry"
_SHIP_BEFORE = re.compile(
    r"\b(?:(?:U\.?S\.?S|S\.?S|HMS|RMS|MV|USNS|HMAS|HMCS|USCGC)\.?"
    rf"|(?i:(?:{_VESSEL})(?: ss| name:?)?))\s$"
)
_SHIP_AFTER = re.compile(
    rf"(?i)(?:,| was| is) an? (?:[\w-]+ ){{0,4}}(?:{_VESSEL})(?=[^\w' ]| (?:that|of|in|built)\b)"
)
_KIND_OF_WORD = cast("dict[str, BearerKind]", word_table("things"))
_QUALIFIERS = "memorial|presidential|high|middle|primary|international|public|state|field"
_ROLES = (
    "manager|director|teacher|president|secretary|officer|coach|principal|professor|lecturer|"
    "student|head|chair|chairman|founder|owner|member|fellow|winner|winning|recipient|stats"
)
_THING_AFTER = re.compile(
    rf"(?i),? (?:(?:{_QUALIFIERS}) ){{0,2}}({'|'.join(_KIND_OF_WORD)})\b( (?:of|for)\b)?"
    # A role after the word makes it a job: Fund Manager, High School Teacher, Award Winning.
    rf"(?![ -](?:{_ROLES})\b)"
)
_PLACE_BEFORE = re.compile(r"(?<![A-Z][a-z]\w )\b(?:Camp|Fort|Hotel|Lake|Mount|Port) $")
_DEDICATED = re.compile(r"\b(?:King|Queen|Prince|Saint|St\.?|[Mm]asonic) $")
_NUMBERED = re.compile(r"(?i),? ?(?:no\.? ?|#)\d")
_NUMBERED_BODY = re.compile(r" (?:Masonic Lodge|(?:Lodge|Camp|Post|Chapter),? (?:No\.? ?|#)\d)")
BODIES = frozenset("camp church hall house inn lodge temple".split())
"""Surnames that are also the last word of a thing's name."""


def thing_named(before: str, surname: str, after: str) -> BearerKind | None:
    """The kind of thing, given the text before and after a mention."""
    if _NUMBERED_BODY.match(after) or (
        surname in BODIES and (_NUMBERED.match(after) or _DEDICATED.search(before))
    ):
        return "organisation"
    if _PLACE_BEFORE.search(before):
        return "place"
    if _SHIP_BEFORE.search(before) or _SHIP_AFTER.match(after):
        return "ship"
    thing = _THING_AFTER.match(after)
    if not thing or thing[1][0].islower():
        return None
    word = thing[1].lower()
    # Without "the", "Ann Lee School of Law" is a professor and her faculty, run together.
    # An award is "the Ann Lee Award"; "Ann Lee Award" heads a list of her honours.
    run_together = (thing[2] or _KIND_OF_WORD[word] == "award") and not before.lower().endswith(
        "the "
    )
    affiliation = after[0] == "," and word not in ("inc", "ltd", "llc")
    return None if run_together or affiliation else _KIND_OF_WORD[word]
