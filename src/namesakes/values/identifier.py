"""Codes that belong to one person: an ORCID iD, a profile on a site, a phone number."""

import re
from typing import NamedTuple, Self
from urllib.parse import unquote

from namesakes.language.urls import canonical
from namesakes.values.comparison import CONFLICT, UNKNOWN, Comparison, agreement

ORCID = re.compile(r"(?<![\d-])0000-\d{4}-\d{4}-\d{3}[\dXx](?![\d-])")

# Sites that give each person one page, so that two such pages are two people.
_PROFILE_ADDRESSES = {
    "LinkedIn": r"linkedin\.com/in/([^/?]+)",
    "Facebook": r"facebook\.com/(?:profile\.php\?id=|people/[^/]+/)?([\w.]+)$",
    "Instagram": r"instagram\.com/([\w.]+)$",
    "X": r"(?:twitter|x)\.com/(\w+)$",
    "GitHub": r"github\.com/([\w-]+)$",
    "ORCID": r"orcid\.org/([\dx-]{19})",
    "Google Scholar": r"scholar\.google\.[\w.]+/citations\?.*user=([\w-]+)",
    "ResearchGate": r"researchgate\.net/profile/([^/?]+)",
    "IMDb": r"imdb\.com/name/(nm\d+)",
}
# Only a title with a qualifier: a bare one may redirect to any of its bearers.
_ARTICLE = re.compile(r"([a-z]+)\.(?:m\.)?wikipedia\.org/wiki/([^/?(]+\([^)]+\))$")
_SEVERAL_EACH = ("e-mail", "phone")
_LINE_DIGITS = 9


class Identifier(NamedTuple):
    scheme: str
    code: str

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """An ORCID iD, an e-mail address or a phone number."""
        if orcid := ORCID.search(text):
            return cls("ORCID", orcid[0].lower())
        digits = "".join(filter(str.isdigit, text))
        if any(map(str.isalpha, text)) or not digits:
            return cls("e-mail", text.lower())
        return cls("phone", digits[-_LINE_DIGITS:])

    @classmethod
    def of_profile(cls, url: str) -> Self | None:
        address = unquote(canonical(url)).lower() if url else ""
        for site, pattern in _PROFILE_ADDRESSES.items():
            if match := re.match(rf"(?:[\w-]+\.)?{pattern}", address):
                return cls(site, match[1])
        article = _ARTICLE.match(address)
        return cls(f"{article[1]}.wikipedia.org", article[2]) if article else None

    def __str__(self) -> str:
        return self.scheme if self.scheme in _SEVERAL_EACH else f"{self.scheme} {self.code}"

    @property
    def blocking_keys(self) -> tuple[str, ...]:
        return (self.code,)

    def compare(self, other: Self) -> Comparison:
        if self == other:
            return agreement(1.0)
        exclusive = self.scheme == other.scheme and self.scheme not in _SEVERAL_EACH
        return CONFLICT if exclusive else UNKNOWN

    def abbreviates(self, other: Self) -> bool:
        return False
