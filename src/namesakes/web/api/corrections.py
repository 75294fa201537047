"""Calls that change a case's grouping."""

from typing import Annotated

from fastapi import APIRouter, Query

from namesakes.web.api.replies import CorrectionReply, Done, QuestionReply
from namesakes.web.api.requests import CorrectionRequest, StrictnessRequest, UndoRequest
from namesakes.web.workspace import OpenCase

router = APIRouter(prefix="/cases/{case}", tags=["Corrections"])


@router.post("/corrections", status_code=201)
def correct(opened: OpenCase, body: CorrectionRequest) -> CorrectionReply:
    """Record a correction. One that contradicts others is refused with status 409."""
    return CorrectionReply.model_validate(opened.correct(body.kind, *body.ids, label=body.label))


@router.get("/corrections")
def history(opened: OpenCase) -> list[CorrectionReply]:
    """Every correction, the oldest first, with those that were undone."""
    return [CorrectionReply.model_validate(correction) for correction in opened.history()]


@router.post("/undo")
def undo(opened: OpenCase, body: UndoRequest | None = None) -> CorrectionReply:
    """Undo a correction. It stays in the history."""
    return CorrectionReply.model_validate(opened.undo(body.number if body else None))


@router.get("/questions")
def questions(
    opened: OpenCase, limit: Annotated[int, Query(ge=1, le=100)] = 10
) -> list[QuestionReply]:
    """The questions whose answers would change most, the best first."""
    return [QuestionReply.model_validate(question) for question in opened.questions(limit)]


@router.post("/seen")
def mark_seen(opened: OpenCase) -> Done:
    """Stop marking the pages that were added last as new."""
    opened.mark_seen()
    return Done(message="Nothing is marked as new now.")


@router.put("/strictness")
def set_strictness(opened: OpenCase, body: StrictnessRequest) -> Done:
    """Split more or merge more. Corrections still hold."""
    opened.set_strictness(body.strictness)
    return Done(message=f"Strictness is now {body.strictness:g}.")
