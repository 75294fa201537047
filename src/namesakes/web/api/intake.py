"""Calls that start a case or add pages to one. If one fails, it leaves nothing behind."""

from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Form, HTTPException, UploadFile

from namesakes import pipeline, retrieval
from namesakes.errors import SourceError
from namesakes.pages import Page
from namesakes.sources.search import provider_named
from namesakes.web.api.replies import Done
from namesakes.web.api.requests import NewMethod, NewName, PagesRequest, SearchRequest, rows
from namesakes.web.jobs import Job
from namesakes.web.uploads import Upload
from namesakes.web.workspace import Here

router = APIRouter(tags=["Starting a case, and adding pages"])


@router.post("/cases/{case}/pages")
def add_pages(case: str, body: PagesRequest, workspace: Here) -> Done:
    """Add pages, and wait until they are grouped."""
    workspace.name_in(case, body.name, body.method)
    return Done(message=workspace.add(case, body.name, body.method, rows(body.pages)))


@router.post("/cases/{case}/files", status_code=202)
def add_files(
    case: str,
    files: list[UploadFile],
    workspace: Here,
    name: Annotated[NewName, Form()] = None,
    method: Annotated[NewMethod, Form()] = None,
    download: Annotated[bool, Form(description="Fetch the pages that have only a URL.")] = False,
) -> Job:
    """Add saved pages, PDFs, tables of results or WARCs, in the background."""
    searched = workspace.name_in(case, name, method)
    upload = Upload(files)

    def work(job: Job) -> str:
        def read(source: Path) -> list[Page]:
            if not download:
                return pipeline.read(source, name=searched)
            downloader = workspace.downloader
            return retrieval.download(source, name=searched, downloader=downloader, warn=job.warn)

        job.advance("Reading files")
        return workspace.add(case, name, method, upload.pages(read))

    return workspace.jobs.start(case, work)


@router.post("/cases/{case}/search", status_code=202)
def add_search(case: str, body: SearchRequest, workspace: Here) -> Job:
    """Search the web for the name and add the results, in the background."""
    searched = workspace.name_in(case, body.name, body.method)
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
        return workspace.add(case, body.name, body.method, pages)

    return workspace.jobs.start(case, work)


@router.get("/jobs/{job}")
async def get_job(job: str, workspace: Here) -> Job:
    """How far a job has got."""
    if found := workspace.jobs.get(job):
        return found
    raise HTTPException(404, "no such job; the app may have been restarted")
