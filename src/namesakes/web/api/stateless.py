"""Calls that keep nothing and fetch nothing."""

import os
from threading import Semaphore
from typing import Any

from fastapi import APIRouter

from namesakes import lookup, pipeline
from namesakes.web.api.replies import FindingReply, ResultReply
from namesakes.web.api.requests import ClusterRequest, FindRequest, rows

router = APIRouter(tags=["Without a case"])

# More runs at once would be no faster, and each takes memory.
_cores = Semaphore(os.cpu_count() or 1)


@router.post("/cluster", response_model=ResultReply)
def cluster(body: ClusterRequest) -> dict[str, Any]:
    """Group pages by the person they are about."""
    method = body.chosen_method()
    with _cores:
        return pipeline.disambiguate(
            body.name, rows(body.pages), method=method, contacts=body.contacts
        ).to_dict()


@router.post("/find", response_model=FindingReply)
def find(body: FindRequest) -> dict[str, Any]:
    """Find the pages of the one person of whom something is known."""
    method = body.chosen_method()
    known = body.known if isinstance(body.known, str) else rows([body.known])[0]
    with _cores:
        finding = lookup.find(
            body.name, rows(body.pages), known=known, method=method, contacts=body.contacts
        )
        return finding.to_dict() | {"context": finding.context(body.max_chars)}
