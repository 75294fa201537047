"""The app's screens use the report's templates, with links that lead to other screens."""

from typing import Any
from urllib.parse import quote

from starlette.responses import HTMLResponse

from namesakes.output.html.rendering import templates
from namesakes.output.html.report import Report
from namesakes.people import Result


def case_link(case: str) -> str:
    return f"/cases/{quote(case, safe='')}"


class CaseReport(Report):
    shows_pages = True

    def __init__(self, result: Result, case: str, can_undo: bool) -> None:
        super().__init__(result)
        self.can_undo = can_undo
        self.case, self.home = case, case_link(case)
        self.api = f"/api{self.home}"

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
