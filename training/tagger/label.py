"""Has the teacher label the sentences, shard by shard. Run again, it carries on where it was."""

import json
from pathlib import Path

import numpy as np
import typer
from numpy.typing import NDArray

from .corpus import HELD_OUT, sample
from .teacher import Teacher

SHARD = 4000
SHARDS = 15


def label(data: Path, work: Path, shards: int = SHARDS) -> None:
    """Label the held-out sets and the first shards of the training set, into the folder WORK."""
    work.mkdir(exist_ok=True)
    if not (work / "sentences.json").exists():
        (work / "sentences.json").write_text(json.dumps(sample(data)))
    teacher = Teacher()
    for part in [*HELD_OUT, *(f"train-{number}" for number in range(shards))]:
        if not (work / f"{part}.npy").exists():
            np.save(work / f"{part}.npy", teacher.probabilities(_sentences(work, part)))
            print(f"labelled {part}", flush=True)


def labelled(work: Path, part: str) -> tuple[list[str], NDArray[np.float32]]:
    return _sentences(work, part), np.load(work / f"{part}.npy").astype(np.float32)


def _sentences(work: Path, part: str) -> list[str]:
    name, _, shard = part.partition("-")
    found: list[str] = json.loads((work / "sentences.json").read_text())[name]
    return found[int(shard) * SHARD :][:SHARD] if shard else found


if __name__ == "__main__":
    typer.run(label)
