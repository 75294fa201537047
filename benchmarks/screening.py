"""Times `screen` against `batch` on the same hits: invented people, each with 30 snippets.

CPU time is that of the command and its workers, and is the figure to trust on a busy machine.

Run: python benchmarks/screening.py [RECORDS [ROUNDS [WORKERS]]]
"""

import csv
import json
import random
import resource
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path

HITS, NAMESAKES = 30, 6
GIVEN = """Ines Oriol Tamsin Yusuf Zofia Kwame Marta Declan Priya Anton Leila Hugo Nadia Felix Greta
    Samir Olga Rory Mina Viktor Clara Idris Paula Tobias Wanda""".split()
SURNAMES = """Lind Okafor Brandt Quill Marsh Novak Ferris Haddad Ward Costa Ellery Sato Moran Varga
    Pike Osei Doyle Reyes Holt Banerjee""".split()
JOBS = "dentist architect nurse solicitor accountant chef pilot teacher journalist plumber".split()
TOWNS = "Leeds York Bristol Dublin Toronto Denver Austin Perth Glasgow Boston".split()
FIRMS = "Harbour Northgate Alder Meridian Tarnwick Lakeway Ashcombe Pellham Oxley Skerrin".split()
SENTENCES = (
    "{name} is a {occupation} at {affiliation} in {location}.",
    "{name} (born {born}) studied at the {school} and became a {occupation}.",
    "{affiliation} has promoted {name}, who joined the firm {number} years ago.",
    "{name}, of {location}, raised {number} hundred pounds in a charity walk on Saturday.",
    "“It has been a hard year for us,” said {occupation} {name} at a meeting in {location}.",
    "The committee thanks {name} and {number} other volunteers for their help at the fair.",
)


def invented(name: str, chance: random.Random) -> dict[str, str]:
    return {
        "name": name,
        "born": str(chance.randrange(1950, 2000)),
        "occupation": chance.choice(JOBS),
        "affiliation": f"{chance.choice(FIRMS)} {chance.choice(('Group', 'Partners'))} Ltd",
        "location": chance.choice(TOWNS),
        "school": f"University of {chance.choice(TOWNS)}",
    }


def write_inputs(folder: Path, count: int) -> None:
    chance, records = random.Random(0), []
    for number, parts in enumerate(list(product(GIVEN, SURNAMES))[:count]):
        people = [invented(" ".join(parts), chance) for _ in range(NAMESAKES)]
        hits = [
            {
                "url": f"https://site{chance.randrange(200)}.example/{number}/{n}",
                "snippet": " ".join(chance.sample(SENTENCES, 2)).format(
                    **chance.choice(people), number=chance.randrange(2, 30)
                ),
            }
            for n in range(HITS)
        ]
        (folder / f"{number}.json").write_text(json.dumps(hits))
        records.append(people[0] | {"nationality": "GB", "source": f"{number}.json"})
    with (folder / "records.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, records[0])
        writer.writeheader()
        writer.writerows(records)


def timed(command: str, records: Path, output: Path, workers: int) -> tuple[float, float]:
    """Seconds on the clock, and of CPU."""
    words = [command, str(records), "-o", str(output), "--workers", str(workers)]
    start, before = time.perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run([sys.executable, "-m", "namesakes", *words], check=True, capture_output=True)
    after = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    return time.perf_counter() - start, after - before


def main(count: int = 500, rounds: int = 3, workers: int = 2) -> None:
    runs = {"people": "batch", "verdicts.csv": "screen", "verdicts.xlsx": "screen"}
    timings: dict[str, list[tuple[float, float]]] = {output: [] for output in runs}
    with tempfile.TemporaryDirectory() as temporary:
        write_inputs(folder := Path(temporary), count)
        for turn, (output, command) in product(range(rounds), runs.items()):
            target = folder / f"run-{turn}-{output}"
            timings[output].append(timed(command, folder / "records.csv", target, workers))
    best = {output: list(map(min, zip(*own, strict=True))) for output, own in timings.items()}
    for output, (clock, cpu) in best.items():
        print(
            f"{runs[output]:6} -o {output:13} {clock:6.1f} s {clock / best['people'][0]:5.2f}x"
            f"   CPU {cpu:6.1f} s {cpu / best['people'][1]:5.2f}x"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
