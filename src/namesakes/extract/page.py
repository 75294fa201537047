"""A capture becomes a page. A body that cannot be read is a `problem`, never an exception."""

import hashlib
import re
from dataclasses import replace
from itertools import accumulate, islice

from namesakes import limits
from namesakes.extract.content import Content, Unreadable, plain_content
from namesakes.extract.dates import iso_date, snippet_date
from namesakes.extract.footnotes import without_footnotes
from namesakes.extract.markdown import is_markdown, read_markdown
from namesakes.language.decoding import decode, is_binary
from namesakes.language.identify import SAMPLE, language_of
from namesakes.language.redirects import destination
from namesakes.language.urls import canonical, emails_in, is_url
from namesakes.language.words import clean
from namesakes.pages import HTML, MARKDOWN, TEXT, Block, Capture, Page

_PDF_SIGNATURE = re.compile(rb"[^<%]{0,16}%PDF-\d")
_DERIVED_ID_LENGTH = 8
_SHORTEST_PROSE = 60
_HIGHLIGHT = re.compile(r"<(b|strong|em|mark|span)(?: class=[^<>]{0,40})?>([^<>]*)</\1>")
_CROSS_REFERENCE = re.compile(
    r"(?:This (?:article|page) is about .{1,150}\. )?"
    r"For (?:other|the|his|her|people) .{1,150}, see "
    r"|Not to be confused with "
)


def parse(capture: Capture) -> Page:
    try:
        content = _read(capture)
    except Unreadable as reason:
        content = Content(problem=clean(str(reason)))
    lines = [(kept, t, r) for line, t, r in content.lines if (kept := without_footnotes(line))]
    problem = content.problem or ("the page has no text" if capture.body and not lines else "")
    url = destination(clean(capture.url or content.url))
    title, snippet = _plain(capture.title) or content.title, _plain(capture.snippet)
    text = "\n".join(line for line, _, _ in lines)
    starts = accumulate((len(line) + 1 for line, _, _ in lines), initial=0)
    # Pages with one key count as one page, so a doubtful URL must not decide it.
    located = is_url(url) and not content.url_is_claimed
    identity = canonical(url) if located else f"{title}\0{snippet}\0{text}"
    key = hashlib.blake2b(identity.encode(), digest_size=16).hexdigest()
    page = Page(
        id=clean(capture.id) or key[:_DERIVED_ID_LENGTH],
        key=key,
        url=url,
        title=title,
        snippet=snippet,
        date=content.date or iso_date(capture.date),
        text=text,
        blocks=tuple(
            Block(
                start, start + len(line), tag, "reference" if _CROSS_REFERENCE.match(line) else role
            )
            for start, (line, tag, role) in zip(starts, lines, strict=False)
        ),
        links=tuple(map(destination, content.links)),
        emails=tuple(dict.fromkeys([*emails_in(f"{snippet}\n{text}"), *content.emails])),
        json_ld=tuple(content.json_ld),
        problem=problem,
        given=capture.given,
    )
    return with_language_and_date(page)


def with_language_and_date(page: Page) -> Page:
    """The page with what its own words say of these. A date that it has already stays."""
    # Menus are often in another language than the text, and captions have no common words.
    prose = (b for b in page.blocks if b.role == "content" and b.end - b.start > _SHORTEST_PROSE)
    sample = [page.text[b.start : b.end][:SAMPLE] for b in islice(prose, SAMPLE // _SHORTEST_PROSE)]
    language = language_of("\n".join([page.title, page.snippet, *sample]))
    return replace(
        page,
        language=language or language_of(page.text),
        date=page.date or snippet_date(page.snippet or page.text[:SAMPLE]),
    )


def _plain(listed: str) -> str:
    """Search engines escape their titles and snippets, and mark the query's words in them."""
    text = _HIGHLIGHT.sub(r"\2", listed)
    if is_markdown(text):
        lines = read_markdown(text, declared=False).lines
        return without_footnotes(" ".join(line for line, _, _ in lines))
    if "&" in text:
        from turbohtml import unescape  # Python's raises an error on a very long number

        text = unescape(text)
    return without_footnotes(clean(text))


def _read(capture: Capture) -> Content:
    body = capture.body
    if capture.problem:
        raise Unreadable(capture.problem)
    if body is None:
        return Content()
    if len(body) > limits.MAX_PAGE_BYTES:
        raise Unreadable(limits.page_too_large())
    if not body.strip():
        raise Unreadable("the page is empty")
    # Servers and file names often mislabel a PDF, so its signature decides.
    if isinstance(body, bytes) and _PDF_SIGNATURE.match(body):
        from namesakes.extract.pdf import read_pdf

        return read_pdf(body)
    if capture.media_type not in (HTML, MARKDOWN, TEXT):
        raise Unreadable(f"pages of type {capture.media_type} cannot be read")
    if isinstance(body, bytes) and is_binary(body):
        raise Unreadable("the page is binary data, not text")
    if capture.media_type == HTML:
        from namesakes.extract.html import read_html

        return read_html(body, capture.url, capture.charset)
    text = body if isinstance(body, str) else decode(body, capture.charset)
    if capture.media_type == MARKDOWN or is_markdown(text):
        return read_markdown(text, capture.url, declared=capture.media_type == MARKDOWN)
    return plain_content(text, clean(capture.title))
