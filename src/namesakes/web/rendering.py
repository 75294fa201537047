"""The app's screens use the report's templates, with links that lead to other screens."""

from collections.abc import Sequence
from typing import Any
from urllib.parse import quote

from starlette.responses import HTMLResponse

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

    def reworded(self, message: str) -> str:
        return for_the_app(message)

    def person_link(self, person_id: str) -> str:
        return f"{self.home}/people/{quote(person_id, safe='')}"

    def page_link(self, page_id: str) -> str:
        # An id may hold slashes and dots, which a path would not keep.
        return f"{self.home}/page?id={quote(page_id, safe='')}"

    def comparison_link(self, first: str, second: str) -> str:
        return f"{self.home}/compare?first={quote(first, safe='')}&second={quote(second, safe='')}"


def screen(template: str, status: int = 200, /, **values: Any) -> HTMLResponse:
    text = templates(__package__).get_template(template).render(case_link=case_link, **values)
    return HTMLResponse(text, status)
