"""Facts from sentences. A rule starts at the name, or a word that stands for it, and reads on only
while nobody else could be meant."""

import re
from collections.abc import Iterable, Iterator, Sequence

from namesakes.annotate.rules.addresses import is_personal
from namesakes.annotate.rules.bystanders import bystanders_in
from namesakes.annotate.rules.education import DEGREE
from namesakes.annotate.rules.life import age_beside, lifespan_at
from namesakes.annotate.rules.predicates import awards_from, predicates_in
from namesakes.annotate.rules.proper_names import (
    employers_beside,
    organisations_at,
    place_at,
)
from namesakes.annotate.rules.roles import described_as, roles_at, roles_before
from namesakes.annotate.segments import Extraction, Segment
from namesakes.language.sentences import Span
from namesakes.language.vocabulary import KIN_NOUNS
from namesakes.statements import LIKELY
from namesakes.values.occupation import is_occupation

PRONOUN = re.compile(r"\b(?:[Hh]e|[Ss]he|[Hh]is|[Hh]er|I|Survivors)\b")
_GENDER = {"he": "m", "his": "m", "she": "f", "her": "f", "i": "self"}
_KIN = "|".join("wife husband son daughter father mother brother sister parents uncle".split())
_KIN_OF = re.compile(rf"(?:{_KIN})s?(?: of|,)? $")
_KIN_OF_OTHER = re.compile(r"\w+ of (?![\w-]+ years)")
ELLIPTIC = re.compile(
    r"(?:Son of|Daughter of|Related to|Married|Survived by|Born|Educated|Winner of) "
)
_REACHED = re.compile(r"be (?:reached|contacted)|\b(?i:contact|call|e-?mail|reach)\b")
_DESCRIBED = re.compile(r", (?:an?|the|who) ")
_TITLE = re.compile(r"(?:(?:Mrs?|Ms|Miss|Dr|Rev|Sir)\.? )*")
_OBJECT = re.compile(
    r"\b(?:of|to|with|by|for|from|about|on|against|under|like|than|and|married|met|succeeded)"
    r" (?:the )?(?:[A-Z]\w*\.? )?$"
)
_CLAUSE_END = re.compile(
    r"\b(?:whose|whom|which|that|when|where|while|because|although|said|says|told|believes"
    rf"|(?:his|her|my|their) (?:\w+ )?(?:{_KIN})|(?:{_KIN}) (?:of|is|was)|married|they"
    r"|it)\b|[\"“]\w+ \w+ \w"
)
_STILL_SUBJECT = re.compile(r" (?:at|in|from|on|before)\b|,? and [a-z]|\.?$")
_ASIDE = re.compile(r" ?\([^()]{0,120}\)|,? (?:[A-Z]{2,4}|Ph\.? ?D\.?|M\.D\.|Esq\.?)(?=[, ]|$)")
_YEARS = re.compile(r" ?,? \d{4} ?[-–] ?(?:\d{4})?(?=, )")
_KIN_LABEL = re.compile(rf"(?i)(?:{_KIN}|children|spouse|sibling)s?: ")
_APPOSITION = re.compile(r"(?:, (?:aged? )?\d\d)?(?:, | [-–—] |: | ?\(|(?<=\d\)) (?=[A-Z]))")
_ORIGIN = re.compile(r"(?:, (?:aged? )?\d\d)?,? (?:formerly )?(of|from|at) ")
_OPENING = re.compile(
    r"(?=Born |Educated |A (?:native|graduate|member) |[A-Z][a-z]+ing )|(?:After|Before|Prior to) "
)
_AS = re.compile(r"As |(?=An? )")
_GIVEN_TO = re.compile(r"(?:awarded|given|presented|goes|went|gave)\b.{0,70} to $")
_HONOURS = re.compile(r"(?:['’]s)? (?:\w+ )?(?:awards|honou?rs|decorations) include")
_SUBJECT = re.compile(r"\b(?:[Hh]e|[Ss]he|I)\b")
_GOES_ON_ABOUT = re.compile(r"(?: (?:of|at|from|in) [^,]{1,40}?)?,? (?:who|born) ")
_RELATIVE_CLAUSE = re.compile(r",? who ")

_Located = tuple[Segment, Extraction]


def read_prose(run: Sequence[Segment], own_page: bool) -> Iterator[_Located]:
    """`run` is consecutive sentences. On the person's own page it may open with a pronoun."""
    in_focus, gender, speaks = own_page, "", own_page
    for sentence in run:
        strangers = sentence.strangers()
        first_stranger = strangers[0].start if strangers else len(sentence.text)
        subjects, found = [], []
        for span in sentence.names:
            about, subject = _at_name(sentence, span, own_page)
            found += about
            subjects += [span[0]] if subject else []
        bystanders = _bystanders(sentence, found)
        if bystanders and bystanders[0] < min(subjects, default=_first_pronoun(sentence)):
            first_stranger = min(first_stranger, bystanders[0])
        # In an interview, "I" is whoever spoke last.
        speaks = speaks and not (strangers and sentence.text.startswith(":", strangers[0].end))
        introduced = sentence.names[0][0] if sentence.names else len(sentence.text)
        if sentence.text.endswith(" with ", 0, introduced):  # "Working with Ann Lee, she…"
            introduced = len(sentence.text)
        for pronoun in PRONOUN.finditer(sentence.text, 0, first_stranger):
            word = _GENDER.get(pronoun[0].lower(), gender)
            if word == "self":
                meant = speaks and not re.search('["“]', sentence.text[: pronoun.start()])
            else:
                meant = (in_focus or pronoun.start() > introduced) and gender in ("", word)
                gender = word if meant else gender
            if meant and not _after_kin(sentence, pronoun.start()):
                found += _at_pronoun(sentence, pronoun)
                subjects.append(pronoun.start())
        # "Daughter of Jim and Eve Lee." leaves its subject out.
        elliptic = own_page and in_focus and ELLIPTIC.match(sentence.text)
        found += predicates_in(sentence, 0, first_stranger) if elliptic else ()
        found += _relatives(sentence, [0] if elliptic else subjects)
        found += _contacts(sentence, subjects, first_stranger)
        sentence.is_about_bearer = bool(sentence.names or subjects or elliptic)
        yield from ((sentence, one) for one in found)
        # A stranger who is described may well be the next sentence's "he".
        described = any(_DESCRIBED.match(sentence.text, one.end) for one in strangers)
        led = bool(subjects) and min(subjects) < first_stranger and not described
        # So may anyone, on another's page, before any pronoun has stood for the person.
        led = led and (own_page or bool(gender) or not (strangers or bystanders))
        alone = not (strangers or bystanders) and KIN_NOUNS.isdisjoint(sentence.text.split())
        # Where the person is not the subject, a pronoun shows that the text is about another.
        introduces = bool(sentence.names) and not PRONOUN.search(sentence.text)
        in_focus = (led or (alone and (in_focus or introduces))) and not _about_kin(sentence)


def _bystanders(sentence: Segment, found: list[Extraction]) -> list[int]:
    """Where each ends. "A chemist and poet, she…" has none."""
    ends = [end for _, end in bystanders_in(sentence.text)]
    own = [*found, *_opening(sentence, _first_pronoun(sentence))] if ends else []
    return [end for end in ends if not any(one.start < end <= one.end for one in own)]


def _first_pronoun(sentence: Segment) -> int:
    """Where the first "he", "she" or "I" stands, or else the sentence's end."""
    pronoun = _SUBJECT.search(sentence.text)
    return pronoun.start() if pronoun else len(sentence.text)


def _at_name(sentence: Segment, span: Span, own_page: bool) -> tuple[list[Extraction], bool]:
    """The facts around one mention, and whether it is its clause's subject."""
    text, (start, end) = sentence.text, span
    found, start = roles_before(sentence, start)
    if text.startswith(("'s", "’s"), end):
        return [*found, *(awards_from(sentence, end) if _HONOURS.match(text, end) else ())], False
    if own_page and _KIN_LABEL.match(text):
        return [], False  # a child or parent of the same name
    if " " in text[slice(*span)]:
        found += lifespan_at(sentence, end)
    elif _KIN_OF.search(text, max(0, start - 20), start):
        return [], False  # "the grandson of Colonel Lee"
    beside, end = _beside(sentence, end)
    found += (*beside, *age_beside(sentence, span))
    if gift := _GIVEN_TO.search(text, max(0, start - 90), start):
        found += (
            one for one in awards_from(sentence, max(0, gift.start() - 60)) if one.end < start
        )
    subject = not _OBJECT.search(text, max(0, start - 30), start)
    if subject or _RELATIVE_CLAUSE.match(text, end):
        found += _clause(sentence, start, end)
    return found, subject


def _beside(sentence: Segment, end: int) -> tuple[list[Extraction], int]:
    """Brackets, letters and appositions: "(born 1950), PhD, a chemist at Acme"."""
    text, found = sentence.text, []
    for _ in range(3):
        if not (aside := _ASIDE.match(text, end)):
            break
        inside = aside.start() + len(aside[0]) - len(aside[0].lstrip(" ,("))
        if degree := DEGREE.match(text, inside):
            found.append(Extraction("degree", *degree.span()))
        elif roles := roles_at(sentence, inside)[0]:
            found += roles
        elif "(" in aside[0]:
            found += predicates_in(sentence, inside, aside.end())
            found += employers_beside(sentence, inside)
        else:
            break
        end = aside.end()
    if years := _YEARS.match(text, end):  # as encyclopedias write
        end = years.end()
    if comma := _APPOSITION.match(text, end):
        roles, after = described_as(sentence, comma.end())
        # In "Ann Lee, producer Tom Day and…" the role is the next person's.
        if roles and sentence.tagged(after + 1, after + 4) != "person":
            return found + roles, after
        found += employers_beside(sentence, comma.end()) if comma[0].endswith(", ") else []
    if origin := _ORIGIN.match(text, end):
        aged = any(map(str.isdigit, origin[0]))
        place = place_at(sentence, origin.end(), sure=aged) if origin[1] != "at" else None
        employers = () if place else organisations_at(sentence, origin.end())
        # "Discuss Ann Lee at BookNet" and "by Ann Lee, from The Reed Review" name a site.
        named = employers and employers_beside(sentence, origin.end())
        found += (
            one if named else one._replace(confidence=LIKELY)
            for one in employers
            if ".com" not in text[one.start : one.end]
        )
        if place:
            found.append(Extraction("location", *place))
            # "Ann Lee, 83, of Leeds, a retired vet, died"
            if text.startswith((", a ", ", an "), place[1]):
                found += roles_at(sentence, place[1] + len(", "))[0]
            end = place[1] if aged else end
    return found, end


def _at_pronoun(sentence: Segment, pronoun: re.Match[str]) -> Iterator[Extraction]:
    if pronoun[0].lower() in ("he", "she", "i"):
        yield from _clause(sentence, *pronoun.span())
    elif _HONOURS.match(sentence.text, pronoun.end()):
        yield from awards_from(sentence, pronoun.end())


def _clause(sentence: Segment, start: int, end: int) -> Iterator[Extraction]:
    """What is said of the subject that stands at `start:end`."""
    text = sentence.text
    stop = found.start() if (found := _CLAUSE_END.search(text, end)) else len(text)
    strangers = sentence.strangers()
    for stranger in strangers:
        if end <= stranger.start < stop and not _STILL_SUBJECT.match(text, stranger.end):
            stop = stranger.start
    for first, last in bystanders_in(text):
        stop = first if end <= first < stop and _GOES_ON_ABOUT.match(text, last) else stop
    yield from predicates_in(sentence, end, stop)
    if all(one.start > start for one in strangers):
        yield from _opening(sentence, start)


def _opening(sentence: Segment, subject: int) -> Iterable[Extraction]:
    """ "Born in Leeds, she…" and "As head of Acme he…"."""
    text = sentence.text
    if role := _AS.match(text):
        roles, end = roles_at(sentence, role.end())
        if roles and 0 < subject - end <= len(", "):
            return roles
    opening = _OPENING.match(text)
    if not opening or not text.endswith(", ", 0, subject):
        return ()
    return predicates_in(sentence, opening.end(), subject)


def _after_kin(sentence: Segment, position: int) -> bool:
    """In "His father was a vet, and he ran a farm", "he" may be either."""
    return not KIN_NOUNS.isdisjoint(sentence.text[:position].replace(",", "").split()[:4])


def _about_kin(sentence: Segment) -> bool:
    return _after_kin(sentence, 40) and sentence.text.split()[0] not in ("He", "She", "I", "The")


def _contacts(sentence: Segment, subjects: list[int], first_stranger: int) -> Iterator[Extraction]:
    """ "She can be reached at…" and "Call Ann Lee on…"."""
    if (
        sentence.private
        and (subjects or sentence.names)
        and (cue := _REACHED.search(sentence.text))
    ):
        called = any(0 <= start - cue.end() < 6 for start, _ in sentence.names)
        if called or (subjects and cue[0].startswith("be ")):
            found = (Extraction(one.key, one.start, one.end) for one in sentence.private)
            yield from (
                one
                for one in found
                if cue.end() < one.start < first_stranger and is_personal(sentence, one)
            )


def _relatives(sentence: Segment, subjects: list[int]) -> Iterator[Extraction]:
    """Those whose word of kinship follows the person with no stranger between, or names them."""
    kin = [one for one in sentence.private if one.key == "relatives"]
    anchors = subjects + [start for start, _ in sentence.names]
    outsiders = [
        stranger.start
        for stranger in (sentence.strangers() if kin else ())
        if not any(one.start < stranger.end and stranger.start < one.end for one in kin)
    ]
    for one in kin:
        latest = max((anchor for anchor in anchors if anchor <= one.cue), default=None)
        if latest is None:
            of_them = any(0 < start - one.cue < 20 for start, _ in sentence.names)
            mine = (
                of_them
                if one.start < one.cue
                else bool(subjects) and one.cue < 12 and not outsiders
            )
        else:
            mine = one.start > latest and not any(latest < start < one.cue for start in outsiders)
        # In "married Eve, daughter of Tom Day", Tom is Eve's father.
        nested = any(0 < one.cue - other.end < 7 for other in kin) and _KIN_OF_OTHER.match(
            sentence.text, one.cue
        )
        title = _TITLE.match(sentence.text, one.start)
        start = title.end() if title else one.start
        kind = sentence.tagged(start, one.end)
        named = kind == "person" or (kind != "place" and " " in sentence.text[start : one.end])
        if mine and named and not nested and not is_occupation(sentence.text[start : one.end]):
            yield Extraction("relatives", start, one.end)
