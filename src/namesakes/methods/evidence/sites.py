"""Sites and links as evidence. What a site puts on all its pages says nothing about a person."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from namesakes.cache import digest
from namesakes.entries import Entry
from namesakes.language.sentences import sentence_spans
from namesakes.language.urls import host
from namesakes.language.vocabulary import PLATFORMS
from namesakes.language.words import words
from namesakes.statements import LIKELY, Field, TextSpan
from namesakes.values.name_forms import forms_of
from namesakes.values.site import registered_domain

_MOST_LINKS = 400
_MOST_COMPARED = 30_000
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
_TITLE_SEGMENT = re.compile(r"(?:(?! [-–—] )[^|·•:])+")


def outside_links(entry: Entry) -> dict[str, float]:
    """The hosts that the page links to or is on; for a big platform, the whole address."""
    found: dict[str, float] = {}
    own_site = registered_domain(entry.page.url)
    links = dict.fromkeys(entry.page.links[:_MOST_LINKS])
    outside = (link for link in links if registered_domain(link) != own_site)
    for link in () if entry.listing else (entry.page.url, *outside):
        brand = registered_domain(link).partition(".")[0]
        if brand in PLATFORMS and not _NOT_AN_ACCOUNT.search(link):
            found[link.partition("://")[2].removeprefix("www.").rstrip("/")] = 1
        elif brand and brand not in PLATFORMS and brand not in _BOILERPLATE:
            found[host(link)] = 1
    return found


def _on_personal_site(entry: Entry) -> bool:
    """A host named after them, or a /~user folder."""
    forms, url = forms_of(entry.name), entry.page.url
    labels = [label for label in host(url).split(".")[:-1] if label != entry.name.given]
    return any(map(forms.spells, labels)) or bool(re.search(r"://[^/]+/(?:~|%7[eE])[^/]", url))


def _directory(entry: Entry) -> str:
    """The site, if the page may be one of its many profiles: the name is in the title."""
    titled = any(mention.field == "title" for mention in entry.mentions)
    return registered_domain(entry.page.url) if titled and not _on_personal_site(entry) else ""


def without_templates(entries: Sequence[Entry]) -> list[Entry]:
    """Blanks the sentences that one site repeats on its profiles. Offsets stay valid."""
    profiles: dict[str, list[int]] = {}
    for position, entry in enumerate(entries):
        if name := _directory(entry):
            profiles.setdefault(name, []).append(position)
    cleaned = list(entries)
    for positions in (group for group in profiles.values() if len(group) > 1):
        sentences = [_sentences(entries[position]) for position in positions]
        pages_with = Counter(key for found in sentences for key in set(found.values()))
        for position, found in zip(positions, sentences, strict=True):
            repeated = [span for span, key in found.items() if pages_with[key] > 1]
            cleaned[position] = _blanked(entries[position], repeated)
    return cleaned


def _sentences(entry: Entry) -> dict[TextSpan, str]:
    """Each sentence, and each part of the title, as its words without the name or any numbers."""
    own, page = entry.name.words, entry.page
    spans = [TextSpan("title", *part.span()) for part in _TITLE_SEGMENT.finditer(page.title)]
    fields: dict[Field, str] = {"snippet": page.snippet, "text": page.text}
    for field, text in fields.items():
        spans += (TextSpan(field, *span) for span in sentence_spans(text, 0, _MOST_COMPARED))
    return {
        span: " ".join(w for w in words(entry.text_of(span)) if w not in own and w.isalpha())
        for span in spans
    }


def _blanked(entry: Entry, repeated: list[TextSpan]) -> Entry:
    """A stated fact stays: two profiles may well give one employer in the same words."""
    fields = {field: list(getattr(entry.page, field)) for field in ("title", "snippet", "text")}
    for field, start, end in repeated:
        fields[field][start:end] = " " * (end - start)
    title, snippet, text = ("".join(characters) for characters in fields.values())
    blanked = replace(entry, page=replace(entry.page, title=title, snippet=snippet, text=text))
    statements = tuple(
        one
        for one in entry.statements
        if one.confidence >= LIKELY or not one.span or not blanked.text_of(one.span).isspace()
    )
    return replace(blanked, statements=statements, source=digest([entry.source, repeated]))
