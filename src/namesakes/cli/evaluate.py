"""`namesakes evaluate`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from namesakes.cli.method_options import with_method_options
from namesakes.cli.results import PATH, output_option
from namesakes.cli.terminal import check_writable, emit, progress_bar, show_warning
from namesakes.clusters import Method
from namesakes.errors import InputError
from namesakes.language.words import words

if TYPE_CHECKING:
    from namesakes.evaluate.corpus import Topic
    from namesakes.evaluate.sweep import Sweep


@click.command()
@click.argument(
    "corpus", type=PATH, help="A folder in a WePS layout, or of NAME.jsonl and NAME.gold.json."
)
@click.option(
    "--answers",
    type=PATH,
    metavar="DIR",
    help="Score the WePS XML files here, instead of a method.",
)
@click.option(
    "--name", "names", multiple=True, metavar="NAME", help="Score only this name. May be repeated."
)
@click.option("--snippets-only", is_flag=True, help="Use titles, snippets and URLs alone.")
@click.option(
    "--sweep",
    multiple=True,
    metavar="SETTING=VALUES",
    help="Try each of A,B,C or FIRST:LAST:STEP for a setting. Repeat it for a grid.",
)
@click.option("--plot", type=PATH, metavar="FILE", help="Draw the sweep, as .svg, .png or .pdf.")
@click.option(
    "--format",
    type=click.Choice(["table", "json"]),
    default="table",
    show_default=True,
    help="The layout.",
)
@output_option
@with_method_options
def evaluate(
    corpus: Path,
    answers: Path | None,
    names: tuple[str, ...],
    snippets_only: bool,
    sweep: tuple[str, ...],
    plot: Path | None,
    format: str,
    output: Path | None,
    method: Method,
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
        swept = _run_sweep(topics, method, list(sweep), snippets_only, plot)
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


def _only(topics: list["Topic"], names: tuple[str, ...]) -> list["Topic"]:
    known = [words(topic.name) for topic in topics]
    for name in names:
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
            show_warning(f"{name}, {describe(trial.settings)}: {'; '.join(warnings)}")
    return swept


def _json(data: dict[str, Any]) -> str:
    return json.dumps(data, indent=2, default=str) + "\n"
