"""The step from pages to people in the commands that take a name, with or without `--case`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from namesakes.cli.method_options import MethodChoice
from namesakes.cli.terminal import warn
from namesakes.pages import Capture, Page
from namesakes.portions import on_all_cores

if TYPE_CHECKING:
    from namesakes.cases import Case
    from namesakes.people import Result

case_option = click.option(
    "--case", metavar="CASE", help="Keep the pages in this case, which is started if it is new."
)


class Grouping:
    """Make it before the pages are fetched, so that a bad name or case is refused at once."""

    def __init__(
        self, name: str, choice: MethodChoice, case: str | None, aliases: Sequence[str] = ()
    ) -> None:
        from namesakes.values.name import parse_name

        self._aliases = [alias.written for alias in parse_name(name, aliases).aliases]
        self.name, self._choice, self._case = name, choice, case
        self.opened: Case | None = None
        if case is not None:
            from namesakes import cases

            if cases.Case.exists(case):
                self.opened = self._open(case)
        self.method = choice.over(self.opened.method if self.opened else None)

    def _open(self, case: str) -> "Case":
        from namesakes.cases import Case

        opened = Case(case)
        opened.check_name(self.name)
        return opened

    def run(self, pages: Sequence[Page | Capture], contacts: bool) -> "Result":
        with on_all_cores():
            if self._case is not None:
                return self.keep(self._case, pages).result(contacts)
            from namesakes.pipeline import disambiguate

            return disambiguate(
                self.name, pages, aliases=self._aliases, method=self.method, contacts=contacts
            )

    def keep(self, called: str, pages: Sequence[Page | Capture]) -> "Case":
        """The case, with these pages in it and with the aliases among its own."""
        from namesakes.cases import Case, CaseExists

        if (case := self.opened) is None:
            try:
                case = Case.create(
                    called, self.name, pages, method=self.method, aliases=self._aliases
                )
            except CaseExists:  # another run has started it meanwhile
                case = self._open(called)
            else:
                warn(f"started case {case.case!r}")
                return case
        if not {case.name, *case.aliases}.issuperset(self._aliases):
            case.set_name(case.name, [*case.aliases, *self._aliases])
        # Asked again, as someone may have moved the strictness during a search.
        self.method = self._choice.over(case.method)
        if pages or self.method != case.method:
            warn(f"case {case.case!r}: {case.add(pages, method=self.method)}")
        return case
