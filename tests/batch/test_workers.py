"""With real processes: local workers, and a Dask scheduler with two workers on loopback."""

import runpy
import sys
import time
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import namesakes
from namesakes.batch import scheduler
from namesakes.batch.jobs import file_name
from namesakes.errors import WorkerError

CLUSTER = Path(__file__).parents[2] / "benchmarks/loopback_cluster.py"


def test_the_command_writes_what_cluster_does(run, tmp_path, write_pages):
    source = write_pages(tmp_path / "pages.jsonl", "Inés Lind")
    (tmp_path / "n.csv").write_text("name;source\nAl Li;gone\nInés Lind;pages.jsonl", "utf-8")
    options = ("--strictness", "0.5", "--contacts")
    done = run("batch", tmp_path / "n.csv", "-o", tmp_path / "out", *options)
    assert done.returncode == 1
    assert done.stdout.startswith("1 done, 0 kept from before, 1 failed.")
    [line] = done.stderr.splitlines()
    assert "'Al Li'" in line and "line 2" in line and "no such file" in line
    alone = run("cluster", "Inés Lind", source, "--format", "json", *options)
    assert (tmp_path / "out" / file_name("Inés Lind")).read_text("utf-8") == alone.stdout


def test_it_ends_cleanly_on_a_machine_without_pgrep(run, tmp_path, write_pages):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    assert any(need.startswith("psutil") for need in project["project"]["dependencies"])
    source = write_pages(tmp_path / "pages.jsonl", "Inés Lind")
    (tmp_path / "n.txt").write_text("Inés Lind", "utf-8")
    done = run("batch", tmp_path / "n.txt", source, "-o", tmp_path / "out", env={"PATH": ""})
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_the_working_files_are_private(batch, tmp_path, write_pages, lumping):
    corpus = write_pages(tmp_path / "a.jsonl", "Ines Lind")
    (work := tmp_path / "out" / ".batch").mkdir(parents=True)
    with pytest.raises(KeyboardInterrupt):
        batch(["Ines Lind"], corpus, method=lumping(victim="Ines Lind", fault=KeyboardInterrupt()))
    assert list(work.rglob("*.pages"))
    assert {path.stat().st_mode & 0o077 for path in (work, *work.rglob("*"))} == {0}


@pytest.mark.parametrize(("deaths", "status"), [(1, "done"), (3, "failed")])
def test_a_worker_that_dies_costs_one_name_at_most(
    tmp_path, names, write_pages, lumping, deaths, status
):
    corpus = write_pages(tmp_path / "a.jsonl", *names[:4])
    marks = [tmp_path / f"death{n}" for n in range(deaths)]
    method = lumping(victim=names[0], fault=marks)
    report = namesakes.run_batch(
        names[:4], corpus, output=tmp_path / "out", method=method, workers=2, warn=print
    )
    assert [outcome.status for outcome in report.outcomes] == [status, "done", "done", "done"]
    assert all(mark.exists() for mark in marks)


def test_a_worker_must_see_the_corpus(tmp_path):
    with pytest.raises(WorkerError, match="cannot see"):
        scheduler.run_sent(scheduler.code_fingerprint(), [str(tmp_path / "corpus")], b"")


def test_dask_equals_local_even_when_a_worker_is_killed(
    tmp_path, names, write_pages, results, monkeypatch
):
    corpus = write_pages(tmp_path / "a.jsonl", *names)

    def batch(folder, **options):
        namesakes.run_batch(names, corpus, output=tmp_path / folder, **options)
        return results(tmp_path / folder)

    local = batch("local")
    assert len(local) == len(names)
    with ThreadPoolExecutor() as threads, runpy.run_path(CLUSTER)["loopback_cluster"](2) as cluster:
        assert batch("dask", scheduler=cluster.address) == local

        def kill_midway(process, folder):
            running = threads.submit(batch, folder, scheduler=cluster.address)
            while not (running.done() or any((tmp_path / folder).glob("*.json"))):
                time.sleep(0.002)
            process.kill()
            assert len(results(tmp_path / folder)) < len(names)
            return running.result(timeout=60)

        assert kill_midway(cluster.workers[0], "killed") == local

        with monkeypatch.context() as patch, pytest.raises(WorkerError, match="another version"):
            patch.setattr(scheduler, "code_fingerprint", lambda: "other")
            batch("other", scheduler=cluster.address)

        with pytest.raises(WorkerError, match="lost the scheduler"):
            kill_midway(cluster.scheduler, "resumed")
    assert batch("resumed") == local
