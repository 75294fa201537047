import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from namesakes import demo
from namesakes.cli.app import app
from namesakes.cli.terminal import emit
from namesakes.errors import InputError

README = (Path(__file__).parents[1] / "README.md").read_text(encoding="utf-8")


def test_the_readme_shows_what_the_demo_prints(run):
    done = run("demo")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout in README


def test_output_is_the_same_under_any_hash_seed(run):
    outputs = {run("demo", "--format", "json", env={"PYTHONHASHSEED": s}).stdout for s in "12"}
    assert len(outputs) == 1 and json.loads(outputs.pop())["people"]


def test_the_output_files_ending_chooses_the_format(run, tmp_path):
    done = run("cluster", demo.NAME, demo.PAGES, "-o", tmp_path / "a.json", "--strictness", "1")
    assert done.stdout == ""
    assert json.loads((tmp_path / "a.json").read_bytes())["settings"] == {"strictness": 1}


def test_explain(run):
    printed = run("cluster", demo.NAME, demo.PAGES, "--explain", "1", "14").stdout
    assert "Robin A. Quillfeather against Robin T. Quillfeather" in printed


def test_bad_pages_are_set_aside_and_the_run_goes_on(run, tmp_path):
    (tmp_path / "good.txt").write_text("Michael Clark boxes.")
    (tmp_path / "empty.html").write_bytes(b"")
    (tmp_path / "binary.html").write_bytes(bytes(range(256)) * 9)
    data = json.loads(run("cluster", "Michael Clark", tmp_path, "--format", "json").stdout)
    assert [person["pages"] for person in data["people"]] == [["good.txt"]]
    assert [(a["page"], a["page"][:5] in a["reason"]) for a in data["set_aside"]] == [
        ("binary.html", True),
        ("empty.html", True),
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["A B", "{}/missing"], "missing: no such file"),
        (["A B", "{}/empty"], "empty: holds no pages"),
        (["A B", "{}/broken.jsonl"], "broken.jsonl, line 2"),
        ([" ", "{}/fine.jsonl"], "the name is blank"),
        (["A B", "{}/fine.jsonl", "--strictness", "9"], "from -5 to 5"),
        (["A B", "{}/fine.jsonl", "--format", "doc"], "format must be one of"),
        (["A B", "{}/fine.jsonl", "-o", "{}/no/where.json"], "folder does not exist"),
        (["A B", "{}/fine.jsonl", "-o", "{}/fine.jsonl"], "is a source"),
    ],
)
def test_bad_input_gives_one_line(run, tmp_path, arguments, message):
    (tmp_path / "empty").mkdir()
    (tmp_path / "fine.jsonl").write_text('{"title": "Ann Lee"}\n')
    (tmp_path / "broken.jsonl").write_text('{"title": "Ann Lee"}\n{"title": \n')
    done = run("cluster", *(argument.format(tmp_path) for argument in arguments))
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert message in done.stderr


def test_help_loads_no_heavy_library():
    code = "import sys, namesakes.cli.app as a; a.app(['--help'], standalone_mode=False)"
    code += "; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "namesakes.cli.train" in loaded.split()
    assert not {"numpy", "scipy", "sklearn", "httpx2"} & set(loaded.split())


def test_a_mistyped_command_gets_a_suggestion(run):
    done = run("clustr")
    assert done.returncode == 2 and "Did you mean 'cluster'?" in done.stderr


def test_an_interrupted_command_has_the_status_of_one(monkeypatch):
    def interrupt(*sources):
        raise KeyboardInterrupt

    monkeypatch.setattr("namesakes.pipeline.captures_in", interrupt)
    assert CliRunner().invoke(app, ["demo"]).exit_code == 130


@pytest.mark.parametrize("page", ["README.md", "docs/group.md", "docs/profiles.md"])
def test_the_python_examples_run(page, capsys):
    text = (Path(__file__).parents[1] / page).read_text(encoding="utf-8")
    (example,) = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    exec(example, {})
    assert "biologist" in capsys.readouterr().out


def test_the_markov_graph_is_written_beside_the_result(run, tmp_path):
    arguments = ("cluster", demo.NAME, demo.PAGES, "--graph", tmp_path / "g.graphml")
    assert "markov" in run(*arguments).stderr and not any(tmp_path.iterdir())
    assert "people" in run(*arguments, "--method", "markov").stdout
    assert "<edge " in (tmp_path / "g.graphml").read_text(encoding="utf-8")


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and modes")
def test_an_earlier_output_outlasts_a_failed_write_and_keeps_its_mode(run, tmp_path):
    import resource

    (output := tmp_path / "report.html").write_text("last week")
    output.chmod(0o600)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        with pytest.raises(InputError, match="cannot write"):
            emit("x" * 200, output)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["last week"]
    emit("today", output)
    assert (output.read_text(), output.stat().st_mode & 0o777) == ("today", 0o600)
    assert "people" in run("demo", "-o", "/dev/stdout").stdout


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX links and owners")
def test_an_earlier_output_keeps_its_links_and_its_owner(tmp_path):
    (output := tmp_path / "report.txt").write_text("last week")
    owner = (1, 1) if os.geteuid() == 0 else (os.geteuid(), max([os.getegid(), *os.getgroups()]))
    os.chown(output, *owner)
    os.utime(output, (0, 0))
    emit("today", output)
    status = output.stat()
    assert (status.st_uid, status.st_gid) == owner and status.st_mtime > 0
    for link in (Path.symlink_to, Path.hardlink_to):
        link(other := tmp_path / link.__name__, output)
        emit(other.name, other)
        assert output.read_text() == other.name
    (loop := tmp_path / "loop").symlink_to(loop)
    with pytest.raises(InputError, match="cannot write"):
        emit("today", loop)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
def test_an_output_may_be_an_open_file(tmp_path):
    with (tmp_path / "log").open("w+") as log:
        emit("today", Path(f"/proc/self/fd/{log.fileno()}"))
        assert log.read() == "today"


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_behind_stdout_is_named():
    with Path("/dev/full").open("wb") as full:
        line = [sys.executable, "-m", "namesakes", "demo"]
        done = subprocess.run(line, stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode and "the disk is full" in done.stderr and "Traceback" not in done.stderr
