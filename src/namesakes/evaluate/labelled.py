"""Sets in the JSON Lines layout: NAME.jsonl holds a name's pages, and NAME.gold.json its people."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from namesakes.errors import SourceError
from namesakes.pages import Capture
from namesakes.sources.paths import read_source

_ENDING = ".gold.json"


@dataclass(frozen=True)
class LabelledName:
    listing: Path
    name: str
    labels: dict[str, Any]
    """All that the gold file holds."""

    @property
    def stem(self) -> str:
        return self.listing.stem

    def gold(self) -> list[set[str]]:
        return [set(map(str, person)) for person in self.labels["people"] if person]

    def attribute_gold(self) -> None:
        return None

    def captures(self) -> list[Capture]:
        return list(read_source(self.listing, self.name))


def labelled_names(root: Path) -> list[LabelledName]:
    return [_read(file) for file in sorted(root.glob(f"*{_ENDING}"))]


def _read(file: Path) -> LabelledName:
    try:
        labels = json.loads(file.read_bytes())
    except ValueError as error:
        raise SourceError(f"{file}: not JSON: {error}") from error
    people = labels.get("people") if isinstance(labels, dict) else None
    lists = isinstance(people, list) and all(isinstance(person, list) for person in people)
    if not (lists and isinstance(labels.get("name"), str)):
        raise SourceError(f'{file}: expected "name", and "people" as lists of page ids')
    return LabelledName(
        file.with_name(file.name.removesuffix(_ENDING) + ".jsonl"), labels["name"], labels
    )
