"""Sites and links as evidence. What a site puts on all its pages says nothing about a person."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from namesakes.cache import digest
from namesakes.entries import Entry
from namesakes.language.urls import host
from namesakes.language.words import words

_MOST_LINKS = 400
_COUNTRY_SUFFIX = re.compile(r"\.(?:ac|co|com|edu|gov|net|org)\.[a-z]{2}$")
# Millions of pages link to these, so only a link to the same account or item is evidence.
_PLATFORMS = frozenset(
    """google facebook twitter x linkedin instagram youtube youtu pinterest reddit tumblr tiktok
    whatsapp wa t telegram threads bsky flipboard flickr vimeo spotify github medium wikipedia
    wikimedia amazon amzn ebay imdb apple microsoft yahoo msn aol doi orcid archive bit
    goo""".split()
)
# Boilerplate links to these, whatever the path.
_BOILERPLATE = frozenset(
    """adobe macromedia w3 wordpress blogger mediawiki creativecommons gnu doubleclick addthis
    addtoany sharethis digg stumbleupon technorati statcounter sitemeter feedburner disqus
    gravatar getpocket cloudflare mozilla netscape paypal truste wix squarespace""".split()
)
_NOT_AN_ACCOUNT = re.compile(
    r"share|intent|submit|/pin/create|/send|privacy|polic|terms|login|signup|/search"
    r"|://[^/]+/?(\?|$)"
)
_SEGMENT = re.compile(r"(?:[^\n.!?|·•]|[.!?](?![ \n]|$))+")
_TITLE_SEGMENT = re.compile(r"(?:(?! [-–—] )[^|·•:])+")


@lru_cache(maxsize=1 << 14)
def _site_of_host(name: str) -> str:
    return ".".join(name.split(".")[-3 if _COUNTRY_SUFFIX.search(name) else -2 :])


def site(url: str) -> str:
    """The domain that a URL is under. Blogs on one platform share it, like their templates."""
    return _site_of_host(host(url))


def outside_links(entry: Entry) -> dict[str, float]:
    """The hosts that the page links to or is on; for a big platform, the whole address."""
    found: dict[str, float] = {}
    own_site = site(entry.page.url)
    links = (link for link in entry.page.links[:_MOST_LINKS] if site(link) != own_site)
    for link in () if entry.listing else (entry.page.url, *links):
        brand = site(link).partition(".")[0]
        if brand in _PLATFORMS and not _NOT_AN_ACCOUNT.search(link):
            found[link.partition("://")[2].removeprefix("www.").rstrip("/")] = 1
        elif brand and brand not in _PLATFORMS and brand not in _BOILERPLATE:
            found[host(link)] = 1
    return found


def personal_addresses(entry: Entry) -> dict[str, float]:
    """E-mail addresses that look like the person's own: with their name, or their initials."""
    given, surname = entry.name.given, entry.name.surname[-1]
    own = re.compile(
        rf"(?:{given}|{given[:1]})[._-]?(?:[a-z][._-]?)?(?:{surname}|{surname[0]})\d*@|{surname}[._-]?(?:{given}|{given[:1]})?\d*@"
    )
    return {} if entry.listing else dict.fromkeys(filter(own.match, entry.page.emails), 1.0)


def _on_personal_site(entry: Entry) -> bool:
    """A host named after them, or a /~user folder."""
    name, own_host = entry.name, host(entry.page.url)
    surname = name.surname[-1]
    # A few letters inside another word are not the name: leeds.ac.uk is not Ann Lee's.
    in_full = bool(name.given) and name.given in own_host and surname in own_host
    in_short = not {surname, name.given[:1] + surname}.isdisjoint(words(own_host))
    return in_full or in_short or bool(re.search(r"://[^/]+/(?:~|%7[eE])[^/]", entry.page.url))


def _directory(entry: Entry) -> str:
    """The site, if the page may be one of its many profiles: the name is in the title."""
    titled = any(mention.field == "title" for mention in entry.mentions)
    return site(entry.page.url) if titled and not _on_personal_site(entry) else ""


def without_templates(entries: Sequence[Entry]) -> list[Entry]:
    """Blanks the sentences that one site repeats on its profiles. Offsets stay valid."""
    profiles: dict[str, list[int]] = {}
    for position, entry in enumerate(entries):
        if name := _directory(entry):
            profiles.setdefault(name, []).append(position)
    cleaned = list(entries)
    for positions in (group for group in profiles.values() if len(group) > 1):
        segments = [_segments(entries[position]) for position in positions]
        pages_with = Counter(key for found in segments for key in {key for *_, key in found})
        for position, found in zip(positions, segments, strict=True):
            repeated = [(field, span) for field, span, key in found if pages_with[key] > 1]
            cleaned[position] = _blanked(entries[position], repeated)
    return cleaned


def _segments(entry: Entry) -> list[tuple[str, tuple[int, int], str]]:
    """Each sentence's field and span, and its words without the name or any numbers."""
    own, page = entry.name.words, entry.page
    patterns = {"title": _TITLE_SEGMENT, "snippet": _SEGMENT, "text": _SEGMENT}
    return [
        (field, match.span(), " ".join(w for w in words(match[0]) if w not in own and w.isalpha()))
        for field, pattern in patterns.items()
        for match in pattern.finditer(getattr(page, field), 0, 30_000)
    ]


def _blanked(entry: Entry, repeated: list[tuple[str, tuple[int, int]]]) -> Entry:
    fields = {field: list(getattr(entry.page, field)) for field in ("title", "snippet", "text")}
    for field, (start, end) in repeated:
        fields[field][start:end] = " " * (end - start)
    title, snippet, text = ("".join(characters) for characters in fields.values())
    page = replace(entry.page, title=title, snippet=snippet, text=text)
    return replace(entry, page=page, source=digest([entry.source, repeated]))
