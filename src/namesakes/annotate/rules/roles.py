"""Occupations, with the nationality before them and the employer or place after them."""

import re
from collections.abc import Iterator

from namesakes.annotate.rules.proper_names import (
    has_word,
    is_country,
    kind_of,
    organisations_at,
    place_at,
    proper_at,
)
from namesakes.annotate.segments import Extraction, Segment
from namesakes.language.lexicon import word_list
from namesakes.language.vocabulary import (
    FUNCTION_WORDS,
    NATIONALITIES,
    ORGANISATIONS,
    RANKS,
    WEB_WORDS,
)
from namesakes.language.words import rarity
from namesakes.statements import LIKELY
from namesakes.values.occupation import is_occupation

_PRAISE = word_list("praise")
_SHORTENED = "Prof|Sr|Asst|Assoc|Gen|Maj|Lt|Col|Capt|Sgt|Sen|Rep|Gov|Rev|Brig"
_WORD = rf"(?:(?:[A-Z]\.){{2,3}}|(?:{_SHORTENED})\.|\w[\w&'’-]*)"
_WORDS = re.compile(_WORD)
_RUN = re.compile(rf"(?:(?:[Aa]n?|[Tt]he|both|its|our) )?({_WORD}(?: {_WORD}){{0,6}})")
_RUN_BEFORE = re.compile(rf"(?<![\w.'’-])({_WORD}(?: {_WORD}){{0,6}})(?:[,:]? (?:Dr\.? |Sir )?)$")
_OFFICE_BEFORE = re.compile(
    r"\b(?:(?:Vice|Deputy|Shadow) )?(?:(?:Head|Director|President|Chief|Minister|Secretary) (?:of|for)"
    r"(?: [A-Z][a-z]+| and| for){1,4}(?<!and)(?<!for)|(?i:(?:editor|commander)[ -]in[ -]+chief)) $"
)
_MEMBER = re.compile(
    r"(?:(?:an?|the|former|[A-Z][a-z]+) ){0,3}?([Mm]ember of (?:the European )?(?:Parliament|Congress))"
)
_IN_OFFICE = re.compile(r" (?:of|for) [A-Z]|hief $")
_TRAILING = re.compile(
    r"(?i: emerit(?:us|a)|[ –-]in[ –-]+(?:chief|residence)|[ -]at[ -]law|-elect)"
)
_LINK = re.compile(r",? (at|@|with|for|of|in|to|from|on|based in) |, ")
_FIELD = re.compile(
    r"(?:(?!(?:at|in|for|with|from|who|the|an?|and)\b)[a-z-]+(?: and(?= [a-z-]+ at))? ?){1,4}"
)
_PORTFOLIO = re.compile(r"(?:the )?[A-Z][a-z]+(?: (?:and (?:the )?)?[A-Z][a-z]+){0,4}")
_AND = re.compile(
    r"(?: \([^()]{1,24}\))?(?:,? (?:and(?: later| then| also)?|&|as well as|turned) |, ?| ?/ ?)"
)
_OFFICES = frozenset(
    """president senator congressman congresswoman governor mayor general gen bishop sen chair
    gov rep chairman fellow professor lecturer founder ceo cfo cto coo""".split()
)
_OF_FIRMS = frozenset(
    """ceo cfo cto coo founder chairman president executive analyst spokesman spokeswoman coach
    manager striker winger goalkeeper midfielder quarterback pitcher""".split()
)
_CREEDS = ("catholic", "protestant", "christian", "jewish", "muslim", "hindu", "mormon")
_TRADES = ("health", "youth", "family", "chartered", "registered", "licensed", "certified")
_NO_TRADE = ("-based", "-winning", "-born", "-old", "ly", "ed", "ous", "ful", "th", "-first")
_SUBJECT_HOLDERS = frozenset(
    "professor prof lecturer reader instructor teacher student fellow".split()
)
_NEED_A_FIELD = frozenset("head director vp svp evp president chief minister secretary".split())
# Each is an occupation only in some company: Team Lead, Major General, Head of Sales.
VAGUE_ROLES = frozenset(
    """lead head major guide reader associate assistant leader speaker host candidate advocate
    contributor volunteer worker player driver runner creator partner fellow academic executive
    buyer cook baker mason justice rep col gen tenor co-author front-runner""".split()
)
_ALSO_FIELDS = frozenset(
    "insurance media network news program programme project service services systems team".split()
)
_NUMBERED = ("lieutenant", "officer", "secretary", "minister", "sergeant")
_SUBJECTS = _SUBJECT_HOLDERS | {"department", "literature", "language", "studies", "history"}
_NAME_RARITY = 0.62
_NOT_MODIFIERS = FUNCTION_WORDS | WEB_WORDS
_FOR_A_DAY = frozenset("chair chairman editor host moderator presenter speaker".split())
_MOST_ROLES = 8
_MOST_MODIFIERS = 2

_Word = re.Match[str]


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
        role = list(_described(segment, words))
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


def roles_before(segment: Segment, position: int) -> tuple[list[Extraction], int]:
    """Reads the "Dunhollow Rovers goalkeeper" before a name. Also gives where it starts."""
    text = segment.text
    earliest = max(0, position - 90)
    before = text[earliest:position]
    office = _IN_OFFICE.search(before) and _OFFICE_BEFORE.search(text, earliest, position)
    if office and not has_word(segment, office.span(), ORGANISATIONS):
        return [Extraction("occupation", office.start(), position - 1)], office.start()
    last = before.replace(" Dr ", " ").replace(" Dr. ", " ").split()[-1:]
    run = (
        last
        and is_occupation(last[0].rstrip(",:"))
        and _RUN_BEFORE.search(text, earliest, position)
    )
    if not run:
        return [], position
    words: list[_Word] = []
    for word in reversed(list(_WORDS.finditer(text, *run.span(1)))):
        lower = word[0].lower()
        verb = (
            word[0].islower()
            and lower.endswith(("ed", "ing", "s"))
            and lower not in _PRAISE | RANKS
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
    found = list(_described(segment, words, strict=True))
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


def _role_words(segment: Segment, position: int) -> list[_Word]:
    run = _RUN.match(segment.text, position)
    if (
        not run
        or run[1].startswith("Google Scholar")
        or not any(map(is_occupation, run[1].split(" ")))
    ):
        return []
    words: list[_Word] = []
    length = 0
    for word in _WORDS.finditer(segment.text, *run.span(1)):
        lower = word[0].lower()
        if lower in _NOT_MODIFIERS or segment.names_at(*word.span()):
            break
        words.append(word)
        length = len(words) if is_occupation(lower) else length
    # "a teacher training college" and "the General Assembly" are no occupations.
    rest = [word[0].lower() for word in words[length:]]
    if (
        not length
        or not ORGANISATIONS.isdisjoint(rest[:1])
        or (rest and words[length - 1][0].lower() in RANKS)
    ):
        return []
    head = words[length - 1]
    surname = segment.tagged(*head.span()) == "person" and head[0] not in ("Professor", "Chair")
    following = words[length : length + 1]
    # In "A. Lee, The Top-Hat Operator Generalised" the word is part of a title.
    title = any(word[0].istitle() and not segment.tagged(*word.span()) for word in following)
    return [] if surname or title else words[:length]


def _described(segment: Segment, words: list[_Word], strict: bool = False) -> Iterator[Extraction]:
    """Parts the words into nationality, employer and, last, the occupation."""
    first = len(words) - 1
    modifiers = 0
    while first:
        word = words[first - 1]
        lower = word[0].lower().rstrip(".")
        ordinal = lower in ("first", "second") and words[first][0].lower() in _NUMBERED
        if lower not in RANKS and not ordinal:
            same_case = word[0][0].isupper() == words[-1][0][0].isupper()
            named = word[0][0].isupper() and (
                (lower in ORGANISATIONS and not _is_field(segment, word))
                or is_country(lower)
                or ((strict or word[0].isupper()) and segment.tagged(*word.span()))
            )
            plain = (
                lower not in _PRAISE
                and not _nationality(lower)
                and lower.replace("-", "").isalpha()
            )
            opening = strict and word.start() == 0 and lower.endswith(("s", "ed", "ing"))
            if (
                named
                or opening
                or not plain
                or (lower.endswith(_NO_TRADE) and lower not in _TRADES)
            ):
                break
            if modifiers == _MOST_MODIFIERS or not (
                same_case or word[0].isupper() or word.start() == 0
            ):
                break
            if words[-1][0].lower().rstrip(".") in _OFFICES:
                break
            modifiers += 1
        first -= 1
    yield from _qualifiers(segment, words[:first], words[first][0])
    yield Extraction("occupation", words[first].start(), words[-1].end())


def _is_field(segment: Segment, word: _Word) -> bool:
    """The "Project" of "IT Project Manager", but not of "Kelp Project Manager"."""
    before = segment.text[max(0, word.start() - 20) : word.start()].rpartition("\n")[2].split()[-1:]
    named = any(one.istitle() and rarity(one.lower()) > _NAME_RARITY for one in before)
    return word[0].lower() in _ALSO_FIELDS and not named


def _qualifiers(segment: Segment, words: list[_Word], following: str) -> Iterator[Extraction]:
    covered = 0
    for word, after in zip(words, [*words[1:], None], strict=False):
        if (
            word.start() < covered
            or not word[0][0].isupper()
            or word[0].lower() in _PRAISE - {"new"}
        ):
            continue
        span = proper_at(segment, word.start())
        span = span and (span[0], min(span[1], words[-1].end()))
        if span and _employs(segment, span, following, last=span[1] >= words[-1].end() - 2):
            covered = span[1]
            yield Extraction("affiliation", *span)
        elif after and _nationality(f"{word[0]} {after[0]}".lower()):
            covered = after.end()
            yield Extraction("nationality", word.start(), covered)
        elif _nationality(word[0].lower()) and following.lower() not in _SUBJECTS:
            yield Extraction("nationality", *word.span())
        elif word[0].endswith("-based"):
            yield Extraction(
                "location", word.start() if not span else span[0], word.end() - len("-based")
            )
            covered = word.end()


def _employs(segment: Segment, span: tuple[int, int], role: str, last: bool) -> bool:
    """In "Apple founder" and "Minnesota Wild winger" the place of the name shows what it is."""
    kind = kind_of(segment, span)
    written = segment.text[span[0] : span[1]].lower()
    if written.endswith(_CREEDS):
        return False
    if kind or not last:
        return kind == "organisation"
    plain = not any(_nationality(word) or word.endswith(_NO_TRADE) for word in written.split())
    return plain and span[0] > 0 and role.lower().removeprefix("co-") in _OF_FIRMS


def _nationality(word: str) -> bool:
    return all(part in NATIONALITIES for part in word.split("-"))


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
        if (
            portfolio
            and (field := _PORTFOLIO.match(text, start))
            and not (has_word(segment, field.span(), ORGANISATIONS))
        ):
            role[-1] = role[-1]._replace(end=(end := field.end()))
            continue
        sure = word in ("at", "@")
        if not (subject and (head in _SUBJECT_HOLDERS or of_work or word == "in")) and (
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
        link in ("of", "for") and head in _OFFICES - _SUBJECT_HOLDERS
    ):
        return place_at(segment, start, sure=link in ("from", "based in"))
    return None
