"""The step from pages to people in `cluster`, `search` and `demo`, with or without `--case`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from namesakes.cli.terminal import warn
from namesakes.clusters import Method
from namesakes.methods import method_named
from namesakes.pages import Capture, Page

if TYPE_CHECKING:
    from namesakes.cases import Case
    from namesakes.people import Result

CaseOption = Annotated[
    str | None,
    typer.Option(
        "--case", metavar="CASE", help="Keep the pages in this case, which is started if it is new."
    ),
]


class Grouping:
    """Make it before the pages are fetched, so that a bad name or case is refused at once."""

    def __init__(self, name: str, method: Method, case: str | None, context: typer.Context) -> None:
        from namesakes.extract.names import parse_name

        parse_name(name)
        self.name, self.method, self._case, self._context = name, method, case, context
        self._opened: Case | None = None
        if case is not None:
            from namesakes import cases

            if cases.Case.exists(case):
                self._open(case)

    def _open(self, case: str) -> "Case":
        """A case keeps its method and settings, but for those that the command names."""
        from namesakes.cases import Case

        self._opened = Case(case)
        self._opened.check_name(self.name)
        kept, source = self._opened.method, self._context.get_parameter_source("method")
        if kept.name == self.method.name or not source or source.name == "DEFAULT":
            options = self._context.params
            named = {k: v for k, v in self.method.settings.items() if options.get(k) is not None}
            self.method = method_named(kept.name, **{**kept.settings, **named})
        return self._opened

    def run(self, pages: Sequence[Page | Capture], contacts: bool) -> "Result":
        if self._case is None:
            from namesakes.pipeline import disambiguate

            return disambiguate(self.name, pages, method=self.method, contacts=contacts)
        from namesakes.cases import Case, CaseExists

        if (case := self._opened) is None:
            try:
                case = Case.create(self._case, self.name, pages, method=self.method)
            except CaseExists:  # another run has started it meanwhile
                case = self._open(self._case)
            else:
                warn(f"started case {case.case!r}")
                return case.result(contacts)
        warn(f"case {case.case!r}: {case.add(pages, method=self.method)}")
        return case.result(contacts)
