"""Passages as unit vectors, from all-MiniLM-L6-v2 on ONNX Runtime."""

import os
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from namesakes.errors import ModelError
from namesakes.memory import remembered
from namesakes.progress import track
from namesakes.waiting import before_waiting

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
FOLDER_VARIABLE = "NAMESAKES_ENCODER"
_TOKENIZER, _NETWORK = "tokenizer.json", "onnx/model_quantized.onnx"
_DIMENSIONS = 384
_MOST_TOKENS = 128
_MOST_THREADS = 8
_REMEDY = (
    f"save {_TOKENIZER} and {_NETWORK} from https://huggingface.co/{REPOSITORY} in a folder, "
    f"and name it with --encoder or {FOLDER_VARIABLE}"
)

Vectors = NDArray[np.float32]


class Encoder:
    def __init__(self, tokenizer: Path, network: Path) -> None:
        # Otherwise ONNX Runtime reports to its makers as soon as it is imported.
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 4
        try:
            editable = Tokenizer.from_file(tokenizer)
            editable.padding, editable.truncation = None, Truncation(max_length=_MOST_TOKENS)
            self._tokenizer = editable.compile()
            self._session = onnxruntime.InferenceSession(network, options, ["CPUExecutionProvider"])
        except Exception as error:  # ONNX Runtime's errors share no narrower base
            raise ModelError(f"the encoder in {tokenizer.parent} is damaged; {_REMEDY}") from error
        if self._session.get_outputs()[0].shape[-1] != _DIMENSIONS:
            raise ModelError(f"{network} is not all-MiniLM-L6-v2; {_REMEDY}")

    def encode(self, passages: Sequence[str]) -> Vectors:
        with Encoding(self) as encoding:
            return encoding.encode(passages)

    def vector(self, passage: str) -> Vectors:
        # Never in batches: the network quantises by the range of its whole input,
        # so a passage's vector would depend on its neighbours.
        if not passage:
            return np.zeros(_DIMENSIONS, np.float32)
        ids = np.array([self._tokenizer.encode(passage).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        mean: Vectors = self._session.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)


class Encoding(AbstractContextManager["Encoding"]):
    """One run's passages, encoded by threads while the caller goes on."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder, self._pool = encoder, ThreadPoolExecutor(_threads())
        self._started: dict[str, Future[Vectors]] = {}

    def __exit__(self, *error: object) -> None:
        self._pool.shutdown(cancel_futures=True)

    def start(self, passages: Sequence[str]) -> None:
        for passage in passages:
            if passage not in self._started:
                self._started[passage] = self._pool.submit(self._encoder.vector, passage)

    def encode(self, passages: Sequence[str]) -> Vectors:
        """One row for each passage; zeros for an empty one."""
        vectors = remembered(
            "vector",
            passages,
            self._finish,
            dump=np.ndarray.tobytes,
            load=lambda stored: np.frombuffer(stored, np.float32),
        )
        return np.array(vectors, np.float32)

    def _finish(self, passages: Sequence[str]) -> list[Vectors]:
        self.start(passages)
        before_waiting()
        waited_for = track(passages, "Encoding passages", len(passages))
        return [self._started[passage].result() for passage in waited_for]


def _threads() -> int:
    """Workers that share a machine say so with OMP_NUM_THREADS."""
    allowed = os.environ.get("OMP_NUM_THREADS", "")
    cores = int(allowed) if allowed.isdecimal() else os.cpu_count()
    return min(cores or 1, _MOST_THREADS)


def load_encoder(folder: str | os.PathLike[str] | None = None) -> Encoder:
    """From the folder, else from the one in the environment, else from the hub or its cache."""
    folder = folder or os.environ.get(FOLDER_VARIABLE)
    return _from_folder(Path(folder).expanduser().absolute()) if folder else _from_hub()


@cache
def _from_folder(folder: Path) -> Encoder:
    paths = []
    for file in (_TOKENIZER, _NETWORK):
        places = (folder / file, folder / Path(file).name)
        paths.append(next((place for place in places if place.is_file()), places[0]))
        if not paths[-1].is_file():
            raise ModelError(f"{paths[-1]}: no such file; {_REMEDY}")
    return Encoder(*paths)


@cache
def _from_hub() -> Encoder:
    from huggingface_hub.constants import HF_HUB_CACHE

    # The cache's layout is documented, and importing the hub's client takes longer than loading.
    cached = Path(HF_HUB_CACHE, f"models--{REPOSITORY.replace('/', '--')}", "snapshots", REVISION)
    if (cached / _TOKENIZER).is_file() and (cached / _NETWORK).is_file():
        return _from_folder(cached)
    from huggingface_hub import hf_hub_download

    try:
        files = [hf_hub_download(REPOSITORY, f, revision=REVISION) for f in (_TOKENIZER, _NETWORK)]
    except Exception as error:  # the hub's client passes on its HTTP library's own errors
        cause = type(error).__name__
        raise ModelError(
            f"cannot download the encoder ({cause}); go online, or {_REMEDY}"
        ) from error
    return Encoder(*map(Path, files))
