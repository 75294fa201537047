"""The MCP server, through the SDK's own client over stdio."""

import json
import os
import socket
import sys
from contextlib import contextmanager

import jsonschema
import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

import namesakes
from namesakes import demo

HITS = [
    {"url": "https://z.example/", "snippet": "Ann Lee is a marine biologist who studies kelp."},
    "Goalkeeper Ann Lee saved a penalty in the cup final.",
    {"content": "Kelp is recovering, says marine biologist Ann Lee, on +44 20 7946 0123."},
    "The weather will be fine.",
]


@contextmanager
def connected(*options):
    command = ["-m", "namesakes", "mcp", *options]
    server = StdioServerParameters(command=sys.executable, args=command, env=dict(os.environ))
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Client(server)) as client,
    ):

        def call(tool, **arguments):
            return portal.call(client.call_tool, tool, {"name": "Ann Lee"} | arguments)

        call.tools = {tool.name: tool for tool in portal.call(client.list_tools).tools}
        yield call


@pytest.fixture(scope="module")
def call():
    with connected() as call:
        yield call


def test_both_tools_are_read_only_and_typed(call):
    assert list(call.tools) == ["cluster", "find"]
    for tool in call.tools.values():
        assert tool.annotations.read_only_hint and tool.annotations.open_world_hint is False
        assert "people" in tool.output_schema["properties"]
        for hits in (HITS, {"results": HITS}):
            jsonschema.validate({"name": "A B", "hits": hits, "known": "x"}, tool.input_schema)


@pytest.mark.parametrize("hits", [HITS, {"results": HITS}, json.dumps(HITS)])
def test_cluster_names_the_hits_by_position(call, hits):
    answer = call("cluster", hits=hits).structured_content
    assert [person["hits"] for person in answer["people"]] == [[0, 2], [1]]
    assert answer["people"][0]["facts"] == {"occupation": ["marine biologist"]}
    assert [aside["hits"] for aside in answer["set_aside"]] == [[3]]


def test_find_gives_the_match_and_hides_contacts(call):
    answer = call("find", hits=HITS, known="marine biologist")
    said = json.loads(answer.content[0].text)
    assert (said["status"], said["hits"]) == ("matched", [0, 2])
    assert said["context"] == namesakes.find("Ann Lee", HITS, known="marine biologist").context()
    assert "7946" not in answer.model_dump_json()


def test_only_the_user_can_ask_for_contacts():
    with connected("--contacts") as call:
        assert "7946" in call("find", hits=HITS, known="marine biologist").content[0].text


def test_an_answer_is_small_and_leaves_out_no_hit(call):
    hits = [json.loads(line) for line in demo.PAGES.read_text("utf-8").splitlines()]
    answer = call("cluster", name=demo.NAME, hits=hits, max_people=5)
    said = answer.structured_content
    named = [part["hits"] for part in (*said["people"], *said["set_aside"])] + said["others"]
    assert len(said["people"]) == 5 and set().union(*named) == set(range(len(hits)))
    assert len(answer.content[0].text) < 3000


def test_an_empty_reply_is_no_error(call):
    answer = call("find", hits={"results": []}, known="nurse")
    assert not answer.is_error and answer.structured_content["status"] == "not_found"


@pytest.mark.parametrize(
    ("tool", "arguments", "message"),
    [
        ("cluster", {"hits": [HITS[0], {"words": "x"}]}, "hits[1]: this dict has none of the keys"),
        ("cluster", {"hits": "results.jsonl"}, "no path or URL is opened"),
        ("cluster", {"hits": HITS, "name": " "}, "name is blank"),
        ("cluster", {"hits": HITS, "strictness": 99}, "strictness must be"),
        ("find", {"hits": HITS, "known": " "}, "no fact to look for"),
    ],
)
def test_an_error_comes_in_our_words(call, tool, arguments, message):
    answer = call(tool, **arguments)
    assert answer.is_error and message in answer.content[0].text


def test_no_path_is_read_and_no_url_fetched(call, tmp_path):
    (file := tmp_path / "cv.txt").write_text("Ann Lee is a marine biologist and a cellist.")
    with socket.create_server(("127.0.0.1", 0)) as site:
        url = f"http://127.0.0.1:{site.getsockname()[1]}/"
        hits = [*HITS[:2], str(file), {"url": file.as_uri()}, {"source": str(file)}, url]
        answers = [call("find", hits=hits, known=known) for known in (str(file), url)]
        answers.append(call("cluster", hits=hits))
        site.setblocking(False)
        with pytest.raises(BlockingIOError):
            site.accept()
    assert sorted(p["hits"] for p in answers[2].structured_content["people"]) == [[0], [1]]
    assert not any("cellist" in answer.model_dump_json() for answer in answers)


def test_find_takes_a_record_or_a_list_of_facts(call):
    record = {"occupation": "marine biologist", "born": 1972}
    answer = call("find", hits=HITS, record=record, aliases=["Ann Brandt"]).structured_content
    checks = [(check["field"], check["outcome"]) for check in answer["fields"]]
    assert checks == [("born", "not_stated"), ("occupation", "agrees")]
    assert sorted(answer["possible"][:2]) == [0, 2]
    assert call("find", hits=HITS, known=["goalkeeper", "penalty"]).structured_content["hits"] == [
        1
    ]
    assert "born must be a date" in call("find", hits=HITS, record={"born": "x"}).content[0].text
    assert "give what is known" in call("find", hits=HITS).content[0].text
