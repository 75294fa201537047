"""Fuzzes the parsers with Atheris: `python -m benchmarks.fuzz FOLDER [CPU_SECONDS [SKIP...]]`.

A fault is any exception but one of ours, or an input that takes a second. The first input for each
is saved in FOLDER, and the run goes on. PDFs and workbooks are left out, as their parsers are not
ours. An input's first byte chooses its parser. Most of the time goes to `page`, so run it a second
time with that skipped.
"""

import json
import os
import random
import re
import sys
import time
import traceback
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from itertools import count
from pathlib import Path
from pkgutil import walk_packages

import atheris

with atheris.instrument_imports(include=["namesakes"], enable_loader_override=False):
    import namesakes

    for stage in ("sources", "extract", "annotate", "values", "privacy", "lookup"):
        package = import_module(f"namesakes.{stage}")
        for module in walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    from namesakes.batch.records_table import read_records
    from namesakes.errors import NamesakesError
    from namesakes.lookup.query import criteria_in
    from namesakes.pages import Capture
    from namesakes.sources.warc_writer import write_warc
    from namesakes.sources.wikitext import linked_text
    from namesakes.statements import VALUE_TYPES, parse_value
    from namesakes.values.name import parse_name

NAME = "Ann Lee"
TESTS = Path(__file__).parents[1] / "tests"
ENDINGS = (".csv", ".json", ".jsonl", ".txt", ".md", ".html", ".mhtml", ".warc")
LONGEST = 2_000
# Digits that `int` refuses, letters whose case changes their length, and values out of range.
ODD = (
    *"²①٣½İßﬁǅ\u0301\u200d\u2028\0\n\r\t()[]{}<>|*#@,;:.-'\"\\/%王я김・ ",
    *"0 00 0000 9999 31 1e999 -1 NaN null true [] {} \\ud800 &#0; &#xD800; http://[ %FF".split(),
    *("9" * 30, "29 February 1900", "2020-13-45", "aged 999", "://a:b", "(b. ", "@.", ", Jr."),
)


def read_file(ending: str, data: bytes, folder: Path) -> None:
    (path := folder / f"input{ending}").write_bytes(data)
    namesakes.read(path)


def read_sheet(data: bytes, folder: Path) -> None:
    (path := folder / "records.csv").write_bytes(data)
    read_records(path, warnings.warn)


def read_page(data: bytes, _: Path) -> None:
    """Its first lines are the name and the title."""
    name, title, text = [*data.decode(errors="ignore").split("\n", 2), "", ""][:3]
    page = {"title": title, "snippet": text[:200], "text": text, "date": "2020"}
    namesakes.find(name, [page], known="vet in Leeds, born 1970").to_dict()


def read_phrase(data: bytes, _: Path) -> None:
    text = data.decode(errors="ignore")
    linked_text(text)
    values = filter(None, (parse_value(prop, text) for prop in VALUE_TYPES if text))
    for value in values:
        value.compare(value)
    criteria_in(text, parse_name(NAME))
    parse_name(text)


PARSERS: dict[str, Callable[[bytes, Path], None]] = {
    **{ending: partial(read_file, ending) for ending in ENDINGS},
    "sheet": read_sheet,
    "page": read_page,
    "phrase": read_phrase,
}


def seeds(folder: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(TESTS.rglob("*")):
        if path.suffix in ENDINGS:
            yield path.suffix, path.read_bytes()
    write_warc(folder / "seed.warc", [Capture(url="https://a.example/", body=f"<p>{NAME}")])
    yield ".warc", (folder / "seed.warc").read_bytes()
    yield ".csv", b'id,url,text,date\n1,https://a.example/,"Ann Lee, vet",4 May 2020\n'
    yield "sheet", b"id,name,alias,born,location\n1,Ann Lee,A. Li,4 May 1970,Leeds\n"
    for phrase in ("vet at Acme Ltd, b. 4 May 1970", "Dr J. O'Brien Jr.", "[[Leeds|city]] {{x}}"):
        yield "phrase", phrase.encode()
    written = Path(os.environ.get("NAMESAKES_DATA", TESTS), "written")
    for path in sorted(written.rglob("*.gold.json")):
        name = json.loads(path.read_bytes())["name"]
        for page in namesakes.read(str(path).replace(".gold.json", ".jsonl"))[:8]:
            yield "page", f"{name}\n{page.title}\n{page.snippet} {page.text[:400]}".encode()


def mutated(words: list[str], data: bytes, longest: int, seed: int) -> bytes:
    """Mostly by whole words, since changed bytes seldom spell what a rule looks for."""
    chance = random.Random(seed)
    if chance.random() < 0.2 or not data[1:]:
        return atheris.Mutate(data, longest)
    tokens = re.findall(r"(?s)\w+|.", data[1:].decode(errors="surrogateescape"))
    for _ in range(chance.choice((1, 3, 10, 30))):
        at, other = (chance.randrange(len(tokens) + 1) for _ in "ab")
        word, odd = chance.choice(words), chance.choice(ODD)
        new = chance.choice(([], [word], [word.title(), " "], [odd], [odd], tokens[other:][:5]))
        tokens[at : at + chance.choice((0, 1, 1, 3))] = new
    return (data[:1] + "".join(tokens).encode(errors="surrogateescape"))[:longest]


def run_one(folder: Path, seen: set[str], end: float, runs: Iterator[int], data: bytes) -> None:
    if (number := next(runs)) and time.process_time() > end:
        print(f"{number:,} inputs, {len(seen)} faults", flush=True)
        os._exit(bool(seen))  # libFuzzer takes any other exit for a crash
    parser = list(PARSERS)[sum(data[:1]) % len(PARSERS)]
    fault, start = "", time.process_time()
    try:
        PARSERS[parser](data[1:], folder)
    except NamesakesError:
        pass
    except Exception as error:
        ours = [f for f in traceback.extract_tb(error.__traceback__) if "namesakes" in f.filename]
        fault = " ".join(
            [type(error).__name__, *(f"{Path(f.filename).stem}.{f.name}" for f in ours[-1:])]
        )
    if time.process_time() - start > 1:
        fault = f"slow {parser} {len(seen)}"
    if fault and fault not in seen:
        seen.add(fault)
        (folder / fault).write_bytes(data)
        print("fault:", fault, flush=True)


def main(folder: str, seconds: str = "240", *skipped: str) -> None:
    for parser in skipped:
        del PARSERS[parser]
    warnings.simplefilter("ignore")
    (corpus := Path(folder, "corpus")).mkdir(parents=True, exist_ok=True)
    for number, (parser, data) in enumerate(seeds(Path(folder))):
        if parser in PARSERS:
            first = bytes([list(PARSERS).index(parser)])
            (corpus / f"seed-{number}").write_bytes(first + data[:LONGEST])
    options = [f"-max_len={LONGEST + 1}", "-seed=1", f"-artifact_prefix={folder}/"]
    run = partial(run_one, Path(folder), set(), time.process_time() + float(seconds), count())
    lexicons = sorted(Path(namesakes.__file__).parent.glob("language/lexicons/*.toml"))
    words = [w.replace("_", " ") for file in lexicons for w in file.read_text("utf-8").split()]
    atheris.Setup([sys.argv[0], str(corpus), *options], run, custom_mutator=partial(mutated, words))
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
