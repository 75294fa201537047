"""Calls that read, export, rename and delete cases."""

from typing import Annotated, Any, Literal
from urllib.parse import quote

from fastapi import APIRouter, Query, Response

from namesakes.cases import Case
from namesakes.output import FORMATS
from namesakes.people import Result
from namesakes.web.api.replies import CaseReply, Done, ExplanationReply, ResultReply
from namesakes.web.api.requests import NameRequest, Revision
from namesakes.web.workspace import Here, OpenCase

router = APIRouter(tags=["Cases"])

Contacts = Annotated[bool, Query(description="Also give phone, fax, e-mail and relatives.")]
ExportFormat = Literal["html", "json", "csv", "weps"]
# Without the byte-order mark, Excel reads a CSV file in a legacy encoding.
_FILE_OF_FORMAT = {
    "html": ("html", "text/html", "utf-8"),
    "json": ("json", "application/json", "utf-8"),
    "csv": ("csv", "text/csv", "utf-8-sig"),
    "weps": ("xml", "application/xml", "utf-8"),
}


@router.get("/cases")
def list_cases() -> list[CaseReply]:
    """Every case."""
    return [CaseReply.model_validate(summary) for summary in Case.all()]


@router.get("/cases/{case}", response_model=ResultReply)
def get_case(opened: OpenCase, contacts: Contacts = False) -> dict[str, Any]:
    """The case's people, with its corrections applied."""
    return opened.result(contacts=contacts).to_dict()


@router.get("/cases/{case}/explanation")
def explain(opened: OpenCase, first: str, second: str) -> ExplanationReply:
    """What joins or parts the two pages with these ids."""
    return ExplanationReply.model_validate(opened.result().explain(first, second))


@router.get("/cases/{case}/export", response_class=Response)
def export(opened: OpenCase, format: ExportFormat = "html", contacts: Contacts = False) -> Response:
    """The case as a file to download."""
    return as_download(opened.result(contacts=contacts), format, opened.case)


def as_download(result: Result, format: ExportFormat, stem: str) -> Response:
    ending, media_type, encoding = _FILE_OF_FORMAT[format]
    text = FORMATS[format](result)
    disposition = f"attachment; filename*=UTF-8''{quote(stem, safe='')}.{ending}"
    return Response(text.encode(encoding), 200, {"Content-Disposition": disposition}, media_type)


@router.put("/cases/{case}/name")
def set_name(opened: OpenCase, body: NameRequest, revision: Revision = None) -> Done:
    """Correct the name that the case's people share. Pages and corrections stay."""
    opened.set_name(body.name, body.aliases, revision=revision)
    return Done(message=f"The name is now {opened.name}.")


@router.delete("/cases/{case}")
def delete_case(case: str, workspace: Here, revision: Revision = None) -> Done:
    """Remove the case, its pages and its corrections for good."""
    workspace.delete(case, revision)
    return Done(message="The case is deleted.")
