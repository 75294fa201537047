"""Long prose with known answers: passages of several biographies, their subjects given one name."""

import random
import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from namesakes.sources.mediawiki import read_articles

GIVEN, SURNAME = "Orin", "Vantrease"
NAME = f"{GIVEN} {SURNAME}"
_PASSAGE_LENGTHS = (900, 1500, 2500)
_PROFESSIONS = ("rapper", "politician", "writer", "military")
_HELD_OUT_SHARE = 0.3


@dataclass(frozen=True)
class Biography:
    title: str
    profession: str
    passages: tuple[str, ...]
    """They share no paragraph."""

    @property
    def held_out(self) -> bool:
        return zlib.crc32(self.title.encode()) % 100 < 100 * _HELD_OUT_SHARE


def read_biographies(dump: Path) -> list[Biography]:
    biographies = []
    for article in read_articles(dump):
        names = re.sub(r" \(.*|,.*", "", unquote(article.title)).split()
        if not (article.is_biography and len(names) == 2 and all(map(str.isalpha, names))):
            continue
        categories = " ".join(re.findall(r"\[\[Category:[^\]]*", article.wikitext)).lower()
        profession = next((word for word in _PROFESSIONS if word in categories), "")
        if passages := tuple(_passages(_renamed(article.prose(), *names), article.title)):
            biographies.append(Biography(article.title, profession, passages))
    return biographies


def pseudo_name(biographies: Sequence[Biography], seed: int) -> list[tuple[str, ...]]:
    """The passages of each of 4 to 30 people. For an odd seed, all have one profession."""
    rng = random.Random(seed)
    if seed % 2:
        profession = _PROFESSIONS[seed // 2 % len(_PROFESSIONS)]
        biographies = [b for b in biographies if b.profession == profession]
    people = rng.sample(biographies, min(len(biographies), rng.choice((4, 8, 15, 30))))
    people.sort(key=lambda person: -len(person.passages))
    # As in search results, a few people have most of the pages.
    shares = (min(len(p.passages), max(1, 16 // rank)) for rank, p in enumerate(people, 1))
    return [tuple(rng.sample(p.passages, n)) for p, n in zip(people, shares, strict=True)]


def _renamed(prose: str, given: str, surname: str) -> str:
    """Middle names go too, or they alone would tell the people apart."""
    prose = re.sub(rf"\b{given}(?: \"?[A-Z][\w.]*\"?){{0,3}} {surname}\b", NAME, prose)
    return re.sub(rf"\b{given}\b", GIVEN, re.sub(rf"\b{surname}\b", SURNAME, prose))


def _passages(prose: str, seed: str) -> Iterator[str]:
    """Like a news story, each passage gives the full name once, at its first mention."""
    rng = random.Random(seed)
    passage, length = "", rng.choice(_PASSAGE_LENGTHS)
    for paragraph in prose.split("\n"):
        if len(paragraph) < 120:  # captions, and lists of works
            continue
        passage += f"{paragraph}\n"
        if len(passage) >= length:
            if NAME not in passage:
                passage = re.sub(rf"(?<![a-z] )(?<![A-Z]\. ){SURNAME}\b", NAME, passage, count=1)
            if NAME in passage:
                yield passage
            passage, length = "", rng.choice(_PASSAGE_LENGTHS)
