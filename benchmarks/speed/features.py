"""Each feature through the command, Python, HTTP and MCP."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import namesakes
from benchmarks.speed.inputs import NAME, WRITERS, Row
from benchmarks.speed.servers import App, Tool
from benchmarks.speed.timing import NAMESAKES, output_of, seconds_of
from namesakes.methods import METHODS
from namesakes.output import FORMATS

Work = Callable[[], object]
Feature = tuple[str, *tuple[Work, ...]]
"""Its title, and how to do it through the command, Python, HTTP and MCP, as far as they have it."""
_KNOWN = "rapper from Atlanta"


def warm_up(app: App, tool: Tool, rows: list[Row], foreign: dict[str, list[Row]]) -> None:
    """Python and the servers load their models once; the command pays for that every time."""
    for method in METHODS:
        namesakes.find(NAME, rows, known=_KNOWN, method=method)
        app.post("/find", name=NAME, pages=rows, known=_KNOWN, method=method)
    for name, own in ((NAME, rows), *foreign.items()):
        namesakes.disambiguate(name, own)
        app.post("/cluster", name=name, pages=own)
        tool("find", name=name, hits=own, known=_KNOWN)


def times(
    app: App,
    tool: Tool,
    folder: Path,
    rows: list[Row],
    more: list[Row],
    foreign: dict[str, list[Row]],
) -> dict[str, list[float]]:
    """`foreign` holds pages in other languages, by the name on them."""
    folder.mkdir()
    for name, write in WRITERS.items():
        write(folder / name, rows)
    WRITERS["pages.jsonl"](folder / "more.jsonl", more)
    features = (
        _runs(app, tool, folder, rows),
        _other_languages(app, tool, folder, foreign),
        _cases(app, folder, rows, more),
    )
    return {title: list(map(seconds_of, ways)) for part in features for title, *ways in part}


def _command(*words: object) -> Work:
    return partial(output_of, NAMESAKES, *words)


def _runs(app: App, tool: Tool, folder: Path, rows: list[Row]) -> Iterator[Feature]:
    for source in (folder / name for name in WRITERS):
        yield (
            f"Group {source.name}",
            _command("cluster", NAME, source),
            partial(lambda path: namesakes.disambiguate(NAME, namesakes.read(path)), source),
            partial(app.upload, source),
        )
    table = folder / "pages.jsonl"
    yield (
        "Group",
        _command("cluster", NAME, table),
        partial(namesakes.disambiguate, NAME, rows),
        partial(app.post, "/cluster", name=NAME, pages=rows),
        partial(tool, "cluster", name=NAME, hits=rows),
    )
    for method in ("markov", "keyphrase"):
        yield (
            f"Method {method}",
            _command("cluster", NAME, table, "--method", method),
            partial(namesakes.disambiguate, NAME, rows, method=method),
            partial(app.post, "/cluster", name=NAME, pages=rows, method=method),
        )
    yield (
        "Find",
        _command("find", NAME, table, "--known", _KNOWN),
        partial(namesakes.find, NAME, rows, known=_KNOWN),
        partial(app.post, "/find", name=NAME, pages=rows, known=_KNOWN),
        partial(tool, "find", name=NAME, hits=rows, known=_KNOWN),
    )
    records = folder / "records.csv"
    records.write_text(f"name,occupation,location,source\n{NAME},rapper,Atlanta,{table.name}\n")
    yield (
        "Screen one record",
        _command("screen", records, "-o", folder / "command.csv"),
        partial(namesakes.run_screening, records, output=folder / "python.csv"),
    )


def _other_languages(
    app: App, tool: Tool, folder: Path, foreign: dict[str, list[Row]]
) -> Iterator[Feature]:
    for name, rows in foreign.items():
        WRITERS["pages.jsonl"](table := folder / f"{name}.jsonl", rows)
        yield (
            f"Group {name}",
            _command("cluster", name, table),
            partial(namesakes.disambiguate, name, rows),
            partial(app.post, "/cluster", name=name, pages=rows),
            partial(tool, "cluster", name=name, hits=rows),
        )


def _cases(app: App, folder: Path, rows: list[Row], more: list[Row]) -> Iterator[Feature]:
    """Each interface has a case of its own, and every step ends with the result in hand."""
    typed, called, served = (f"{way}-{len(rows)}" for way in ("command", "python", "http"))
    home = f"/cases/{served}"

    def posting(path: str, **body: Any) -> Work:
        return lambda: (app.post(home + path, **body), app.get(home))

    yield (
        "Case: start",
        _command("cluster", NAME, folder / "pages.jsonl", "--case", typed),
        lambda: namesakes.Case.create(called, NAME, rows).result(),
        posting("/pages", name=NAME, pages=rows),
    )
    case = namesakes.Case(called)
    yield (
        "Case: questions",
        _command("case", "questions", typed),
        case.questions,
        partial(app.get, f"{home}/questions"),
    )
    one, *_, other = (page.id for page in case.result().people[0].pages)
    yield (
        "Case: correct",
        _command("case", "correct", typed, "different", one, other),
        lambda: (case.correct("different", one, other), case.result()),
        posting("/corrections", kind="different", ids=[one, other]),
    )
    yield (
        "Case: add ten pages",
        _command("cluster", NAME, folder / "more.jsonl", "--case", typed),
        lambda: (case.add(more), case.result()),
        posting("/pages", pages=more),
    )
    for name, write in FORMATS.items():
        # The API has no table, so the plain result stands in for it.
        address = home if name == "table" else f"{home}/export?format={name}"
        yield (
            f"Case: write {name}",
            _command("case", "show", typed, "--format", name),
            partial(write, case.result()),
            partial(app.get, address),
        )
