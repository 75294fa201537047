"""Pages for timing, and the files that users would keep them in."""

import csv
import gzip
import json
import random
import re
from collections.abc import Callable, Iterator
from email.message import EmailMessage
from functools import cache
from html import escape
from io import BytesIO
from itertools import islice
from pathlib import Path
from textwrap import fill

import openpyxl

from namesakes.pages import Capture
from namesakes.sources.warc_writer import write_warc
from namesakes.sources.weps import Topic
from training.evidence.pseudo_names import NAME, read_wikipedia, renamed

Row = dict[str, str]
_PASSAGE = re.compile(r"(?s).{1500,}?\n")
_MOST_PAGES_OF_ONE = 12
_SENTENCES = 12
_FOREIGN = {
    "Олег Ветров": ("news-slavic-crossscript-pseudo", "ru", " выступил на встрече."),
    "周海川": ("snippets-zh-pseudo", "zh", "在会上发言。"),
}
_MENU = "<nav>" + "".join(f'<a href="/{n}">Section {n}</a> ' for n in range(30)) + "</nav>"
_wikipedia = cache(read_wikipedia)


def wikipedia_pages(data: Path, count: int) -> list[Row]:
    """Parts of articles, each as a web page that has the name. Any count has the same mix."""
    pages = list(islice(_wikipedia_pages(data), count))
    assert len(pages) == count, f"the dump holds only {len(pages)} pages"
    return pages


def _wikipedia_pages(data: Path) -> Iterator[Row]:
    rng = random.Random(0)
    articles = _wikipedia(data / "wikipedia.xml.bz2")
    for number, article in enumerate(rng.sample(articles, len(articles))):
        prose = renamed(article.prose, *article.subject) if article.subject else article.prose
        for part, text in enumerate(_PASSAGE.findall(prose)[:_MOST_PAGES_OF_ONE]):
            text = text if NAME in text else text.replace(". ", f", says {NAME}. ", 1)
            title = " ".join(text.split()[:8])
            body = "".join(f"<p>{escape(line)}</p>" for line in text.splitlines())
            yield {
                "id": f"{number}.{part}",
                "url": f"https://site{rng.randrange(3000)}.example/{number}/{part}",
                "html": f"<title>{escape(title)}</title>{_MENU}<main>{body}</main>",
            }


def foreign_pages(data: Path, count: int, seed: int) -> dict[str, list[Row]]:
    """Russian and Chinese pages, by the name on them: sentences of real ones, dealt afresh."""
    rng, found = random.Random(seed), {}
    for name, (folder, language, quote) in _FOREIGN.items():
        files = sorted((data / "modern" / folder).glob("*.jsonl"))
        rows = (json.loads(line) for file in files for line in file.read_bytes().splitlines())
        texts = (row.get("text") or row["snippet"] for row in rows if row["lang"] == language)
        sentences = [one for text in texts for one in re.findall(r"[^.。\n]{20,}[.。]", text)]
        found[name] = [
            {"id": str(n), "text": " ".join([name + quote, *rng.sample(sentences, _SENTENCES)])}
            for n in range(count)
        ]
    return found


def modern_pages(data: Path, count: int) -> Iterator[Row]:
    """Real pages of today's size, with the name put into a paragraph."""
    for file in sorted((data / "formats/articles/html").iterdir())[:count]:
        page = gzip.decompress(file.read_bytes()).decode(errors="replace")
        named = re.sub(r"<p[^>]*>[^<]{80,}?\. ", rf"\g<0>{NAME} agreed. ", page, count=1)
        yield {"id": file.stem, "html": named}


def topic_rows(topic: Topic) -> Iterator[Row]:
    """A WePS name's results, each with its raw page."""
    for one in topic.captures():
        html = one.body.decode("windows-1252", "replace") if isinstance(one.body, bytes) else ""
        yield {
            "id": one.id,
            "url": one.url,
            "title": one.title,
            "snippet": one.snippet,
            "html": html,
        }


def _folder(path: Path, rows: list[Row], content: Callable[[Row], bytes]) -> None:
    path.mkdir()
    for row in rows:
        (path / f"{row['id']}.{path.name}").write_bytes(content(row))


def _mhtml(row: Row) -> bytes:
    message = EmailMessage()
    message.add_related(row["html"], "html", headers=[f"Content-Location: {row['url']}"])
    return message.as_bytes()


def _plain(row: Row) -> str:
    return re.sub(r"<nav>.*?</nav>|<[^>]*>", "\n", row["html"])


def _pdf(row: Row) -> bytes:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    figure = Figure((8, 11))
    figure.text(0, 1, fill(_plain(row), 170), size=6, va="top", weight="medium", parse_math=False)
    with rc_context({"pdf.use14corefonts": True}), BytesIO() as file:
        figure.savefig(file, format="pdf")
        return file.getvalue()


def _csv(path: Path, rows: list[Row]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])


def _xlsx(path: Path, rows: list[Row]) -> None:
    book = openpyxl.Workbook()
    for cells in (rows[0], *(row.values() for row in rows)):
        book.worksheets[0].append(list(cells))
    book.save(path)


WRITERS: dict[str, Callable[[Path, list[Row]], object]] = {
    "html": lambda path, rows: _folder(path, rows, lambda row: row["html"].encode()),
    "txt": lambda path, rows: _folder(path, rows, lambda row: _plain(row).encode()),
    "mhtml": lambda path, rows: _folder(path, rows, _mhtml),
    "pdf": lambda path, rows: _folder(path, rows, _pdf),
    "pages.jsonl": lambda path, rows: path.write_text("\n".join(map(json.dumps, rows))),
    "pages.json": lambda path, rows: path.write_text(json.dumps(rows)),
    "pages.csv": _csv,
    "pages.xlsx": _xlsx,
    "pages.warc.gz": lambda path, rows: write_warc(
        path, (Capture(url=row["url"], body=row["html"]) for row in rows)
    ),
}
"""By the name of the folder or file that each writes."""
