import json

import pytest

import namesakes

RUSSIAN = "Иван Петров", "{} — врач из Казани.", "cp1251"
POLISH = "Łukasz Wałęcki", "{} jest lekarzem w Łodzi, gdzie żyje od dziecka.", "cp1250"
layouts = pytest.mark.parametrize("shared", [True, False])


def saved(folder, name, text, encoding, shared):
    rows = (json.dumps({"text": text.format(name) + n}, ensure_ascii=False) for n in "12")
    (folder / "pages.jsonl").write_text("\n".join(rows), encoding)
    source = "" if shared else "pages.jsonl"
    (folder / "names.csv").write_text(f"name;source;born\n{name};{source};1970\n", encoding)
    return ["names.csv", "pages.jsonl"][: 1 + shared]


@layouts
def test_a_guess_is_told_once_for_each_file(batch, tmp_path, shared):
    [outcome] = batch(*saved(tmp_path, *RUSSIAN, shared)).outcomes
    assert (outcome.name, outcome.pages) == (RUSSIAN[0], 2)
    assert sum("read as windows-1251" in warning for warning in batch.warnings) == 2


@layouts
def test_the_named_encoding_holds_for_the_table_and_its_sources(batch, tmp_path, shared):
    files = saved(tmp_path, *POLISH, shared)
    [outcome] = batch(*files, encoding="cp1250").outcomes
    assert (outcome.name, outcome.pages) == (POLISH[0], 2)
    namesakes.run_screening(*files, output="out.jsonl", encoding="cp1250")
    rows = map(json.loads, (tmp_path / "out.jsonl").read_text("utf-8").splitlines())
    assert [(row["name"], bool(row["page"])) for row in rows] == [(POLISH[0], True)] * 2
