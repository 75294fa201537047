"""Reads one value at a given position: a proper name, an organisation, a place or a date."""

import re
from collections.abc import Iterator
from functools import lru_cache

from namesakes.profiles.occupations import is_occupation
from namesakes.profiles.reading.passage import Found, Passage, Span
from namesakes.profiles.spellings import institution
from namesakes.profiles.vocabulary import (
    ALSO_IN_FIRMS,
    AWARDS,
    COUNTRIES,
    FIELDS,
    KIN_NOUNS,
    MONTHS,
    ORGANISATIONS,
    PUBLISHERS,
    SCHOOLS,
    SMALL_WORDS,
    UNITS,
    WEB_WORDS,
)

_ALSO_IN_NAMES = frozenset("general baker cook mason major head guide justice executive".split())

_CAPITALISED = (
    r"(?:(?:[A-Z]\.){1,4}(?!\w)|(?:St|Mt|Ft|Univ|Dept|Inc|Co|Corp|Ltd)\."
    r"|[A-ZÀ-ÖØ-ÞĀ-Ž][\w&]*(?:[-'’.]\w+)*)"
)
_JOINERS = frozenset("of for and & the de des du la der van von upon on für".split())
_JOINER = "|".join(sorted(_JOINERS))
_PROPER = re.compile(
    rf"(?:[Tt]he )?({_CAPITALISED}(?: (?:(?:{_JOINER}) ){{0,2}}{_CAPITALISED}){{0,11}})"
)
_ENDS_NAME = SMALL_WORDS - {"a", "i", "us", "it", "all", "one"} | WEB_WORDS | {*MONTHS}
_ENDS_NAME -= ALSO_IN_FIRMS
_ENDS_NAME |= set("monday tuesday wednesday thursday friday saturday sunday dr mr mrs ms".split())
_CAMPUS = re.compile(
    r"(?:(?<=of California)|(?<=of Texas)|(?<=of Illinois)|(?<=ity College)|(?<=of New York))"
    r"(?:,| at) (?:(?:Los|San|Santa) )?[A-Z][a-z]+(?![a-z]| [A-Z]| of)|, (?:Inc|Ltd|LLC|LLP)\b\.?"
)
_SHORT_FORM = re.compile(r" \(([A-Z][A-Za-z]?[A-Z]{1,7})\)")
_NEXT_ORGANISATION = re.compile(r",? (?:at|in|of) |, ")
# After a name these are honours, or the credit of a photograph.
_LETTERS = frozenset(
    """MD DO RN NP PA PE CPA CFA CFP PMP FACS FRCS FRS FRSA LCSW MP QC KC OBE MBE CBE II III IV
    AP AFP""".split()
)
_NO_PUNCTUATION = str.maketrans(dict.fromkeys(',.;:()"“”/', " "))
_CUES = ORGANISATIONS | AWARDS | KIN_NOUNS
_CUES |= set(
    """born died passed married related survived native lives lived based resides resident graduated
    educated studied attended degree doctorate joined founded works worked plays played known
    supervision""".split()
)
_SIGNS = re.compile(r"[@~]|\d\d\d[-–. )]+\d\d\d|[A-Z][A-Z.]{2}|Ph\.?D|Sc\b|www|, [A-Z][A-Z]\b")
_ANOTHER = re.compile(r"(?: \([^()]{1,20}\))?,? and (?:(?:at|of|for) )?")

_MONTH = "(?i:" + "|".join(f"{month[:3]}(?:{month[3:]})?" for month in MONTHS) + r"|sept)\b\.?"
_DAY, _YEAR = r"\d\d?(?:st|nd|rd|th)?", r"(?:1\d|20)\d\d"
DATE = re.compile(
    rf"\b(?:(?:{_DAY}(?: of)?[ -])?{_MONTH}(?: {_DAY})?,?[ -]{_YEAR}"
    rf"|{_YEAR}-\d\d-\d\d|\d\d?[./-]\d\d?[./-]{_YEAR}|{_YEAR})(?![\ds])"
)


def may_state(text: str) -> bool:
    """A quick test that spares the tagger most citations and menus."""
    parts = text.lower().translate(_NO_PUNCTUATION).split()
    return (
        not _CUES.isdisjoint(parts) or any(map(is_occupation, parts)) or bool(_SIGNS.search(text))
    )


def words_of(text: str) -> list[str]:
    return text.lower().replace(".", "").replace(",", "").split()


def proper_at(passage: Passage, position: int) -> Span | None:
    """The capitalised name that starts here, without its "the"."""
    match = _PROPER.match(passage.text, position)
    if not match or (passage.text.startswith(":", match.end()) and " " not in match[1]):
        return None
    if not (length := _name_length(match[1])):
        return None
    start, end = match.start(1), match.start(1) + length
    for person in passage.strangers() if " and " in match[1] else ():
        if start < person.start < end and passage.text.endswith(" and ", 0, person.start):
            end = person.start - len(" and ")
    if campus := _CAMPUS.match(passage.text, end):
        end = campus.end()
    return None if passage.names_at(start, end) else (start, end)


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
        ends = word in _ENDS_NAME and (word != "view" or position + 1 < len(parts))  # Mountain View
        if ends or (is_occupation(word) and not in_name):
            break
        kept = position + 1
    return len(" ".join(written[:kept]).removesuffix("'s").removesuffix("’s"))


def _goes_on(parts: list[str], position: int) -> bool:
    """School of Art and Design is one name. Yale University and Reed College are two."""
    left, right = parts[:position], parts[position + 1 :]
    heads = ORGANISATIONS | AWARDS
    if parts[position] != "and":
        return left[-1:] in (["of"], ["for"], ["on"]) or not heads.isdisjoint(left[-1:])
    if right[:1] == ["the"]:
        return False
    if heads.isdisjoint(left):
        return not heads.isdisjoint(right) and SCHOOLS.isdisjoint(right)
    if AWARDS.isdisjoint(left) and right[-1:] == ["medal"]:
        return True
    unfinished = left[-1] not in heads or left[-2:-1] in (["of"], ["on"], ["for"])
    return unfinished and "university" not in left and heads & {*right} <= {"services"}


def propers_in(passage: Passage, start: int, end: int) -> Iterator[Span]:
    while match := _PROPER.search(passage.text, start, end):
        span = proper_at(passage, match.start())
        if span:
            yield span
        start = span[1] if span else match.start(1) + len(match[1].partition(" ")[0])


def has_word(passage: Passage, span: Span, among: frozenset[str]) -> bool:
    """Whether it has one of these words, and something more: "the University" names nothing."""
    parts = words_of(passage.text[span[0] : span[1]])
    return len(parts) > 1 and not among.isdisjoint(parts)


def kind_of(passage: Passage, span: Span) -> str | None:
    parts = words_of(passage.text[span[0] : span[1]])
    if not AWARDS.isdisjoint(parts):
        return "award"
    if FIELDS.issuperset(parts):
        return "common"
    if COUNTRIES.issuperset(parts):
        return "place"
    if not ORGANISATIONS.isdisjoint(parts):
        return "organisation" if parts[1:] or parts[0] in ("navy", "army", "senate") else "common"
    return passage.tagged(*span)


def organisations_at(
    passage: Passage, position: int, key: str = "affiliation", *, sure: bool = False
) -> Iterator[Found]:
    """ "the Kelp Lab (KL) at Reed College". If `sure`, the first need not look like one."""
    while spans := list(_organisations(passage, position, sure)):
        start, end = spans[0][0], spans[-1][1]
        whole = passage.text[start:end]
        # A department and its university are one affiliation.
        yield from (
            Found(key, *s) for s in (spans if institution(whole) == whole else [(start, end)])
        )
        if not (joint := _ANOTHER.match(passage.text, end)):
            return
        position, sure = joint.end(), False


def _organisations(passage: Passage, position: int, sure: bool) -> Iterator[Span]:
    first = True
    while span := proper_at(passage, position):
        kind = kind_of(passage, span)
        if kind != "organisation" and not (sure and kind not in ("award", "common")):
            return
        listed = not first and passage.text.endswith((", ", " in "), 0, position)
        if listed and not (
            has_word(passage, span, SCHOOLS | UNITS) or passage.text[slice(*span)].isupper()
        ):
            return
        yield span
        first = False
        position, sure = span[1], False
        if short := _SHORT_FORM.match(passage.text, position):
            position = short.end()
        if not (joint := _NEXT_ORGANISATION.match(passage.text, position)):
            return
        position = joint.end()


def employers_beside(passage: Passage, position: int) -> list[Found]:
    """With no role to vouch for it, a name beside a person's is as often a publisher or a title."""
    found = list(organisations_at(passage, position))
    if not found:
        return []
    written = passage.text[found[0].start : found[0].end]
    parts = words_of(written)
    initials = any(passage.text[start] == written[0] for start, _ in passage.names)
    acronym = written.isalpha() and written.isupper() and not initials and written not in _LETTERS
    plain = has_word(passage, found[0][1:], ORGANISATIONS) and PUBLISHERS.isdisjoint(parts)
    return found if plain or acronym else []


def place_at(passage: Passage, position: int, *, sure: bool = False) -> Span | None:
    """A place with its regions: "Eau Claire, Wisconsin"."""
    span = proper_at(passage, position)
    kind = span and kind_of(passage, span)
    named = span and (has_word(passage, span, ORGANISATIONS) or kind in ("award", "common"))
    if not span or named or not (kind == "place" or sure) or DATE.match(passage.text, span[0]):
        return None
    start, end = span
    for _ in range(3):
        region = passage.text.startswith(", ", end) and proper_at(passage, end + 2)
        if not region or DATE.match(passage.text, region[0]):
            break
        if kind_of(passage, region) != "place" and region[1] - region[0] > 4:
            break
        end = region[1]
    return start, end
