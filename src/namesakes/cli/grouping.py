"""The step from pages to people in `cluster`, `search` and `demo`, with or without `--case`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from namesakes.cli.method_options import MethodChoice
from namesakes.cli.terminal import warn
from namesakes.pages import Capture, Page

if TYPE_CHECKING:
    from namesakes.cases import Case
    from namesakes.people import Result

case_option = click.option(
    "--case", metavar="CASE", help="Keep the pages in this case, which is started if it is new."
)


class Grouping:
    """Make it before the pages are fetched, so that a bad name or case is refused at once."""

    def __init__(self, name: str, choice: MethodChoice, case: str | None) -> None:
        from namesakes.values.name import parse_name

        parse_name(name)
        self.name, self._choice, self._case = name, choice, case
        self._opened: Case | None = None
        if case is not None:
            from namesakes import cases

            if cases.Case.exists(case):
                self._opened = self._open(case)
        self.method = choice.over(self._opened.method if self._opened else None)

    def _open(self, case: str) -> "Case":
        from namesakes.cases import Case

        opened = Case(case)
        opened.check_name(self.name)
        return opened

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
        # Asked again, as someone may have moved the strictness during a search.
        self.method = self._choice.over(case.method)
        warn(f"case {case.case!r}: {case.add(pages, method=self.method)}")
        return case.result(contacts)
