"""Fits the student to the teacher's probabilities, and writes the model file."""

import random
from pathlib import Path

import numpy as np
import torch
import typer
from torch import Tensor, nn

from namesakes.language.entities.features import ENDINGS, REACH, SHAPES, Features, features
from namesakes.language.entities.network import MIXING_LAYERS, MODEL_FILE, Network, logits
from namesakes.language.entities.tokens import tagger_input

from .agreement import agreement
from .label import SHARDS, labelled
from .teacher import LABELS, Teacher

SPELLING, WORD, HIDDEN = 40, 64, 112
SENTENCES_IN_BATCH = 100
DROPOUT = 0.1
Batch = tuple[Features, Tensor]


class Student(nn.Module):
    """A word's vector is a learned function of the teacher's, so unseen words get one too."""

    def __init__(self, teacher_vectors: Tensor) -> None:
        super().__init__()
        centred = teacher_vectors - teacher_vectors.mean(0)
        self.source = torch.cat([torch.zeros_like(centred[:1]), centred / centred.std()])
        self.compress = nn.Linear(self.source.shape[1], SPELLING)
        sizes = {"word": (2 * SPELLING, WORD), "window": ((2 * REACH + 1) * WORD, HIDDEN)}
        sizes |= {f"mix{depth}": (5 * HIDDEN, HIDDEN) for depth in range(MIXING_LAYERS)}
        sizes["label"] = (HIDDEN, len(LABELS))
        own = {name: torch.randn(size) / size[0] ** 0.5 for name, size in sizes.items()}
        own |= {f"{name}_bias": torch.zeros(size[1]) for name, size in sizes.items()}
        own |= {"traits": torch.zeros(ENDINGS + SHAPES, WORD), "spaced": torch.zeros(4, HIDDEN)}
        self.own = nn.ParameterDict(own)

    def forward(self, seen: Features) -> Tensor:
        used, spellings = np.unique(seen.spellings, return_inverse=True)
        weights = dict(self.own) | {"spellings": self.compress(_dropout(self.source[used]))}
        renumbered = Features(**vars(seen) | {"spellings": spellings})
        scores: Tensor = logits(weights, renumbered, _dropout)
        return scores

    def save(self, words: list[str], file: Path) -> None:
        table = self.compress(self.source).detach().numpy()
        scale = np.abs(table).max(axis=0) / 127
        arrays = {name: own.detach().numpy().astype(np.float16) for name, own in self.own.items()}
        arrays["spellings"] = np.round(table / scale).astype(np.int8)
        arrays["spellings_scale"] = scale
        arrays["vocabulary"] = np.frombuffer(" ".join(words).encode(), np.uint8)
        np.savez_compressed(file, allow_pickle=False, **arrays)


def fit(work: Path, output: Path = MODEL_FILE, shards: int = SHARDS, epochs: int = 6) -> None:
    """Train on the labels in the folder WORK. The first shard is kept back, to tune on."""
    torch.manual_seed(0)
    vectors = Teacher().word_vectors()
    vocabulary = {word: row for row, word in enumerate(vectors, 1)}
    batches = [b for n in range(1, shards) for b in _batches(work, f"train-{n}", vocabulary)]
    student = Student(torch.from_numpy(np.stack(list(vectors.values()))))
    optimiser = torch.optim.AdamW(student.parameters(), weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 4e-3, epochs * len(batches), pct_start=0.1
    )
    for epoch in range(epochs):
        for seen, chances in random.Random(epoch).sample(batches, len(batches)):
            optimiser.zero_grad()
            nn.functional.cross_entropy(student(seen), chances).backward()
            optimiser.step()
            schedule.step()
        student.save(list(vectors), output)
        _, _, f1 = agreement(Network(output), *labelled(work, "train-0"))
        print(f"epoch {epoch + 1}: span F1 {f1:.3f} on the first shard", flush=True)


def _batches(work: Path, part: str, vocabulary: dict[str, int]) -> list[Batch]:
    sentences, chances = labelled(work, part)
    batches, offset = [], 0
    for first in range(0, len(sentences), SENTENCES_IN_BATCH):
        tokens = tagger_input(sentences[first : first + SENTENCES_IN_BATCH])
        seen = features(tokens, vocabulary)
        batches.append((seen, torch.from_numpy(chances[offset + seen.positions])))
        offset += len(tokens.ids) - 1
    return batches


def _dropout(inputs: Tensor) -> Tensor:
    return inputs * ((torch.rand_like(inputs) > DROPOUT) / (1 - DROPOUT))


if __name__ == "__main__":
    typer.run(fit)
