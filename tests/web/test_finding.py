"""Finding by record over HTTP."""

import namesakes

RECORD = {"occupation": "marine biologist", "affiliation": "University of Tarnwick", "born": 1972}


def test_without_a_case_a_record_gives_what_python_gives(api, rows):
    body = {"name": "Ann Lee", "pages": rows, "aliases": ["Ann Brandt"]}
    reply = api.post("/api/find", json=body | {"record": RECORD}).json()
    finding = namesakes.find("Ann Lee", rows, known=namesakes.Record(**RECORD))
    assert (reply["status"], reply["verdicts"]) == ("matched", finding.to_dict()["verdicts"])
    facts = api.post("/api/find", json=body | {"known": ["goalkeeper", "Dunhollow Rovers"]})
    assert facts.json()["people"][0]["pages"] == ["g1", "g2"]
    for wrong, cause in [
        ({}, "give what is known"),
        ({"record": {"age": 50}}, "record.age"),
        ({"record": RECORD, "known": "chef"}, "not both"),
    ]:
        refusal = api.post("/api/find", json=body | wrong)
        assert refusal.status_code == 422 and cause in refusal.json()["detail"]


def test_a_case_keeps_its_record_until_it_is_removed(api, case):
    assert "has no record" in api.get("/api/cases/lee/finding").json()["detail"]
    api.put("/api/cases/lee/record", json=RECORD)
    assert api.put("/api/cases/lee/record", json={"born": "soon"}).status_code == 422
    assert api.get("/api/cases/lee/record").json() == RECORD | {"born": "1972"}
    assert api.get("/api/cases/lee/finding").json()["people"][0]["pages"] == ["k1", "k2", "k3"]
    assert '<table class="record">' in api.get("/api/cases/lee/finding/export").text
    api.put("/api/cases/lee/record", json={})
    assert case.record is None
