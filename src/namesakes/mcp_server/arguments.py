"""The tools' arguments, as a model reads them in the schema."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, WithJsonSchema

from namesakes.errors import InputError
from namesakes.record import FIELD_HINTS

_FIELDS = {key: {"type": ["string", "null"]} for key in ("url", "title", "snippet", "text")}
_HIT = {"anyOf": [{"type": "object", "properties": _FIELDS}, {"type": "string"}]}

Name = Annotated[str, Field(max_length=500, description='The name searched for: "Ann Lee".')]
# Checked by our own reader, whose errors give the hit's position and the fields it looked for.
Hits = Annotated[
    Any,
    WithJsonSchema({"anyOf": [{"type": "array", "items": _HIT}, {"type": "object"}]}),
    Field(
        description="The search results: a list of objects or snippets, or a search API's whole "
        "reply. No URL is fetched, so pass the text."
    ),
]
Strictness = Annotated[float, Field(description="From -5 to 5. Higher merges fewer hits.")]
MaxPeople = Annotated[int, Field(ge=1, description="How many people to describe.")]
MaxChars = Annotated[int, Field(description="The most characters of quoted context.")]
Known = Annotated[
    str | list[str] | None,
    Field(
        description='A few facts, such as "boxer from Ohio"; a list of facts; or the URL of a hit '
        "about them. Give this or `record`."
    ),
]
Aliases = Annotated[
    tuple[str, ...], Field(description="Other names of the same people, such as a maiden name.")
]


class RecordArgument(BaseModel):
    """What is held on the person. Every field is optional."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)
    born: str | None = Field(None, description=FIELD_HINTS["born"])
    occupation: str | None = Field(None, description=FIELD_HINTS["occupation"])
    affiliation: str | None = Field(None, description=FIELD_HINTS["affiliation"])
    location: str | None = Field(None, description=FIELD_HINTS["location"])
    nationality: str | None = Field(None, description=FIELD_HINTS["nationality"])
    school: str | None = Field(None, description=FIELD_HINTS["school"])


def checked_hits(hits: Any) -> Any:
    if not isinstance(hits, list | dict):
        raise InputError("hits must be a list of results or a reply; no path or URL is opened")
    return hits
