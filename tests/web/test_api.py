"""The HTTP API, against the running command."""

import json
import re
import shlex
import shutil
import subprocess
import time
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

import namesakes
from namesakes import Case, demo
from namesakes.limits import MAX_PAGES
from namesakes.output import as_json
from namesakes.pages import Page
from namesakes.web.reading import _MOST_SHOWN, _stretches
from namesakes.web.wording import for_the_app


def ended(api, job):
    while (job := api.get(f"/api/jobs/{job['id']}").json())["state"] == "running":
        time.sleep(0.05)
    return job


def finished(api, reply):
    assert reply.status_code == 202, reply.text
    return ended(api, reply.json())


def upload(api, files, case="lee", name="Ann Lee"):
    parts = [("files", file) for file in files]
    return finished(api, api.post(f"/api/cases/{case}/files", data={"name": name}, files=parts))


@pytest.mark.parametrize("method", ["evidence", "markov", "keyphrase"])
def test_cluster_gives_what_the_library_gives_and_keeps_nothing(api, rows, method):
    reply = api.post("/api/cluster", json={"name": "Ann Lee", "pages": rows, "method": method})
    assert reply.json() == json.loads(
        as_json(namesakes.disambiguate("Ann Lee", rows, method=method))
    )
    assert not Case.all()


def test_find_takes_a_fact_or_a_page(api, rows):
    for known in ("goalkeeper", {"text": "Ann Lee is the goalkeeper of Dunhollow Rovers."}):
        body = {"name": "Ann Lee", "pages": rows, "known": known, "max_chars": 200}
        found = api.post("/api/find", json=body).json()
        assert (found["status"], found["people"][0]["pages"]) == ("matched", ["g1", "g2"])
        assert "Rovers" in found["context"] and len(found["context"]) <= 200


def test_pages_may_have_numbers_as_ids_and_other_column_names(api):
    pages = [{"id": 7, "link": "https://a.example/", "description": "Ann Lee is a diver."}]
    result = api.post("/api/cluster", json={"name": "Ann Lee", "pages": pages}).json()
    assert (result["people"][0]["pages"], result["pages"][0]["url"]) == (["7"], pages[0]["link"])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"name": " "}, "name"),
        ({"name": "Ann \ud800"}, "name"),
        ({"pages": "results/"}, "pages: Input should be a valid list"),
        ({"pages": [{"path": "results/a.html"}]}, "has none of the keys"),
        ({"pages": [{"id": "1"}] * (MAX_PAGES + 1)}, f"at most {MAX_PAGES}"),
        ({"method": "magic"}, "method must be one of"),
        ({"settings": {"strictness": "high"}}, "strictness must be"),
        ({"method": "keyphrase", "settings": {"phrase_model": "models/"}}, "is a path"),
        ({"method": "keyphrase", "settings": {"phrase_model": "a.npz"}}, "is a path"),
        ({"methd": "markov"}, "methd"),
    ],
)
def test_bad_requests_get_one_line_with_the_cause(api, rows, change, cause):
    body = json.dumps({"name": "Ann Lee", "pages": rows} | change)
    reply = api.post("/api/cluster", content=body, headers={"Content-Type": "application/json"})
    assert reply.status_code == 422
    assert cause in reply.json()["detail"]


def test_a_body_that_is_not_json_is_named(api):
    assert "Content-Type" in api.post("/api/cluster", content="{}").json()["detail"]
    broken = api.post("/api/cluster", content="{", headers={"Content-Type": "application/json"})
    assert "not JSON" in broken.json()["detail"]


def test_known_is_never_a_file(api, rows, tmp_path):
    (file := tmp_path / "a.txt").write_text("Ann Lee is the goalkeeper of Dunhollow Rovers.")
    body = {"name": "Ann Lee", "pages": rows, "known": str(file)}
    assert api.post("/api/find", json=body).json()["status"] == "not_found"


def test_the_app_and_the_library_see_each_others_changes(api, case):
    case.correct("same", "k1", "g1")
    assert len(api.get("/api/cases/lee").json()["people"]) == 2
    assert "2 people" in api.get("/cases/lee").text
    refused = api.post(
        "/api/cases/lee/corrections", json={"kind": "different", "ids": ["g1", "k1"]}
    )
    assert (refused.status_code, refused.json()["chain"][0]["number"]) == (409, 1)
    assert api.post("/api/cases/lee/undo").json()["undone"]
    assert len(case.result().people) == 3
    case.delete()
    Case.create("lee", "Bo Ng", [{"text": "Bo Ng sings."}])
    assert api.get("/api/cases/lee").json()["name"] == "Bo Ng"


def test_unknown_things_are_404_and_a_taken_name_is_409(api, case, rows):
    for path in ("/api/cases/no", "/cases/no", "/cases/lee/people/p9", "/cases/lee/page?id=9"):
        assert api.get(path).status_code == 404
    assert api.get("/api/jobs/9").status_code == 404
    body = {"kind": "same", "ids": ["k1", "9"]}
    assert api.post("/api/cases/lee/corrections", json=body).status_code == 404
    again = api.post("/api/cases/LEE/pages", json={"name": "Bo Ng", "pages": rows})
    assert (again.status_code, case.name, case.history()) == (409, "Ann Lee", ())


def test_a_damaged_case_is_listed_explained_and_can_be_deleted(api, case):
    case.file.write_bytes(b"not a database" * 999)
    assert api.get("/api/cases").json()[0]["problem"]
    assert api.get("/").status_code == 200
    assert "damaged" in api.get("/cases/lee").text
    assert api.delete("/api/cases/lee").status_code == 200
    assert not Case.all()


def test_exports_hide_contacts_unless_asked(api, awkward_rows):
    api.post("/api/cases/lee/pages", json={"name": "Ann Lee", "pages": awkward_rows})
    for format in ("html", "json", "csv", "weps"):
        reply = api.get("/api/cases/lee/export", params={"format": format})
        assert reply.headers["Content-Disposition"].startswith("attachment")
        assert "ann.lee@" not in reply.text
    assert "ann.lee@" in api.get("/api/cases/lee/export?contacts=true").text
    plain = api.get("/cases/lee/text?id=p1")
    assert plain.headers["Content-Type"].startswith("text/plain")
    assert "biologist" in plain.text and "ann.lee@" not in plain.text


def test_no_reply_or_screen_shows_a_reported_secret(api):
    cases = json.loads((Path(__file__).parents[1] / "reported" / "privacy.json").read_bytes())
    pages = [{"id": f"n{n}", "text": case["text"]} for n, case in enumerate(cases["hide"])]
    Case.create("lee", "Ann Lee").add(pages)
    asked = {"name": "Ann Lee", "pages": pages}
    replies = [api.post("/api/cluster", json=asked), api.get("/api/cases/lee")]
    replies += [api.post("/api/find", json=asked | {"known": "Otago"}), api.get("/cases/lee")]
    replies += [
        api.get(f"/cases/lee/{view}?id={p['id']}") for p in pages for view in ("page", "text")
    ]
    shown = "".join(reply.raise_for_status().text for reply in replies)
    assert [case["hidden"] for case in cases["hide"] if case["hidden"] in shown] == []


def test_an_upload_tells_of_a_guessed_encoding(api):
    job = upload(api, [("a.txt", "Ann Lee — врач из Казани.".encode("cp1251"))])
    told = "a.txt: not UTF-8, so read as windows-1251; if that is wrong, save it as UTF-8"
    assert job["warnings"] == [told]


def test_uploads_keep_every_file_inside_their_folder(api, tmp_path):
    names = ["a.txt", "a.txt", "../b.txt", f"{tmp_path}/c.txt", "photo.jpg"]
    job = upload(api, [(name, f"Ann Lee wrote part {n}.") for n, name in enumerate(names)])
    result = Case("lee").result()
    assert (job["state"], len(result.pages), list(tmp_path.iterdir())) == ("done", 5, [])
    assert {"a.txt", "2-a.txt", "b.txt"} < {page.id for page in result.pages}
    assert [aside.page.id for aside in result.set_aside] == ["photo.jpg"]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ([("photo.jpg", "x")], "photo.jpg: cannot read .jpg files"),
        ([("empty.txt", "")], "there is nothing to read (empty.txt: the page is empty)"),
        ([("a.jpg", "x"), ("b.png", "y")], "there is nothing to read (a.jpg: "),
        ([("web_pages/Ann_Lee/1.txt", "x"), ("metadata/Ann_Lee.xml", "<a/>")], "a WePS corpus"),
    ],
)
def test_a_failed_upload_names_the_cause_and_leaves_no_case(api, files, message):
    job = upload(api, files)
    assert job["state"] == "failed" and job["message"].startswith(message)
    assert not Case.all()


def test_a_list_of_addresses_is_downloaded_only_on_request(api, provider):
    files = {"files": ("urls.csv", f"id,url\n1,{provider}/0\n")}
    for download in (False, True):
        fields = {"name": demo.NAME, "download": download}
        finished(api, api.post(f"/api/cases/{download}/files", data=fields, files=files))
        assert ("kelp" in Case(str(download)).page("1")[0].text) == download


@pytest.mark.skipif(not shutil.which("curl"), reason="the examples need curl")
def test_the_manual_lists_every_call_and_its_examples_work_in_order(api):
    paths = api.get("/openapi.json").json()["paths"]
    manual = BeautifulSoup(api.get("/docs").text, "html.parser")
    examples = [example.text for example in manual.select("pre")]
    assert len(examples) == sum(map(len, paths.values()))
    assert all(tag.get("src", tag.get("href"))[0] in "/#" for tag in manual.select("[src], [href]"))
    assert "rename takes PERSON, with label" in manual.text
    options = ["-sS", "--fail-with-body", "--noproxy", "*"]
    options += ["-H", f"Authorization: {api.headers['Authorization']}"]
    for example in examples:
        if "/search" in example:
            example, count = re.subn(r'"providers": \[.*?\]', '"providers": ["searxng"]', example)
            assert count == 1
        command = f"{example} {shlex.join(options)}"
        ran = subprocess.run(command, shell=True, capture_output=True, text=True)
        assert ran.returncode == 0, (example, ran.stdout, ran.stderr)
        if example.split("curl -X ")[1].split()[1].endswith(("/files", "/search")):
            assert ended(api, json.loads(ran.stdout))["state"] == "done"
    assert not Case.all()


@pytest.mark.parametrize("line", ["Ann Lee dives.\n", "Ann Lee dives. ", "x", "No name here.\n"])
def test_a_huge_page_is_shown_in_part_and_says_so(line):
    page = Page(id="1", key="1", text=line * (1_000_000 // len(line)))
    stretches = _stretches(page, page.text, ["Ann Lee"], (), None)
    shown = sum(len(part.striptags()) for stretch in stretches for part in stretch.lines)
    assert 0 < shown <= 2 * _MOST_SHOWN
    assert any(stretch.length > len(stretch.lines) for stretch in stretches)


def test_another_method_for_a_started_case_is_refused_and_not_ignored(api, case):
    reply = api.post("/api/cases/lee/pages", json={"pages": [], "method": "markov"})
    assert reply.status_code == 422 and "keeps the evidence method" in reply.text
    assert api.post("/api/cases/lee/pages", json={"pages": [], "method": "evidence"}).is_success


@pytest.mark.parametrize("name", ["", "  "])
def test_a_blank_name_does_not_add_to_the_case_of_that_name(api, case, name):
    files = {"files": ("a.txt", "Bo Ng sings.")}
    reply = api.post("/api/cases/lee/files", data={"name": name}, files=files)
    assert (reply.status_code, case.page_history()) == (422, ())


def test_every_write_to_a_case_takes_a_revision(api, case):
    for path, operations in api.get("/openapi.json").json()["paths"].items():
        for verb, operation in operations.items():
            if verb != "get" and path.startswith("/api/cases/"):
                assert "revision" in [p["name"] for p in operation["parameters"]], path
    seen = {"revision": api.get("/api/cases/lee").json()["case"]["revision"]}
    case.correct("same", "k1", "b1")
    body = {"kind": "not-a-person", "ids": ["k2"], "note": "An advert."}
    refused = api.post("/api/cases/lee/corrections", json=body, params=seen)
    assert (refused.status_code, refused.json()["conflict"]) == (409, "stale")
    assert api.post("/api/cases/lee/corrections", json=body).json()["note"] == "An advert."


def test_a_job_that_is_cancelled_changes_nothing(api, case, held_search):
    body = {"providers": ["searxng"]}
    jobs = [api.post("/api/cases/lee/search", json=body).json() for _ in range(2)]
    for job in jobs:
        assert api.post(f"/api/jobs/{job['id']}/cancel").json()["cancelling"]
    held_search.set()
    assert [ended(api, job)["state"] for job in jobs] == ["cancelled"] * 2
    assert case.page_history() == ()


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("the address is private; --allow-private permits it", "the address is private"),
        (
            "Page 3 is set aside: no use; --allow-private permits it.",
            "Page 3 is set aside: no use.",
        ),
        ("there is no case 'a'; `namesakes case list` shows them all", "there is no case 'a'"),
        ("a--b.txt, c--d.txt: the page is empty", "a--b.txt, c--d.txt: the page is empty"),
    ],
)
def test_advice_for_the_command_is_left_out(message, shown):
    assert for_the_app(message) == shown


def test_no_screen_names_an_option_of_the_command(api):
    pages = [
        {"id": "1", "url": "https://a.example/"},
        {"id": "2", "url": "https://b.example/ann-lee"},
    ]
    api.post("/api/cases/lee/pages", json={"name": "Ann Lee", "pages": pages})
    for path in ("", "/page?id=1", "/people/p1", "/compare?first=1&second=2", "x"):
        shown = BeautifulSoup(api.get(f"/cases/lee{path}").text, "html.parser").main.text
        assert not re.search("--[a-z]|`", shown) and ("Download the pages" in shown or path == "x")
