"""The tools' answers. They go into a model's context, so they name hits by position alone."""

from typing import Annotated

from pydantic import BaseModel, Field

from namesakes.findings import FieldOutcome, Finding, Status
from namesakes.people import Person, Result

_VALUES_OF_A_KEY = 2
_LONGEST_VALUE = 120
_MOST_CANDIDATES = 5

Positions = Annotated[list[int], Field(description="Positions among the hits, counted from 0.")]


class PersonSummary(BaseModel):
    label: str
    kind: str = Field("person", description="Or a thing that carries the name, such as a ship.")
    hits: Positions
    facts: dict[str, list[str]] = Field({}, description="The best supported values come first.")


class SetAsideHits(BaseModel):
    reason: str
    hits: Positions


class ClusterAnswer(BaseModel):
    people: list[PersonSummary] = Field(description="Those with most hits come first.")
    others: list[Positions] = Field([], description="The hits of each person past max_people.")
    set_aside: list[SetAsideHits] = Field([], description="Hits that are about no one.")
    warnings: list[str] = []


class FieldAnswer(BaseModel):
    field: str
    known: str
    outcome: FieldOutcome
    text: str = Field("", description="The value as a hit wrote it.")


class FindAnswer(BaseModel):
    status: Status
    reason: str
    hits: Positions = Field(description="The match's hits, by position from 0. Empty without one.")
    possible: Positions = Field([], description="Hits that may be theirs, the likeliest first.")
    fields: list[FieldAnswer] = Field([], description="What the best candidate's hits bear out.")
    people: list[PersonSummary] = Field([], description="The match, or the best candidates.")
    context: str = Field("", description="Passages about the match, each under its source.")
    warnings: list[str] = []


def cluster_answer(result: Result, max_people: int) -> ClusterAnswer:
    set_aside: dict[str, list[int]] = {}
    for aside in result.set_aside:
        positions = set_aside.setdefault(result.redact(aside.reason), [])
        positions += (one.position for one in aside.page.given)
    return ClusterAnswer(
        people=list(map(_summary, result.people[:max_people])),
        others=[person.positions for person in result.people[max_people:]],
        set_aside=[SetAsideHits(reason=why, hits=sorted(hits)) for why, hits in set_aside.items()],
        warnings=list(result.clustering.warnings),
    )


def find_answer(finding: Finding, max_chars: int) -> FindAnswer:
    pages = {page.id: page for page in finding.pages}
    return FindAnswer(
        status=finding.status,
        reason=finding.reason,
        hits=finding.positions,
        possible=[one.position for v in finding.possible for one in pages[v.page].given],
        fields=[FieldAnswer.model_validate(vars(check)) for check in finding.fields],
        people=list(map(_summary, finding.people[:_MOST_CANDIDATES])),
        context=finding.context(max_chars),
        warnings=list(finding.clustering.warnings),
    )


def _summary(person: Person) -> PersonSummary:
    facts = {
        key: [fact.value[:_LONGEST_VALUE] for fact in own[:_VALUES_OF_A_KEY]]
        for key, own in person.profile.items()
    }
    return PersonSummary(label=person.label, kind=person.kind, hits=person.positions, facts=facts)
