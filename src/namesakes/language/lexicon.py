"""Word lists. Each language has a file in `lexicons/`, and a list is the union of all of them."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any


@cache
def _lexicons() -> list[dict[str, Any]]:
    files = sorted(Path(__file__).with_name("lexicons").glob("*.toml"))
    return [tomllib.loads(file.read_text("utf-8")) for file in files]


def _entries(text: str) -> list[str]:
    return [entry.replace("_", " ") for entry in text.split()]


def _values(key: str) -> Iterator[Any]:
    return (lexicon[key] for lexicon in _lexicons() if key in lexicon)


@cache
def word_list(key: str) -> frozenset[str]:
    return frozenset(entry for text in _values(key) for entry in _entries(text))


def any_of(key: str) -> str:
    """A list as the alternatives of a pattern, the longest first."""
    return "|".join(map(re.escape, sorted(word_list(key), key=lambda word: (-len(word), word))))


@cache
def word_groups(key: str) -> list[list[str]]:
    return [_entries(group) for text in _values(key) for group in text.split(";")]


@cache
def word_table(key: str) -> dict[str, str]:
    """For each word of a table of lists, the name of its list."""
    lists = (item for table in _values(key) for item in table.items())
    return {entry: name for name, text in lists for entry in _entries(text)}
