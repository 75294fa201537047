"""Word lists. Each language has a file in `lexicons/`, and a list is the union of all of them."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any


@cache
def _lexicons() -> dict[str, dict[str, Any]]:
    files = sorted(Path(__file__).with_name("lexicons").glob("*.toml"))
    return {file.stem: tomllib.loads(file.read_text("utf-8")) for file in files}


def _entries(text: str) -> list[str]:
    return [entry.replace("_", " ") for entry in text.split()]


def _values(key: str) -> Iterator[Any]:
    return (lexicon[key] for lexicon in _lexicons().values() if key in lexicon)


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


def statement_languages() -> list[str]:
    """Those whose file has the lists for reading statements. English has rules of its own."""
    return [language for language, lexicon in _lexicons().items() if "statements" in lexicon]


@cache
def statement_groups(language: str, key: str) -> list[list[str]]:
    """Unlike the other lists, these are kept apart by language."""
    text = _lexicons().get(language, {}).get("statements", {}).get(key, "")
    return [_entries(group) for group in text.split(";") if group]


@cache
def statement_words(language: str, key: str) -> tuple[str, ...]:
    return tuple(word for group in statement_groups(language, key) for word in group)
