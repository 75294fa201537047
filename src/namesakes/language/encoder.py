"""Passages as unit vectors, from all-MiniLM-L6-v2 on ONNX Runtime."""

import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, suppress
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from namesakes.cache import NO_CACHE, Cache, CachedStep
from namesakes.errors import ModelError
from namesakes.language.encoder_files import REMEDY, Files, Folder, downloaded_files, files_on_disk
from namesakes.progress import track

_DIMENSIONS = 384
_MOST_TOKENS = 128
_MOST_THREADS = 8

Vectors = NDArray[np.float32]


class Encoder:
    """It loads in a thread, outside Python's lock. A fault in its files is raised on first use."""

    def __init__(self, files: Files) -> None:
        # Otherwise ONNX Runtime reports to its makers as soon as it is imported.
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        # Imports hold the lock, so they would gain nothing in the thread.
        from onnxruntime import InferenceSession, SessionOptions
        from tokenizers import Tokenizer, Truncation

        def load() -> tuple[Any, Any]:
            options = SessionOptions()
            options.intra_op_num_threads = 1
            options.log_severity_level = 4
            try:
                editable = Tokenizer.from_file(files.tokenizer)
                editable.padding, editable.truncation = None, Truncation(max_length=_MOST_TOKENS)
                tokenizer = editable.compile()
                session = InferenceSession(files.network, options, ["CPUExecutionProvider"])
            except Exception as error:  # ONNX Runtime's errors share no narrower base
                folder = files.tokenizer.parent
                raise ModelError(f"the encoder in {folder} is damaged; {REMEDY}") from error
            if session.get_outputs()[0].shape[-1] != _DIMENSIONS:
                raise ModelError(f"{files.network} is not all-MiniLM-L6-v2; {REMEDY}")
            return tokenizer, session

        thread = ThreadPoolExecutor(1)
        self.loading = thread.submit(load)
        thread.shutdown(wait=False)
        if sys.platform != "win32":
            # A child has none of its parent's threads, and would wait for this one for ever.
            os.register_at_fork(before=self.loading.exception)

    def encode(self, passages: Sequence[str]) -> Vectors:
        with Encoding(lambda: self) as encoding:
            return encoding.encode(passages)

    def vector(self, passage: str) -> Vectors:
        # Never in batches: the network quantises by the range of its whole input,
        # so a passage's vector would depend on its neighbours.
        tokenizer, session = self.loading.result()
        if not passage:
            return np.zeros(_DIMENSIONS, np.float32)
        ids = np.array([tokenizer.encode(passage).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        mean: Vectors = session.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)


class Encoding(AbstractContextManager["Encoding"]):
    """One run's passages, encoded by threads while the caller goes on.

    If all their vectors are cached, the encoder is never asked for.
    """

    def __init__(self, get_encoder: Callable[[], Encoder], cache: Cache = NO_CACHE) -> None:
        self._cache = cache
        self._get_encoder, self._pool = get_encoder, ThreadPoolExecutor(_threads())
        self._started: dict[str, Future[Vectors]] = {}

    @cached_property
    def _encoder(self) -> Encoder:
        return self._get_encoder()

    def __exit__(self, *error: object) -> None:
        self._pool.shutdown(cancel_futures=True)

    def start(self, passages: Sequence[str]) -> None:
        for passage in passages:
            if passage not in self._started:
                self._started[passage] = self._pool.submit(self._encoder.vector, passage)

    def encode(self, passages: Sequence[str]) -> Vectors:
        """One row for each passage; zeros for an empty one."""
        step: CachedStep[str, Vectors] = CachedStep(
            "embedding",
            self._finish,
            str,
            np.ndarray.tobytes,
            lambda _, stored: np.frombuffer(stored, np.float32),
        )
        return np.array(self._cache.run(step, passages), np.float32)

    def _finish(self, passages: Sequence[str]) -> list[Vectors]:
        self.start(passages)
        waited_for = track(passages, "Encoding passages", len(passages))
        return [self._started[passage].result() for passage in waited_for]


def _threads() -> int:
    """Workers that share a machine say so with OMP_NUM_THREADS."""
    allowed = os.environ.get("OMP_NUM_THREADS", "")
    cores = int(allowed) if allowed.isdecimal() else os.cpu_count()
    return min(cores or 1, _MOST_THREADS)


def load_encoder(folder: Folder = None) -> Encoder:
    """From the folder, else from the one in the environment, else from the hub or its cache."""
    return _encoder_in(files_on_disk(folder) or downloaded_files())


def load_ahead(folder: Folder = None) -> None:
    """It may never be needed, so nothing is downloaded and nothing is raised."""
    with suppress(ModelError):
        if files := files_on_disk(folder):
            _encoder_in(files)


def _encoder_in(files: Files) -> Encoder:
    loading = _kept(files).loading
    if loading.done() and loading.exception():
        _kept.cache_clear()  # the files may have been mended since
    return _kept(files)


_kept = lru_cache(maxsize=None)(Encoder)
