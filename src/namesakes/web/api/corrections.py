"""Calls that change a case's grouping."""

from typing import Annotated

from fastapi import APIRouter, Query

from namesakes.web.api.replies import CorrectionReply, Done, QuestionReply
from namesakes.web.api.requests import (
    CorrectionRequest,
    NoteRequest,
    NumberRequest,
    Revision,
    StrictnessRequest,
    UndoRequest,
)
from namesakes.web.workspace import OpenCase

router = APIRouter(prefix="/cases/{case}", tags=["Corrections"])


@router.post("/corrections", status_code=201)
def correct(
    opened: OpenCase, body: CorrectionRequest, revision: Revision = None
) -> CorrectionReply:
    """Record a correction. One that contradicts others is refused with status 409."""
    made = opened.correct(body.kind, *body.ids, label=body.label, note=body.note, revision=revision)
    return CorrectionReply.model_validate(made)


@router.get("/corrections")
def history(opened: OpenCase) -> list[CorrectionReply]:
    """Every correction, the oldest first, with those that were undone."""
    return [CorrectionReply.model_validate(correction) for correction in opened.history()]


@router.put("/corrections/{number}/note")
def set_note(
    opened: OpenCase, number: int, body: NoteRequest, revision: Revision = None
) -> CorrectionReply:
    """Say why a correction was made."""
    return CorrectionReply.model_validate(opened.set_note(number, body.note, revision=revision))


@router.post("/undo")
def undo(
    opened: OpenCase, body: UndoRequest | None = None, revision: Revision = None
) -> CorrectionReply:
    """Undo a correction. If later ones would then apply to someone else, the status is 409."""
    body = body or UndoRequest.model_validate({})
    undone = opened.undo(body.number, dependents=body.dependents, revision=revision)
    return CorrectionReply.model_validate(undone)


@router.post("/redo")
def redo(
    opened: OpenCase, body: NumberRequest | None = None, revision: Revision = None
) -> CorrectionReply:
    """Bring back an undone correction, under its number."""
    redone = opened.redo(body.number if body else None, revision=revision)
    return CorrectionReply.model_validate(redone)


@router.get("/questions")
def questions(
    opened: OpenCase, limit: Annotated[int, Query(ge=1, le=100)] = 10
) -> list[QuestionReply]:
    """The questions whose answers would change most, the best first."""
    return [QuestionReply.model_validate(question) for question in opened.questions(limit)]


@router.post("/seen")
def mark_seen(opened: OpenCase, revision: Revision = None) -> Done:
    """Stop marking the pages that were added last as new."""
    opened.mark_seen(revision=revision)
    return Done(message="Nothing is marked as new now.")


@router.put("/strictness")
def set_strictness(opened: OpenCase, body: StrictnessRequest, revision: Revision = None) -> Done:
    """Split more or merge more. Corrections still hold."""
    opened.set_strictness(body.strictness, revision=revision)
    return Done(message=f"Strictness is now {body.strictness:g}.")
