"""Label-and-value layouts: infoboxes, definition lists, and "Education: Reed College"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from namesakes.annotate.rules.addresses import is_personal
from namesakes.annotate.rules.education import DEGREE, degrees_in, subject_at
from namesakes.annotate.rules.life import AGE, birth_at, death_at
from namesakes.annotate.rules.predicates import awards_from
from namesakes.annotate.rules.proper_names import (
    has_word,
    is_listed_place,
    organisations_at,
    place_at,
    propers_in,
)
from namesakes.annotate.rules.roles import roles_at
from namesakes.annotate.segments import Extraction, Segment
from namesakes.annotate.selection import FieldText
from namesakes.language.lexicon import word_table
from namesakes.language.sentences import sentence_spans
from namesakes.language.vocabulary import NATIONALITIES, SCHOOLS
from namesakes.pages import BOILERPLATE, Block

_KEY_OF_LABEL = word_table("labels")
_ONCE = ("date_of_birth", "date_of_death", "birthplace")
_CONTACTS = ("phone", "fax", "email")
# Registries and people finders print these with no colon: "Date of birth July 1968".
_BARE_KEYS = ("date_of_birth", "date_of_death", "age", "nationality", "occupation", "location")
_BARE_LABELS = sorted(
    (
        label.capitalize()
        for label, key in _KEY_OF_LABEL.items()
        if key in _BARE_KEYS and (" " in label or label in (*_BARE_KEYS, "role"))
    ),
    key=lambda label: (-len(label), label),
)
_INLINE = re.compile(
    # A page's description often runs its fields together.
    r"(?:^|(?<=[·|•.;] )|(?<= )(?=(?:Born|Died|Occupation|Nationality|Fax|E-?mail): ))"
    rf"(?:([A-Z][A-Za-z /()-]{{1,24}}): |({'|'.join(_BARE_LABELS)}) (?=[A-Z\d]))"
)
_ITEM = re.compile(r"[^\s,;(][^\n,;()]*")
_ADDRESS = re.compile(r"(?:https?://)?(?:[\w-]+\.)+[A-Za-z]{2,}(?:/[^\s,;]*[^\s,;.])?")
_LINES_UNDER_NAME, _LINES_OF_OWN_PAGE = 14, 150
_MOST_VALUES = 6
_LONGEST_VALUE = 200


@dataclass(frozen=True)
class LabelledValue:
    key: str
    segment: Segment
    start: int
    """Where the value starts."""
    certain: bool
    """Whether a colon or a table's markup shows it to be a label. If not, it may be a heading."""
    above: Segment | None = None
    """The headings between the name and this label, which may name someone else."""


def starts_with_label(text: str, position: int) -> bool:
    label = _INLINE.match(text, position)
    return bool(label and label[2])


def labelled_inline(source: FieldText, start: int, end: int) -> Iterator[LabelledValue]:
    """ "Experience: Acme · Education: Reed College"."""
    line = source.text[start:end]
    labels = list(_INLINE.finditer(line))
    for label, following in zip(labels, [*labels[1:], None], strict=False):
        if key := _key(label[1] or label[2]):
            stop = min(following.start() if following else len(line), label.end() + _LONGEST_VALUE)
            value = sentence_spans(line, label.end(), stop)[:1]
            segment = source.segment(
                start + label.start(), start + (value[0][1] if value else stop)
            )
            yield LabelledValue(key, segment, len(label[0]), True)


def labelled_in(
    source: FieldText, blocks: Sequence[Block], lines: list[int], own_page: bool
) -> Iterator[LabelledValue]:
    """The fields below the lines that hold the name, until a record about someone else starts."""
    reach = _LINES_OF_OWN_PAGE if own_page else _LINES_UNDER_NAME
    named, latest = set(lines), 0
    seen: set[str] = set()
    names: list[str] = []
    for line in sorted(
        {n for first in lines for n in range(first, min(first + reach, len(blocks)))}
    ):
        block = blocks[line]
        text = source.text[block.start : block.end]
        if block.end > source.end:
            return
        if block.role in BOILERPLATE:
            continue
        fields = _fields_at(source, blocks, line, text)
        if line in named:
            names, latest = [], line
        elif not fields and _may_be_name(text) and (block.tag[0] == "h" or not own_page):
            names.append(text)
        for field in fields:
            if field.key == "name" and not field.segment.names:
                return
            if field.key in _ONCE and not seen.isdisjoint((field.key, "relatives")):
                return
            # Further down, a number is the site's own.
            if field.key in _CONTACTS and line - latest > _LINES_UNDER_NAME:
                continue
            seen.add(field.key)
            above = Segment("\n".join(names[-4:])) if names else None
            yield LabelledValue(field.key, field.segment, field.start, field.certain, above)


def _may_be_name(line: str) -> bool:
    return len(line) < 40 and line.istitle() and 0 < line.count(" ") < 4


def _key(label: str) -> str | None:
    label = label.lower().rstrip(": ").partition("(")[0].rstrip()
    return _KEY_OF_LABEL.get(label) or _KEY_OF_LABEL.get(label.removesuffix("s"))


def _fields_at(
    source: FieldText, blocks: Sequence[Block], line: int, text: str
) -> list[LabelledValue]:
    block = blocks[line]
    key = _key(text) if len(text) < 26 else None
    if not key:
        labelled = ": " in text[:80] or any(label in text for label in _BARE_LABELS)
        return list(labelled_inline(source, block.start, block.end)) if labelled else []
    certain = block.tag in ("th", "dt") or text.endswith(":")
    if block.role == "link" and not certain and block.tag[0] != "h":
        return []
    end = block.end
    for value in blocks[line + 1 : line + 1 + _MOST_VALUES]:
        written = source.text[value.start : value.end]
        new_label = value.tag in ("th", "dt") or value.tag[0] == "h" or written.endswith(":")
        if new_label or _key(written.partition(":")[0]) or len(written) > _LONGEST_VALUE:
            break
        if value.end > source.end or (end > block.end and ": " in written[:26]):
            break
        end = value.end
        if block.tag not in ("th", "dt") and key not in ("school", "award", "date_of_birth"):
            break
    segment = source.segment(block.start, end)
    return [LabelledValue(key, segment, len(text) + 1, certain)] if end > block.end else []


def read_field(field: LabelledValue) -> Iterator[Extraction]:
    key, segment, start = field.key, field.segment, field.start
    text = segment.text
    if field.above and any(" " in field.above.text[a:b] for a, b, _ in field.above.strangers()):
        return
    if key == "date_of_birth":
        yield from birth_at(segment, start, labelled=True)
    elif key == "age":
        yield from [Extraction(key, *age.span())] if (age := AGE.match(text, start)) else []
    elif key == "date_of_death":
        yield from death_at(segment, start)
    elif key in ("birthplace", "location"):
        # "Country" is also a kind of music.
        place = place_at(segment, start, sure=field.certain)
        if place and text[:7].lower() == "country" and not is_listed_place(text[slice(*place)]):
            return
        yield from [Extraction(key, *place)] if place else []
    elif key in _CONTACTS:
        contacts = (Extraction(one.key, one.start, one.end) for one in segment.private[:1])
        yield from (one for one in contacts if is_personal(segment, one))
    elif key == "partner":  # as often a firm's, so the wording has to show a relative
        yield from (
            Extraction(one.key, one.start, one.end)
            for one in segment.private
            if one.key == "relatives"
        )
    elif key == "website":
        address = _ADDRESS.match(text, start)
        yield from (
            [Extraction(key, *address.span())]
            if address and field.certain and "@" not in text
            else []
        )
    elif key in ("school", "degree"):
        yield from _education(field)
    elif key == "award":
        yield from awards_from(segment, start)
    elif key in ("mentor", "relatives"):
        for span in propers_in(segment, start, len(text)):
            yield from [Extraction(key, *span)] if segment.tagged(*span) == "person" else []
    else:
        covered = 0  # "Kelp Lab (KL), Reed College" is one value
        for item in _ITEM.finditer(text, start):
            end = item.start() + len(item[0].rstrip(" ."))
            found = _item(field, item.start(), end) if item.start() >= covered else []
            covered = max([covered, *(one.end for one in found)])
            yield from found


def _education(field: LabelledValue) -> Iterator[Extraction]:
    segment, end = field.segment, len(field.segment.text)
    yield from degrees_in(segment, field.start, end)
    for span in propers_in(segment, field.start, end):
        degree = DEGREE.match(segment.text, span[0])
        span = (min(degree.end() + 1, span[1]), span[1]) if degree else span
        named = field.certain and field.key == "school" and span[0] == field.start
        if has_word(segment, span, SCHOOLS) or (named and segment.tagged(*span)):
            yield Extraction("school", *span)


def _item(field: LabelledValue, start: int, end: int) -> list[Extraction]:
    key, segment = field.key, field.segment
    written = segment.text[start:end]
    if key == "occupation":
        roles = roles_at(segment, start)[0]
        if segment.text.startswith("Filmography"):  # its "Sound Department" is a kind of credit
            return [one for one in roles if one.key == key]
        # "Title" is as often a book's, and "Position" a rank in a chart.
        stated = segment.text.lower().startswith(("occupation", "profession", "job"))
        plain = field.certain and stated and written[:3].isalpha() and len(written) < 40
        plain = (
            plain and not segment.text.endswith("(", 0, start) and not segment.tagged(start, end)
        )
        return roles or ([Extraction(key, start, end)] if plain and written.count(" ") < 3 else [])
    if key == "affiliation":
        return list(organisations_at(segment, start, sure=field.certain and start == field.start))
    if key == "major":
        return [major] if field.certain and (major := subject_at(segment, start)) else []
    if key == "nationality" and written.lower() in NATIONALITIES:
        return [Extraction(key, start, end)]
    plain = key in ("nationality", "other_name") and field.certain and len(written) < 50
    return [Extraction(key, start, end)] if plain and written.lstrip('"“')[:1].isupper() else []
