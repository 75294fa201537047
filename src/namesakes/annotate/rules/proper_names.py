"""Reads one value at a given position: a proper name, an organisation or a place."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile

from namesakes.annotate.segments import Extraction, Segment
from namesakes.language.lexicon import word_list
from namesakes.language.sentences import Span
from namesakes.language.vocabulary import (
    AWARDS,
    FIELDS,
    FUNCTION_WORDS,
    KIN_NOUNS,
    MONTHS,
    NATIONALITIES,
    ORGANISATIONS,
    RANKS,
    SCHOOLS,
    UNITS,
    WEB_WORDS,
)
from namesakes.values.date import Date
from namesakes.values.occupation import is_occupation
from namesakes.values.organisation import institution
from namesakes.values.place import Place

_ALSO_IN_NAMES = frozenset("general baker cook mason major head guide justice executive".split())

_CAPITALISED = (
    r"(?:(?:[A-Z]\.){1,4}(?!\w)|(?:St|Mt|Ft|Univ|Dept|Inc|Co|Corp|Ltd)\."
    r"|[A-ZÀ-ÖØ-ÞĀ-Ž][\w&]*(?:[-'’.]\w+)*(?:(?<=s)['’](?= [A-Z]))?)"
)
_JOINERS = frozenset("of for and & the de des du la der van von upon on für".split())
_JOINER = "|".join(sorted(_JOINERS))
_PROPER = re.compile(
    rf"(?:[Tt]he )?({_CAPITALISED}(?: (?:(?:{_JOINER}) ){{0,2}}{_CAPITALISED}){{0,11}})"
)
_ENDS_NAME = FUNCTION_WORDS - {"a", "i", "us", "it", "all", "one"} | WEB_WORDS | {*MONTHS}
_ENDS_NAME |= set("monday tuesday wednesday thursday friday saturday sunday dr mr mrs ms".split())
_CAMPUS = re.compile(
    r"(?:(?<=of California)|(?<=of Texas)|(?<=of Illinois)|(?<=ity College)|(?<=of New York))"
    r"(?:,| at) (?:(?:Los|San|Santa) )?[A-Z][a-z]+(?![a-z]| [A-Z]| of)|, (?:Inc|Ltd|LLC|LLP)\b\.?"
)
_DESCRIBED = re.compile(r"[A-Z]\w+-(?:held|[a-z]+ed) (?=[A-Z])")
_MEMBER_OF = re.compile(r"Member of (?:the Board of (?:Directors|Trustees) of )?")
_SHORT_FORM = re.compile(r" \(([A-Z][A-Za-z]?[A-Z]{1,7})\)")
_NEXT_ORGANISATION = re.compile(r",? (?:at|in|of) |, ")
# After a name these are honours, or the credit of a photograph.
_LETTERS = frozenset(
    """MD DO RN NP PA PE CPA CFA CFP PMP FACS FRCS FRS FRSA LCSW MP QC KC OBE MBE CBE II III IV
    AP AFP""".split()
)
_COUNTRY_CODES = ("us", "usa", "uk")
_LONGEST_COUNTRY = 3
_NO_PUNCTUATION = str.maketrans(dict.fromkeys(',.;:()"“”/', " "))
_CUES = ORGANISATIONS | AWARDS | KIN_NOUNS
_CUES |= set(
    """born died passed married related survived native lives lived based resides resident graduated
    educated studied attended degree doctorate joined founded works worked plays played known
    supervision member served taught elected won""".split()
)
_SIGNS = re.compile(r"[@~]|\d\d\d[-–. )]+\d\d\d|[A-Z][A-Z.]{2}|Ph\.?D|Sc\b|www|, [A-Z][A-Z]\b")
_ANOTHER = re.compile(
    r"(?: \([^()]{1,20}\))?(?: in [A-Z]\w+)?"
    r"(?:,? and (?:(?:later|then|also) )?(?:(?:at|of|for|in) )?|, (?=the [A-Z]))"
)
_KIND_AFTER = re.compile(
    r"(?: \([A-Z]{2,8}\))? (?:project|department|party|army)\b(?! (?:[a-z]+(?:er|or)|chair|head)\b)"
)
_CATEGORIES = FIELDS | set(
    "best biography distinguished drama excellence fiction literature outstanding poetry".split()
)


def may_state(text: str) -> bool:
    """A quick test that spares the tagger most citations and menus."""
    parts = text.lower().translate(_NO_PUNCTUATION).split()
    return (
        not _CUES.isdisjoint(parts) or any(map(is_occupation, parts)) or bool(_SIGNS.search(text))
    )


def words_of(text: str) -> list[str]:
    """One for each stretch between spaces, so that they line up with the written ones."""
    return text.lower().replace(".", "").replace(",", "").split()


def proper_at(segment: Segment, position: int) -> Span | None:
    """The capitalised name that starts here, without its "the"."""
    match = _PROPER.match(segment.text, position)
    if not match or (segment.text.startswith(":", match.end()) and " " not in match[1]):
        return None
    if not (length := _name_length(match[1])):
        return None
    start, end = match.start(1), match.start(1) + length
    for person in segment.strangers() if " and " in match[1] else ():
        if start < person.start < end and segment.text.endswith(" and ", 0, person.start):
            end = person.start - len(" and ")
    if campus := _CAMPUS.match(segment.text, end):
        end = campus.end()
    return None if segment.names_at(start, end) else (start, end)


@lru_cache(maxsize=1 << 12)
def _name_length(run: str) -> int:
    """How much of a run of capitalised words is one name."""
    written, parts = run.split(" "), words_of(run)
    kept = 0
    for position, word in enumerate(parts):
        if word in ("and", "on", "for", "the") and not _goes_on(parts, position):
            break
        if word in _JOINERS:
            continue
        in_name = word in _ALSO_IN_NAMES or not ORGANISATIONS.isdisjoint(parts[position + 1 :][:1])
        # Mountain View, and Lake View School
        in_place = word == "view" and (position + 1 == len(parts) or parts[-1] in ORGANISATIONS)
        if word in ("contact", "student") and position and parts[-1] in ORGANISATIONS:
            continue  # Reed Student Health Center
        ends = word in _ENDS_NAME and not in_place
        if position and written[position - 1].endswith(("'s", "’s")) and word in RANKS:
            break  # Reed College's Senior Tutor
        if ends or (is_occupation(word) and not in_name):
            break
        kept = position + 1
    return len(" ".join(written[:kept]).removesuffix("'s").removesuffix("’s"))


def _goes_on(parts: list[str], position: int) -> bool:
    """School of Art and Design is one name. Yale University and Reed College are two."""
    left, right = parts[:position], parts[position + 1 :]
    heads = ORGANISATIONS | AWARDS
    if parts[position] != "and":
        if not AWARDS.isdisjoint(left[-1:]):  # "won the Reed Prize for Salt" names the book
            return not _CATEGORIES.isdisjoint(right[:1])
        in_field = not heads.isdisjoint(left) and not FIELDS.isdisjoint(right[:1])
        return left[-1:] in (["of"], ["for"], ["on"]) or not heads.isdisjoint(left[-1:]) or in_field
    if right[:1] == ["the"]:
        return False
    if heads.isdisjoint(left):
        return not heads.isdisjoint(right) and SCHOOLS.isdisjoint(right)
    if AWARDS.isdisjoint(left) and right[-1:] == ["medal"]:
        return True
    if left[-1] not in heads and _JOINERS.isdisjoint(left) and SCHOOLS.isdisjoint(parts):
        return True  # Reed Foundation Study and Conference Center
    unfinished = left[-1] not in heads or left[-2:-1] in (["of"], ["on"], ["for"])
    another = {*takewhile(lambda word: word not in _JOINERS, right)} & heads - {"services"}
    return unfinished and "university" not in left and not another


def propers_in(segment: Segment, start: int, end: int) -> Iterator[Span]:
    while match := _PROPER.search(segment.text, start, end):
        span = proper_at(segment, match.start())
        if span:
            yield span
        start = span[1] if span else match.start(1) + len(match[1].partition(" ")[0])


def has_word(segment: Segment, span: Span, among: frozenset[str]) -> bool:
    """Whether it has one of these words, and something more: "the University" names nothing."""
    parts = words_of(segment.text[span[0] : span[1]])
    return len(parts) > 1 and not among.isdisjoint(parts)


def kind_of(segment: Segment, span: Span) -> str | None:
    parts = words_of(segment.text[span[0] : span[1]])
    if not AWARDS.isdisjoint(parts):
        return "award"
    if FIELDS.issuperset(parts):
        return "common"
    if is_country(" ".join(parts)):
        return "place"
    if not ORGANISATIONS.isdisjoint(parts):
        return "organisation" if parts[1:] or parts[0] in ("navy", "army", "senate") else "common"
    return segment.tagged(*span)


def is_country(text: str) -> bool:
    plain = text.lower() not in NATIONALITIES and (len(text) > 3 or text.lower() in _COUNTRY_CODES)
    if not plain or text.count(" ") > _LONGEST_COUNTRY:
        return False
    place = Place.parse(text.upper() if len(text) < 4 else text)
    return place is not None and place.is_country


def organisations_at(
    segment: Segment, position: int, key: str = "affiliation", *, sure: bool = False
) -> Iterator[Extraction]:
    """ "the Kelp Lab (KL) at Reed College". If `sure`, the first need not look like one."""
    while spans := list(_organisations(segment, position, sure)):
        start, end = spans[0][0], spans[-1][1]
        whole = segment.text[start:end]
        # A department and its university are one affiliation.
        yield from (
            Extraction(key, *s) for s in (spans if institution(whole) == whole else [(start, end)])
        )
        if not (joint := _ANOTHER.match(segment.text, end)):
            return
        position, sure = joint.end(), False


def _organisations(segment: Segment, position: int, sure: bool) -> Iterator[Span]:
    first = True
    if member := _MEMBER_OF.match(segment.text, position):
        position = member.end()
    while span := proper_at(segment, position):
        if lower_case := _KIND_AFTER.match(segment.text, span[1]):
            span = span[0], lower_case.end()
        kind = kind_of(segment, span)
        if kind != "organisation" and not (sure and kind not in ("award", "common")):
            return
        listed = not first and segment.text.endswith((", ", " in "), 0, position)
        if listed and not (
            has_word(segment, span, SCHOOLS | UNITS) or segment.text[slice(*span)].isupper()
        ):
            return
        yield span
        first = False
        position, sure = span[1], False
        if short := _SHORT_FORM.match(segment.text, position):
            position = short.end()
        joint = _NEXT_ORGANISATION.match(segment.text, position)
        if not joint or segment.text.startswith(", the ", position):
            return
        position = joint.end()


def employers_beside(segment: Segment, position: int) -> list[Extraction]:
    """With no role to vouch for it, a name beside a person's is as often a publisher or a title."""
    found = list(organisations_at(segment, position))
    if not found:
        return []
    written = segment.text[found[0].start : found[0].end]
    parts = words_of(written)
    initials = any(segment.text[start] == written[0] for start, _ in segment.names)
    acronym = written.isalpha() and written.isupper() and not initials and written not in _LETTERS
    plain = has_word(segment, found[0][1:3], ORGANISATIONS) and word_list("publishers").isdisjoint(
        parts
    )
    return found if plain or acronym else []


def place_at(segment: Segment, position: int, *, sure: bool = False) -> Span | None:
    """A place with its regions: "Eau Claire, Wisconsin"."""
    described = _DESCRIBED.match(segment.text, position)
    span = proper_at(segment, described.end() if described else position)
    kind = span and kind_of(segment, span)
    named = span and (has_word(segment, span, ORGANISATIONS) or kind in ("award", "common"))
    if not span or named or not (kind == "place" or sure) or Date.at(segment.text, span[0]):
        return None
    start, end = span
    if segment.text[end - 1].isdigit():  # a room or a postcode
        return None
    for _ in range(3):
        region = segment.text.startswith(", ", end) and proper_at(segment, end + 2)
        if not region or Date.at(segment.text, region[0]):
            break
        known = Place.parse(segment.text[start : region[1]])
        holds_it = (
            known is not None and known.listed and is_listed_place(segment.text[slice(*region)])
        )
        if not (holds_it or kind_of(segment, region) == "place" or region[1] - region[0] <= 4):
            break
        end = region[1]
    return start, end


def is_listed_place(text: str) -> bool:
    place = Place.parse(text)
    return place is not None and place.listed
