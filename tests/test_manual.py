"""The README's commands run, and the manual's links lead somewhere."""

import json
import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
RESULTS = {
    "3": "Michael Clark is a lightweight boxer from Columbus, Ohio.",
    "7": "Columbus boxer Michael Clark won the lightweight bout on Saturday.",
    "9": "Michael Clark is a Scottish dancer and choreographer.",
}


def test_the_readmes_commands_run(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("results").mkdir()
    rows = (json.dumps({"id": page, "snippet": text}) for page, text in RESULTS.items())
    Path("results/hits.jsonl").write_text("\n".join(rows))
    Path("names.txt").write_text("Michael Clark\n")
    Path("clients.csv").write_text("name,occupation,location\nMichael Clark,boxer,Ohio\n")
    lines = re.findall(r"^namesakes (.*)", (ROOT / "README.md").read_text("utf-8"), re.MULTILINE)
    said = ""
    for words in (shlex.split(line, comments=True) for line in lines):
        # One would reach the web and the other never ends. Each has tests on a local server.
        only_named = words[0] in ("search", "serve")
        done = run(*words, *["--help"] * only_named, env={"NAMESAKES_HOME": str(tmp_path / "home")})
        assert done.returncode == 0, (words, done.stderr)
        said += done.stdout
    assert "Pages 3 and 7 are together" in said and "matched" in said.lower()
    assert "boxer" in Path("report.html").read_text("utf-8")
    assert len(list(Path("people").glob("*.json"))) == 1
    assert '"matched"' in Path("verdicts.csv").read_text("utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


def test_the_examples_for_agents_run(capsys):
    examples = re.findall(r"(?s)```python\n(.*?)```", (ROOT / "docs/agents.md").read_text("utf-8"))
    exec("\n".join(examples), {})
    printed = capsys.readouterr().out
    assert "] https://tarnwick.example/lee" in printed and "] https://rovers.example" not in printed
    assert "1  https://rovers.example/final" in printed
