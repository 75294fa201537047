"""A file system that is really full: a small one in memory, which only the test's process sees."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest

MOUNTED = ["unshare", "--map-root-user", "--mount", "sh", "-c"]
MOUNT = 'mount -t tmpfs -o size=3m,nr_inodes=64 tmpfs "$0" && exec "$@"'
MORE = "Robin Quillfeather sings. " + "la " * 500_000


def test_a_full_disk_is_named_and_changes_nothing(tmp_path, monkeypatch):
    def run(*command):
        return subprocess.run([*MOUNTED, MOUNT, tmp_path, *command], capture_output=True, text=True)

    if sys.platform != "linux" or not shutil.which("unshare") or run("true").returncode:
        pytest.skip("needs Linux's user namespaces, to mount a file system without rights")
    monkeypatch.setenv("NAMESAKES_HOME", str(tmp_path))
    done = run(sys.executable, __file__, tmp_path)
    assert done.returncode == 0, done.stderr


def on_the_small_disk(disk):
    from fastapi.testclient import TestClient

    from namesakes import Case, demo
    from namesakes.cases import CaseError
    from namesakes.web.access import access_for
    from namesakes.web.app import create_app
    from namesakes.web.workspace import Workspace

    case = Case.create("robin", demo.NAME, demo.PAGES)
    case.correct("same", "1", "2")
    shown, stored = case.result().to_dict(), case.file.read_bytes()
    with suppress(OSError):
        (disk / "filler").write_bytes(bytes(4 << 20))
    for change in (
        lambda: case.correct("different", "3", "7"),
        case.undo,
        lambda: case.set_strictness(2),
        lambda: Case.create("other", "Ann Lee"),
    ):
        with pytest.raises(CaseError, match="the disk is full"):
            change()
    # With room for the journal, the write fails halfway.
    os.truncate(disk / "filler", (disk / "filler").stat().st_size - 200_000)
    with pytest.raises(CaseError, match="the disk is full"):
        case.add([{"text": MORE}])

    tempfile.tempdir, access = str(disk), access_for("127.0.0.1")
    headers = {"Authorization": f"Bearer {access.token}"}
    app = TestClient(create_app(access, Workspace()), "http://localhost", headers=headers)

    def upload(text):
        return app.post("/api/cases/robin/files", files={"files": ("a.txt", text)}).json()["detail"]

    assert "No space left" in upload(MORE) and "No space left" in upload(MORE[:500_000])
    with suppress(OSError):
        for number in range(64):
            (disk / str(number)).touch()
    assert "No space left" in upload("Robin Quillfeather sings.")

    assert Case("robin").result().to_dict() == case.result().to_dict() == shown
    assert case.file.read_bytes() == stored and list(case.file.parent.iterdir()) == [case.file]
    case.delete()
    assert Case.all() == []


if __name__ == "__main__":
    on_the_small_disk(Path(sys.argv[1]))
