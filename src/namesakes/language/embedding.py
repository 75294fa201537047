"""Static word vectors, in one space for some 50 languages.

An English word has a vector of its own. Any other is the sum of its pieces' vectors.
"""

import gzip
from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from namesakes.language.frequencies import ISO_CODES, languages

Vectors = NDArray[np.float32]

DIMENSIONS = 128
FOLDER = Path(__file__).with_name("tables")
VECTORS, WORDS, PIECES = (FOLDER / n for n in ("vectors.npy", "words.txt.gz", "pieces.txt.gz"))
"""The pieces' rows come first, and the words' rows are counted from the end."""
CENTRES = FOLDER / "centres.npy"
"""The direction of each listed language's mean word."""
WORD_START = "▁"
LONGEST_PIECE = 16
LEVELS = np.arange(16, dtype=np.float32) - 7.5
"""A component takes four bits."""
_OF_BYTE = np.stack([LEVELS.repeat(16), np.tile(LEVELS, 16)], axis=1)


def embed(weights: Mapping[str, float], language: str) -> Vectors:
    """The weighted sum of the vectors of lower-case words. An unknown word adds nothing.

    What all texts of the language have in common is taken out.
    """
    rows_of = _english_rows if language == "en" else _piece_rows
    shares = [(row, weights[word] * share) for word in weights for row, share in rows_of(word)]
    if not shares:
        return np.zeros(DIMENSIONS, np.float32)
    rows, scales = zip(*shares, strict=True)
    vectors = _OF_BYTE.take(_table()[list(rows)], axis=0).reshape(-1, DIMENSIONS)
    summed = np.array(scales, np.float32) @ vectors
    centre = _centres().get(language, np.zeros_like(summed))
    return np.asarray(summed - summed @ centre * centre)


def pieces_of(text: str, known: Container[str] = ()) -> Iterator[str]:
    """The longest known piece, again and again. An unknown character stands alone."""
    start = 0
    while start < len(text):
        end = min(len(text), start + LONGEST_PIECE)
        if not (among := known or _pieces_from(text[start : start + 2])):
            end = start + 1
        while end > start + 1 and text[start:end] not in among:
            end -= 1
        yield text[start:end]
        start = end


def _english_rows(word: str) -> tuple[tuple[int, float], ...]:
    return ((row, 1.0),) if (row := _words().get(word)) else ()


@lru_cache(maxsize=1 << 16)
def _piece_rows(word: str) -> tuple[tuple[int, float], ...]:
    """A piece counts by its length, as short ones are mostly endings."""
    whole = not word.isascii() and _row(WORD_START + word) is None and _row(word) is not None
    pieces = pieces_of(word if whole else WORD_START + word)
    found = [(row, len(piece)) for piece in pieces if (row := _row(piece)) is not None]
    length = sum(size**2 for _, size in found) ** 0.5
    return tuple((row, size / length) for row, size in found)


def _row(piece: str) -> int | None:
    return _pieces_from(piece[:2]).get(piece)


@lru_cache(maxsize=1 << 16)
def _pieces_from(beginning: str) -> dict[str, int]:
    """The rows of the pieces with these first two characters. A run needs few of them all."""
    listed, starts = _pieces()
    wanted = f"{beginning}\n"[:2].encode(errors="surrogatepass")
    size, rows = len(wanted), len(starts) - 1
    first = bisect_left(starts, wanted, 0, rows, key=lambda at: listed[at : at + size])
    if not listed.startswith(wanted, starts[first]):
        return {}
    end = bisect_right(starts, wanted, first, rows, key=lambda at: listed[at : at + size])
    pieces = listed[starts[first] : starts[end] - 1].decode().split("\n")
    return dict(zip(pieces, range(first, end), strict=True))


@cache
def _table() -> NDArray[np.uint8]:
    return np.asarray(np.load(VECTORS, mmap_mode="r"))


@cache
def _centres() -> dict[str, Vectors]:
    codes = (ISO_CODES.get(language, language) for language in languages())
    return dict(zip(codes, np.load(CENTRES), strict=True))


@cache
def _words() -> dict[str, int]:
    listed = gzip.decompress(WORDS.read_bytes()).decode().split("\n")
    return dict(zip(listed, range(-len(listed), 0), strict=True))


@cache
def _pieces() -> tuple[bytes, memoryview]:
    """Their lines, which are sorted, and where each starts."""
    listed = b"\n%b\n" % gzip.decompress(PIECES.read_bytes())
    return listed, (np.flatnonzero(np.frombuffer(listed, np.uint8) == ord("\n")) + 1).data
