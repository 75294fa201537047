"""Sites that give each person one page, so that two such pages are two people."""

import re
from urllib.parse import unquote

from namesakes.entries import Name
from namesakes.language.urls import canonical
from namesakes.language.words import words

_PROFILE_ADDRESSES = {
    "LinkedIn": r"linkedin\.com/in/([^/?]+)",
    "Facebook": r"facebook\.com/(?:profile\.php\?id=|people/[^/]+/)?([\w.]+)$",
    "Instagram": r"instagram\.com/([\w.]+)$",
    "X": r"(?:twitter|x)\.com/(\w+)$",
    "GitHub": r"github\.com/([\w-]+)$",
    "ORCID": r"orcid\.org/([\dxX-]{19})",
    "Google Scholar": r"scholar\.google\.[\w.]+/citations\?.*user=([\w-]+)",
    "ResearchGate": r"researchgate\.net/profile/([^/?]+)",
    "IMDb": r"imdb\.com/name/(nm\d+)",
}
_ARTICLE = re.compile(r"([a-z]+)\.(?:m\.)?wikipedia\.org/wiki/(([^/?(]+)\([^)]+\))$")


def account_at(url: str, name: Name) -> tuple[str, str] | None:
    """The site, and the person's handle there."""
    address = unquote(canonical(url)).lower() if url else ""
    for site, pattern in _PROFILE_ADDRESSES.items():
        if match := re.match(rf"(?:[\w-]+\.)?{pattern}", address):
            return site, match[1]
    # Only a title with a qualifier: a bare one may redirect to any of them.
    article = _ARTICLE.match(address)
    if article and set(words(article[3])) >= {name.given, *name.surname}:
        return f"{article[1]}.wikipedia.org", article[2]
    return None
