"""What a clause says of its subject: "…was born in Leeds, studied at Yale and joined Acme"."""

import re
from collections.abc import Callable, Iterable, Iterator

from namesakes.annotate.rules.education import degrees_in, schools_at, studies_at, subject_at
from namesakes.annotate.rules.life import birth_at, death_at
from namesakes.annotate.rules.proper_names import (
    has_word,
    organisations_at,
    place_at,
    proper_at,
    propers_in,
)
from namesakes.annotate.rules.roles import described_as, roles_at
from namesakes.annotate.segments import Extraction, Segment
from namesakes.language.vocabulary import AWARDS, NATIONALITIES, SCHOOLS

Rule = Callable[[Segment, int], Iterable[Extraction]]

# A verb is the subject's only if it follows the subject, or one of these.
_JOINT = re.compile(
    r"[,(;] ?| [-–—] (?=died)|\b(?:and|who|before|after|but|to(?= become)) | (?=to study)"
)
_HELPERS = re.compile(
    r" ?(?:(?:is|was|am|['’]m|has|have|had|been|also|now|then|later|still|first|last|since|once"
    r"|(?!family|only)[a-z]{3,12}ly|having|again|went on to|best|(?:in|from|until) \d{4},?) ){0,6}"
)
_COPULA = re.compile(r"\b(?:is|was|am|m|been|now) ")
_AS = re.compile(
    r"\b(?:career|job|work|worked|working|post|position|role|tenure|time|term|years?|stint|service"
    r"|appointment|election|resigned|retired|remained|started|began|there|\d{4}) as "
    r"|\b(?:rank|title|post|position|office) of "
)
_ALSO = re.compile(r"(?<=and )(?!to )")
_IS = re.compile(r"^ (?:is|was) | (?:is|was) an? ")
_AS_NEAR = re.compile(r" as ")
_ONLY_LISTED = re.compile(r"(?i),? \(?(?:shortlist|longlist|nomin|finalist)")
_BEFORE_TITLE = re.compile(r" (?:Prize|Award)(?= (?!Medal)[A-Z])")
_ANOTHER_THING = re.compile(r" [a-z]+,? ?[,(] ?known as $")
_WINNER = re.compile(r"(?:Winner|Recipient) of (?:the )?")
_MENTOR = re.compile(
    r"\b(?:under(?: the (?:supervision|direction|guidance) of)?|(?:supervised|advised|mentored) by"
    r"|(?:student|pupil|protégée?) of|studied(?: [a-z]+)? with) (?:(?:Prof(?:essor|\.)?"
    r"|Dr\.?|Sir) )*"
)
_STUDY = re.compile(
    r"studi|train|doctor|Ph\.? ?D|thesis|dissertation|supervis|advised|mentor|pupil"
)
_HOLDS = re.compile(
    r"receiv|earn|hold|ha[sd] |took|obtain|complet|gain|award|graduat|got|degree|educat"
)


def predicates_in(segment: Segment, start: int, end: int) -> Iterator[Extraction]:
    """The subject ends at `start`. Each verb lies before `end`; its object may go beyond."""
    text = segment.text
    for position in (start, *(joint.end() for joint in _JOINT.finditer(text, start, end))):
        helpers = _HELPERS.match(text, position)
        assert helpers  # it may be empty
        # A participle that opens the sentence has a capital.
        if verb := _VERBS.match(text if position else text[0].lower() + text[1:], helpers.end()):
            yield from _RULES[_PATTERNS[(verb.lastindex or 1) - 1]](segment, verb.end())
        elif _COPULA.search(helpers[0]):
            yield from described_as(segment, helpers.end())[0]
        elif _ALSO.match(text, position) and _IS.search(text, start, position):
            # "…is a member of the board and the founder of Acme"
            roles = _roles(segment, position)
            yield from roles if roles[1:] and roles[0].key == "affiliation" else ()
    for cue in _AS.finditer(text, start, end):
        yield from _roles(segment, cue.end())
    if _HOLDS.search(text, start, end):
        yield from degrees_in(segment, start, end)
    if _STUDY.search(text, start, end):
        for cue in _MENTOR.finditer(text, start, end):
            yield from people_at(segment, cue.end(), "mentor")


def people_at(segment: Segment, position: int, key: str) -> Iterator[Extraction]:
    while (span := proper_at(segment, position)) and segment.tagged(*span) == "person":
        yield Extraction(key, *span)
        if not segment.text.startswith(" and ", span[1]):
            return
        position = span[1] + len(" and ")


def awards_from(segment: Segment, position: int) -> Iterator[Extraction]:
    text = segment.text
    doubt = re.search(
        r"(?<!\()(?:shortlist|nominat|finalist|runner-up|[Jj]udge|[Jj]ury)", text[position:]
    )
    for span in propers_in(segment, position, position + doubt.start() if doubt else len(text)):
        if _ONLY_LISTED.match(text, span[1]) or text.endswith(("Nominee", "Finalist"), *span):
            continue
        if winner := _WINNER.match(text, *span):
            span = winner.end(), span[1]
        # In a table of honours, the title of the work follows with nothing between.
        if titled := _BEFORE_TITLE.search(text, *span):
            span = span[0], titled.end()
        written = text[span[0] : span[1]]
        if (has_word(segment, span, AWARDS) and not written.endswith("Awards")) or written in (
            "OBE",
            "MBE",
            "CBE",
        ):
            yield Extraction("award", *span)
        elif text.startswith(" of the Year", span[1]):
            yield Extraction("award", span[0], span[1] + len(" of the Year"))


def _roles(segment: Segment, position: int) -> list[Extraction]:
    return roles_at(segment, position)[0]


def _employer(segment: Segment, position: int) -> Iterator[Extraction]:
    """ "joined Acme in 2010 as an analyst"."""
    sure = segment.text.endswith((" at ", "played for ", "plays for ", "works for "), 0, position)
    yield from organisations_at(segment, position, sure=sure)
    if role := _AS_NEAR.search(segment.text, position, position + 80):
        yield from _roles(segment, role.end())


def _appointed(segment: Segment, position: int) -> Iterator[Extraction]:
    yield from _roles(segment, position) or organisations_at(segment, position)
    yield from awards_from(segment, position)


def _studied(segment: Segment, position: int) -> Iterator[Extraction]:
    """ "studied botany at Reed College", but not "studied sharks in Fiji"."""
    major = subject_at(segment, position)
    schools = list(studies_at(segment, major.end if major else position - 1))
    if any(one.key == "school" for one in schools):
        yield from [major, *schools] if major else schools


def _attended(segment: Segment, position: int) -> Iterator[Extraction]:
    schools = schools_at(segment, position)
    return (
        one
        for one in schools
        if has_word(segment, one[1:3], SCHOOLS) or " " not in segment.text[one.start : one.end]
    )


def _entered(segment: Segment, position: int) -> Iterator[Extraction]:
    """One enters a college as a student, and the navy as a recruit."""
    for one in organisations_at(segment, position):
        yield one._replace(key="school") if has_word(segment, one[1:3], SCHOOLS) else one


def _place(key: str) -> Rule:
    def read(segment: Segment, position: int) -> list[Extraction]:
        place = place_at(segment, position, sure=not segment.text.endswith("from ", 0, position))
        return [Extraction(key, *place)] if place else []

    return read


def _major(segment: Segment, position: int) -> list[Extraction]:
    major = subject_at(segment, position)
    return [major, *studies_at(segment, major.end)] if major else []


def _alias(segment: Segment, position: int) -> list[Extraction]:
    if _ANOTHER_THING.search(segment.text, max(0, position - 40), position):
        return []
    span = proper_at(segment, position + (segment.text[position : position + 1] in "\"“'‘"))
    return [Extraction("other_name", *span)] if span else _roles(segment, position)


def _citizen(segment: Segment, position: int) -> list[Extraction]:
    word = segment.text[position:].partition(" ")[0]
    known = word.lower() in NATIONALITIES
    return [Extraction("nationality", position, position + len(word))] if known else []


_RULES: dict[str, Rule] = {
    r"(?:[Bb]orn\b|b\.)": birth_at,
    r"(?:[Dd]ied\b|d\.|passed away)": death_at,
    r"(?:[Aa] )?native of ": _place("birthplace"),
    r"(?:liv(?:es?|ed|ing)|resid(?:es?|ed|ing)|based|settled)(?: and works)? in "
    r"|(?:a )?resident of |(?:comes|hails) from |from (?<=is from )": _place("location"),
    r"(?:received|holds|has|earned) (?:an? )?degrees? from |to study at "
    r"|(?:[Ee]ducated|trained) at |(?:[Aa] )?(?:\d{4} )?(?:graduat(?:ed?|ing)|alumn[usa]+)"
    r"(?: [\w ]{1,24}?)?? (?:from|of) ": schools_at,
    r"attend(?:ed|ing) ": _attended,
    r"enter(?:ed|ing) |enroll?ed (?:at|in) |an? (?:pupil|student) at ": _entered,
    r"(?:stud(?:ied|ying)|read) ": _studied,
    r"major(?:ed|ing) in |(?:earned|received|holds|has) an? degree in ": _major,
    r"(?:won|wins|winning(?= the)|gained|receiv(?:ed|es|ing)|awarded|honou?red|earned"
    r"|(?:an? |the )?(?:recipient|winner))\b": awards_from,
    r"(?:serv|work|act)(?:e?s|ed|ing|e)? (?:[\w ]{1,24}? )??as |bec[ao]m(?:es?|ing) |remains "
    r"|h[eo]lds? (?=the [A-Z])"
    r"|(?:employed|hired|retired|qualified|trained|began (?:his|her) career) as |being ": _roles,
    r"(?:appointed|(?:re-?)?elected|named|promoted|made|ordained|commissioned|sworn in)"
    r"(?: as| to)? ": _appointed,
    r"(?:join(?:s|ed|ing)|(?:co-?)?found(?:ed|ing)|formed|leads|led|heads|directs|chairs|chaired"
    r"|runs|owns|enlisted in|retired from|employed (?:by|at)|affiliated with"
    r"|(?:re-?)?elected (?:in)?to"
    r"|(?:moved|transferred|appointed|traded|seconded) to|represent(?:s|ed)|established|commanded"
    r"|commissioned in|active (?:in|with)|signed by|spent [\w ]{1,20}? (?:at|with)"
    r"|(?:an? )?(?:[a-z]+ )?member of(?! (?:the European )?(?:[Pp]arliament|Congress))"
    r"|on the (?:faculty|board|staff) (?:of|at)"
    r"|(?:work|serv|play|sign)(?:e?s|ed|ing|e)? (?:[a-z\d ]{1,24}? )??(?:at|for|with|in|on)"
    r"|(?:teach(?:es|ing)?|taught|lectured)(?: [\w ]{1,30}?)??"
    r" (?:at|in(?= the))) ": _employer,
    r"known as |nicknamed |a\.?k\.?a\.? |née ": _alias,
    r"an? (?=[A-Z]\w+ (?:citizen|national)\b)": _citizen,
}
_PATTERNS = list(_RULES)
_VERBS = re.compile("|".join(f"({pattern})" for pattern in _PATTERNS))
