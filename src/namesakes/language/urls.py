"""Web and e-mail addresses."""

import re
from urllib.parse import unquote, urljoin, urlsplit

# Bounded repeats and the look-behind keep the search linear in the text.
EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@(?:[A-Za-z0-9-]{1,63}\.){1,8}[A-Za-z]{2,24}\b")
URL = re.compile(r"\bhttps?://[^\s<>\"]+[^\s<>\".,;:!?)\]']")
_FILE_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".avif", ".css", ".js")


def emails_in(text: str) -> list[str]:
    """The addresses in a text, lower-cased. File names such as logo@2x.png are not addresses."""
    lines = (line for line in text.split("\n") if "@" in line)
    found = (address.lower() for line in lines for address in EMAIL.findall(line))
    return [address for address in found if not address.endswith(_FILE_ENDINGS)]


_WEB_ADDRESS = re.compile(
    r"https?://\S+|www\.[^\s@]+|(?:[a-z0-9-]{1,63}\.){1,8}[a-z]{2,24}/\S*", re.IGNORECASE
)


def is_url(text: str) -> bool:
    """Whether the whole text is a web address, which people also type without its scheme."""
    return bool(_WEB_ADDRESS.fullmatch(text))


def absolute(link: str, base: str = "") -> str | None:
    """The link as an absolute http(s) URL without its fragment, if it is one."""
    link = link.strip().partition("#")[0]
    try:
        url = link if link.startswith(("http://", "https://")) else urljoin(base, link)
    except ValueError:
        return None
    return url if link and url.startswith(("http://", "https://")) and host(url) else None


_HOST = re.compile(r"(?:[a-zA-Z][\w+.-]*://)?(?:[^/?#@]*@)?([\w.-]+|\[[\da-fA-F:]+\])(?=[:/?#]|$)")


def host(url: str) -> str:
    """The lower-cased host without "www.", or "" if the URL has none."""
    match = _HOST.match(url)
    if not match or url.startswith("://", match.end()):
        return ""
    return match[1].lower().removeprefix("www.")


# Only what no site uses to name a page: lists of trackers also hold uid, cid and ref.
_TRACKER = re.compile(r"(?:utm_\w+|gclid|fbclid|msclkid|srsltid|mc_[ce]id|igshid)=")


def canonical(url: str) -> str:
    """One spelling for one resource: no scheme, "www.", tracking, fragment or final slash."""
    try:
        parts = urlsplit(url if "://" in url else f"//{url}")
    except ValueError:
        return url
    kept = sorted(field for field in parts.query.split("&") if field and not _TRACKER.match(field))
    query = f"?{'&'.join(kept)}" if kept else ""
    # Single-page sites keep the page's identity in the fragment.
    route = f"#{parts.fragment}" if parts.fragment.startswith(("/", "!")) else ""
    site = re.sub(r"^www\.|:(?:80|443)$", "", parts.netloc.lower())
    return site + unquote(parts.path).rstrip("/") + query + route
