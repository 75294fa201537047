"""How the program names itself to sites and in archives."""

import os
from importlib.metadata import version

from namesakes.errors import InputError

ROBOT_NAME = "namesakes"
CONTACT_VARIABLE = "NAMESAKES_CONTACT"


def product() -> str:
    return f"{ROBOT_NAME}/{version('namesakes')}"


def user_agent() -> str:
    contact = os.environ.get(CONTACT_VARIABLE, "").strip()
    if not (contact.isascii() and contact.isprintable()):
        raise InputError(f"{CONTACT_VARIABLE} must be an e-mail address or URL, in plain ASCII")
    return f"{product()} ({contact or 'a bot that groups search results by person'})"
