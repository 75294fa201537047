"""The API's manual, rendered from its OpenAPI description so that it needs no network."""

import json
import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter, Request
from starlette.responses import Response

from namesakes.web.rendering import screen

router = APIRouter()

Schema = dict[str, Any]
_UPLOAD, _UPLOADED = "files=@-;filename=bakery.txt", "Ann Lee bakes rye bread in Marrowgate."


@dataclass(frozen=True)
class Call:
    verb: str
    path: str
    operation: Schema
    body: Schema | None
    example: str


@router.get("/docs")
def docs(request: Request) -> Response:
    description = request.app.openapi()
    groups: dict[str, list[Call]] = {}
    calls = _calls(description, str(request.base_url).rstrip("/"))
    for call in sorted(calls, key=lambda call: call.verb == "DELETE"):
        groups.setdefault(call.operation["tags"][0], []).append(call)
    schemas = description["components"]["schemas"]
    return screen("reference.html", groups=groups, schemas=schemas)


def _calls(description: Schema, address: str) -> Iterator[Call]:
    for path, operations in description["paths"].items():
        for verb, operation in operations.items():
            body, options = None, []
            for media_type, content in operation.get("requestBody", {}).get("content", {}).items():
                reference = content["schema"].get("anyOf", [content["schema"]])[0]["$ref"]
                body = description["components"]["schemas"][reference.rpartition("/")[2]]
                options = _options(media_type, body)
            needed = [p["name"] for p in operation.get("parameters", []) if _is_needed_query(p)]
            query = "&".join(f"{name}={number}" for number, name in enumerate(needed, 1))
            url = (
                address
                + path.format(case="lee", job="latest", number=1)
                + (f"?{query}" if query else "")
            )
            example = shlex.join(["curl", "-X", verb.upper(), url, *options])
            if _UPLOAD in options:
                example = f"echo {shlex.quote(_UPLOADED)} | {example}"
            yield Call(verb.upper(), path, operation, body, example)


def _is_needed_query(parameter: Schema) -> bool:
    return bool(parameter["in"] == "query" and parameter["required"])


def _options(media_type: str, body: Schema) -> list[str]:
    if media_type != "application/json":
        return ["-F", _UPLOAD]
    values = {name: p["examples"][0] for name, p in body["properties"].items() if "examples" in p}
    return ["--json", json.dumps(values)]
