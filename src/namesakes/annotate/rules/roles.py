"""Occupations, with the nationality before them and the employer or place after them."""

import re

from namesakes.annotate.rules.proper_names import (
    has_word,
    organisations_at,
    place_at,
    proper_at,
)
from namesakes.annotate.rules.role_phrases import (
    OFFICES,
    PRAISE,
    SUBJECT_HOLDERS,
    Word,
    qualifiers,
    role_of,
)
from namesakes.annotate.segments import Extraction, Segment
from namesakes.language.vocabulary import (
    FUNCTION_WORDS,
    KIN_NOUNS,
    ORGANISATIONS,
    RANKS,
    WEB_WORDS,
)
from namesakes.statements import LIKELY
from namesakes.values.occupation import is_occupation

_SHORTENED = "Prof|Sr|Asst|Assoc|Gen|Maj|Lt|Col|Capt|Sgt|Sen|Rep|Gov|Rev|Brig"
_WORD = rf"(?:(?:[A-Z]\.){{2,3}}|(?:{_SHORTENED})\.|\w[\w&'’-]*)"
_WORDS = re.compile(_WORD)
_RUN = re.compile(rf"(?:(?:[Aa]n?|[Tt]he|both|its|our) )?({_WORD}(?: {_WORD}){{0,6}})")
_RUN_BEFORE = re.compile(rf"(?<![\w.'’-])({_WORD}(?: {_WORD}){{0,6}})(?:[,:]? (?:Dr\.? |Sir )?)$")
_OFFICE_BEFORE = re.compile(
    r"\b(?:(?:Vice|Deputy|Shadow) )?(?:(?:Head|Director|President|Chief|Minister|Secretary)"
    r" (?:of|for)(?: [A-Z][a-z]+| and| for){1,4}(?<!and)(?<!for)"
    r"|(?i:(?:editor|commander)[ -]in[ -]+chief)) $"
)
_MEMBER = re.compile(
    r"(?:(?:an?|the|former|[A-Z][a-z]+) ){0,3}?"
    r"([Mm]ember of (?:the European )?(?:[Pp]arliament|Congress))"
)
_IN_OFFICE = re.compile(r" (?:of|for) [A-Z]|hief $")
_TRAILING = re.compile(
    r"(?i: emerit(?:us|a)|[ –-]in[ –-]+(?:chief|residence)|[ -]at[ -]law|-elect)"
)
_LINK = re.compile(r",? (at|@|with|for|of|in|to|from|on|based in) |, ")
_FIELD = re.compile(
    r"(?:(?!(?:at|in|for|with|from|who|the|an?|and)\b)[a-z-]+(?: and(?= [a-z-]+ at))? ?){1,4}"
)
_FIRST_OF_TWO = re.compile(r"an? ((?:[\w-]+ ){0,2}?([a-z-]+))(?: and|,) ")
_PORTFOLIO = re.compile(r"(?:the )?[A-Z][a-z]+(?: (?:and (?:the )?)?[A-Z][a-z]+){0,4}")
_AND = re.compile(
    r"(?: \([^()]{1,24}\))?(?:,? (?:and(?: later| then| also)?|&|as well as|turned) |, ?| ?/ ?)"
)
_NEED_A_FIELD = frozenset("head director vp svp evp president chief minister secretary".split())
# Each is an occupation only in some company: Team Lead, Major General, Head of Sales.
VAGUE_ROLES = frozenset(
    """lead head major guide reader associate assistant leader speaker host candidate advocate
    contributor volunteer worker player driver runner creator partner fellow academic executive
    buyer cook baker mason justice rep col gen tenor co-author front-runner""".split()
)
_NOT_MODIFIERS = FUNCTION_WORDS | WEB_WORDS
_FOR_A_DAY = frozenset("chair chairman editor host leader moderator presenter speaker".split())
_ALSO_ADJECTIVES = RANKS | {"premier", "academic", "professional"}
_MOST_ROLES = 8


def roles_at(segment: Segment, position: int) -> tuple[list[Extraction], int]:
    """Reads "an Irish poet and lecturer in Greek at Reed College". Also gives where it ends."""
    found: list[Extraction] = []
    end = position
    for _ in range(_MOST_ROLES):
        if member := _MEMBER.match(segment.text, position):
            return [*found, Extraction("occupation", *member.span(1))], member.end()
        words = _role_words(segment, position)
        if not words or (found and _names_someone(segment, words[-1].end())):
            break
        role = list(role_of(segment, words))
        trailing = _TRAILING.match(segment.text, words[-1].end())
        end = trailing.end() if trailing else words[-1].end()
        role[-1] = role[-1]._replace(end=end)
        end = _complements(segment, words[-1][0].lower(), role)
        vague = segment.text[role[-1].start : role[-1].end].lower() in VAGUE_ROLES
        employed = any(one.key == "affiliation" and one.start > role[-1].start for one in role)
        found += role[:-1] if vague and not employed else role
        if not (joint := _AND.match(segment.text, end)):
            break
        position = joint.end()
    return found, end


def described_as(segment: Segment, position: int) -> tuple[list[Extraction], int]:
    """As `roles_at`, and past a first word that is no occupation: "a stage and film actor"."""
    found, end = roles_at(segment, position)
    first = None if found else _FIRST_OF_TWO.match(segment.text, position)
    if not first or not _NOT_MODIFIERS.isdisjoint(first[1].lower().split()):
        return found, end
    if first[2] in KIN_NOUNS or not (words := _role_words(segment, first.end())):
        return found, end
    if _names_someone(segment, words[-1].end()):
        return found, end
    roles, end = roles_at(segment, first.end())
    before = list(_WORDS.finditer(segment.text, first.start(1), first.start(2)))
    return [*qualifiers(segment, before, first[2]), *roles] if roles else [], end


def roles_before(segment: Segment, position: int) -> tuple[list[Extraction], int]:
    """Reads the "Dunhollow Rovers goalkeeper" before a name. Also gives where it starts."""
    text = segment.text
    earliest = max(0, position - 90)
    before = text[earliest:position]
    office = _IN_OFFICE.search(before) and _OFFICE_BEFORE.search(text, earliest, position)
    # In "Tom Day, Head of Staff for Senator Ann Lee" only the last word is hers.
    titled = office and " for " in office[0] and is_occupation(office[0].split()[-1])
    if office and not titled and not has_word(segment, office.span(), ORGANISATIONS):
        return [Extraction("occupation", office.start(), position - 1)], office.start()
    last = before.replace(" Dr ", " ").replace(" Dr. ", " ").split()[-1:]
    run = (
        last
        and is_occupation(last[0].rstrip(",:"))
        and _RUN_BEFORE.search(text, earliest, position)
    )
    if not run:
        return [], position
    words: list[Word] = []
    for word in reversed(list(_WORDS.finditer(text, *run.span(1)))):
        lower = word[0].lower()
        verb = (
            word[0].islower() and lower.endswith(("ed", "ing", "s")) and lower not in PRAISE | RANKS
        )
        if lower in _NOT_MODIFIERS or (words and verb):
            break
        words.insert(0, word)
    if not words:
        return [], position
    start = words[0].start()
    # In "Tom Day, director, Ann Lee, treasurer" the role before the comma is Tom's.
    if text[run.end(1)] == "," and not text[:start].lower().endswith(
        ("the ", "our ", "its ", "by ")
    ):
        return [], position
    found = list(role_of(segment, words, strict=True))
    vague = text[found[-1].start : found[-1].end].lower() in VAGUE_ROLES - {
        "gen",
        "col",
        "rep",
        "major",
    }
    # "Chair: Ann Lee" gives her part in one event, and no job.
    if text[run.end(1)] == ":" and words[-1][0].lower() in _FOR_A_DAY:
        found = [one._replace(confidence=LIKELY) for one in found]
    return found[:-1] if vague else found, start


def _names_someone(segment: Segment, position: int) -> bool:
    """Whether a name follows, as in "…and producer Tom Day"."""
    following = segment.text.startswith(" ", position) and proper_at(segment, position + 1)
    return bool(following) and segment.text[position + 1].isupper()


def _role_words(segment: Segment, position: int) -> list[Word]:
    run = _RUN.match(segment.text, position)
    if (
        not run
        or run[1].startswith("Google Scholar")
        or not any(map(is_occupation, run[1].split(" ")))
    ):
        return []
    words: list[Word] = []
    length = 0
    for word in _WORDS.finditer(segment.text, *run.span(1)):
        lower = word[0].lower()
        if (lower in _NOT_MODIFIERS and word[0] != "IT") or segment.names_at(*word.span()):
            break
        named = word[0].istitle() and not is_occupation(lower) and lower not in RANKS
        if length and named and segment.tagged(*word.span()) == "organisation":
            break  # "Medical Director Reed Student Health Center"
        words.append(word)
        length = len(words) if is_occupation(lower) else length
    # "a teacher training college" and "the General Assembly" are no occupations.
    rest = [word[0].lower() for word in words[length:]]
    if (
        not length
        or not ORGANISATIONS.isdisjoint(rest[:1])
        or (rest and words[length - 1][0].lower() in _ALSO_ADJECTIVES)
    ):
        return []
    head = words[length - 1]
    surname = segment.tagged(*head.span()) == "person" and head[0] not in ("Professor", "Chair")
    following = words[length : length + 1]
    # In "A. Lee, The Top-Hat Operator Generalised" the word is part of a title.
    title = any(word[0].istitle() and not segment.tagged(*word.span()) for word in following)
    return [] if surname or title else words[:length]


def _complements(segment: Segment, head: str, role: list[Extraction]) -> int:
    """Adds what follows the role to `role`, whose last item stays the occupation."""
    text, end = segment.text, role[-1].end
    for _ in range(3):
        link = _LINK.match(text, end)
        if not link or (not link[1] and _role_words(segment, link.end())):
            break
        word, start = link[1], link.end()
        span = proper_at(segment, start)
        subject = word in ("of", "in") and not (span and has_word(segment, span, ORGANISATIONS))
        of_work = word == "of" and head in ("author", "writer", "editor", "producer", "composer")
        # The "Sales" of "Head of Sales at Acme" is no employer, whatever it looks like.
        in_charge = head in _NEED_A_FIELD and span and text.startswith((" at ", " for "), span[1])
        of_work = of_work or (word == "of" and bool(in_charge))
        portfolio = word == "for" and head in ("minister", "secretary") and end == role[-1].end
        brief = _PORTFOLIO.match(text, start) if portfolio else None
        if brief and not has_word(segment, brief.span(), ORGANISATIONS):
            role[-1] = role[-1]._replace(end=(end := brief.end()))
            continue
        sure = word in ("at", "@")
        if not (subject and (head in SUBJECT_HOLDERS or of_work or word == "in")) and (
            employers := list(organisations_at(segment, start, sure=sure))
        ):
            key = "school" if head in ("student", "undergraduate") else "affiliation"
            role[:0] = [one._replace(key=key) for one in employers]
            end = employers[-1].end
        elif place := _seat(segment, start, word, head):
            passing = "visiting" in text[role[-1].start : role[-1].end].lower()
            role[:0] = [] if passing else [Extraction("location", *place)]
            end = place[1]
        elif subject and (field := span or ((m := _FIELD.match(text, start)) and m.span())):
            whole = end == role[-1].end and word == "of" and head in _NEED_A_FIELD
            whole = whole and not text.startswith("the ", start)
            end = len(text[: field[1]].rstrip())
            role[-1] = role[-1]._replace(end=end) if whole and span else role[-1]
        else:
            break
    return end


def _seat(segment: Segment, start: int, link: str | None, head: str) -> tuple[int, int] | None:
    """Where a role is held: "a vet in Leeds", "the mayor of Leeds"."""
    if link in ("in", "from", "based in") or (
        link in ("of", "for") and head in OFFICES - SUBJECT_HOLDERS
    ):
        return place_at(segment, start, sure=link in ("from", "based in"))
    return None
