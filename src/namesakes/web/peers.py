"""Whose process is at the other end of a loopback connection. Only Linux says; see proc(5)."""

import os
import struct
from ipaddress import ip_address
from pathlib import Path

Address = tuple[str, int]

# A closed socket lingers in the table as root's, whoever opened it.
_ESTABLISHED = "01"


def is_own_connection(client: Address | None, server: Address | None) -> bool:
    if client is None or server is None:
        return False
    try:
        wanted = [_as_listed(client), _as_listed(server), _ESTABLISHED]
        with Path("/proc/net/tcp6" if ":" in client[0] else "/proc/net/tcp").open() as table:
            rows = (line.split() for line in table if wanted[0] in line)
            return any(row[1:4] == wanted and int(row[7]) == os.geteuid() for row in rows)
    except (OSError, ValueError):
        return False


def _as_listed(address: Address) -> str:
    """In hexadecimal, as 32-bit words in this machine's byte order."""
    words = struct.iter_unpack("=I", ip_address(address[0]).packed)
    return "".join(f"{word:08X}" for (word,) in words) + f":{address[1]:04X}"
