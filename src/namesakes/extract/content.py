"""What any reader gets out of a body, and the clean-up that all text goes through."""

import re
from dataclasses import dataclass, field
from typing import Any

from namesakes.extract.wrapping import unwrapped
from namesakes.language.urls import URL, absolute
from namesakes.language.words import clean
from namesakes.pages import Role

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


def plain_lines(text: str, tag: str = "text", title: str = "") -> list[Line]:
    lines = unwrapped(list(map(clean, _LINE_BREAK.split(text))), title)
    return [(line, tag, "content") for line in lines]


def plain_content(text: str, title: str = "") -> Content:
    links = [link for written in URL.findall(text) if (link := absolute(clean(written)))]
    return Content(lines=plain_lines(text, title=title), links=links)
