"""`namesakes evaluate`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from namesakes.cli.method_options import with_method_options
from namesakes.cli.results import OutputOption
from namesakes.cli.terminal import check_writable, emit, progress_bar, warn
from namesakes.clusters import Method
from namesakes.errors import InputError
from namesakes.language.words import words

if TYPE_CHECKING:
    from namesakes.evaluate.sweep import Sweep
    from namesakes.sources.weps import Topic


@with_method_options
def evaluate(
    corpus: Annotated[Path, typer.Argument(help="A folder in the WePS-1 or WePS-2 layout.")],
    *,
    method: Method,
    answers: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Score the WePS XML files here, instead of a method."),
    ] = None,
    names: Annotated[
        list[str] | None,
        typer.Option("--name", metavar="NAME", help="Score only this name. May be repeated."),
    ] = None,
    snippets_only: Annotated[
        bool, typer.Option("--snippets-only", help="Use titles, snippets and URLs alone.")
    ] = False,
    sweep: Annotated[
        list[str] | None,
        typer.Option(
            metavar="SETTING=VALUES",
            help="Try each of A,B,C or FIRST:LAST:STEP for a setting. Repeat it for a grid.",
        ),
    ] = None,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw the sweep, as .svg, .png or .pdf.")
    ] = None,
    format: Annotated[Literal["table", "json"], typer.Option(help="The layout.")] = "table",
    output: OutputOption = None,
) -> None:
    """Score a method against a corpus's gold clusters, and its gold attributes if it has any."""
    from namesakes.evaluate.corpus import open_corpus, score_answers, score_method
    from namesakes.evaluate.plot import write_plot
    from namesakes.evaluate.report import report, report_table
    from namesakes.evaluate.sweep_report import sweep_report, sweep_tables

    check_writable(output)
    if sweep and answers:
        raise InputError("--sweep runs a method, so leave out --answers")
    if plot and not sweep:
        raise InputError("--plot draws a sweep, so add --sweep SETTING=VALUES")
    topics = _only(open_corpus(corpus), names)
    system = {} if answers else {"method": method.name, "settings": dict(method.settings)}
    if sweep:
        swept = _run_sweep(topics, method, sweep, snippets_only, plot)
        as_json = format == "json"
        emit(_json(system | sweep_report(swept)) if as_json else sweep_tables(swept), output)
        if plot:
            write_plot(swept, plot)
        return
    with progress_bar():
        scores = (
            score_answers(topics, answers)
            if answers
            else score_method(topics, method, snippets_only)
        )
    data = system | report(topics, scores)
    emit(_json(data) if format == "json" else report_table(data), output)


def _only(topics: list["Topic"], names: list[str] | None) -> list["Topic"]:
    known = [words(topic.name) for topic in topics]
    for name in names or ():
        if words(name) not in known:
            raise InputError(f"the corpus has no pages for {name!r}")
    return [topic for topic in topics if not names or words(topic.name) in map(words, names)]


def _run_sweep(
    topics: list["Topic"], method: Method, axes: list[str], snippets_only: bool, plot: Path | None
) -> "Sweep":
    from namesakes.evaluate.grid import parse_grid
    from namesakes.evaluate.plot import check_plot_file
    from namesakes.evaluate.sweep import sweep
    from namesakes.evaluate.sweep_report import describe

    if plot:
        check_plot_file(plot)
        check_writable(plot)
    with progress_bar():
        swept = sweep(topics, method, parse_grid(method, axes), snippets_only)
    for trial in swept.trials:
        for name, warnings in trial.warnings.items():
            warn(f"warning: {name}, {describe(trial.settings)}: {'; '.join(warnings)}")
    return swept


def _json(data: dict[str, Any]) -> str:
    return json.dumps(data, indent=2, default=str) + "\n"
