"""Errors as replies: one line that names the cause, as JSON for the API, else as a screen."""

from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from namesakes.cases import CaseError, StaleRevision, UnknownCase
from namesakes.corrections import Contradiction, Dependency, UnknownId
from namesakes.errors import ModelError, NamesakesError
from namesakes.output.plain import printable
from namesakes.web.api.replies import CorrectionReply
from namesakes.web.rendering import screen
from namesakes.web.wording import for_the_app

_STATUS_OF = ((UnknownCase, 404), (UnknownId, 404), (CaseError, 409), (ModelError, 503))


def problem(request: Request, status: int, detail: str, **more: Any) -> Response:
    if request.scope["path"].startswith("/api/"):
        return JSONResponse({"detail": printable(detail), **more}, status)
    return screen("problem.html", status, detail=printable(detail))


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(NamesakesError)
    def refused(request: Request, error: NamesakesError) -> Response:
        status = next((status for kind, status in _STATUS_OF if isinstance(error, kind)), 422)
        return problem(request, status, for_the_app(str(error)))

    @app.exception_handler(StaleRevision)
    def stale(request: Request, error: StaleRevision) -> Response:
        return problem(request, 409, str(error), conflict="stale")

    @app.exception_handler(Contradiction)
    @app.exception_handler(Dependency)
    def obstructed(request: Request, error: Contradiction | Dependency) -> Response:
        chain = [CorrectionReply.model_validate(link).model_dump() for link in error.chain]
        conflict = "dependency" if isinstance(error, Dependency) else "contradiction"
        return problem(request, 409, str(error), conflict=conflict, chain=chain)

    @app.exception_handler(RequestValidationError)
    def malformed(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        if first["type"] == "json_invalid":
            return problem(request, 422, f"the body is not JSON: {first['ctx']['error']}")
        if isinstance(first.get("input"), bytes):
            return problem(request, 422, "send the body with Content-Type: application/json")
        place = ".".join(map(str, first["loc"][1:] or first["loc"]))
        return problem(request, 422, f"{place}: {first['msg']}")

    @app.exception_handler(HTTPException)
    def not_served(request: Request, error: HTTPException) -> Response:
        # A large upload goes to a temporary file while the body is parsed.
        if isinstance(cause := error.__cause__, OSError) and cause.strerror:
            return problem(request, 422, f"cannot keep the upload: {cause.strerror}")
        response = problem(request, error.status_code, error.detail)
        response.headers.update(error.headers or {})
        return response
