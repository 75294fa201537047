"""Markdown is rendered, and then read as the HTML that it stands for."""

import re
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from namesakes.extract.boilerplate import with_boilerplate_marked
from namesakes.extract.content import Content, plain_content
from namesakes.extract.dates import iso_date
from namesakes.extract.wrapping import continuations
from namesakes.language.urls import URL, absolute, is_url
from namesakes.language.words import clean

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

LONGEST = 500_000
"""In characters. The parser would take many seconds over more, so that is read as plain text."""

_DEEPEST = 20
_BRACKET_OR_GAP = re.compile(r"[\[\]]|\n\r?\n")

# Only what plain text never has. It does have lists, underlined headings and single stars.
_SURE_SIGNS = {
    "](": re.compile(r"\]\((?:https?://|mailto:|[/#])[^\s()]{0,2000}+[ ()]"),
    "# ": re.compile(r"(?m)(?:\A|^\r?\n)#{1,6} [^\W\d][^\n]{0,200}+\n\r?\n|^#{2,6} \w"),
    "**": re.compile(r"(?<![\w*])\*\*[^\s*][^*\n]{0,200}+(?<=\S)\*\*(?![\w*])"),
    "|": re.compile(r"(?m)^\|(?: ?:?-{3,200}+:? ?\|){2,50}+ *+\r?$"),
}
# YAML front matter, or the lines that Jina Reader puts first.
_HEADER = re.compile(
    r"---\r?\n((?:[\w-]+:.*\n)(?:[\w-]+:.*\n|[ -] .*\n|\r?\n){0,100}+)---\r?\n"
    r"|(Title:.*\n(?:(?!Markdown Content:).*\n){0,8}+)Markdown Content:"
)
_HEADER_FIELD = re.compile(r"(?im)^(title|url|date|published)(?: source| time)?:(.*)")
_KNOWN_TAG = re.compile(
    r"(?i)</?(?:a|abbr|b|br|cite|code|del|div|em|font|i|img|ins|kbd|li|mark|p|s|small|span|strong"
    r"|sub|sup|time|u|ul)(?:\s*/?>|\s+[\w-]+=)|<!--"
)


def is_markdown(text: str) -> bool:
    """Whether text that does not say so is plainly Markdown."""
    return any(mark in text and sign.search(text) for mark, sign in _SURE_SIGNS.items())


def read_markdown(text: str, url: str = "", *, declared: bool = True) -> Content:
    """Text that only looks like Markdown keeps its line breaks, but for those of wrapping."""
    from namesakes.extract.html import read_html

    if len(text) > LONGEST or _is_nested_too_deeply(text):
        return plain_content(text)
    header = _HEADER.match(text)
    written = _HEADER_FIELD.findall(header[0]) if header else []
    fields = {key.lower(): clean(value).strip("\"'") for key, value in written}
    url = url or next(filter(is_url, [fields.get("url", "")]), "")
    if header:  # its other fields, such as the author, are text like any other
        rest = _HEADER_FIELD.sub("", header[1] or header[2]).replace("\n", "\n\n")
        text = rest + text[header.end() :]
    if (markup := _rendered(text, declared)) is None:
        return plain_content(text)
    content = read_html(markup, url)
    linked = set(content.links)
    bare = (absolute(link) for line, _, _ in content.lines for link in URL.findall(line))
    return replace(
        content,
        lines=with_boilerplate_marked(content.lines),
        title=fields.get("title") or content.title,
        date=iso_date(fields.get("date") or fields.get("published", "")) or content.date,
        links=content.links + [link for link in bare if link and link not in linked],
    )


def _is_nested_too_deeply(text: str) -> bool:
    """The parser takes time for every bracket that is open."""
    depth = 0
    for mark in _BRACKET_OR_GAP.findall(text):
        depth = depth + 1 if mark == "[" else max(0, depth - 1) if mark == "]" else 0
        if depth > _DEEPEST:
            return True
    return False


def _rendered(text: str, declared: bool) -> str | None:
    """None if quotes or lists are nested so deeply that the parser drops their text."""
    parser = _parser()
    tokens = parser.parse(text.replace("\0", ""))
    if any(token.level + 1 >= parser.options["maxNesting"] for token in tokens):
        return None
    for position, token in enumerate(tokens):
        if token.type == "ordered_list_open":
            _keep_lone_number(tokens[position + 1 : position + 7])
        for child in token.children or ():
            if child.type == "html_inline" and not _KNOWN_TAG.match(child.content):
                child.type = "text"  # as in "From: <Ann Lee>"
        if token.children and not declared:
            _keep_line_breaks(token.children)
    return str(parser.renderer.render(tokens, parser.options, {}))


def _keep_lone_number(opening: list["Token"]) -> None:
    """A list of one item is a sentence that starts with a number: "13. September 1971"."""
    if opening[-1].type == "ordered_list_close" and len(opening) == 6 and opening[2].children:
        item, first = opening[0], opening[2].children[0]
        number = first.copy(type="text", nesting=0, content=f"{item.info}{item.markup} ")
        opening[2].children.insert(0, number)


def _keep_line_breaks(inline: list["Token"]) -> None:
    breaks = [token for token in inline if token.type in ("softbreak", "hardbreak")]
    if not breaks:
        return
    text = "".join(
        "\n" if t.type.endswith("break") else t.content.replace("\n", " ") for t in inline
    )
    wrapped = continuations(list(map(clean, text.split("\n"))))
    for token, continues in zip(breaks, wrapped[1:], strict=True):
        if not continues:
            token.type = "hardbreak"


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Scrapers indent text that is no code.
    return MarkdownIt("js-default", {"html": True}).disable("code")
