"""The app's screens use the report's templates, with links that lead to other screens."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import Any
from urllib.parse import quote

from starlette.responses import HTMLResponse

from namesakes.facts import Source
from namesakes.output.html.dossiers import Dossier
from namesakes.output.html.rendering import templates
from namesakes.output.html.report import Report
from namesakes.people import Result
from namesakes.web.timeline import Step
from namesakes.web.wording import for_the_app


def case_link(case: str) -> str:
    return f"/cases/{quote(case, safe='')}"


class CaseReport(Report):
    shows_pages = True

    def __init__(self, result: Result, steps: Sequence[Step]) -> None:
        super().__init__(result)
        self.steps = steps
        self.case, self.revision = self.notes.name, self.notes.revision
        self.home = case_link(self.case)
        self.api = f"/api{self.home}"

    def anchor(self, page_id: str) -> str | None:
        """In a finding, the page that stands for the best candidate in a correction of this one.

        The candidate may be a part of a case's person, or several, so its id would not do.
        """
        return next((own for own in self._anchors if own != page_id), None)

    def is_grouped_with(self, page_id: str, other_id: str) -> bool:
        """In a finding, whether the case itself has the two pages under one person."""
        return not self._holders[page_id].isdisjoint(self._holders[other_id])

    @cached_property
    def _holders(self) -> dict[str, set[str]]:
        holders = defaultdict(set)
        for person in self.finding.grouping.people if self.finding else ():
            for page in person.pages:
                holders[page.id].add(person.id)
        return holders

    @cached_property
    def _anchors(self) -> list[str]:
        """The best candidate's pages that are no one else's, the best fit first."""
        pages = self.finding.people[0].pages if self.finding and self.finding.people else ()
        own = (page.id for page in pages if len(self._holders[page.id]) == 1)
        return sorted(own, key=self._agreement, reverse=True)

    def _agreement(self, page_id: str) -> int:
        return sum(check.outcome == "agrees" for check in self.verdicts[page_id].fields)

    def reworded(self, message: str) -> str:
        return for_the_app(message)

    def person_link(self, person_id: str) -> str:
        return f"{self.home}/people/{quote(person_id, safe='')}"

    def page_link(self, page_id: str, dossier: Dossier | None = None) -> str:
        # An id may hold slashes and dots, which a path would not keep.
        link = f"{self.home}/page?id={quote(page_id, safe='')}"
        # A finding's candidates are not the case's people, whatever their ids.
        shared = dossier in self.owners[page_id][1:] and not self.finding
        return f"{link}&person={dossier.id}" if dossier and shared else link

    def source_link(self, source: Source, dossier: Dossier) -> str:
        number = dossier.citations[source.page][source.quote].number
        return f"{self.page_link(source.page, dossier)}&quotation={number}#quotation"

    def comparison_link(self, first: str, second: str) -> str:
        return f"{self.home}/compare?first={quote(first, safe='')}&second={quote(second, safe='')}"


def screen(template: str, status: int = 200, /, **values: Any) -> HTMLResponse:
    text = templates(__package__).get_template(template).render(case_link=case_link, **values)
    return HTMLResponse(text, status)
