"""The replies of the API. A result has the layout of `--format json`, and may gain keys."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from namesakes.findings import FieldOutcome, Status


class Reply(BaseModel):
    model_config = ConfigDict(from_attributes=True)


class Growing(BaseModel):
    model_config = ConfigDict(extra="allow")


class Problem(Growing):
    """Where corrections stand in the way, it also has them, as `chain`."""

    detail: str = Field(description="One line that names the cause.")
    conflict: Literal["stale", "contradiction", "dependency"] | None = None


class SourceReply(Growing):
    page: str
    text: str = Field(description="The value as this page wrote it.")
    quote: str


class FactReply(Growing):
    value: str
    sources: list[SourceReply]


class PersonReply(Growing):
    id: str
    label: str
    kind: str = Field(description="`person`, or the kind of thing that carries the name.")
    pages: list[str]
    possible: list[str] = Field(description="Pages that fell just short of joining.")
    profile: dict[str, list[FactReply]]


class SetAsideReply(Growing):
    page: str
    reason: str


class PageReply(Growing):
    id: str
    url: str
    title: str


class ResultReply(Growing):
    """Every page is under some person or set aside."""

    name: str
    method: str
    settings: dict[str, Any]
    people: list[PersonReply]
    set_aside: list[SetAsideReply]
    pages: list[PageReply]


class FieldCheckReply(Growing):
    field: str
    known: str
    outcome: FieldOutcome
    text: str = Field(description="The value as the page wrote it.")
    quote: str
    page: str


class VerdictReply(Growing):
    page: str
    verdict: str
    reason: str
    fields: list[FieldCheckReply]
    rank: int | None = Field(description="Among the possible pages; 1 is the likeliest.")


class FindingReply(ResultReply):
    """Its `people` are only the candidates, best first."""

    status: Status
    reason: str
    fields: list[FieldCheckReply] = Field(description="What the first candidate's pages say.")
    verdicts: list[VerdictReply]
    possible: list[str] = Field(description="The pages left to check, the likeliest first.")
    context: str = Field(description="Cited passages about the match alone; empty without one.")


class ClueReply(Reply):
    kind: str
    weight: float = Field(description="A negative weight speaks against one person.")
    examples: list[str]


class ExplanationReply(Reply):
    same_person: bool
    verdict: str
    clues: list[ClueReply]


class CaseReply(Reply):
    case: str
    name: str
    method: str
    pages: int
    people: int
    listed: int = Field(description="Those of the people who are known only from lists.")
    things: int
    revision: int
    corrections: int
    updated: str
    problem: str = Field(description="Why the case cannot be opened, if it cannot.")


class CorrectionReply(Reply):
    number: int
    kind: str
    text: str
    page_ids: list[str]
    time: str
    undone: str = Field(description="When it was undone, if it was.")
    note: str


class PageChangeReply(Reply):
    number: int
    kind: str = Field(description="`add` or `remove`.")
    text: str
    page_ids: list[str]
    time: str
    undone: str = Field(description="When it was undone, if it was.")


class QuestionReply(Reply):
    """Are these two pages about the same person? Answer `same`, `different` or `unsure`."""

    first: str
    second: str
    together: bool = Field(description="Whether they are under one person now.")
    pages: int = Field(description="About how many pages would move if that is wrong.")


class Done(Reply):
    message: str
