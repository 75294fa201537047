"""Which words name an occupation."""

from functools import lru_cache
from pathlib import Path

_LINES = Path(__file__).with_name("occupations.txt").read_text(encoding="ascii").splitlines()
_OCCUPATIONS = frozenset(word for line in _LINES[1:] for word in line.split())
_ENDINGS = ("ologist", "ographer", "ician", "iatrist", "scientist", "therapist", "chemist")


@lru_cache(maxsize=1 << 14)
def is_occupation(word: str) -> bool:
    word = word.lower().rstrip(".")
    last = word.rpartition("-")[2]
    return word in _OCCUPATIONS or last in _OCCUPATIONS or word.endswith(_ENDINGS)
