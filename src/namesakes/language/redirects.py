"""Links that search engines and platforms wrap in an address of their own, to count clicks."""

import base64
import re
from urllib.parse import unquote

_WRAPPERS = {
    r"duckduckgo\.com/l/?": "uddg",
    r"google(?:\.com?)?(?:\.[a-z]{2})?/(?:url|scholar_url)": "url|q",
    r"bing\.com/ck/a": "u",
    r"bing\.com/news/apiclick\.aspx": "url",
    r"(?:facebook|messenger)\.com/l\.php|instagram\.com/": "u",
    r"youtube\.com/redirect": "q",
    r"linkedin\.com/(?:redir/redirect|safety/go)/?|safelinks\.protection\.outlook\.com/": "url",
    r"vk\.com/away\.php": "to",
}
_START = r"(?:https?:)?//(?:[\w-]{1,63}\.){0,3}"
_WRAPPED = re.compile(
    _START
    + "(?:"
    + "".join(
        rf"(?:{place})\?(?:[^&#]*+&)*?(?:amp;)?(?:{keys})=((?:http|a1)[^&#]*+)|"
        for place, keys in _WRAPPERS.items()
    )
    + r"search\.yahoo\.(?:com|co\.jp)/(?:[^/]*+/)*?RU=([^/]*+))",
    re.IGNORECASE,
)
_DEEPEST = 3


def destination(url: str) -> str:
    """The address that the link leads to, if it holds one. Nothing is fetched."""
    for _ in range(_DEEPEST):
        match = _WRAPPED.match(url) if "=" in url else None
        inner = _decoded(match[match.lastindex or 0]) if match else ""
        if not (inner.startswith(("http://", "https://")) and inner.isprintable()):
            break
        url = inner.replace(" ", "%20")
    return url


def _decoded(written: str) -> str:
    if not written.startswith("a1"):
        return unquote(written)
    try:  # Bing's form
        return base64.urlsafe_b64decode(f"{unquote(written[2:])}==").decode()
    except ValueError:
        return ""
