"""What keeps a correction and an addition quick, checked without a clock."""

import io
import math
import subprocess
import sys
import time
from dataclasses import replace

import pytest

from namesakes import Case, Page, demo, fingerprints, read
from namesakes.cases import CaseError, records
from namesakes.cli.bars import bars_after
from namesakes.methods import METHODS

NEW = {"id": "new", "text": f"{demo.NAME} sells plums in Marrowgate.\nThe stall opens at nine."}


def modules_after(*words):
    code = "import sys; from namesakes.cli.app import app; app(standalone_mode=False); "
    line = [sys.executable, "-c", code + "print(*sys.modules, file=sys.stderr)", *map(str, words)]
    return set(subprocess.run(line, capture_output=True, text=True, check=True).stderr.split())


def test_a_correction_loads_only_what_it_needs(case):
    case.result()
    loaded = modules_after("case", "correct", "robin", "different", "1", "4")
    assert "sqlite3" in loaded
    assert not loaded & {"numpy", "pydantic", "namesakes.cli.cluster", "namesakes.extract.page"}


def test_no_page_is_parsed_when_none_is_new(case):
    loaded = modules_after("case", "strictness", "robin", "1")
    assert "numpy" in loaded and "namesakes.extract.page" not in loaded


def test_new_pages_load_no_library_of_another_method(case, tmp_path):
    (more := tmp_path / "more.txt").write_text(NEW["text"])
    loaded = modules_after("cluster", demo.NAME, more, "--case", "robin")
    assert "numpy" in loaded and not loaded & {"scipy", "sklearn", "pydantic"}


@pytest.mark.parametrize("method", METHODS)
def test_the_blocks_of_stored_pages_wait_until_they_are_asked_for(method, monkeypatch):
    rows = [{"text": f"{demo.NAME} is a {job}.\nAsk for more."} for job in ("boxer", "baker")]
    pages = Case.create("robin", demo.NAME, rows, method=method).result().pages
    decoded, decode = [], records.blocks_from
    monkeypatch.setattr(records, "blocks_from", lambda text: decoded.append(text) or decode(text))
    case = Case("robin")
    case.correct("different", *(page.id for page in pages))
    case.add([NEW])
    kept = case.result().pages
    assert not decoded
    assert set(pages) < set(kept) and len(decoded) == 2
    assert all(len(page.blocks) == 2 for page in kept)


def test_a_page_may_hold_what_looks_like_its_own_record():
    text = f'{demo.NAME} wrote ","blocks":[[1]],"links":[] \\'
    data = ({"name": "", "blocks": [1], "links": math.inf},)
    pages = [replace(read(demo.PAGES)[0], title=text, json_ld=data), Page(id="b", key="b")]
    Case.create("robin", demo.NAME, pages)
    assert list(Case("robin").result().pages) == pages


def test_damage_among_the_blocks_is_found_at_once(case):
    case.file.write_bytes(case.file.read_bytes().replace(b'"blocks":[[', b'"blocks":[;'))
    with pytest.raises(CaseError, match="damaged"):
        Case("robin").history()


def test_the_fingerprint_follows_every_file_of_the_package(tmp_path, monkeypatch):
    (tmp_path / "methods").mkdir()
    monkeypatch.setattr(fingerprints, "_PACKAGE", tmp_path)
    seen = set()
    for text in ("1", "22"):
        (tmp_path / "methods" / "model.json").write_text(text)
        seen |= {fingerprints.install_fingerprint.__wrapped__() for _ in range(2)}
    assert len(seen) == 2


def test_bars_are_drawn_only_for_work_that_outlasts_the_delay(monkeypatch):
    monkeypatch.setattr(sys, "stderr", screen := io.StringIO())
    with bars_after(60) as show:
        show("Reading pages", 1, 2)
    assert screen.getvalue() == ""
    with bars_after(0.01) as show:
        show("Reading pages", 1, 2)  # and no more: a step that stalls must still be shown
        deadline = time.monotonic() + 20
        while "1/2" not in screen.getvalue() and time.monotonic() < deadline:
            time.sleep(0.01)
        assert "Reading pages" in screen.getvalue()
