"""Calls that keep a record in a case, and find its person."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from namesakes.cases import Case
from namesakes.cases.finding import find_in_case
from namesakes.errors import InputError
from namesakes.findings import Finding
from namesakes.web.api.cases import Contacts, ExportFormat, as_download
from namesakes.web.api.replies import Done, FindingReply
from namesakes.web.api.requests import RecordRequest, Revision
from namesakes.web.workspace import OpenCase

router = APIRouter(prefix="/cases/{case}", tags=["Finding by record"])


@router.put("/record")
def set_record(opened: OpenCase, body: RecordRequest, revision: Revision = None) -> Done:
    """Keep the record of the person who is sought. An empty one removes it."""
    opened.set_record(body.as_record(), revision=revision)
    return Done(message="The record is saved." if opened.record else "The record is removed.")


@router.get("/record")
def get_record(opened: OpenCase) -> dict[str, str]:
    """The record's filled fields."""
    return record.given() if (record := opened.record) else {}


@router.get("/finding", response_model=FindingReply)
def get_finding(
    opened: OpenCase, contacts: Contacts = False, max_chars: Annotated[int, Query(ge=0)] = 4000
) -> dict[str, Any]:
    """A verdict on each page, by the record and the corrections."""
    finding = _finding(opened, contacts)
    return finding.to_dict() | {"context": finding.context(max_chars)}


@router.get("/finding/export", response_class=Response)
def export_finding(
    opened: OpenCase, format: ExportFormat = "html", contacts: Contacts = False
) -> Response:
    """The finding as a file to download."""
    return as_download(_finding(opened, contacts), format, f"{opened.case} finding")


def _finding(case: Case, contacts: bool) -> Finding:
    if (record := case.record) is None:
        raise InputError(f"case {case.case!r} has no record: give it one first")
    return find_in_case(case, record, contacts)
