"""Bytes to text, for every reader but HTML's, whose parser applies the same rule."""

import codecs
import json
import re
from contextlib import suppress

_BINARY_BYTE = re.compile(rb"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_UTF16_MARKS = (b"\xff\xfe", b"\xfe\xff")


def decode(data: bytes, charset: str | None = None) -> str:
    """By the byte-order mark or declared charset, else UTF-8 if valid, else windows-1252."""
    if data.startswith((*_UTF16_MARKS, codecs.BOM_UTF8, codecs.BOM_UTF32_BE)):
        return data.decode(json.detect_encoding(data), "replace")
    if not charset:
        with suppress(UnicodeDecodeError):
            return data.decode()
    import turbohtml.detect  # noqa: F401 (registers the codecs, which take the web's labels)

    try:
        return data.decode(f"whatwg-{charset or 'windows-1252'}", "replace")
    except (LookupError, ValueError):  # a server may declare anything
        return decode(data)


def is_binary(body: bytes) -> bool:
    """Compressed data is one tenth control bytes; text has a stray one at most."""
    sample = body[:4096]
    controls = len(_BINARY_BYTE.findall(sample))
    return not sample.startswith(_UTF16_MARKS) and controls > max(2, len(sample) // 25)
