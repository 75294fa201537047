"""Countries, regions and towns by name. The table is sorted, and searched without being parsed."""

import gzip
import math
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from namesakes.language.words import standard_words

GAZETTEER_FILE = Path(__file__).with_name("tables") / "places.tsv.gz"
_KM_A_DEGREE = 111
_REGION = re.compile(rb"\n([^\t\n]++)\t(\w\w),(\w*+),\d++,0,")


class Area(NamedTuple):
    country: str
    region: str
    """Empty for a whole country."""
    population: int
    radius: int = 0
    """In kilometres, for a town or county. 0 for a country or region."""
    latitude: float = 0.0
    longitude: float = 0.0

    def distance(self, other: "Area") -> float:
        east = (self.longitude - other.longitude) * math.cos(
            math.radians((self.latitude + other.latitude) / 2)
        )
        return _KM_A_DEGREE * math.hypot(self.latitude - other.latitude, east)

    def overlaps(self, other: "Area") -> bool:
        if self.country != other.country:
            return False
        if self.radius and other.radius:
            return self.distance(other) <= max(self.radius, other.radius)
        return self.region == other.region or not (self.region and other.region)


def place_key(name: str) -> str:
    """In capitals for a code, so that IN is Indiana and "in" is not."""
    letters = name.replace(".", "").strip()
    if len(letters) <= 3 and letters.isupper():
        return letters
    parts = standard_words(name)
    return " ".join(parts[1:] if parts[1:] and parts[0] == "the" else parts)


@lru_cache(maxsize=1 << 13)
def areas_named(key: str) -> tuple[Area, ...]:
    """The most populous first."""
    return tuple(_area(cell) for row in rows_from(GAZETTEER_FILE, f"{key}\t") for cell in row[1:])


def rows_from(file: Path, beginning: str) -> Iterator[list[str]]:
    """The rows of a sorted table that begin so."""
    table, wanted = _table(file), beginning.encode()
    low, high = 0, len(table)
    while low < high:
        start = table.rfind(b"\n", 0, (low + high) // 2) + 1
        end = table.index(b"\n", start)
        low, high = (end + 1, high) if table[start:end] < wanted else (low, start)
    while low < len(table) and table.startswith(wanted, low):
        end = table.index(b"\n", low)
        yield table[low:end].decode().split("\t")
        low = end + 1


@cache
def region_names() -> dict[tuple[str, str], list[str]]:
    """By country and region, the keys that mean it before any other place."""
    names: dict[tuple[str, str], list[str]] = {}
    for key, country, region in _REGION.findall(_table(GAZETTEER_FILE)):
        names.setdefault((country.decode(), region.decode()), []).append(key.decode())
    return names


def _area(cell: str) -> Area:
    country, region, population, radius, latitude, longitude = cell.split(",")
    return Area(country, region, int(population), int(radius), float(latitude), float(longitude))


@cache
def _table(file: Path) -> bytes:
    return gzip.decompress(file.read_bytes())
