"""Finds menus and footers by their place and words, for pages that have lost <nav> and <footer>."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from namesakes.extract.content import Line

_SHORTEST_MENU = 3
_LONGEST_NOTICE = 300
_NOTICE = re.compile(
    r"(?i)\b(?:(?:we|site) uses? cookies|all rights reserved)\b|^(?:copyright )?©"
    r"|(?:^|[|·] )(?:privacy policy|terms of (?:use|service)|skip to (?:main )?content)(?:$| [|·])"
)
_TEASERS = re.compile(
    r"(?i)(?:(?:related|more|latest|popular|top|trending|recommended) (?:stories|news|posts|links)"
    r"|related(?: articles| content)?|most (?:read|popular)|read (?:next|more)|trending(?: now)?"
    r"|you (?:may|might) also like|share(?: this)?|follow us):?"
)


def with_boilerplate_marked(lines: Sequence[Line]) -> list[Line]:
    marked = set(_boilerplate(lines))
    return [
        (text, tag, "navigation" if n in marked else role)
        for n, (text, tag, role) in enumerate(lines)
    ]


def _boilerplate(lines: Sequence[Line]) -> Iterator[int]:
    def links_from(start: int) -> list[int]:
        return list(takewhile(lambda n: _is_link(lines[n]), range(start, len(lines))))

    if _SHORTEST_MENU <= len(menu := links_from(0)) < len(lines):
        yield from menu
    for n, (text, _, role) in enumerate(lines):
        if len(text) <= _LONGEST_NOTICE and _NOTICE.search(text):
            yield n
        elif role != "link" and _TEASERS.fullmatch(text) and (teasers := links_from(n + 1)):
            yield from (n, *teasers)


def _is_link(line: Line) -> bool:
    return line[2] == "link" and line[1] != "h1"
