import os
import pickle
import shutil

import pytest

from namesakes.batch import scan
from namesakes.batch.spill import SpillStore
from namesakes.batch.store import opened
from namesakes.errors import InputError, ModelError
from namesakes.fingerprints import settings_fingerprint
from namesakes.methods import method_named

INES, AL = "Ines Lind", "Al Li"


@pytest.fixture
def own(tmp_path, write_pages):
    return {name: write_pages(tmp_path / name / "a.jsonl", name).parent for name in (INES, AL)}


def statuses(report):
    return [outcome.status for outcome in report.outcomes]


def test_a_stopped_run_resumes(batch, own, lumping, results, tmp_path):
    with pytest.raises(KeyboardInterrupt):
        batch(own, method=lumping(victim=AL, fault=KeyboardInterrupt))
    assert statuses(batch(own)) == ["kept", "done"]
    batch(own, output="unbroken")
    assert results(tmp_path / "out") == results(tmp_path / "unbroken")


def test_a_stopped_scan_resumes(batch, own, monkeypatch):
    scanned = []

    def scan_part(spill, part, scan_part=scan.scan_part):
        scanned.append(part.number)
        if scanned == [0, 1]:
            raise KeyboardInterrupt
        scan_part(spill, part)

    monkeypatch.setattr(scan, "_SMALLEST_PART", 1000)
    monkeypatch.setattr(scan, "scan_part", scan_part)
    with pytest.raises(KeyboardInterrupt):
        batch([INES, AL], *own.values())
    assert [o.pages for o in batch([AL, INES], *own.values()).outcomes] == [3, 3]
    assert scanned == [0, 1, 1]


def test_a_stopped_scan_does_not_serve_a_new_name(batch, own, lumping):
    with pytest.raises(KeyboardInterrupt):
        batch([INES], *own.values(), method=lumping(victim=INES, fault=KeyboardInterrupt))
    assert [o.pages for o in batch([AL, INES], *own.values()).outcomes] == [3, 3]


def test_other_settings_void_every_result(batch, own, lumping):
    batch(own)
    assert statuses(batch(own, contacts=True)) == ["done", "done"]
    assert statuses(batch(own, contacts=True, method=lumping(level=1))) == ["done", "done"]


def test_a_model_that_changed_is_another_setting(tmp_path):
    method = method_named("keyphrase", phrase_model=tmp_path)
    before = settings_fingerprint(method, contacts=False)
    (tmp_path / "counts.npz").touch()
    assert settings_fingerprint(method, contacts=False) != before


def test_a_changed_source_voids_the_results_that_read_it(batch, own):
    batch(own)
    batch(list(own), *own.values(), output="shared")
    file = own[AL] / "a.jsonl"
    before = file.stat()
    file.write_text(file.read_text().replace("kelp", "reef"))
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert statuses(batch(own)) == ["kept", "done"]
    assert statuses(batch(list(own), *own.values(), output="shared")) == ["done", "done"]


@pytest.mark.parametrize("harm", [os.remove, lambda file: os.truncate(file, 10)])
def test_a_result_that_was_harmed_is_made_again(batch, own, harm):
    harm(batch(own).outcomes[0].file)
    assert statuses(batch(own)) == ["done", "kept"]


def test_a_run_that_stops_leaves_no_older_result_as_current(batch, own, lumping, results, tmp_path):
    batch(own)
    first = results(tmp_path / "out")
    with pytest.raises(ModelError):
        batch({INES: own[INES]}, method=lumping(level=1, victim=INES, fault=ModelError))
    assert {file.suffix for file in (tmp_path / "out").glob("[!.]*")} == {".outdated"}
    assert statuses(batch(own)) == ["kept", "kept"]
    assert results(tmp_path / "out") == first


@pytest.mark.parametrize("forgotten", [False, True])
def test_a_name_that_now_fails_has_no_result(batch, own, results, tmp_path, forgotten):
    batch(own)
    shutil.rmtree(own[INES])
    if forgotten:
        shutil.rmtree(tmp_path / "out/.batch")
    failed, other = batch(own).outcomes
    assert "no such file" in failed.error
    assert list(results(tmp_path / "out")) == [other.file.name]


def test_two_tables_may_share_a_folder(batch, own, results, tmp_path):
    for name, source in own.items():
        batch({name: source})
    assert len(results(tmp_path / "out")) == 2


def test_a_fault_on_one_name_is_reported_and_tried_again(batch, own, lumping, tmp_path):
    names = own | {"=1+2": own[AL], "Bo Wu": [], "<b>Al Li</b>": own[AL]}
    report = batch(names, method=lumping(victim=INES, fault=ZeroDivisionError))
    assert statuses(report) == ["failed", "done", "failed", "failed", "failed"]
    assert "ZeroDivisionError" in report.failed[0].error
    assert len(batch.warnings) == 4
    assert '"\'=1+2","failed"' in (tmp_path / "out/batch-report.csv").read_text(encoding="utf-8")
    assert statuses(batch(own)) == ["done", "kept"]


def test_one_run_at_a_time(batch, own, tmp_path):
    with opened(tmp_path / "out", "run"), pytest.raises(InputError, match="another batch"):
        batch(own)


def test_a_spill_store_holds_nothing_but_pages(tmp_path):
    with (spill := SpillStore(tmp_path)).writing(0) as writer:
        writer.add(print, [0])
    spill.regroup(0, parts=1)
    with pytest.raises(pickle.UnpicklingError, match="no part of a page"):
        list(spill.found_for(0))


@pytest.mark.parametrize(
    ("names", "sources", "options", "cause"),
    [
        ([INES], [], {}, "no pages to read"),
        ({INES: INES}, [AL], {}, "would not be read"),
        ([INES], [AL], {"output": f"{AL}/out"}, "lies in it"),
        ([INES], [AL], {"output": f"{INES}/a.jsonl"}, "cannot write"),
        ([INES], [AL], {"workers": 0}, "1 or more"),
        ([INES], [AL], {"workers": 1, "scheduler": "127.0.0.1:1"}, "its own workers"),
        ([7], [AL], {}, "must be text"),
    ],
)
def test_a_hopeless_run_is_refused(batch, own, names, sources, options, cause):
    with pytest.raises(InputError, match=cause):
        batch(names, *sources, **options)
