"""A capture becomes a page. A body that cannot be read is a `problem`, never an exception."""

import hashlib
import re
from itertools import accumulate

from namesakes.extract.content import Content, clean, plain_lines
from namesakes.language.decoding import decode
from namesakes.language.urls import URL, absolute, canonical, emails_in
from namesakes.pages import HTML, TEXT, Block, Capture, Page

_BINARY_BYTE = re.compile(rb"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_UTF16_MARKS = (b"\xff\xfe", b"\xfe\xff")
_DERIVED_ID_LENGTH = 8


def parse(capture: Capture) -> Page:
    problem = capture.problem or _problem(capture)
    content = Content() if problem else _read(capture)
    if capture.body and not problem and not content.lines:
        problem = "the page has no text"
    url = clean(capture.url or content.url)
    title, snippet = clean(capture.title) or content.title, clean(capture.snippet)
    text = "\n".join(line for line, _, _ in content.lines)
    starts = accumulate((len(line) + 1 for line, _, _ in content.lines), initial=0)
    identity = canonical(url) if url else f"{title}\0{snippet}\0{text}"
    key = hashlib.blake2b(identity.encode(), digest_size=16).hexdigest()
    return Page(
        id=clean(capture.id) or key[:_DERIVED_ID_LENGTH],
        key=key,
        url=url,
        title=title,
        snippet=snippet,
        text=text,
        blocks=tuple(
            Block(start, start + len(line), tag, role)
            for start, (line, tag, role) in zip(starts, content.lines, strict=False)
        ),
        links=tuple(content.links),
        emails=tuple(dict.fromkeys([*emails_in(f"{snippet}\n{text}"), *content.emails])),
        json_ld=tuple(content.json_ld),
        problem=problem,
    )


def _problem(capture: Capture) -> str:
    body = capture.body
    if body is None:
        return ""
    if not body.strip():
        return "the page is empty"
    if capture.media_type not in (HTML, TEXT):
        return f"pages of type {capture.media_type} cannot be read"
    if isinstance(body, bytes) and _is_binary(body):
        return "the page is binary data, not text"
    return ""


def _is_binary(body: bytes) -> bool:
    """Compressed data is one tenth control bytes; text has a stray one at most."""
    sample = body[:4096]
    controls = len(_BINARY_BYTE.findall(sample))
    return not sample.startswith(_UTF16_MARKS) and controls > max(2, len(sample) // 25)


def _read(capture: Capture) -> Content:
    body = capture.body
    if body is None:
        return Content()
    if capture.media_type == HTML:
        from namesakes.extract.html import read_html

        return read_html(body, capture.url, capture.charset)
    text = body if isinstance(body, str) else decode(body, capture.charset)
    links = [link for written in URL.findall(text) if (link := absolute(clean(written)))]
    return Content(lines=plain_lines(text), links=links)
