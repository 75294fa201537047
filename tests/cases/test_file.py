"""The case's file: its name, its format, and what it survives."""

import shutil
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from namesakes import Case
from namesakes.cases import CaseError, UnknownCase
from namesakes.cases.database import Database, sqlite_uri
from namesakes.cases.errors import CaseExists
from namesakes.errors import InputError

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files and limits")
WRITER = """
import namesakes
case = namesakes.Case("robin")
for turn in range({}):
    print(case.correct("rename", "p1", label=f"label {{turn}}").number, flush=True)
"""


def writer(turns):
    return subprocess.Popen([sys.executable, "-c", WRITER.format(turns)], stdout=subprocess.PIPE)


def execute(file, statement):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute(statement)


def format_of(file):
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


@pytest.fixture
def old_file(home):
    (home / "cases").mkdir(parents=True)
    return shutil.copy(Path(__file__).with_name("format-1.sqlite"), home / "cases" / "kept.sqlite")


@pytest.mark.parametrize("migrated", [False, True])
def test_the_first_format_still_opens_whole(old_file, people, migrated):
    if migrated:
        Case("kept").result()
    assert format_of(old_file) == 1 + migrated
    case = Case("kept")
    kinds = "same different move confirm reject several not-a-person rename unsure same".split()
    assert [correction.kind for correction in case.history()] == kinds
    assert [c.number for c in case.history() if c.undone] == [10]
    assert (case.name, case.strictness) == ("Ann Lee", 0.5)
    result = case.result()
    assert people(result)["p1"] >= {"1", "2", "3", "8"}
    assert people(result)["p2"] & {"4", "6", "8"} == {"4", "8"}
    assert case.person("p2").label == "The keeper"
    assert [aside.page.id for aside in result.set_aside] == ["9"]
    assert result.case.new_pages == ("10",)
    assert case.page("1")[0].links == ("https://kelp.example/",)
    assert (case.aliases, case.page_history(), case.redo().number) == ((), (), 10)


def test_a_case_of_the_first_format_opens_without_its_encoder(old_file):
    changed = "json_set(value, '$.encoder', '/gone')"
    execute(old_file, f"UPDATE about SET value = {changed} WHERE key = 'settings'")
    assert Case("kept").result().settings == {"strictness": 0.5}


def test_pages_of_the_first_format_get_a_language_and_a_date(old_file):
    snippet = "4. März 2024 — Ann Lee ist Anwältin in Köln und berät dort viele Firmen."
    changed = f"json_set(page, '$.snippet', '{snippet}', '$.text', '', '$.blocks', json('[]'))"
    execute(old_file, f"UPDATE pages SET page = {changed} WHERE json_extract(page, '$.id') = '2'")
    for _ in ("as it is read", "as it was written"):
        pages = {page.id: (page.language, page.date) for page in Case("kept").result().pages}
        assert (pages["1"], pages["2"]) == (("en", ""), ("de", "2024-03-04"))


def test_listing_an_old_case_or_failing_to_migrate_it_leaves_it_untouched(old_file):
    before = old_file.read_bytes()
    assert [(summary.name, summary.pages) for summary in Case.all()] == [("Ann Lee", 10)]
    assert old_file.read_bytes() == before
    execute(old_file, "UPDATE pages SET page = '{}' WHERE number = 9")
    before = old_file.read_bytes()
    with pytest.raises(CaseError, match="case 'kept' is damaged"):
        Case("kept").correct("same", "1", "2")
    assert old_file.read_bytes() == before


def test_a_network_path_gives_an_address_with_no_host(tmp_path):
    assert sqlite_uri(PureWindowsPath(r"\\nas\my cases\a.db")) == "file:////nas/my%20cases/a.db"
    assert sqlite_uri(PureWindowsPath(r"C:\cases\a.db")) == "file:///C:/cases/a.db"
    with pytest.raises(sqlite3.OperationalError, match="authority"):
        sqlite3.connect("file://nas/a.db", uri=True)


def test_a_case_can_be_made_on_a_disk_without_links(home, monkeypatch):
    def refuse(*paths):
        raise PermissionError(1, "Operation not permitted")

    monkeypatch.setattr("os.link", refuse)
    case = Case.create("stick", "Ann Lee")
    assert list(case.file.parent.iterdir()) == [case.file]
    monkeypatch.setattr(Database, "exists", lambda database: False)
    with pytest.raises(CaseExists):
        Case.create("stick", "Bo Ek")
    assert Case("stick").name == "Ann Lee"


def test_ids_that_name_no_setting_are_under_the_cases_own(case, people):
    case.set_strictness(5)
    bare = "json_remove(holder, '$.setting', '$.borrowed', '$.earlier')"
    execute(case.file, f"UPDATE people SET holder = {bare}")
    revision, shown = case.revision, people(case.result())
    assert people(Case("robin").result()) == shown and case.revision == revision


def test_a_newer_format_is_refused_untouched(case):
    execute(case.file, "PRAGMA user_version = 3")
    before = case.file.read_bytes()
    for call in (lambda: Case("robin"), case.result, lambda: case.correct("same", "1", "2")):
        with pytest.raises(CaseError, match="format 3, which is newer"):
            call()
    assert "newer" in Case.all()[0].problem
    assert case.file.read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: b"not a database" * 99,
        lambda data: data[: len(data) // 2],
        lambda data: data[:8192] + bytes(len(data) - 8192),
        lambda data: data.replace(b'"blocks":', b'"blocks";'),
        lambda data: data.replace(b'"evidence"', b'"evidenze"'),
    ],
)
def test_a_damaged_file_is_refused_untouched_and_can_be_deleted(case, damage):
    case.file.write_bytes(damaged := damage(case.file.read_bytes()))
    with pytest.raises(CaseError, match="case 'robin' is damaged"):
        Case("robin").correct("same", "1", "2")
    assert case.file.read_bytes() == damaged
    Case.remove("robin")
    assert Case.all() == []


def test_damaged_work_is_done_again(case):
    before = case.result().to_dict()
    execute(case.file, "UPDATE work SET value = 'x' WHERE key != CAST('fingerprint' AS BLOB)")
    assert Case("robin").result().to_dict() == before


@posix
def test_a_full_disk_changes_nothing(case, home):
    import resource

    before, limits = case.result().to_dict(), resource.getrlimit(resource.RLIMIT_FSIZE)
    more = [{"text": "Robin Quillfeather sings. " + "la " * 100_000}]
    resource.setrlimit(resource.RLIMIT_FSIZE, (case.file.stat().st_size, limits[1]))
    try:
        with pytest.raises(CaseError, match="full; nothing has changed"):
            case.add(more)
        with pytest.raises(CaseError, match="full; nothing has changed"):
            Case.create("other", "Robin Quillfeather", more)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert Case("robin").result().to_dict() == case.result().to_dict() == before
    assert list((home / "cases").iterdir()) == [case.file]


def test_a_kill_loses_no_acknowledged_correction(case):
    for turn in range(6):
        with writer(10_000) as process:
            acknowledged = [process.stdout.readline()]
            time.sleep(0.003 * turn)
            process.kill()
            acknowledged += process.stdout.readlines()
        assert len(Case("robin").history()) - int(acknowledged[-1]) in (0, 1)
        assert Case("robin").person("p1").label == case.history()[-1].label


def test_a_kill_in_the_middle_of_a_write_is_rolled_back(case):
    before = case.result().to_dict()
    script = """
import os, namesakes
from namesakes.cases.cache import CaseCache
CaseCache.write = lambda work, connection: os._exit(9)
namesakes.Case("robin").add([{"text": "la " * 2_000_000}])
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    assert Path(f"{case.file}-journal").stat().st_size > 0
    assert Case("robin").result().to_dict() == before


def test_processes_and_threads_write_at_once(case):
    def work(turn):
        if turn % 8 == 0:
            case.add([{"id": f"t{turn}", "text": f"Robin Quillfeather ran race {turn}."}])
        return case.correct("rename", "p2", label="thread").number, case.result()

    with writer(15) as one, writer(15) as other, ThreadPoolExecutor(4) as pool:
        numbers = [number for number, _ in pool.map(work, range(24))]
        numbers += map(int, one.stdout.readlines() + other.stdout.readlines())
    assert sorted(numbers) == [c.number for c in Case("robin").history()] == list(range(1, 55))
    assert len(Case("robin").result().pages) == 28


@posix
def test_a_case_is_private(case, home):
    assert [path.stat().st_mode & 0o077 for path in (home, case.file.parent, case.file)] == [0] * 3


def test_deleting_leaves_nothing_and_spares_other_cases(case, home):
    other = Case.create("robin.sqlite-wal", "Ann Lee")
    for leftover in ("robin.sqlite-wal", "robin.sqlite-journal", ".robin.sqlite.0a1b"):
        case.file.with_name(leftover).write_text("Quillfeather")
    held = Case("robin")
    case.delete()
    assert [path for path in home.rglob("*") if path.is_file()] == [other.file]
    for call in (held.result, lambda: held.correct("same", "1", "2"), case.delete):
        with pytest.raises(UnknownCase):
            call()


def test_an_object_does_not_mistake_a_new_case_for_the_deleted_one(case):
    case.result()
    Case.remove("robin")
    Case.create("robin", "Ann Lee")
    assert (case.result().name, case.result().pages) == ("Ann Lee", ())


@pytest.mark.parametrize("name", ["CON", "a b?*:#%41", "Müller 王", "-x", "[a]", "x.", "a%2Fb"])
def test_an_awkward_name_is_kept_as_given(home, name):
    case = Case.create(name, "Ann Lee")
    assert case.file.parent == home / "cases" and case.file.stem.lower() != "con"
    assert [summary.case for summary in Case.all()] == [Case(name.swapcase()).case] == [name]


@pytest.mark.parametrize(
    "name", ["", " ", "..", "../x", "/tmp/x", "a\\b", "a\0b", "\udcff", "x" * 999]
)
def test_a_path_or_the_like_is_no_name(home, name):
    with pytest.raises(InputError):
        Case.create(name, "Ann Lee")
    assert not home.exists()
