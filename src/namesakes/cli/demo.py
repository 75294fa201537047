"""`namesakes demo`."""

from namesakes.cli.method_options import with_method_options
from namesakes.cli.results import (
    ContactsOption,
    Destination,
    ExplainOption,
    FormatOption,
    OutputOption,
)
from namesakes.cli.terminal import progress_bar
from namesakes.clusters import Method
from namesakes.demo import NAME, PAGES
from namesakes.pipeline import disambiguate, read


@with_method_options
def demo(
    *,
    method: Method,
    format: FormatOption = None,
    output: OutputOption = None,
    contacts: ContactsOption = False,
    explain: ExplainOption = None,
) -> None:
    """Run on bundled pages about fictional namesakes."""
    destination = Destination(format, output, explain)
    with progress_bar():
        result = disambiguate(NAME, read(PAGES), method=method, contacts=contacts)
    destination.write(result)
