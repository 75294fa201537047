"""The shipped tagger against its teacher: agreement on held-out pages, and speed side by side."""

import timeit
from pathlib import Path

import typer

from namesakes.language.entities import default_tagger

from .agreement import agreement, teacher_spans
from .corpus import HELD_OUT
from .label import labelled
from .teacher import Teacher


def measure(work: Path) -> None:
    """WORK is the folder of labels."""
    tagger, teacher = default_tagger(), Teacher()
    for part in HELD_OUT:
        sentences, chances = labelled(work, part)
        precision, recall, f1 = agreement(tagger, sentences, chances)
        spans = len(teacher_spans(sentences, chances))
        print(f"{part:12} {spans} spans  P {precision:.3f}  R {recall:.3f}  F1 {f1:.3f}")
    sentences, _ = labelled(work, "web")
    words = sum(len(sentence.split()) for sentence in sentences)
    teacher.probabilities(sentences[:50])
    slow = timeit.timeit(lambda: teacher.probabilities(sentences), number=1)
    fast = min(timeit.repeat(lambda: tagger.tag(sentences), number=1, repeat=3))
    print(f"words a second: {words / fast:,.0f} against {words / slow:,.0f}, {slow / fast:.0f}x")


if __name__ == "__main__":
    typer.run(measure)
