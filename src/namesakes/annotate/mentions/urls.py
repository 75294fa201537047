"""Finds the name in a URL, where it has no capitals and may have no spaces."""

import re
from urllib.parse import unquote

from namesakes.entries import Mention
from namesakes.language.words import fold
from namesakes.values.name import Name
from namesakes.values.name_forms import Form


def url_mention(name: Name, url: str) -> Mention | None:
    """Of the name or an alias. One in full is preferred."""
    found = filter(None, (_in_url(one, url) for one in (name, *name.aliases)))
    return min(found, key=lambda mention: mention.weak, default=None)


def _in_url(name: Name, url: str) -> Mention | None:
    """Finds /michael-j-clark, clark_michael, michaelclark.org, ~mclark and /clark/."""
    given, surname = name.given, "[^a-z]?".join(name.surname)
    surname = "".join(f"(?:{particle}[^a-z]?)?" for particle in name.particles) + surname
    initial = f"[{''.join(part[0] for part in name.middle) or 'a-z'}]"
    # An initial must stand apart, or michaela-clark would be Michael A. Clark.
    middle = "".join(f"(?:{part}[^a-z]?)?" for part in name.middle)
    middle += f"(?:(?<![a-z]){initial}[^a-z]{{1,2}}|(?<=[a-z])(?![aeiouy]){initial})?"
    patterns: dict[Form, str] = {
        "full": f"{given}[^a-z]{{0,2}}{middle}{surname}" if given else surname,
        "inverted": f"{surname}[^a-z]{{0,2}}{given}",
        "initials": f"{given[:1]}[._-]?{surname}",
        "surname": f"(?<=[/~]){surname}(?=[/.]|$)",
    }
    readable = fold(unquote(url))
    for form, pattern in patterns.items():
        if match := re.search(f"(?<![a-z]){pattern}(?![a-z])", readable):
            return Mention("url", 0, len(url), match[0], form)
    return None
