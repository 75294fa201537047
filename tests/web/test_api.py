"""The HTTP API, against the running command."""

import json
import shlex
import time

import pytest
from bs4 import BeautifulSoup

import namesakes
from namesakes import Case, demo
from namesakes.limits import MAX_PAGES
from namesakes.output import as_json
from namesakes.pages import Page
from namesakes.web.reading import _MOST_SHOWN, _stretches


def finished(api, reply):
    assert reply.status_code == 202, reply.text
    while (job := api.get(f"/api/jobs/{reply.json()['id']}").json())["state"] == "running":
        time.sleep(0.05)
    return job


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
        ({"settings": {"encoder": "models/"}}, "is a path"),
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


def test_the_manual_lists_every_call_and_its_examples_work(api):
    paths = api.get("/openapi.json").json()["paths"]
    manual = BeautifulSoup(api.get("/docs").text, "html.parser")
    examples = [shlex.split(example.text) for example in manual.select("pre")]
    assert len(examples) == sum(map(len, paths.values()))
    assert all(tag.get("src", tag.get("href"))[0] in "/#" for tag in manual.select("[src], [href]"))
    for _, _, verb, url, *options in sorted(examples, key=lambda example: example[2] == "DELETE"):
        # These need a file, the web or a job.
        if not url.endswith(("/files", "/search", "/JOB")):
            body = json.loads(options[1]) if options else None
            assert api.request(verb, url, json=body).is_success, url


@pytest.mark.parametrize("line", ["Ann Lee dives.\n", "Ann Lee dives. ", "x", "No name here.\n"])
def test_a_huge_page_is_shown_in_part_and_says_so(line):
    page = Page(id="1", key="1", text=line * (1_000_000 // len(line)))
    stretches = _stretches(page, page.text, ["Ann Lee"], ())
    shown = sum(len(part.striptags()) for stretch in stretches for part in stretch.lines)
    assert 0 < shown <= 2 * _MOST_SHOWN
    assert any(stretch.length > len(stretch.lines) for stretch in stretches)


def test_another_method_for_a_started_case_is_refused_and_not_ignored(api, case):
    reply = api.post("/api/cases/lee/pages", json={"pages": [], "method": "markov"})
    assert reply.status_code == 422 and "keeps the evidence method" in reply.text
    assert api.post("/api/cases/lee/pages", json={"pages": [], "method": "evidence"}).is_success
