"""Rebuilds the static vectors: python -m training.vectors CACHE

It needs torch, transformers and wordfreq. The teachers' vectors are kept in the folder CACHE.

Each English word is encoded alone by both teachers, and their main axes make the space. Each piece
of the multilingual teacher's vocabulary is encoded alone too, and mapped there by a regression on
the English words. Last, the pieces of each script are centred, and each language's mean is noted.
"""

import gzip
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import torch
import wordfreq
from transformers import AutoModel, AutoTokenizer

from namesakes.language import embedding
from namesakes.language.embedding import DIMENSIONS, LEVELS, WORD_START, Vectors
from namesakes.language.frequencies import languages, words_by_frequency
from namesakes.language.words import LETTERS, rarity_at

ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_WORDS, _COMMON_WORDS = 60_000, 20_000
_MULTILINGUAL_SAY, _WHITENING, _RIDGE = 0.6, 0.15, 3.0
_LEVELS_PER_DEVIATION = 3.0
_BATCH = 512


def main(cache: Path) -> None:
    def cached(name: str, compute: Callable[[], Vectors]) -> Vectors:
        if not (file := cache / f"{name}.npy").exists():
            np.save(file, compute().astype(np.float16))
        return _unit(np.load(file).astype(np.float32))

    listed = wordfreq.top_n_list("en", 70_000, "large")
    words = [word for word in listed if word.isalpha() and word.isascii() and word[2:]][:_WORDS]
    english, multilingual = map(AutoTokenizer.from_pretrained, (ENGLISH, MULTILINGUAL))
    tokens = multilingual.convert_ids_to_tokens(range(len(multilingual)))
    alone = [[multilingual.cls_token_id, n, multilingual.sep_token_id] for n in range(len(tokens))]
    first = cached("english", lambda: _encode(ENGLISH, english(words).input_ids))
    second = cached("multilingual", lambda: _encode(MULTILINGUAL, multilingual(words).input_ids))
    of_tokens = cached("pieces", lambda: _encode(MULTILINGUAL, alone))

    centre = second[:_COMMON_WORDS].mean(axis=0)
    first, second = _unit(first - first[:_COMMON_WORDS].mean(axis=0)), _unit(second - centre)
    of_words = _main_axes(np.hstack([first, _MULTILINGUAL_SAY * second]))
    gram = second.T @ second + _RIDGE * np.eye(second.shape[1], dtype=np.float32)
    mapping = np.linalg.solve(gram, second.T @ of_words)
    pieces, of_pieces = _lower_case_pieces(tokens, of_tokens - centre)
    of_pieces = _centred_by_script(pieces, _unit(_unit(of_pieces) @ mapping))
    for file, lines in ((embedding.WORDS, words), (embedding.PIECES, pieces)):
        file.write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))
    _save(np.vstack([of_pieces, of_words]))
    _save_centres()


def _encode(name: str, sequences: Sequence[Sequence[int]]) -> Vectors:
    model = AutoModel.from_pretrained(name, dtype=torch.bfloat16).eval()
    vectors = np.zeros((len(sequences), model.config.hidden_size), np.float32)
    lengths = np.array(list(map(len, sequences)))
    for length in np.unique(lengths):
        alike = np.flatnonzero(lengths == length)
        for rows in np.split(alike, range(_BATCH, len(alike), _BATCH)):
            with torch.inference_mode():
                states = model(torch.tensor([sequences[row] for row in rows])).last_hidden_state
            vectors[rows] = states.float().mean(dim=1).numpy()
    return vectors


def _unit(vectors: Vectors) -> Vectors:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-6)


def _main_axes(vectors: Vectors) -> Vectors:
    common = vectors[:_COMMON_WORDS]
    axes, variances, _ = np.linalg.svd(common.T @ common, hermitian=True)
    return _unit(vectors @ axes[:, :DIMENSIONS] / variances[:DIMENSIONS] ** _WHITENING)


def _lower_case_pieces(tokens: Sequence[str], vectors: Vectors) -> tuple[list[str], Vectors]:
    rows: dict[str, list[int]] = defaultdict(list)
    for row, token in enumerate(tokens):
        if LETTERS.fullmatch(token.removeprefix(WORD_START)):
            rows[token.lower()].append(row)
    pieces = sorted(rows)
    return pieces, np.array([vectors[rows[piece]].mean(axis=0) for piece in pieces])


def _centred_by_script(pieces: Sequence[str], vectors: Vectors) -> Vectors:
    """The ends of words are centred apart from their starts."""
    rows: dict[tuple[str, bool], list[int]] = defaultdict(list)
    for row, piece in enumerate(pieces):
        script = unicodedata.name(piece[-1], "").partition(" ")[0]
        rows[script, piece.startswith(WORD_START)].append(row)
    for own in rows.values():
        vectors[own] -= vectors[own].sum(axis=0) / (len(own) + 5)
    return _unit(vectors)


def _save_centres() -> None:
    """Each word counts as it does in pages: by how often it comes, and how telling it is."""
    centres = np.zeros((len(languages()), DIMENSIONS), np.float32)
    np.save(embedding.CENTRES, centres)
    for row, language in enumerate(languages()):
        bands = words_by_frequency(language)
        weights = {word: often * rarity_at(often) ** 2 for often, band in bands for word in band}
        centres[row] = embedding.embed(weights, language)
    np.save(embedding.CENTRES, _unit(centres))


def _save(vectors: Vectors) -> None:
    scaled = vectors * DIMENSIONS**0.5 * _LEVELS_PER_DEVIATION
    levels = np.clip(np.round(scaled - LEVELS[0]), 0, len(LEVELS) - 1).astype(np.uint8)
    np.save(embedding.VECTORS, levels[:, 0::2] << 4 | levels[:, 1::2])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
