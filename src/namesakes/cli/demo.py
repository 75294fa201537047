"""`namesakes demo`."""

from namesakes.cli.grouping import CaseOption, Grouping
from namesakes.cli.method_options import MethodChoice, with_method_options
from namesakes.cli.results import (
    ContactsOption,
    Destination,
    ExplainOption,
    FormatOption,
    OutputOption,
)
from namesakes.cli.terminal import progress_bar
from namesakes.demo import NAME, PAGES


@with_method_options
def demo(
    *,
    case: CaseOption = None,
    method: MethodChoice,
    format: FormatOption = None,
    output: OutputOption = None,
    contacts: ContactsOption = False,
    explain: ExplainOption = None,
) -> None:
    """Run on bundled pages about fictional namesakes."""
    from namesakes.pipeline import captures_in

    destination = Destination(format, output, explain)
    grouping = Grouping(NAME, method, case)
    with progress_bar():
        result = grouping.run(captures_in(PAGES), contacts)
    destination.write(result)
