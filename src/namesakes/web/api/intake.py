"""Calls that start a case or add pages to one. If one fails, it leaves nothing behind."""

from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, UploadFile

from namesakes import pipeline, retrieval
from namesakes.errors import SourceError
from namesakes.pages import Page
from namesakes.sources.search import provider_named
from namesakes.values.name import parse_name
from namesakes.web.api.replies import Done
from namesakes.web.api.requests import (
    NewMethod,
    OptionalName,
    PagesRequest,
    Revision,
    SearchRequest,
    rows,
)
from namesakes.web.jobs import Job
from namesakes.web.outcomes import check_readable, download_warnings
from namesakes.web.uploads import Upload
from namesakes.web.workspace import Here, Target, Workspace

router = APIRouter(tags=["Starting a case, and adding pages"])


@router.post("/cases/{case}/pages")
def add_pages(case: str, body: PagesRequest, workspace: Here, revision: Revision = None) -> Done:
    """Add pages, and wait until they are grouped."""
    target = Target(case, body.name, body.method, revision)
    workspace.name_in(target)
    return Done(message=workspace.add(target, rows(body.pages)).message)


async def _refuse_empty_name(request: Request) -> None:
    """FastAPI takes an empty field for a missing one, which would add to a case of that name."""
    if (await request.form()).get("name") == "":
        parse_name("")


@router.post("/cases/{case}/files", status_code=202, dependencies=[Depends(_refuse_empty_name)])
def add_files(
    case: str,
    files: list[UploadFile],
    workspace: Here,
    name: Annotated[OptionalName, Form()] = None,
    method: Annotated[NewMethod, Form()] = None,
    download: Annotated[bool, Form(description="Fetch the pages that have only a URL.")] = False,
    revision: Revision = None,
) -> Job:
    """Add saved pages, PDFs, tables of results or WARCs, in the background."""
    target = Target(case, name, method, revision)
    searched = workspace.name_in(target)
    upload = Upload(files)

    def work(job: Job) -> str:
        def warn(message: str) -> None:
            job.warn(upload.without_folder(message))

        def read(source: Path) -> list[Page]:
            job.advance("Reading files")
            if not download:
                return pipeline.read(source, name=searched, warn=warn)
            downloader = workspace.downloader
            return retrieval.download(source, name=searched, downloader=downloader, warn=warn)

        return _finish(job, workspace, target, upload.pages(read), downloaded=download)

    return workspace.jobs.start(case, work)


@router.post("/cases/{case}/search", status_code=202)
def add_search(case: str, body: SearchRequest, workspace: Here, revision: Revision = None) -> Job:
    """Search the web for the name and add the results, in the background."""
    target = Target(case, body.name, body.method, revision)
    searched = workspace.name_in(target)
    providers = [provider_named(provider) for provider in body.providers]

    def work(job: Job) -> str:
        job.advance("Searching")
        pages = retrieval.search(
            searched,
            providers=providers,
            limit=body.limit,
            snippets_only=body.snippets_only,
            downloader=workspace.downloader,
            warn=job.warn,
        )
        if not pages:
            raise SourceError("; ".join(job.warnings) or "the search found nothing")
        return _finish(job, workspace, target, pages, downloaded=not body.snippets_only)

    return workspace.jobs.start(case, work)


def _finish(
    job: Job, workspace: Workspace, target: Target, pages: list[Page], downloaded: bool
) -> str:
    job.advance("Grouping")
    check_readable(pages)
    outcome = workspace.add(target, pages)
    for warning in (*(download_warnings(pages) if downloaded else ()), *outcome.warnings):
        job.warn(warning)
    job.addition = outcome.addition
    return outcome.message
