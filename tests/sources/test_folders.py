"""Folders and WePS corpora."""

import json

import pytest

import namesakes
from namesakes.errors import SourceError
from namesakes.sources.weps import topics


@pytest.fixture
def folder(tmp_path):
    def folder(files):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(content)
        return tmp_path

    return folder


def problems(*paths):
    return {page.id: page.problem for page in namesakes.read(*paths)}


def test_a_saved_pages_assets_and_hidden_files_are_not_pages(folder):
    names = ["a.html", "a_files/frame.html", "b.htm", "b-Dateien/x.html", "case_files/c.txt"]
    root = folder(dict.fromkeys([*names, ".DS_Store", "~$book.xlsx", "Thumbs.db"], "Ines"))
    assert problems(root) == {"a.html": "", "b.htm": "", "case_files/c.txt": ""}
    assert problems(*root.glob("a*")) == {"a.html": ""}


def test_a_file_with_no_pages_is_reported_and_the_rest_is_read(folder):
    output = json.dumps({"people": [], "set_aside": [], "pages": [{"id": "1", "title": "t"}]})
    root = folder({"a.jpg": "x", "b.csv": "x,y\n1,2", "out.json": output, "r.csv": "id,text\n1,I"})
    (root / "gone.csv").symlink_to(root / "nowhere")
    (root / "loop").symlink_to(root)
    found = problems(root)
    assert found.pop("1") == ""
    assert found.keys() == {"a.jpg", "b.csv", "out.json", "gone.csv", "loop"}
    assert all(found.values())
    assert found["b.csv"].startswith("b.csv: found no header row")


def test_a_malformed_table_in_a_folder_stops_the_run(folder):
    with pytest.raises(SourceError, match=r"r\.jsonl, line 2"):
        namesakes.read(folder({"r.jsonl": '{"title": "a"}\n{'}))


def test_clashing_ids_get_a_suffix(folder):
    root = folder({"a.csv": "id,text\n1,one", "b.csv": "id,text\n1,two"})
    assert problems(root).keys() == {"1", "1-2"}


@pytest.mark.parametrize(
    ("source", "cause"),
    [("missing", "no such file"), ("empty", "holds no pages"), ("a.docx", "cannot read .docx")],
)
def test_an_unusable_source_is_refused(folder, source, cause):
    root = folder({"a.docx": "x", "empty/.keep": ""})
    with pytest.raises(SourceError, match=cause):
        namesakes.read(root / source)


def test_weps1_has_title_and_snippet_swapped(folder):
    root = folder(
        {
            "description_files/Ines_Lind.xml": '<corpus><doc rank="007" title="S" url="http://a.example/">'
            '<snippet>T</snippet></doc><doc rank="8"/></corpus>',
            "web_pages/Ines_Lind/raw/007/index.html": "<p>Body",
            "truth_files/Ines_Lind.clust.xml": '<clustering><entity><doc rank="7"/></entity>'
            '<discarded><doc rank="8"/></discarded></clustering>',
        }
    )
    page, missing = namesakes.read(root, name="ines lind")
    assert (page.id, page.title, page.snippet, page.text) == ("7", "T", "S", "Body")
    assert "missing" in missing.problem
    assert namesakes.read(root / "web_pages/Ines_Lind") == [page, missing]
    assert topics(root)[0].gold() == [{"7"}]
    with pytest.raises(SourceError, match="no pages for 'Ann Other'"):
        namesakes.read(root, name="Ann Other")


def test_weps2_counts_only_the_results_in_the_corpus(folder):
    root = folder(
        {
            "metadata/INES_LIND.xml": '<c><doc rank="1" title="T" inWepsCorpus="yes"/>'
            '<doc rank="2" inWepsCorpus="no"/></c>',
            "web_pages/INES_LIND/001.txt": "a <b",
        }
    )
    [page] = namesakes.read(root, name="Ines Lind")
    assert (page.id, page.title, page.text) == ("1", "T", "a <b")
    with pytest.raises(SourceError, match="holds many names"):
        namesakes.read(root)
