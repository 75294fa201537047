"""Calls that keep nothing and fetch nothing."""

import os
from threading import Semaphore
from typing import Any

from fastapi import APIRouter

from namesakes import lookup, pipeline
from namesakes.record import Record, facts_or_record
from namesakes.web.api.replies import FindingReply, ResultReply
from namesakes.web.api.requests import ClusterRequest, FindRequest, PageGiven, rows

router = APIRouter(tags=["Without a case"])

# More runs at once would be no faster, and each takes memory.
_cores = Semaphore(os.cpu_count() or 1)


@router.post("/cluster", response_model=ResultReply)
def cluster(body: ClusterRequest) -> dict[str, Any]:
    """Group pages by the person they are about."""
    method = body.chosen_method()
    with _cores:
        return pipeline.disambiguate(
            body.name, rows(body.pages), aliases=body.aliases, method=method, contacts=body.contacts
        ).to_dict()


@router.post("/find", response_model=FindingReply)
def find(body: FindRequest) -> dict[str, Any]:
    """Find the pages of the one person of whom something is known."""
    method = body.chosen_method()
    facts = rows([body.known])[0] if isinstance(body.known, PageGiven) else body.known
    known = facts_or_record(facts, body.record.as_record() if body.record else Record())
    with _cores:
        finding = lookup.find(
            body.name,
            rows(body.pages),
            known=known,
            aliases=body.aliases,
            method=method,
            contacts=body.contacts,
        )
        return finding.to_dict() | {"context": finding.context(body.max_chars)}
