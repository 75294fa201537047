"""What any reader gets out of a body, and the clean-up that all text goes through."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import Any

from namesakes.extract.wrapping import unwrapped
from namesakes.language.urls import URL, absolute
from namesakes.pages import Role

# Colour and control codes, soft hyphens, zero-width and direction marks, and lone surrogates.
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]{0,20}m|"
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u202a-\u202e\u2060\u2066-\u2069"
    "\ufeff\ufffe\uffff\ud800-\udfff]"
)
_LINE_BREAK = re.compile(r"\r\n?|\n")

Line = tuple[str, str, Role]
"""The clean text, tag and role of one block."""


class Unreadable(Exception):
    """A body cannot be read. The message becomes the page's `problem`."""


@dataclass(frozen=True, kw_only=True)
class Content:
    lines: list[Line] = field(default_factory=list)
    url: str = ""
    url_is_claimed: bool = False
    """The URL is only the page's own claim, which many pages of a site may share."""
    title: str = ""
    date: str = ""
    links: list[str] = field(default_factory=list)
    emails: list[str] = field(default_factory=list)
    """Addresses that the markup holds outside the text."""
    json_ld: list[Any] = field(default_factory=list)
    problem: str = ""
    """Why a part of the body is missing."""


def clean(text: str) -> str:
    """One line of composed characters with single spaces and nothing invisible."""
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return " ".join(text.split())


def plain_lines(text: str, tag: str = "text", title: str = "") -> list[Line]:
    lines = unwrapped(list(map(clean, _LINE_BREAK.split(text))), title)
    return [(line, tag, "content") for line in lines]


def plain_content(text: str, title: str = "") -> Content:
    links = [link for written in URL.findall(text) if (link := absolute(clean(written)))]
    return Content(lines=plain_lines(text, title=title), links=links)
