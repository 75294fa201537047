"""Reads files. A failure is fatal for a whole source, but not for one page."""

from dataclasses import replace
from pathlib import Path

from namesakes.errors import SourceError
from namesakes.pages import Capture


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise SourceError(f"{path}: {error.strerror}") from error


def page_file(path: Path, capture: Capture) -> Capture:
    """The capture, with the file as its body or with the reason why that failed."""
    try:
        if not path.is_file():
            return replace(capture, problem="the file is missing or is not a regular file")
        return replace(capture, body=path.read_bytes())
    except OSError as error:
        return replace(capture, problem=f"the file cannot be read: {error.strerror}")
