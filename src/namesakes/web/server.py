"""Runs the app on uvicorn."""

import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from os import strerror

import uvicorn

from namesakes.errors import InputError
from namesakes.web.access import Access
from namesakes.web.app import create_app
from namesakes.web.workspace import Workspace

_LAST_PORT = 65535


def serve_until_stopped(
    host: str, port: int, access: Access, workspace: Workspace, announce: Callable[[str], None]
) -> None:
    config = uvicorn.Config(
        create_app(access, workspace),
        log_level="warning",
        # Addresses hold names, and the first holds the token.
        access_log=False,
        # The guard trusts the client's address, so no header may replace it.
        proxy_headers=False,
        server_header=False,
        ws="none",
        timeout_graceful_shutdown=3,
    )
    # uvicorn raises the signal again once it has stopped, which would skip the clean-up of uploads.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with _listening(host, port) as listener, suppress(KeyboardInterrupt):
        announce(f"The review app is at {_link(listener, access)}")
        announce("Press Ctrl+C to stop it.")
        uvicorn.Server(config).run([listener])


def _listening(host: str, port: int) -> socket.socket:
    if not 0 <= port <= _LAST_PORT:
        raise InputError(f"port must be from 0 to {_LAST_PORT}, not {port}")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        cause = strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise InputError(
            f"cannot listen on {host}, port {port}: {cause}; choose another --port or --host"
        ) from error
    # asyncio sets this only on sockets of its own making; without it, each reply waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _link(listener: socket.socket, access: Access) -> str:
    """A token that the user chose is not repeated, as this line may go to a log."""
    address, port = listener.getsockname()[:2]
    address = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
    host = f"[{address}]" if ":" in address else address
    return f"http://{host}:{port}/" + ("" if access.shared else f"?token={access.token}")
