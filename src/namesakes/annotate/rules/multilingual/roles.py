"""Occupations before and after a name, with the employer and town that go with them."""

import re
from collections.abc import Iterator

from namesakes.annotate.rules.multilingual.chunks import Chunks
from namesakes.annotate.segments import Extraction
from namesakes.language.glossary import QUOTES
from namesakes.language.inflection import ARTICLE
from namesakes.statements import LIKELY, STATED
from namesakes.values.place import Place

_SERVE_ANOTHER = frozenset(
    """lawyer spokesman advisor consultant secretary doctor driver coach partner employee student
    teacher manager producer translator""".split()
)
"""Before a name in the genitive, these are someone who works for its bearer."""
_OF_A_BODY = frozenset(
    """officer director executive head manager chair president founder owner employee engineer
    developer programmer lead architect analyst professor rector dean researcher editor
    correspondent journalist coach player goalkeeper striker defender midfielder ceo cto
    cfo""".split()
)
"""After these, a name of unknown kind is an employer. After "author", it is a book."""

PERIOD = r"[iof]?D(?:[ifo=-]D)?,?"
_FIELD = r"(?:[iof]?a?[xY]{1,3}(?:[&of][xY]{1,2})?)"
_NAMED = r"(?:[ito]?[aEnj]{0,3}[BXQ]|t[aE]?Y|[io]?a?P(?!P))"
_TAIL = rf"n?(?:{_FIELD}(?=[it]a?[EP]|[ito]?[aEnj]{{0,3}}B|[it][XY]))?{_NAMED}{{0,3}}"
_ROLE = re.compile(
    rf"(?P<lead>[,;|&-]{{0,2}}(?:[rcj]|v(?=j?c)){{0,4}}(?:{PERIOD})?[rcja]{{0,5}})(?:[xn]&(?=n))?n?j?(?P<role>O)"
    rf"(?:oB|{_TAIL})(?P<field>{_FIELD}(?=[,.;|()-]|$))?"
)
_ROLE_LAST = re.compile(
    r"(?P<lead>[,;|&-]{0,2}(?:D,?)?[rcj]{0,4}(?:(?<=c),)?)(?:[PB]{1,2}|(?<=[c,])X)?(?:(?<=B)x)?o?j{0,2}x??"
    r"(?P<role>O)(?P<field>)"
)
_BEFORE = re.compile(
    rf"(?P<lead>a?(?:#=?g)?[jn]{{0,2}}(?:[BXYQ]=)?)(?P<role>O)(?:&a?O)?"
    rf"n?(?P<field>o?[xG]{{1,3}})?{_NAMED}{{0,2}}(?:o#y)?(?P<gap>[,:]?)h{{0,3}}$"
)
_BEFORE_LAST = re.compile(r"(?:[PBX]{1,2}x??o?)?j{0,2}(?P<role>O)(?:[&,]?O)?(?P<gap>[o:,]?)$")
_AGE_BEFORE = re.compile(r"(#)=?go?[jnOPBl]{0,4}h?$|Oo(#)y,?h?$")
_TITLE = re.compile("(?:Bx?)?j?O")
_REACH = 14


def extraction(chunks: Chunks, position: int, prop: str, confidence: float = STATED) -> Extraction:
    start, end, kind = chunks.terms[position][:3]
    quoted = kind in "QB" and chunks.text[start] in QUOTES and chunks.text[end - 1] in QUOTES
    return Extraction(prop, start + quoted, end - quoted, confidence)


def role_at(
    chunks: Chunks, position: int, inflected: bool, follows_fact: bool
) -> tuple[list[Extraction], int]:
    """The occupation that these words give the bearer, and where they end."""
    head_last = chunks.has("head-last")
    match = (_ROLE_LAST if head_last else _ROLE).match(chunks.kinds, position)
    if not match:
        return [], position
    lead, role, after = match["lead"], match.start("role"), chunks.kind(match.end())
    before = chunks.kind(position - 1)
    predicate = "c" in lead or before in "cwL"
    # Arabic has no "is": an occupation without an article is said of the name that it follows.
    opens = chunks.kinds.startswith("NO") and position == 1
    predicate |= chunks.has("clitics") and opens and not chunks.written(role).startswith(ARTICLE)
    if chunks.kinds.startswith(("H", ",H", "-H", "h", "X", "-X,"), match.end()):
        return [], position  # "the mayor, Ann Lee"
    if lead.startswith("&") and not (follows_fact or predicate):
        return [], position  # "Ann Lee and the mayor"
    if head_last:
        title = before in "Nh)" and bool(_TITLE.fullmatch(match[0]))
        fits = title or (after in ",.;|()&-cL" and bool(lead or before in "|L"))
        # The word for "and" also means "with".
        fits &= after != "&" or "O" in chunks.kinds[match.end() : match.end() + 3]
        # Unknown words before it may be a verb: "is suing the director".
        fits &= "x" not in match[0] or "B" in match[0]
    else:
        listed = "a" in lead and chunks.kinds.startswith("&a", match.end())
        bare = (
            after in "xYcv"
            or match[0] + after == f"{lead}O:"
            or (bool(match["field"]) and "a" in lead)
            or listed
        )
        agrees = not chunks.has("cases") or chunks.terms[role].inflected == inflected
        set_apart = bool(lead.strip("aj")) or before in "|L"
        fits = predicate or (
            set_apart and not bare and (agrees or (follows_fact and not inflected))
        )
    if not fits:
        return [], position
    return list(_role_with_employer(chunks, match.end("lead"), role, match.end())), match.end()


def roles_before(chunks: Chunks, name: int, inflected: bool) -> Iterator[Extraction]:
    """ "Talwerk-Geschäftsführer Jürgen…", "La directora de Olmo, María…", "江岚大学教授王伟"."""
    kinds, reach = chunks.kinds[:name], max(0, name - _REACH)
    if age := _AGE_BEFORE.search(kinds, reach):
        yield extraction(chunks, age.start(age.lastindex or 0), "age")
    if kinds.endswith(("lP", "loP")):
        yield extraction(chunks, name - 1, "location")
    if chunks.has("head-last") and kinds.endswith(("B", "Bo")) and chunks.kind(name + 1) == "O":
        yield extraction(chunks, kinds.rindex("B"), "affiliation")
    match = (_BEFORE_LAST if chunks.has("head-last") else _BEFORE).search(kinds, reach)
    if match and _is_bearers(chunks, match, inflected):
        yield from _role_with_employer(chunks, match.start(), match.start("role"), name)


def _is_bearers(chunks: Chunks, match: re.Match[str], inflected: bool) -> bool:
    role, name = chunks.terms[match.start("role")], match.end()
    opening = chunks.kind(match.start() - 1)
    if match["gap"] in (",", ":"):
        # "Said the mayor, Ann Lee." Without the second mark, the name starts a new clause.
        if chunks.has("head-last"):
            return match["gap"] == ":" or chunks.kind(name + 1) == "h"
        if chunks.kinds.startswith((",aO", ",H", ",O,"), name + 1):
            return False  # a list of people
        if chunks.kind(name + 1) not in ",.|(;" or (match["gap"] == "," and opening in "f,H"):
            return False
    if chunks.has("head-last"):
        return True
    serves = role.english.rpartition(" ")[2] in _SERVE_ANOTHER
    if chunks.has("clitics"):  # "the lawyer Ahmad" has an article, and "Ahmad's lawyer" has none
        definite = chunks.written(match.start("role")).startswith(ARTICLE) or opening == "t"
        if serves and not definite and match.end("role") == name:
            return False
    if chunks.has("cases"):
        # A feminine surname or a foreign one may not show its case, but a given name does.
        return role.inflected == inflected and not (inflected and serves)
    return not inflected and (match["field"] or "ox") == "ox"


def _role_with_employer(chunks: Chunks, first: int, role: int, stop: int) -> Iterator[Extraction]:
    heads = chunks.terms[role].english.rpartition(" ")[2] in _OF_A_BODY
    for position in range(first, stop):
        kind, link = chunks.kinds[position], chunks.kinds[first:position].rstrip("aEnj")[-1:]
        if kind == "O":
            yield extraction(chunks, position, "occupation")
        elif kind == "n" and chunks.kind(position + 1) not in "EB":
            confidence = LIKELY if chunks.kind(stop) == "N" else STATED
            yield extraction(chunks, position, "nationality", confidence)
        elif kind == "B" or (kind in "XYQ" and link == "t"):
            yield extraction(chunks, position, "affiliation")
        elif kind in "XYQ" and heads and (kind != "Y" or chunks.kind(position + 1) == "="):
            if kind != "Y" or chunks.is_rare(position):
                yield extraction(chunks, position, "affiliation", STATED if kind == "Q" else LIKELY)
        elif kind == "P" and link == "i" and _is_town(chunks, position):
            far = "x" in chunks.kinds[role:position]  # "the minister on a visit in Berlin"
            yield extraction(chunks, position, "location", LIKELY if far else STATED)


def _is_town(chunks: Chunks, position: int) -> bool:
    place = Place.parse(chunks.written(position), chunks.language)
    return place is not None and not place.is_country
