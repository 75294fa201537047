"""`namesakes evaluate`."""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from namesakes.cli.method_options import with_method_options
from namesakes.cli.results import OutputOption
from namesakes.cli.terminal import check_writable, emit, progress_bar
from namesakes.clusters import Method


@with_method_options
def evaluate(
    corpus: Annotated[Path, typer.Argument(help="A folder in the WePS-1 or WePS-2 layout.")],
    *,
    method: Method,
    answers: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Score the WePS XML files here, instead of a method."),
    ] = None,
    snippets_only: Annotated[
        bool, typer.Option("--snippets-only", help="Use titles, snippets and URLs alone.")
    ] = False,
    format: Annotated[Literal["table", "json"], typer.Option(help="The layout.")] = "table",
    output: OutputOption = None,
) -> None:
    """Score a method against a corpus's gold clusters."""
    from namesakes.evaluate.corpus import open_corpus, score_answers, score_method
    from namesakes.evaluate.report import report, report_table

    check_writable(output)
    topics = open_corpus(corpus)
    with progress_bar():
        scores = (
            score_answers(topics, answers)
            if answers
            else score_method(topics, method, snippets_only)
        )
    system = {} if answers else {"method": method.name, "settings": dict(method.settings)}
    data = system | report(topics, scores)
    emit(json.dumps(data, indent=2) + "\n" if format == "json" else report_table(data), output)
