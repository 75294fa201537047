"""`namesakes demo`."""

from pathlib import Path

import click

from namesakes.cli.grouping import Grouping, case_option
from namesakes.cli.method_options import MethodChoice, with_method_options
from namesakes.cli.results import Destination, explain_option, result_options
from namesakes.cli.terminal import progress_bar
from namesakes.demo import NAME, PAGES


@click.command()
@case_option
@result_options
@explain_option
@with_method_options
def demo(
    case: str | None,
    format: str | None,
    output: Path | None,
    contacts: bool,
    explain: tuple[str, str] | None,
    method: MethodChoice,
) -> None:
    """Run on bundled pages about fictional namesakes."""
    from namesakes.pipeline import captures_in

    destination = Destination(format, output, explain)
    grouping = Grouping(NAME, method, case)
    with progress_bar():
        result = grouping.run(captures_in(PAGES), contacts)
    destination.write(result)
