"""What an HTTP response means as a page, whether it is live or comes from an archive."""

from dataclasses import replace
from email.message import Message
from http.client import responses

from namesakes.pages import HTML, MARKDOWN, TEXT, Capture

PDF = "application/pdf"
READABLE = (HTML, MARKDOWN, TEXT, PDF)
_READ_AS = {
    "application/xhtml+xml": HTML,
    "text/x-markdown": MARKDOWN,
    "application/x-pdf": PDF,
    # These say nothing. The parser tells HTML from PDF and from other binary data.
    **dict.fromkeys(("", "application/octet-stream", "binary/octet-stream"), HTML),
}


def typed(capture: Capture, content_type: str) -> Capture:
    """The capture with the media type and charset of a Content-Type header."""
    header = Message()
    header["Content-Type"] = content_type
    media_type = content_type.partition(";")[0].strip().lower()
    return replace(
        capture,
        media_type=_READ_AS.get(media_type, media_type),
        charset=header.get_content_charset() or None,
    )


def status_text(status: int) -> str:
    return f"HTTP {status} {responses.get(status, '')}".rstrip()


def status_problem(status: int) -> str:
    if status in (401, 402, 403):
        return f"the site wants a login or payment, or bars robots ({status_text(status)})"
    return f"the site answered {status_text(status)}"
