"""Names as languages and scripts write them, and what only looks like one."""

import json
from pathlib import Path

import pytest

from namesakes.annotate.mentions import mentions_in
from namesakes.extract.page import parse
from namesakes.pages import TEXT, Capture
from namesakes.values.name import parse_name

REPORTED = json.loads((Path(__file__).parents[1] / "reported" / "names.json").read_bytes())


def page(text="", **fields):
    return parse(Capture(body=text, media_type=TEXT, **fields))


@pytest.mark.parametrize("case", REPORTED, ids=lambda case: case["name"])
def test_reported_names(case):
    name = parse_name(case["name"])
    for text in case["counts"]:
        assert any(not mention.weak for mention in mentions_in(page(text), name)), text
    for text in case["does_not"]:
        assert not mentions_in(page(text), name), text
