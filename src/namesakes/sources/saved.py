"""Pages that a browser saved in one file with their images and frames, which are left out."""

import email
import plistlib
from dataclasses import replace
from email.message import Message
from xml.parsers.expat import ExpatError

from namesakes.language.urls import is_url
from namesakes.pages import Capture
from namesakes.sources.responses import READABLE, typed


def from_mhtml(data: bytes, capture: Capture) -> Capture:
    data = data.removeprefix(b"\xef\xbb\xbf").lstrip()
    try:
        # Spaces at a line's end are padding (RFC 2045, 6.7), and would hide its soft break.
        message = email.message_from_bytes(b"\n".join(map(bytes.rstrip, data.splitlines())))
        root = _root(message)
        if root and str(root["Content-Transfer-Encoding"]).lower() == "binary":
            root = _root(email.message_from_bytes(data)) or root  # here every byte counts
    except RecursionError:
        return replace(capture, problem="the file's parts are nested too deeply")
    if root is None or "Content-Type" not in message:
        return replace(capture, problem="the file is not MHTML, or holds no page")
    body = root.get_payload(decode=True)
    locations = (message["Snapshot-Content-Location"], root["Content-Location"])
    # A long header is folded, which leaves white space in the address.
    urls = ("".join(str(location).split()) for location in locations)
    return replace(
        typed(capture, str(root.get("Content-Type", ""))),
        url=next(filter(is_url, urls), ""),
        body=body if isinstance(body, bytes) else b"",
    )


def _root(message: Message) -> Message | None:
    """The part that `start` names, or else the first page (RFC 2557)."""
    if not message.is_multipart():
        return message if message.get_content_type() in READABLE else None
    parts = [part for part in message.get_payload() if isinstance(part, Message)]
    if message.get_content_type() == "multipart/alternative":
        parts.reverse()  # the richest comes last (RFC 2046, 5.1.4)
    start = message.get_param("start")
    named = [part for part in parts if start and part["Content-ID"] == start]
    return next((root for part in named + parts if (root := _root(part)) is not None), None)


def from_webarchive(data: bytes, capture: Capture) -> Capture:
    """Safari's format, a property list."""
    try:
        main = plistlib.loads(data)["WebMainResource"]
        url = str(main.get("WebResourceURL", ""))
        media_type, charset = main["WebResourceMIMEType"], main.get("WebResourceTextEncodingName")
        return replace(
            typed(capture, f"{media_type}; charset={charset or ''}"),
            url=url if is_url(url) else "",
            body=bytes(main["WebResourceData"]),
        )
    except (ValueError, KeyError, TypeError, AttributeError, ExpatError):
        return replace(capture, problem="the file is not a Safari web archive")
