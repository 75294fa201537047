"""Calls that take pages out of a case, and that undo an addition or a removal."""

from fastapi import APIRouter

from namesakes.web.api.replies import PageChangeReply
from namesakes.web.api.requests import NumberRequest, RemovalRequest, Revision
from namesakes.web.workspace import OpenCase

router = APIRouter(prefix="/cases/{case}/page-history", tags=["Removing pages"])


@router.post("/remove", status_code=201)
def remove_pages(
    opened: OpenCase, body: RemovalRequest, revision: Revision = None
) -> PageChangeReply:
    """Take pages out of the case. Corrections of them rest until they come back."""
    return PageChangeReply.model_validate(opened.remove_pages(*body.ids, revision=revision))


@router.get("")
def page_history(opened: OpenCase) -> list[PageChangeReply]:
    """Every addition and removal since the case was started, the oldest first."""
    return [PageChangeReply.model_validate(change) for change in opened.page_history()]


@router.post("/undo")
def undo_pages(
    opened: OpenCase, body: NumberRequest | None = None, revision: Revision = None
) -> PageChangeReply:
    """Undo an addition or a removal."""
    number = body.number if body else None
    return PageChangeReply.model_validate(opened.undo_pages(number, revision=revision))


@router.post("/redo")
def redo_pages(
    opened: OpenCase, body: NumberRequest | None = None, revision: Revision = None
) -> PageChangeReply:
    """Make an undone addition or removal again."""
    number = body.number if body else None
    return PageChangeReply.model_validate(opened.redo_pages(number, revision=revision))
