"""Who may use the app. Cases are private, and loopback is open to every user of a machine."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from ipaddress import ip_address

from namesakes.errors import InputError

_TOKEN = re.compile(r"[A-Za-z0-9._~+/=-]{16,200}")
_HOST_HEADER = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::\d+)?")


@dataclass(frozen=True)
class Access:
    token: str = field(repr=False)
    shared: bool = False
    """Whether the user chose the token. Every request must then bring it."""
    hosts: frozenset[str] = frozenset()

    def is_token(self, given: str) -> bool:
        return secrets.compare_digest(given.encode(), self.token.encode())

    def answers_to(self, host_header: str) -> bool:
        """A site can point its own name at this machine, but not a bare address or localhost."""
        match = _HOST_HEADER.fullmatch(host_header.lower())
        if not match:
            return False
        host = match[1] or match[2]
        return is_loopback(host) or host in self.hosts or (self.shared and _is_address(host))


def access_for(host: str, token: str | None = None, more_hosts: Sequence[str] = ()) -> Access:
    if token is None:
        if more_hosts or not is_loopback(host):
            exposed = "--allow-host" if more_hosts else f"--host {host!r}"
            raise InputError(f"{exposed} opens your cases to others, so set NAMESAKES_TOKEN first")
        return Access(secrets.token_urlsafe(24))
    if not _TOKEN.fullmatch(token):
        raise InputError("the token must be 16 to 200 letters, digits or any of . _ ~ + / = -")
    for name in more_hosts:
        if not re.fullmatch(r"[\w.-]+", name, re.ASCII):
            raise InputError(f"--allow-host takes a name without scheme or port, not {name!r}")
    return Access(token, True, frozenset(name.lower() for name in (host, *more_hosts)))


def is_loopback(host: str) -> bool:
    return host.lower() == "localhost" or (_is_address(host) and ip_address(host).is_loopback)


def _is_address(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True
