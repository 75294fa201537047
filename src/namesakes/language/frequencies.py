"""wordfreq's lists, read in their documented format: importing it takes ten times as long."""

import gzip
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import msgpack


def languages() -> list[str]:
    return sorted(
        file.name.split(".")[0].removeprefix("small_") for file in _folder().glob("small_*")
    )


def words_by_frequency(language: str, least: float = 0.0) -> Iterator[tuple[float, list[str]]]:
    """Each frequency down to `least`, with the words that have it."""
    with gzip.open(_folder() / f"small_{language}.msgpack.gz") as file:
        lists = msgpack.Unpacker(file, read_size=4096)
        count = lists.read_array_header() - 1
        lists.skip()  # the header
        for centibels in range(count):
            if (frequency := 10 ** (-centibels / 100)) < least:
                return
            yield frequency, lists.unpack()


@cache
def _folder() -> Path:
    package = find_spec("wordfreq")
    assert package and package.origin, "wordfreq is not installed"
    return Path(package.origin).with_name("data")
