import io
import sys
import warnings

import pytest
from hypothesis import given
from hypothesis import strategies as st

import namesakes
from namesakes.errors import GuessedEncoding, InputError, SourceError
from namesakes.sources.encoding import UnknownEncoding, as_unicode

RUSSIAN = "Иван Петров — врач из Казани."
WESTERN = "Inés Lind’s café took £5."
POLISH = "Łukasz Wałęcki jest lekarzem w Łodzi, gdzie żyje od dziecka."
LAYOUTS = {
    "a.csv": "id;text\r\n1;{}\r\n",
    "a.json": '[{{"text": "{}"}}]',
    "a.txt": "{}",
    "a.md": "{}",
    "a.html": "<p>{}",
}
every_layout = pytest.mark.parametrize("file_name", LAYOUTS)
pytestmark = pytest.mark.filterwarnings("error::namesakes.errors.GuessedEncoding")


@pytest.fixture
def saved(tmp_path):
    def saved(file_name, text, encoding):
        path = tmp_path / file_name
        path.write_bytes(LAYOUTS[file_name].format(text).encode(encoding, "surrogateescape"))
        return path

    return saved


@every_layout
@pytest.mark.parametrize("text, encoding", [(RUSSIAN, "windows-1251"), (WESTERN, "windows-1252")])
def test_what_excel_saves_is_read_and_the_guess_is_told(saved, file_name, text, encoding):
    with pytest.warns(GuessedEncoding, match=f"{file_name}.*read as {encoding}.*--encoding"):
        assert namesakes.read(saved(file_name, text, encoding))[0].text == text


@every_layout
@pytest.mark.parametrize(
    "text, encoding", [(POLISH, "cp1250"), ("王伟是教授。", "gbk"), (RUSSIAN, "utf-16-le")]
)
def test_a_given_encoding_is_used(saved, file_name, text, encoding):
    assert namesakes.read(saved(file_name, text, encoding), encoding=encoding)[0].text == text


@every_layout
@pytest.mark.parametrize("real", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("encoding", [None, "cp1250"])
def test_unicode_is_read_whatever_is_given(saved, file_name, real, encoding):
    assert namesakes.read(saved(file_name, RUSSIAN, real), encoding=encoding)[0].text == RUSSIAN


def test_a_meta_tag_counts_for_a_page_but_not_for_the_table_around_it(saved):
    page = f"<meta charset=koi8-r>{RUSSIAN.replace('—', '-')}"
    [alone] = namesakes.read(saved("a.html", page, "koi8-r"), encoding="cp1250")
    [cell] = namesakes.read(saved("a.csv", page, "utf-8"))
    assert "Иван Петров" in alone.text and "Иван Петров" in cell.text


def test_a_bad_byte_is_named_as_the_cause_and_can_be_passed_over(saved, tmp_path):
    table, _ = (saved(name, f"{RUSSIAN} \udcff", "utf-8") for name in ("a.csv", "a.txt"))
    with pytest.raises(SourceError, match=r"a\.csv: its encoding is not UTF-8.*--encoding"):
        namesakes.read(table)
    assert ["--encoding" in page.problem for page in namesakes.read(tmp_path)] == [True, True]
    assert {page.text for page in namesakes.read(tmp_path, encoding="utf-8")} == {f"{RUSSIAN} �"}


def test_html_with_a_bad_byte_keeps_its_text(saved):
    with pytest.warns(GuessedEncoding):
        assert (
            "Ann Lee"
            in namesakes.read(saved("a.html", f"Ann Lee {RUSSIAN} \udcff", "utf-8"))[0].text
        )


@given(st.sampled_from([RUSSIAN, WESTERN, POLISH]), st.integers(0, 20), st.integers(128, 255))
def test_a_bad_byte_never_passes_in_silence(text, place, byte):
    data = f"{text[:place]}{chr(0xDC00 + byte)}{text[place:]}".encode(errors="surrogateescape")
    with warnings.catch_warnings(action="error"), pytest.raises((UnknownEncoding, GuessedEncoding)):
        as_unicode(data, "a.csv")


def test_standard_input_takes_an_encoding(monkeypatch):
    data = LAYOUTS["a.csv"].format(POLISH).encode("cp1250")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
    assert namesakes.read("-", encoding="cp1250")[0].text == POLISH


@pytest.mark.parametrize("encoding", ["russian", "", "base64", "idna"])
def test_an_unknown_encoding_is_refused(saved, encoding):
    with pytest.raises(InputError, match="no encoding is called"):
        namesakes.read(saved("a.csv", "Ann", "utf-8"), encoding=encoding)


def test_the_command_tells_its_guess_in_one_line(run, saved):
    path = saved("a.csv", RUSSIAN, "cp1251")
    guessed = run("cluster", "Иван Петров", path)
    told = run("cluster", "Иван Петров", path, "--encoding", "cp1251")
    assert "1 person" in told.stdout and (told.stdout, told.stderr) == (guessed.stdout, "")
    [line] = guessed.stderr.splitlines()
    assert line.startswith("namesakes: warning:") and "windows-1251" in line
