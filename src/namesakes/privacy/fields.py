"""Relatives in the fields of a form or a record: "Partner: Tom Day", "spouse = иван петров".

A label makes its value a name, whatever the value's script, case or words.
"""

import re
from collections.abc import Iterator

from namesakes.language.lexicon import word_list
from namesakes.language.vocabulary import FIELDS, ORGANISATIONS
from namesakes.language.words import LETTERS
from namesakes.privacy import Private

_SPOUSES = sorted(word_list("spouse_labels"), key=lambda label: (-len(label), label))
_OTHERS = ("father", "mother", "parent", "child", "son", "daughter", "brother", "sister")
_NAME = r"(?:['’]?s)? (?:(?:maiden|full|first) )?name"
# It is compiled when first needed, which for most results is never.
_FIELD = (
    r"(?im)"
    # "Managing Partner" is a job, so a label starts its line, sentence or cell.
    r"(?:^|(?<=[.;,|·•/\t])|(?<=  ))[ *_\"-]{0,4}(?P<label>"
    rf"(?:{'|'.join(_SPOUSES)})(?:in|e|\(s\)| \d|{_NAME})?|(?:{'|'.join(_OTHERS)})(?:ren)?{_NAME})"
    r"(?:[*_\"]{0,2}[ \xa0]?[:：=][*_]{0,2}\s{0,8}|(?P<cell>\t+| \| | [-–] ))"
)
_LETTERS = f"{LETTERS.pattern}+"
_WORD = rf"(?:[^\W\d_]\.|(?i:mrs?|ms|dr|jr|sr)\.|{_LETTERS}(?:['’-]{_LETTERS})*)(?![\w:：@]|\.\w)"
_VALUE = re.compile(rf"(?:\d[.)] )?(?:\[\[|[\"“*_]{{0,2}})({_WORD}(?:[ \xa0]{_WORD}){{0,4}})")
_NEXT = re.compile(r"[\"”\]*_]{0,2}(?: \([^()]{0,40}\))?(?: (?=\d[.)] )|; (?=\d[.)] ))")
_FIELD_END = re.compile(r"[\"”\]*_]{0,2}(?: ?[(|·•;]|[\n\t]|\.?$)")
_PARTICLES = frozenset("van von de der la née".split())
_NO_NAMES = frozenset(
    """none no not never yes unknown unmarried single married divorced widowed deceased private
    living n na null the a an my our his her their i we he she it this that you your""".split()
)


def relatives_in_fields(text: str) -> Iterator[Private]:
    for field in _fields_in(text):
        label, position = field["label"].lower(), field.end()
        # "Partner | Acme" and "Partner - Tax" are how business cards are written.
        if label == "partner" and field["cell"]:
            continue
        while (value := _VALUE.match(text, position)) and (end := _name_end(value, label)):
            yield Private(value.start(1), end, "relatives", field.start("label"))
            if not (gap := _NEXT.match(text, end)):
                break
            position = gap.end()


def _fields_in(text: str) -> Iterator[re.Match[str]]:
    """Few lines have a label, and those that have none are quick to pass over."""
    lower = text.lower()
    if not (hints := [hint for hint in (*_SPOUSES, " name") if hint in lower]):
        return
    start = 0
    for line in text.split("\n"):
        if any(map(line.lower().__contains__, hints)):
            yield from re.compile(_FIELD).finditer(text, start, start + len(line) + 1)
        start += len(line) + 1


def _name_end(value: re.Match[str], label: str) -> int | None:
    """A name ends with its capitals. One without any must fill its field."""
    parts = value[1].replace("\xa0", " ").split(" ")
    lower = [part.lower().rstrip(".") for part in parts]
    if (lower[0] in _NO_NAMES and not parts[0].endswith(".")) or (
        label == "partner" and not (ORGANISATIONS.isdisjoint(lower) and lower[0] not in FIELDS)
    ):
        return None
    if not parts[0][0].isupper():
        return (
            value.end() if not parts[3:] and _FIELD_END.match(value.string, value.end()) else None
        )
    count = next(
        (n for n, p in enumerate(parts) if p.islower() and p not in _PARTICLES), len(parts)
    )
    while parts[count - 1] in _PARTICLES:
        count -= 1
    return value.start(1) + len(" ".join(parts[:count]))
