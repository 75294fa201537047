"""Calls that follow and stop work in the background."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException

from namesakes.web.api.replies import Done
from namesakes.web.jobs import Job
from namesakes.web.workspace import Here

router = APIRouter(prefix="/jobs", tags=["Jobs"])


async def _job(job: str, workspace: Here) -> Job:
    if found := workspace.jobs.get(job):
        return found
    raise HTTPException(404, "no such job; the app may have been restarted")


KnownJob = Annotated[Job, Depends(_job)]


@router.get("")
async def list_jobs(workspace: Here) -> list[Job]:
    """The jobs that are running, and those that have ended and are not dismissed."""
    return workspace.jobs.current()


@router.get("/{job}")
async def get_job(found: KnownJob) -> Job:
    """How far a job has got. Give its id, or `latest`."""
    return found


@router.post("/{job}/cancel")
async def cancel_job(found: KnownJob, workspace: Here) -> Job:
    """Stop a job at its next step, leaving its case as it was. One that has ended is unchanged."""
    workspace.jobs.cancel(found)
    return found


@router.delete("/{job}")
async def dismiss_job(found: KnownJob, workspace: Here) -> Done:
    """Leave the job out of the list once it has ended. It can still be asked for by its id."""
    workspace.jobs.dismiss(found)
    return Done(message="The job is dismissed.")
