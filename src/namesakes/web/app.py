"""Puts the app together."""

import mimetypes
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from namesakes.output import html
from namesakes.web import reference, screens
from namesakes.web.access import Access
from namesakes.web.api import cases, corrections, finding, intake, jobs, pages, stateless
from namesakes.web.api.replies import Problem
from namesakes.web.guard import Guard
from namesakes.web.problems import explain_errors
from namesakes.web.uploads import MAX_UPLOAD_FILES
from namesakes.web.workspace import Workspace


def create_app(access: Access, workspace: Workspace) -> FastAPI:
    # The Windows registry may call these plain text, which a browser refuses under nosniff.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app = FastAPI(
        title="namesakes",
        summary="Tell apart the people who share a name in a set of search results.",
        version=version("namesakes"),
        # FastAPI's own pages load their scripts from the web.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        form_limits={"max_files": MAX_UPLOAD_FILES},
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.workspace = workspace
    refusal = {"model": Problem, "description": "Refused, and nothing was changed."}
    # The reference keeps this order, in which its examples can be run.
    for part in (stateless, intake, jobs, finding, corrections, pages, cases):
        app.include_router(part.router, prefix="/api", responses={"4XX": refusal})
    for part in (screens, reference):
        app.include_router(part.router, include_in_schema=False)
    app.mount("/static/report", StaticFiles(packages=[(html.__name__, "assets")]))
    app.mount("/static", StaticFiles(packages=[(__package__, "static")]))
    explain_errors(app)
    app.add_middleware(Guard, access=access)
    return app
