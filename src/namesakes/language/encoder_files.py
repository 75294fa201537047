"""Where the encoder's two files are: in a folder that the user names, or in the hub's cache."""

import os
from pathlib import Path
from typing import NamedTuple

from namesakes.errors import ModelError

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
FOLDER_VARIABLE = "NAMESAKES_ENCODER"
_NAMES = ("tokenizer.json", "onnx/model_quantized.onnx")
REMEDY = (
    f"save {' and '.join(_NAMES)} from https://huggingface.co/{REPOSITORY} in a folder, "
    f"and name it with --encoder or {FOLDER_VARIABLE}"
)

Folder = str | os.PathLike[str] | None


class Files(NamedTuple):
    tokenizer: Path
    network: Path


def files_on_disk(folder: Folder) -> Files | None:
    """In the folder, else in the one in the environment. With neither, None until downloaded."""
    if folder := folder or os.environ.get(FOLDER_VARIABLE):
        return Files(*(_file_in(Path(folder).expanduser().absolute(), name) for name in _NAMES))
    from huggingface_hub.constants import HF_HUB_CACHE

    # The cache's layout is documented, and importing the hub's client takes longer than loading.
    cached = Path(HF_HUB_CACHE, f"models--{REPOSITORY.replace('/', '--')}", "snapshots", REVISION)
    files = Files(*(cached / name for name in _NAMES))
    return files if all(map(Path.is_file, files)) else None


def _file_in(folder: Path, name: str) -> Path:
    for place in (folder / name, folder / Path(name).name):
        if place.is_file():
            return place
    raise ModelError(f"{folder / name}: no such file; {REMEDY}")


def downloaded_files() -> Files:
    from huggingface_hub import hf_hub_download

    try:
        return Files(*(Path(hf_hub_download(REPOSITORY, n, revision=REVISION)) for n in _NAMES))
    except Exception as error:  # the hub's client passes on its HTTP library's own errors
        cause = type(error).__name__
        raise ModelError(
            f"cannot download the encoder ({cause}); go online, or {REMEDY}"
        ) from error
