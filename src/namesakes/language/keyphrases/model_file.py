"""The extractor on disk: plain arrays in a NumPy .npz file, never a pickle."""

import os
import zipfile
import zlib
from functools import lru_cache
from pathlib import Path

import numpy as np

from namesakes.atomic import replacing
from namesakes.errors import ModelError
from namesakes.language.keyphrases.counts import PhraseTable
from namesakes.language.keyphrases.extractor import Extractor
from namesakes.language.keyphrases.features import FEATURE_OF_VALUE

SHIPPED = Path(__file__).with_name("english.npz")
_FORMAT = "namesakes key phrases 1"
"""Raise the number when a change to tokens, candidates or features voids older models."""
_NOTICE = "Derived from the text of a wiki. Wikipedia's is CC BY-SA 4.0, by its contributors."


def save_extractor(extractor: Extractor, path: Path) -> None:
    """An earlier file at `path` is replaced only once the new one is whole."""
    table = extractor.table
    # Sorted keys compress well as differences, with bytes of like weight side by side.
    steps = np.diff(table.key, prepend=np.uint64(0)).astype("<u8")
    try:
        with replacing(path) as file:
            np.savez_compressed(
                file,
                format=_FORMAT,
                notice=_NOTICE,
                articles=table.articles,
                key_steps=steps.view(np.uint8).reshape(-1, 8).T.copy(),
                occurs=table.occurs,
                linked=table.linked,
                prior=extractor.prior,
                weights=extractor.weights,
            )
    except OSError as error:
        raise ModelError(f"cannot write {path}: {error.strerror}") from error


def load_extractor(path: str | os.PathLike[str] | None = None) -> Extractor:
    """The model at `path`, or the shipped one. It is read again only when the file changes."""
    file = SHIPPED if path is None else Path(path)
    try:
        status = file.stat()
        return _load(file, (status.st_ino, status.st_mtime_ns, status.st_size))
    except OSError as error:
        raise ModelError(f"{file}: {error.strerror}") from error
    except (ValueError, TypeError, KeyError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise ModelError(
            f"{file}: not a key-phrase model of this version; "
            "make one with `namesakes train keyphrases`"
        ) from error


@lru_cache(maxsize=2)
def _load(path: Path, version: tuple[int, ...]) -> Extractor:
    with path.open("rb") as file, np.lib.npyio.NpzFile(file) as arrays:
        keys = arrays["key_steps"].T.copy().view("<u8").ravel().cumsum()
        table = PhraseTable(int(arrays["articles"]), keys, arrays["occurs"], arrays["linked"])
        extractor = Extractor(table, float(arrays["prior"]), arrays["weights"])
        if not (
            str(arrays["format"]) == _FORMAT
            and keys.shape == table.occurs.shape == table.linked.shape != (0,)
            and extractor.weights.shape == FEATURE_OF_VALUE.shape
        ):
            raise ValueError("another format")
    return extractor
