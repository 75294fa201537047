"""The bodies that the API takes."""

from pathlib import Path
from typing import Annotated, Any, get_args, get_type_hints

from fastapi import Query
from pydantic import BaseModel, ConfigDict, Field

from namesakes.clusters import Method
from namesakes.corrections import KINDS
from namesakes.errors import InputError
from namesakes.limits import MAX_PAGES
from namesakes.methods import DEFAULT_METHOD, METHODS, method_named
from namesakes.record import FIELD_HINTS, Record
from namesakes.sources.search import DEFAULT_LIMIT, DEFAULT_PROVIDERS, PROVIDERS

_LONGEST_NAME = 500
_EXAMPLE = [
    {"id": "1", "snippet": "Ann Lee is a marine biologist who studies kelp forests."},
    {"id": "2", "snippet": "Goalkeeper Ann Lee saved a penalty in the cup final."},
    {"id": "3", "snippet": "Find the address of Ann Lee, free of charge."},
]


class PageGiven(BaseModel):
    """Every part is optional. A table's other column names, such as `link`, work too."""

    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)
    id: str | None = None
    url: str | None = Field(None, description="It is never fetched.")
    title: str | None = None
    snippet: str | None = None
    text: str | None = None
    html: str | None = None


def rows(pages: list[PageGiven]) -> list[dict[str, Any]]:
    return [page.model_dump(exclude_unset=True) for page in pages]


Pages = Annotated[list[PageGiven], Field(max_length=MAX_PAGES, examples=[_EXAMPLE])]
MethodName = Annotated[str, Field(json_schema_extra={"enum": [*METHODS]})]
NewMethod = Annotated[
    str | None,
    Field(description=f"For a new case: {', '.join(METHODS)}. The default is {DEFAULT_METHOD}."),
]
_NAME = "Give the person's name to start the case, and leave it out to add to one."
OptionalName = Annotated[str | None, Field(max_length=_LONGEST_NAME, description=_NAME)]
Revision = Annotated[
    int | None,
    Query(
        description="The `case.revision` of the result that you decided on. If what this call is "
        "about has changed since, it is refused. Without one, it applies to the case as it stands."
    ),
]
Aliases = Annotated[list[str], Field(max_length=50, description="Other names of the same people.")]
_TAKES = KINDS | {"rename": "PERSON, with `label`"}


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False)


class RecordRequest(Body):
    """Every field is optional."""

    born: str | None = Field(None, description=FIELD_HINTS["born"])
    occupation: str | None = Field(
        None, description=FIELD_HINTS["occupation"], examples=["marine biologist"]
    )
    affiliation: str | None = Field(None, description=FIELD_HINTS["affiliation"])
    location: str | None = Field(None, description=FIELD_HINTS["location"])
    nationality: str | None = Field(None, description=FIELD_HINTS["nationality"])
    school: str | None = Field(None, description=FIELD_HINTS["school"])

    def as_record(self) -> Record:
        return Record(**self.model_dump())


class ClusterRequest(Body):
    name: str = Field(max_length=_LONGEST_NAME, examples=["Ann Lee"])
    pages: Pages
    aliases: Aliases = []
    method: MethodName = DEFAULT_METHOD
    settings: dict[str, Any] = Field({}, description="The method's settings, except paths.")
    contacts: bool = Field(False, description="Also give phone, fax, e-mail and relatives.")

    def chosen_method(self) -> Method:
        hints = get_type_hints(type(method_named(self.method)))
        for name in self.settings:
            if Path in (hints.get(name), *get_args(hints.get(name))):
                raise InputError(f"the setting {name!r} is a path, which no request may give")
        return method_named(self.method, **self.settings)


class FindRequest(ClusterRequest):
    known: str | list[str] | PageGiven | None = Field(
        None,
        description="A fact about the person, a list of facts, a page, or the id of one of the "
        "pages. Give this or `record`.",
        examples=["marine biologist"],
    )
    record: RecordRequest | None = Field(None, description=f"Any of {', '.join(FIELD_HINTS)}.")
    max_chars: int = Field(4000, ge=0, description="The most characters of `context`.")


class PagesRequest(Body):
    name: OptionalName = Field(None, examples=["Ann Lee"])
    method: NewMethod = None
    pages: Pages


class SearchRequest(Body):
    name: OptionalName = None
    method: NewMethod = None
    providers: list[Annotated[str, Field(json_schema_extra={"enum": [*PROVIDERS]})]] = Field(
        [*DEFAULT_PROVIDERS], min_length=1, examples=[[*DEFAULT_PROVIDERS]]
    )
    limit: int = Field(DEFAULT_LIMIT, ge=1, le=MAX_PAGES)
    snippets_only: bool = Field(False, description="Open no page.")


class CorrectionRequest(Body):
    kind: str = Field(json_schema_extra={"enum": [*KINDS]}, examples=["same"])
    ids: list[str] = Field(
        max_length=MAX_PAGES,
        description="; ".join(f"`{kind}` takes {takes}" for kind, takes in _TAKES.items()) + ".",
        examples=[["1", "2"]],
    )
    label: str = Field("", description="The new label, for `rename` alone.")
    note: str = Field("", description="Why. The history and the report show it.")


class NoteRequest(Body):
    note: str = Field(description="An empty one removes it.", examples=["Both give one address."])


class NumberRequest(Body):
    number: int | None = Field(None, description="Its number. The default is the latest.")


class UndoRequest(NumberRequest):
    dependents: bool = Field(
        False, description="Also undo later ones about a person whom it made, and do not refuse."
    )


class RemovalRequest(Body):
    ids: list[str] = Field(min_length=1, max_length=MAX_PAGES, examples=[["3"]])


class NameRequest(Body):
    name: str = Field(max_length=_LONGEST_NAME, examples=["Anne Lee"])
    aliases: Aliases | None = Field(None, description="They replace the case's, if given.")


class StrictnessRequest(Body):
    strictness: float = Field(description="From -5 to 5. Higher splits more.", examples=[1])
