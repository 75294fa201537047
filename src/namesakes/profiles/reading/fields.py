"""Label-and-value layouts: infoboxes, definition lists, and "Education: Reed College"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from namesakes.pages import BOILERPLATE, Block
from namesakes.profiles.privacy import Private
from namesakes.profiles.reading.addresses import is_personal
from namesakes.profiles.reading.education import DEGREE, degrees_in, subject_at
from namesakes.profiles.reading.life import birth_at, death_at
from namesakes.profiles.reading.passage import Found, Passage
from namesakes.profiles.reading.predicates import awards_from
from namesakes.profiles.reading.roles import roles_at
from namesakes.profiles.reading.selection import Scope
from namesakes.profiles.reading.values import has_word, organisations_at, place_at, propers_in
from namesakes.profiles.vocabulary import NATIONALITIES, SCHOOLS

_LABELS_OF_KEY = {
    "date_of_birth": "born, birth, date of birth, birth date, birthdate, birthday, dob",
    "birthplace": "birthplace, place of birth, birth place, born in",
    "date_of_death": "died, death, date of death, death date",
    "other_name": "other name, also known as, aka, alias, nickname, birth name, full "
    "name, pen name",
    "occupation": "occupation, profession, job title, position, current position, rank, "
    "role, title",
    "affiliation": "affiliation, employer, company, organization, organisation, institution, "
    "department, experience, current team, team, club, current club, political party, party, "
    "workplace, firm, service/branch, member of, works at",
    "award": "award, honor, honour, notable award, awards and honors, honors and awards, prize",
    "school": "education, alma mater, school, college, high school, medical school, law school",
    "major": "major, field of study",
    "degree": "degree, qualification",
    "mentor": "doctoral advisor, doctoral adviser, advisor, adviser, academic advisor, mentor, "
    "supervisor",
    "nationality": "nationality, citizenship",
    "relatives": "spouse, wife, husband, children, parent, father, mother, relative, "
    "sibling, married",
    "partner": "partner, domestic partner",
    "phone": "phone, telephone, tel, mobile, office phone, phone number",
    "fax": "fax",
    "email": "email, e-mail",
    "website": "website, web site, homepage, home page, web, url, personal website",
    "location": "location, residence, lives in, based in, hometown, city",
    "name": "name",
}
_KEY_OF_LABEL = {
    label: key for key, labels in _LABELS_OF_KEY.items() for label in labels.split(", ")
}
_ONCE = ("date_of_birth", "date_of_death", "birthplace")
_CONTACTS = ("phone", "fax", "email")
_INLINE = re.compile(r"(?:^|(?<=[·|•.;] ))([A-Z][A-Za-z /()-]{1,24}): ")
_ITEM = re.compile(r"[^\s,;(][^\n,;()]*")
_ADDRESS = re.compile(r"(?:https?://)?(?:[\w-]+\.)+[A-Za-z]{2,}(?:/[^\s,;]*[^\s,;.])?")
_LINES_UNDER_NAME, _LINES_OF_OWN_PAGE = 14, 150
_MOST_VALUES = 6
_LONGEST_VALUE = 200


@dataclass(frozen=True)
class Labelled:
    key: str
    passage: Passage
    start: int
    """Where the value starts."""
    certain: bool
    """Whether a colon or a table's markup shows it to be a label. If not, it may be a heading."""
    above: Passage | None = None
    """The headings between the name and this label, which may name someone else."""


def labelled_inline(scope: Scope, start: int, end: int) -> Iterator[Labelled]:
    """ "Experience: Acme · Education: Reed College"."""
    line = scope.text[start:end]
    labels = list(_INLINE.finditer(line))
    for label, following in zip(labels, [*labels[1:], None], strict=False):
        if key := _key(label[1]):
            stop = min(following.start() if following else len(line), label.end() + _LONGEST_VALUE)
            written = re.split(" [·|•] ", line[label.start() : stop])[0]
            passage = scope.passage(start + label.start(), start + label.start() + len(written))
            yield Labelled(key, passage, len(label[0]), True)


def labelled_in(
    scope: Scope, blocks: Sequence[Block], lines: list[int], own_page: bool
) -> Iterator[Labelled]:
    """The fields below the lines that hold the name, until a record about someone else starts."""
    reach = _LINES_OF_OWN_PAGE if own_page else _LINES_UNDER_NAME
    named, latest = set(lines), 0
    seen: set[str] = set()
    names: list[str] = []
    for line in sorted(
        {n for first in lines for n in range(first, min(first + reach, len(blocks)))}
    ):
        block = blocks[line]
        text = scope.text[block.start : block.end]
        if block.end > scope.end:
            return
        if block.role in BOILERPLATE:
            continue
        fields = _fields_at(scope, blocks, line, text)
        if line in named:
            names, latest = [], line
        elif not fields and _may_be_name(text) and (block.tag[0] == "h" or not own_page):
            names.append(text)
        for field in fields:
            if field.key == "name" and not field.passage.names:
                return
            if field.key in _ONCE and not seen.isdisjoint((field.key, "relatives")):
                return
            # Further down, a number is the site's own.
            if field.key in _CONTACTS and line - latest > _LINES_UNDER_NAME:
                continue
            seen.add(field.key)
            above = Passage("\n".join(names[-4:])) if names else None
            yield Labelled(field.key, field.passage, field.start, field.certain, above)


def _may_be_name(line: str) -> bool:
    return len(line) < 40 and line.istitle() and 0 < line.count(" ") < 4


def _key(label: str) -> str | None:
    label = label.lower().rstrip(": ").partition("(")[0].rstrip()
    return _KEY_OF_LABEL.get(label) or _KEY_OF_LABEL.get(label.removesuffix("s"))


def _fields_at(scope: Scope, blocks: Sequence[Block], line: int, text: str) -> list[Labelled]:
    block = blocks[line]
    key = _key(text) if len(text) < 26 else None
    if not key:
        return list(labelled_inline(scope, block.start, block.end)) if ": " in text[:80] else []
    certain = block.tag in ("th", "dt") or text.endswith(":")
    if block.role == "link" and not certain and block.tag[0] != "h":
        return []
    end = block.end
    for value in blocks[line + 1 : line + 1 + _MOST_VALUES]:
        written = scope.text[value.start : value.end]
        new_label = value.tag in ("th", "dt") or value.tag[0] == "h" or written.endswith(":")
        if new_label or _key(written.partition(":")[0]) or len(written) > _LONGEST_VALUE:
            break
        if value.end > scope.end or (end > block.end and ": " in written[:26]):
            break
        end = value.end
        if block.tag not in ("th", "dt") and key not in ("school", "award", "date_of_birth"):
            break
    passage = scope.passage(block.start, end)
    return [Labelled(key, passage, len(text) + 1, certain)] if end > block.end else []


def read_field(field: Labelled, private: list[Private]) -> Iterator[Found]:
    key, passage, start = field.key, field.passage, field.start
    text = passage.text
    if field.above and any(" " in field.above.text[a:b] for a, b, _ in field.above.strangers()):
        return
    if key == "date_of_birth":
        yield from birth_at(passage, start, labelled=True)
    elif key == "date_of_death":
        yield from death_at(passage, start)
    elif key in ("birthplace", "location"):
        place = place_at(passage, start, sure=field.certain)
        yield from [Found(key, *place)] if place else []
    elif key in _CONTACTS:
        contacts = (Found(one.key, one.start, one.end) for one in private[:1])
        yield from (one for one in contacts if is_personal(passage, one))
    elif key == "partner":  # as often a firm's, so the wording has to show a relative
        yield from (Found(one.key, one.start, one.end) for one in private if one.key == "relatives")
    elif key == "website":
        address = _ADDRESS.match(text, start)
        yield from (
            [Found(key, *address.span())] if address and field.certain and "@" not in text else []
        )
    elif key in ("school", "degree"):
        yield from _education(field)
    elif key == "award":
        yield from awards_from(passage, start)
    elif key in ("mentor", "relatives"):
        for span in propers_in(passage, start, len(text)):
            yield from [Found(key, *span)] if passage.tagged(*span) == "person" else []
    else:
        for item in _ITEM.finditer(text, start):
            yield from _item(field, item.start(), item.start() + len(item[0].rstrip(" .")))


def _education(field: Labelled) -> Iterator[Found]:
    passage, end = field.passage, len(field.passage.text)
    yield from degrees_in(passage, field.start, end)
    for span in propers_in(passage, field.start, end):
        degree = DEGREE.match(passage.text, span[0])
        span = (min(degree.end() + 1, span[1]), span[1]) if degree else span
        named = field.certain and field.key == "school" and span[0] == field.start
        if has_word(passage, span, SCHOOLS) or (named and passage.tagged(*span)):
            yield Found("school", *span)


def _item(field: Labelled, start: int, end: int) -> list[Found]:
    key, passage = field.key, field.passage
    written = passage.text[start:end]
    if key == "occupation":
        roles = roles_at(passage, start)[0]
        # "Title" is as often a book's, and "Position" a rank in a chart.
        stated = passage.text.lower().startswith(("occupation", "profession", "job"))
        plain = field.certain and stated and written[:3].isalpha() and len(written) < 40
        plain = (
            plain and not passage.text.endswith("(", 0, start) and not passage.tagged(start, end)
        )
        return roles or ([Found(key, start, end)] if plain and written.count(" ") < 3 else [])
    if key == "affiliation":
        return list(organisations_at(passage, start, sure=field.certain and start == field.start))
    if key == "major":
        return [major] if field.certain and (major := subject_at(passage, start)) else []
    if key == "nationality" and written.lower() in NATIONALITIES:
        return [Found(key, start, end)]
    plain = key in ("nationality", "other_name") and field.certain and len(written) < 50
    return [Found(key, start, end)] if plain and written.lstrip('"“')[:1].isupper() else []
