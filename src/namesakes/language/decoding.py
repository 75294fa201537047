"""Bytes to text, for every reader but HTML's, whose parser applies the same rule."""

import re

_BINARY_BYTE = re.compile(rb"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_UTF16_MARKS = (b"\xff\xfe", b"\xfe\xff")


def decode(data: bytes, charset: str | None = None) -> str:
    """By the declared charset or byte-order mark, else UTF-8 if valid, else windows-1252."""
    import turbohtml.detect  # noqa: F401  (registers the browser's decoders, which never fail)
    from bs4 import UnicodeDammit

    declared = [f"whatwg-{charset}"] if charset else []
    undeclared = ["utf-8", "whatwg-windows-1252"]
    return UnicodeDammit(data, declared, user_encodings=undeclared).unicode_markup or ""


def is_binary(body: bytes) -> bool:
    """Compressed data is one tenth control bytes; text has a stray one at most."""
    sample = body[:4096]
    controls = len(_BINARY_BYTE.findall(sample))
    return not sample.startswith(_UTF16_MARKS) and controls > max(2, len(sample) // 25)
