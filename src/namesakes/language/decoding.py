"""Bytes to text, for every reader but HTML's, whose parser applies the same rule."""


def decode(data: bytes, charset: str | None = None) -> str:
    """By the declared charset or byte-order mark, else UTF-8 if valid, else windows-1252."""
    import turbohtml.detect  # noqa: F401  (registers the browser's decoders, which never fail)
    from bs4 import UnicodeDammit

    declared = [f"whatwg-{charset}"] if charset else []
    undeclared = ["utf-8", "whatwg-windows-1252"]
    return UnicodeDammit(data, declared, user_encodings=undeclared).unicode_markup or ""
