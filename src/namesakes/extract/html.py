"""HTML to blocks of text. All visible text is kept: the name often sits in a list or footer."""

import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

import turbohtml

from namesakes.extract.content import Content, Line, plain_lines
from namesakes.extract.dates import html_date
from namesakes.extract.microdata import microdata_people
from namesakes.language.redirects import destination
from namesakes.language.urls import absolute, canonical, emails_in, host
from namesakes.language.words import clean
from namesakes.pages import Role

_NOISE = (
    "script, style, template, noscript, iframe, noembed, noframes, svg, select, datalist, head, "
    "title"
)
_INLINE = (
    "a, abbr, acronym, b, bdi, bdo, big, blink, cite, code, data, del, dfn, em, font, i, ins, kbd, "
    "mark, nobr, q, s, samp, small, span, strike, strong, sub, sup, time, tt, u, var, wbr"
)
_REGIONS: dict[Role, str] = {
    "navigation": "nav, footer, menu, button, [role=navigation], [role=contentinfo]",
    "advert": (
        "[class~=ad], [class~=ads], [id=ad], [id=ads], [class*=advert], [id*=advert], "
        "[class*=sponsored], [class~=adsbygoogle]"
    ),
}
_SAVED_FROM = re.compile(
    r"\s*(?:saved from url=\(\d+\)|Page saved with SingleFile\s+url: )(https?://\S+)"
)
_DECLARED_URL = {'link[rel~="canonical" i]': "href", 'meta[property="og:url"]': "content"}
_FOOTNOTE_MARK = re.compile(r"\[.{0,60}\]|(?:\d{1,3}+|[a-z](?![a-z])|TM|SM|\W){0,30}+")
_WORD_ENDING = re.compile(r"\d ?\^(?:st|nd|rd|th|[eè]re?|[eè]me|[eoaºª])$|\b[MND]\^[a-z]{1,3}$")
_JSON_LD_TEXT = ("name", "alternateName", "headline", "jobTitle", "description", "addressLocality")


def read_html(markup: bytes | str, url: str = "", charset: str | None = None) -> Content:
    document = _parse(markup, charset)
    known_url = url or _saved_from(document)
    url = known_url or _declared_url(document)
    base = document.base_url(url)
    json_ld = document.json_ld()
    described = list(_json_ld_values(json_ld))
    date = html_date(document, json_ld)
    json_ld += microdata_people(document)
    title = _text_of(document.select_one("title:not(svg title)"))
    heading = _heading(document, title)
    # A parser keeps this as raw text, yet it is all that a page of frames has to say.
    for fallback in document.select("noframes"):
        fallback.replace_with(turbohtml.parse_fragment(fallback.text, positions=False))
    document.remove(_NOISE)
    anchors = document.select("a[href], area[href]")
    targets = [anchor.attr("href") or "" for anchor in anchors]
    targets += [value for key, value in described if key in ("sameAs", "url")]
    mailto = "\n".join(unquote(t.partition("?")[0]) for t in targets if t[:7].lower() == "mailto:")
    data: list[Line] = [
        (clean(v), "json-ld", "content") for k, v in described if k in _JSON_LD_TEXT
    ]
    body = _body(document, {clean(anchor.text) for anchor in anchors})
    return Content(
        lines=[line for line in (*heading, *body, *dict.fromkeys(data)) if line[0]],
        url=url,
        url_is_claimed=not known_url,
        title=title,
        date=date,
        links=[link for target in targets if (link := absolute(destination(target), base))],
        emails=emails_in(mailto),
        json_ld=json_ld,
    )


def _parse(markup: bytes | str, charset: str | None) -> turbohtml.Document:
    try:
        return turbohtml.parse(markup, encoding=charset, positions=False)
    except LookupError:  # like a browser, ignore a charset that does not exist
        return turbohtml.parse(markup, positions=False)


def _text_of(element: turbohtml.Element | None) -> str:
    return clean(element.text) if element else ""


def _saved_from(document: turbohtml.Document) -> str:
    """The address that a browser notes in a comment when it saves a page."""
    for node in (*document.children, *(document.root.children if document.root else ())):
        if isinstance(node, turbohtml.Comment) and (match := _SAVED_FROM.match(node.data)):
            return match[1]
    return ""


def _declared_url(document: turbohtml.Document) -> str:
    """The page's own word for its address. Some sites name their home page on every page."""
    for selector, attribute in _DECLARED_URL.items():
        element = document.select_one(selector)
        url = absolute(element.attr(attribute) or "") if element else None
        if url and canonical(url) != host(url):
            return url
    return ""


def _heading(document: turbohtml.Document, title: str) -> list[Line]:
    meta = document.select_one('meta[name="description" i], meta[property="og:description"]')
    description = clean(meta.attr("content") or "") if meta else ""
    return [(title, "title", "content"), (description, "description", "content")]


def _body(document: turbohtml.Document, link_texts: set[str]) -> Iterator[Line]:
    """With the inline tags unwrapped, each remaining run of text is one block."""
    root = document.root
    if root is None:
        return
    _drop_footnote_marks(root)
    _part_adjacent_words(root)
    root.strip_tags(_INLINE).normalize()
    roles = _roles(root)
    runs: list[tuple[list[str], turbohtml.Node]] = []
    after_comment = False
    for node in root.descendants:
        if isinstance(node, turbohtml.Text):
            # Script frameworks put comments between the words of one sentence.
            if after_comment:
                runs[-1][0].append(node.data)
            else:
                runs.append(([node.data], node))
        after_comment = isinstance(node, turbohtml.Comment) and _between_text(node)
    for pieces, node in runs:
        raw = "".join(pieces)
        if raw.isspace():
            continue
        tag = node.parent.tag if isinstance(node.parent, turbohtml.Element) else "body"
        if tag == "pre":
            yield from plain_lines(raw, tag)
        else:
            text = clean(raw)
            yield text, tag, roles.get(node) or ("link" if text in link_texts else "content")


def _roles(root: turbohtml.Element) -> dict[turbohtml.Node, Role]:
    roles: dict[turbohtml.Node, Role] = {}
    for role, selector in _REGIONS.items():
        for region in root.select(f":is({selector}):not(body)"):
            if roles.get(region) != role:  # or an outer region has marked all of it
                roles.update(dict.fromkeys(region.descendants, role))
    return roles


def _drop_footnote_marks(root: turbohtml.Element) -> None:
    """Other raised text is part of its word, as in 4<sup>th</sup>, or a word of its own."""
    for raised in root.select("sup:not(sup sup)"):
        text, before, after = clean(raised.text), raised.previous_sibling, raised.next_sibling
        if _WORD_ENDING.search(f"{before.text[-3:] if before else ''}^{text}"):
            continue
        if _FOOTNOTE_MARK.fullmatch(text):
            glued = after is not None and after.text[:1].isalnum()
            raised.replace_with(turbohtml.Text(" " if glued else ""))
        else:
            raised.insert_before(turbohtml.Text(" "))


def _part_adjacent_words(root: turbohtml.Element) -> None:
    """Style sheets set <span>Ann Lee</span><span>Partner</span> apart; the markup does not."""
    for element in root.select(":is(a, span) + :is(a, span)"):
        previous = element.previous_sibling
        touching = isinstance(previous, turbohtml.Element)
        if previous and touching and element.text[:1].isupper() and previous.text[-3:].islower():
            element.insert_before(turbohtml.Text(" "))


def _between_text(node: turbohtml.Node) -> bool:
    neighbours = (node.previous_sibling, node.next_sibling)
    return all(isinstance(neighbour, turbohtml.Text) for neighbour in neighbours)


def _json_ld_values(value: Any, key: str = "") -> Iterator[tuple[str, str]]:
    """Every string in the data, with the key that it stands under."""
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, list):
        for item in value:
            yield from _json_ld_values(item, key)
    elif isinstance(value, dict):
        for inner_key, item in value.items():
            yield from _json_ld_values(item, inner_key)
