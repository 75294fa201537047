"""The screens. They only read: their buttons call the API."""

from fastapi import APIRouter
from starlette.responses import PlainTextResponse, RedirectResponse, Response

from namesakes.cases import Case
from namesakes.cases.finding import find_in_case
from namesakes.methods import METHODS
from namesakes.record import FIELD_HINTS
from namesakes.sources.search import DEFAULT_LIMIT, DEFAULT_PROVIDERS, PROVIDERS
from namesakes.web.reading import comparison, reading
from namesakes.web.rendering import CaseReport, screen
from namesakes.web.timeline import timeline
from namesakes.web.uploads import MAX_UPLOAD_BYTES
from namesakes.web.workspace import Here, OpenCase

router = APIRouter()

_QUESTIONS_SHOWN = 6
_PAGES_SHOWN = 15
"""Each page's evidence takes time to work out, and the weakest are the ones to check."""
_INTAKE = {
    "methods": METHODS,
    "providers": PROVIDERS,
    "default_providers": DEFAULT_PROVIDERS,
    "limit": DEFAULT_LIMIT,
    "max_upload": MAX_UPLOAD_BYTES,
}


@router.get("/")
def home() -> Response:
    return screen("home.html", cases=Case.all(), intake=_INTAKE)


@router.get("/cases/{case}")
def people(opened: OpenCase, workspace: Here) -> Response:
    report = workspace.report(opened)
    strictness = report.result.settings["strictness"]
    return screen("people.html", report=report, strictness=strictness, aliases=opened.aliases)


@router.get("/cases/{case}/people/{person_id}")
def person(opened: OpenCase, workspace: Here, person_id: str, all: bool = False) -> Response:
    report = workspace.report(opened)
    for dossier in report.dossiers:
        if dossier.id == person_id:
            shown = len(dossier.members) if all else _PAGES_SHOWN
            return screen("dossier.html", report=report, dossier=dossier, shown=shown)
    return RedirectResponse(report.person_link(opened.person(person_id).id))


@router.get("/cases/{case}/page")
def page(
    opened: OpenCase, workspace: Here, id: str, person: str = "", quotation: int = 0
) -> Response:
    report = workspace.report(opened)
    read = reading(report, opened.page(id)[0].id, person=person, quotation=quotation)
    return screen("page.html", report=report, page=read)


@router.get("/cases/{case}/text")
def text(opened: OpenCase, workspace: Here, id: str) -> Response:
    report = workspace.report(opened)
    page = opened.page(id)[0]
    return PlainTextResponse(report.redact(page.text, page))


@router.get("/cases/{case}/compare")
def compare(opened: OpenCase, workspace: Here, first: str, second: str) -> Response:
    report = workspace.report(opened)
    pair = comparison(report, opened.page(first)[0].id, opened.page(second)[0].id)
    return screen("compare.html", report=report, pair=pair)


@router.get("/cases/{case}/questions")
def questions(opened: OpenCase, workspace: Here) -> Response:
    report, queue = workspace.report(opened), opened.questions(_QUESTIONS_SHOWN)
    pair = comparison(report, queue[0].first, queue[0].second) if queue else None
    return screen("questions.html", report=report, pair=pair, queue=queue)


@router.get("/cases/{case}/find")
def find(opened: OpenCase, workspace: Here) -> Response:
    record = opened.record
    if record is None:
        return screen("find.html", report=workspace.report(opened), hints=FIELD_HINTS, record={})
    report = CaseReport(find_in_case(opened, record, workspace.contacts), timeline(opened))
    return screen("find.html", report=report, hints=FIELD_HINTS, record=record.given())


@router.get("/cases/{case}/history")
def history(opened: OpenCase, workspace: Here) -> Response:
    return screen("history.html", report=workspace.report(opened))


@router.get("/cases/{case}/add")
def add(opened: OpenCase, workspace: Here) -> Response:
    return screen("add.html", report=workspace.report(opened), intake=_INTAKE)


@router.get("/cases/{case}/export")
def export(opened: OpenCase, workspace: Here) -> Response:
    return screen("export.html", report=workspace.report(opened))
