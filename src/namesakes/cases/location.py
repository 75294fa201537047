"""Where cases are kept. A case's name becomes a file name that is safe on every system."""

import os
import re
import unicodedata
from pathlib import Path
from urllib.parse import quote, unquote

from namesakes.errors import InputError
from namesakes.typed_text import is_legible, one_line

HOME_VARIABLE = "NAMESAKES_HOME"
_ENDING = ".sqlite"
_MOST_BYTES = 200
_ESCAPED = re.compile(r"[^\w-]|^(?=(?:con|prn|aux|nul|com\d|lpt\d)$).")


def cases_folder() -> Path:
    if not (home := os.environ.get(HOME_VARIABLE)):
        from platformdirs import user_data_dir

        home = user_data_dir("namesakes", appauthor=False)
    return Path(home).expanduser().absolute() / "cases"


def tidy(case: str) -> str:
    return unicodedata.normalize("NFC", one_line(case))


def file_of(case: str) -> Path:
    """Letter case is ignored, as some file systems ignore it."""
    case = tidy(case)
    if not is_legible(case):
        raise InputError("a case's name must be printable text, and not blank")
    if case.startswith(".") or "/" in case or "\\" in case:
        raise InputError(f"a case has a name, not a path: {case!r} has a slash or a leading dot")
    stem = _ESCAPED.sub(_escape, tidy(case.casefold()))
    if len(stem.encode()) > _MOST_BYTES:
        raise InputError(f"the case's name is too long: {case[:30]!r}…")
    return cases_folder() / f"{stem}{_ENDING}"


def case_of(file: Path) -> str:
    return unquote(file.name.removesuffix(_ENDING))


def case_files() -> list[Path]:
    return sorted(cases_folder().glob(f"[!.]*{_ENDING}"))


def _escape(match: re.Match[str]) -> str:
    char = match[0]
    return f"%{ord(char):02X}" if char.isascii() else quote(char)
