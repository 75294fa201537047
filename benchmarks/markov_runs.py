"""Whole `namesakes cluster` processes: the Markov method beside the default, and on large inputs.

Run: python benchmarks/markov_runs.py CORPUS [--large]      (CORPUS is WePS-1; Linux only)
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import typer

from namesakes.evaluate.corpus import open_corpus, topic_pages
from namesakes.methods.markov import PAPER

USUAL = ("David Lodge", "Michael Howard", "Tony Abbott")
LARGEST = "Cynthia Voigt"
POOLED = "Robin Quillfeather"


def run(name: str, source: Path, *options: str) -> tuple[float, float, dict[str, int]]:
    """Seconds, peak megabytes, and the graph's nodes by kind."""
    command = [sys.executable, "-m", "namesakes", "cluster", name, str(source), *options]
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen([*command, "--format", "json"], stdout=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = status
        if status:
            raise RuntimeError(f"failed: {command}")
        output.seek(0)
        return seconds, usage.ru_maxrss / 1000, json.load(output)["details"].get("nodes", {})


def paper_options() -> list[str]:
    flags = {f"--{name.replace('_', '-')}": value for name, value in PAPER.items()}
    return [f"--no-{flag[2:]}" if v is False else f"{flag}={v}" for flag, v in flags.items()]


def write_pooled(corpus: Path, count: int, file: Path) -> None:
    """The pages of many names, all given one name."""
    rows: list[str] = []
    for topic in open_corpus(corpus):
        if len(rows) >= count:
            break
        given, surname = (re.compile(part, re.IGNORECASE) for part in topic.name.split())
        for page in topic_pages(topic):
            text = "\n".join([page.text, *page.links])
            text = surname.sub(POOLED.split()[1], given.sub(POOLED.split()[0], text))
            rows.append(json.dumps({"id": str(len(rows)), "url": page.url, "text": text}))
    file.write_text("\n".join(rows[:count]))


def report(label: str, name: str, source: Path, *options: str) -> None:
    seconds, megabytes, nodes = run(name, source, "--method=markov", *options)
    print(
        f"{label:28} {sum(nodes.values()):6} nodes {seconds:5.1f} s {megabytes:5.0f} MB", flush=True
    )


def main(corpus: Path, large: bool = False) -> None:
    if not large:
        for name in USUAL:
            methods = ((), ("--method=markov",))
            rounds = [[run(name, corpus, *method)[0] for method in methods] for _ in range(3)]
            default, markov = map(min, zip(*rounds, strict=True))
            print(
                f"{name:16} default {default:.2f} s, markov {markov:.2f} s, {markov / default:.2f}x"
            )
        return
    report(LARGEST, LARGEST, corpus)
    report(f"{LARGEST}, paper", LARGEST, corpus, *paper_options())
    report(f"{LARGEST}, no pruning", LARGEST, corpus, "--prune=0")
    with tempfile.TemporaryDirectory() as folder:
        for count in (100, 1000):
            write_pooled(corpus, count, file := Path(folder, "pages.jsonl"))
            report(f"{count} pooled pages", POOLED, file)


if __name__ == "__main__":
    typer.run(main)
