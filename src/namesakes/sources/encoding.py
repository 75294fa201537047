"""A user's file that is not UTF-8 and declares nothing is read with a warning, or refused."""

import re
import warnings
from dataclasses import replace
from pathlib import Path

from namesakes.errors import GuessedEncoding, InputError
from namesakes.language.decoding import is_binary
from namesakes.pages import HTML, Capture
from namesakes.sources.files import FileError

# With more to choose from, the detector takes Russian UTF-8 with one bad byte for Chinese.
_CANDIDATES = frozenset(
    ("UTF-8", "UTF-8-SIG", "UTF-16LE", "UTF-16BE", "windows-1252", "windows-1251")
)
_DECLARATION = re.compile(rb"(?i)(?:charset|encoding)\s{0,9}=")
_START = 1024


class UnknownEncoding(FileError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            path,
            "its encoding is not UTF-8, or some bytes are damaged: save it as UTF-8, or give "
            "--encoding, such as windows-1250, or utf-8 to pass over the damage",
        )


def check_encoding(encoding: str) -> None:
    try:
        b"\xff".decode(encoding, "replace")
    except (LookupError, ValueError, TypeError) as error:
        raise InputError(
            f"no encoding is called {encoding!r}; give one such as windows-1251 or utf-8"
        ) from error


def as_unicode(data: bytes, path: Path, encoding: str | None = None) -> bytes:
    """The text as UTF-8, or with its byte-order mark. A file that is so already needs no help."""
    if not encoding and data.isascii():
        return data
    from turbohtml.detect import Detection, detect

    # As for a British site, where a lone "£" is no "Ł". A cell's <meta> tag is not the file's.
    options = Detection(allowed=_CANDIDATES, tld="uk", threshold=0.01)
    found = detect(data.replace(b"<", b">"), options)
    if found.bom or found.encoding == "UTF-8":
        return data
    if not (codec := encoding or found.codec):
        raise UnknownEncoding(path)
    if not encoding:
        _warn(path, found.encoding)
    return data.decode(codec, "replace").encode(errors="replace")


def page_as_unicode(capture: Capture, path: Path, encoding: str | None) -> Capture:
    """A PDF, other binary data, and HTML that declares its encoding are left to the parser."""
    body = capture.body
    if not isinstance(body, bytes) or b"%PDF-" in body[:_START]:
        return capture
    is_html = capture.media_type == HTML
    if (is_html and _DECLARATION.search(body)) or (not encoding and is_binary(body)):
        return capture
    try:
        return replace(capture, body=as_unicode(body, path, encoding))
    except UnknownEncoding as error:
        if not is_html:
            return replace(capture, body=None, problem=error.cause)
    # Many old pages have a few stray bytes, and a browser shows the rest.
    _warn(path, "windows-1252")
    return capture


def _warn(path: Path, guess: str | None) -> None:
    message = f"{path}: not UTF-8, so read as {guess}; if that is wrong, give --encoding"
    warnings.warn(message, GuessedEncoding, stacklevel=2)
