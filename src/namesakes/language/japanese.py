"""How Japanese names are read. No rule gives that, so it is looked up."""

import gzip
import re
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

READINGS_FILE = Path(__file__).with_name("japanese_names.txt.gz")
KANA = re.compile("[\u3040-\u30ff]")
Role = Literal["surname", "given"]

_LONG_VOWEL = re.compile("(?<=o)(?:[ou]|h(?![aeiouy]))|(?<=u)u")
_ROMAJI = re.compile("(?:(?:[kstp]?[kgsztdnhfbpmrjw]|t?ch|s?sh|t?ts)?y?[aeiou]n?){1,8}")
_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


class _Table(NamedTuple):
    spellings: dict[str, list[str]]
    readings: dict[str, list[str]]


def reading_key(letters: str) -> str:
    """One for Sato, Satoh and Satou, and for Homma and Honma."""
    return re.sub("m(?=[bmp])", "n", _LONG_VOWEL.sub("", letters))


def spellings(letters: str, role: Role) -> list[str]:
    """The ways to write a name that is read so, with kanji in their simplified forms."""
    return _tables()[role].spellings.get(reading_key(letters), [])


def readings(characters: str, role: Role) -> list[str]:
    return _tables()[role].readings.get(characters, [])


def is_name(one: str, other: str) -> bool:
    """Whether two words in Latin letters are a Japanese surname and given name, in either order."""
    if not all(_ROMAJI.fullmatch(reading_key(w)) for w in (one, other)):
        return False  # without loading the table
    orders = ((one, other), (other, one))
    return any(spellings(last, "surname") and spellings(first, "given") for last, first in orders)


@cache
def _tables() -> dict[str, _Table]:
    tables = {"surname": _Table({}, {}), "given": _Table({}, {})}
    for line in gzip.decompress(READINGS_FILE.read_bytes()).decode().splitlines():
        role, reading, *written = line.split()
        written += [word.translate(_HIRAGANA) for word in written if ord(word[0]) in _HIRAGANA]
        tables[role].spellings[reading] = written
        for word in written:
            tables[role].readings.setdefault(word, []).append(reading)
    return tables
