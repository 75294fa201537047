"""A user's file that is not UTF-8 and declares nothing is read with a warning, or refused."""

import re
import warnings
from collections.abc import Callable
from dataclasses import dataclass, replace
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
_IF_WRONG = "if that is wrong, save it as UTF-8, or give --encoding"


class UnknownEncoding(FileError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            path,
            "its encoding is not UTF-8, or some bytes are damaged: save it as UTF-8, or give "
            "--encoding, such as windows-1250, or utf-8 to pass over the damage",
        )


@dataclass(frozen=True)
class Decoding:
    encoding: str | None = None
    """The one that the user names."""
    warn: Callable[[str], None] | None = None
    """What is told of a guess, in place of Python's `warnings`."""

    def __post_init__(self) -> None:
        if self.encoding is not None:
            _check(self.encoding)

    def tell(self, path: Path, guess: str | None) -> None:
        message = f"{path}: not UTF-8, so read as {guess}; {_IF_WRONG}"
        if self.warn:
            self.warn(message)
        else:
            warnings.warn(message, GuessedEncoding, stacklevel=2)


GUESSING = Decoding()


def _check(encoding: str) -> None:
    try:
        b"\xff".decode(encoding, "replace")
    except (LookupError, ValueError, TypeError) as error:
        raise InputError(
            f"no encoding is called {encoding!r}; give one such as windows-1251 or utf-8"
        ) from error


def as_unicode(data: bytes, path: Path, decoding: Decoding = GUESSING) -> bytes:
    """The text as UTF-8, or with its byte-order mark. A file that is so already needs no help."""
    encoding = decoding.encoding
    if not encoding and (data.isascii() or _is_plain_utf8(data)):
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
        decoding.tell(path, found.encoding)
    return data.decode(codec, "replace").encode(errors="replace")


def _is_plain_utf8(data: bytes) -> bool:
    """Quicker than loading the detector."""
    try:
        return "\0" not in data.decode()
    except UnicodeDecodeError:
        return False


def page_as_unicode(capture: Capture, path: Path, decoding: Decoding) -> Capture:
    """A PDF, other binary data, and HTML that declares its encoding are left to the parser."""
    body = capture.body
    if not isinstance(body, bytes) or b"%PDF-" in body[:_START]:
        return capture
    is_html = capture.media_type == HTML
    if (is_html and _DECLARATION.search(body)) or (not decoding.encoding and is_binary(body)):
        return capture
    try:
        return replace(capture, body=as_unicode(body, path, decoding))
    except UnknownEncoding as error:
        if not is_html:
            return replace(capture, body=None, problem=error.cause)
    # Many old pages have a few stray bytes, and a browser shows the rest.
    decoding.tell(path, "windows-1252")
    return capture
