"""Labelled values: "Berufserfahrung: Talwerk GmbH", or a label above its value in an infobox."""

import re
from collections.abc import Iterator

from namesakes.annotate.rules.multilingual.chunks import Chunks
from namesakes.annotate.rules.multilingual.clauses import EVENT, values_in
from namesakes.annotate.segments import Extraction

_VALUE = r"(?=[,.;|(&L]|$)"
_PLACE = (rf"j?(?:P{{1,3}}|X{_VALUE})", "PX")
_NAME = re.compile(rf"[aE]{{0,2}}([BXYQHGP][BXYQHGPAnoaF=#]{{0,6}}){_VALUE}")
# For each label, the chunks that may follow it, and the kinds among them that are its value.
_VALUES = {
    prop: (re.compile(pattern), dict.fromkeys(kinds, prop))
    for prop, (pattern, kinds) in {
        "date_of_birth": (rf"(?:N\|)?{EVENT}", "D"),
        "date_of_death": (EVENT, "D"),
        "birthplace": _PLACE,
        "location": _PLACE,
        "age": (rf"#(?:[yg]|{_VALUE})", "#"),
        "nationality": ("[nP]", "nP"),
        "occupation": ("j?O(?:[,&|]?O){0,5}", "O"),
    }.items()
}


def labelled_in(chunks: Chunks) -> Iterator[tuple[str, list[Extraction]]]:
    """Each label's property, with what its value gives."""
    for label in re.finditer("L", chunks.kinds):
        prop = chunks.terms[label.start()].english
        yield prop, _values(chunks, label.end(), prop)


def _values(chunks: Chunks, position: int, prop: str) -> list[Extraction]:
    if prop in ("affiliation", "school"):
        name = _NAME.match(chunks.kinds, position)
        # Under "Education", a lone capitalised word is as often "Higher" or a subject.
        if not name or name[1] in ("P", "G") or (prop == "school" and name[1] == "Y"):
            return []
        quoted = name[1] == "Q"
        first, last = chunks.terms[name.start(1)], chunks.terms[name.end(1) - 1]
        return [Extraction(prop, first.start + quoted, last.end - quoted)]
    if prop not in _VALUES:
        return []
    pattern, properties = _VALUES[prop]
    if prop == "date_of_birth":
        properties = properties | {"P": "birthplace"}
    match = pattern.match(chunks.kinds, position)
    return values_in(chunks, *match.span(), properties) if match else []
