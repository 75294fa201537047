"""The words of 42 languages that occur once in a million or more, by frequency.

Line n of a list holds the words whose frequency is 10 ** (-n / 100).
"""

import gzip
from collections.abc import Iterator
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).with_name("tables") / "frequencies"
# The lists call Tagalog "fil", and have one for Bosnian, Croatian and Serbian.
ISO_CODES = {"fil": "tl", "sh": "hr"}
_LISTS = {code: listed for listed, code in ISO_CODES.items()} | {"sr": "sh"}


@cache
def languages() -> list[str]:
    return sorted(file.name.partition(".")[0] for file in FOLDER.iterdir())


def words_by_frequency(language: str, least: float = 0.0) -> Iterator[tuple[float, list[str]]]:
    """Each frequency down to `least`, with the words that have it. None if there is no list."""
    if (listed := _LISTS.get(language, language)) not in languages():
        return
    with gzip.open(FOLDER / f"{listed}.txt.gz") as file:
        for centibels, line in enumerate(file):
            if (frequency := 10 ** (-centibels / 100)) < least:
                return
            yield frequency, line.decode().split()
