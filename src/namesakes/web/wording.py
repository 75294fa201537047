"""The library's messages end with advice for the command, which is of no use in the app."""

import re

from namesakes.output.plain import printable

_ADVICE = re.compile(r"[;,] (?:and )?[^;,]*?(?<![\w-])(?:--[a-z]|`namesakes )[^;]*?(?=;|\.?$)")
_IN_THE_APP = {
    "--alias": "; if it is the same person's, add it to the name as an alias",
    "--download": "; add the file again with “Download the pages” ticked",
}


def for_the_app(message: str) -> str:
    def instead(advice: re.Match[str]) -> str:
        return next((own for option, own in _IN_THE_APP.items() if option in advice[0]), "")

    return _ADVICE.sub(instead, printable(message))
