"""Pages, corrections and methods as the JSON of a case's file. Later versions must read it too."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import fields
from functools import cached_property, partial
from itertools import repeat
from pathlib import Path
from typing import Any, get_args

from namesakes.clusters import Method
from namesakes.corrections.correction import KINDS, Correction, Ref
from namesakes.errors import InputError
from namesakes.methods import METHODS, method_named
from namesakes.pages import Block, Page

_BLOCKS, _AFTER_BLOCKS = ',"blocks":', ',"links":'
_OPTIONAL = ("note", "person_ids", "stand_ins", "replaces", "successors", "settles")


def as_json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))


def page_record(page: Page) -> str:
    """Blocks are kept by column, which is far quicker to read."""
    values = {field.name: getattr(page, field.name) for field in fields(page) if field.compare}
    return as_json(values | {"blocks": list(zip(*page.blocks, strict=True))})


class _StoredBlocks(Sequence[Block]):
    """Decoded when they are first read, which for most stored pages is never."""

    def __init__(self, decode: Callable[[], tuple[Block, ...]]) -> None:
        self._decode = decode

    @cached_property
    def _blocks(self) -> tuple[Block, ...]:
        return self._decode()

    def __getitem__(self, index: Any) -> Any:
        return self._blocks[index]

    def __iter__(self) -> Iterator[Block]:
        return iter(self._blocks)

    def __len__(self) -> int:
        return len(self._blocks)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self._blocks == tuple(other)

    def __hash__(self) -> int:
        return hash(self._blocks)

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (self._blocks,)


def page_from(record: str, later: Callable[[str], tuple[Block, ...]]) -> Page:
    """The blocks take four fifths of the time, so `later` gets their JSON if they are asked for.

    Only a key can hold a bare quotation mark, and all values before the blocks are strings.
    """
    start = record.index(_BLOCKS) + len(_BLOCKS)
    end = record.index(_AFTER_BLOCKS, start)
    values = json.loads(f"{record[:start]}0{record[end:]}")
    frozen: dict[str, Any] = {k: tuple(v) if type(v) is list else v for k, v in values.items()}
    frozen["blocks"] = _StoredBlocks(partial(later, record[start:end]))
    return Page(**frozen)


def blocks_from(columns: str) -> tuple[Block, ...]:
    return tuple(map(tuple.__new__, repeat(Block), zip(*json.loads(columns), strict=True)))


def correction_record(correction: Correction) -> str:
    kept = ("kind", "pages", "people", "label", "time")
    given = [key for key in _OPTIONAL if getattr(correction, key)]
    return as_json({key: getattr(correction, key) for key in (*kept, *given)})


def correction_from(number: int, record: str, undone: str | None) -> Correction:
    values = json.loads(record)
    if values["kind"] not in KINDS:
        raise ValueError(f"correction {number} is of no known kind")
    values["pages"] = tuple(Ref(*ref) for ref in values["pages"])
    for key in ("people", "stand_ins", "successors"):
        values[key] = tuple(tuple(Ref(*ref) for ref in person) for person in values.get(key, ()))
    for key in ("person_ids", "replaces"):
        values[key] = tuple(values.get(key, ()))
    return Correction(**values, number=number, undone=undone or "")


def chosen_settings(method: Method) -> dict[str, Any]:
    """Those that are not the defaults, with paths that hold in any working folder."""
    if type(method) is not METHODS.get(method.name) or getattr(method, "tagger", None):
        raise InputError("a case can keep only a built-in method, with the built-in tagger")
    defaults, paths = method_named(method.name).settings, path_settings(method)
    chosen = {key: value for key, value in method.settings.items() if value != defaults.get(key)}
    return chosen | {key: str(path.expanduser().absolute()) for key, path in paths.items()}


def path_settings(method: Method) -> dict[str, Path]:
    named = (field.name for field in fields(METHODS[method.name]) if Path in get_args(field.type))
    return {name: Path(method.settings[name]) for name in named if name in method.settings}
