"""Writing to the user: results, messages and the progress bar."""

import os
import shutil
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from errno import EDQUOT, EFBIG, ENOSPC
from pathlib import Path
from stat import S_ISREG
from typing import Any

from namesakes.atomic import replacing
from namesakes.errors import GuessedEncoding, InputError
from namesakes.progress import reporting_to

_PATIENCE = 0.7
"""Seconds before any bar is drawn."""


def warn(message: str) -> None:
    """One line on stderr. File names may hold control codes, which are shown escaped."""
    line = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in message)
    bars = getattr(sys.modules.get("tqdm"), "tqdm", None)  # it clears them, and draws them again
    (bars.write if bars else print)(f"namesakes: {line}", file=sys.stderr)


def show_warning(message: str) -> None:
    warn(f"warning: {message}")


@contextmanager
def guesses_shown() -> Iterator[None]:
    """Python would show our warning with a line of our source."""
    usual = warnings.showwarning

    def show(message: Warning | str, category: type[Warning], *place: Any, **more: Any) -> None:
        if category is GuessedEncoding:
            show_warning(str(message))
        else:
            usual(message, category, *place, **more)

    with warnings.catch_warnings(action="always", category=GuessedEncoding):
        warnings.showwarning = show
        yield


def check_writable(output: Path | None) -> None:
    """Refuses a hopeless `-o` before the work is done."""
    if output and (output.is_dir() or not output.parent.is_dir()):
        cause = "is a folder" if output.is_dir() else "its folder does not exist"
        raise InputError(f"cannot write {output}: {cause}")
    if output and output.suffix == ".sqlite" and output.exists():
        raise InputError(f"cannot write {output}: it is a database, such as cases are kept in")


def emit(text: str, output: Path | None) -> None:
    """Always UTF-8, whatever the locale."""
    if output is None:
        try:
            sys.stdout.buffer.write(text.encode())
            sys.stdout.buffer.flush()
        except OSError as error:
            if error.errno == ENOSPC:
                raise InputError("cannot write the output: the disk is full") from error
            raise
        return
    # Without the mark, Excel reads a CSV file in a legacy encoding.
    encoding = "utf-8-sig" if output.suffix.lower() == ".csv" else "utf-8"
    try:
        _write(output, text.encode(encoding))
    except OSError as error:
        raise InputError(f"cannot write {output}: {error.strerror}") from error


def _write(output: Path, data: bytes) -> None:
    """An earlier file outlasts a full disk, wherever its like can be put in its place."""
    earlier = output.lstat() if os.path.lexists(output) else None
    # A symbolic link may lead to an open stream, as /dev/stdout does.
    plain = earlier and S_ISREG(earlier.st_mode) and earlier.st_nlink == 1
    if not earlier or (plain and os.access(output, os.W_OK)):
        try:
            with replacing(output, durable=False) as file:
                if earlier and sys.platform != "win32":
                    os.fchown(file.fileno(), earlier.st_uid, earlier.st_gid)
                    shutil.copystat(output, file.name)  # with its access control list
                file.write(data)
            return
        except OSError as error:
            # The others come of a folder or an owner that is not ours, or a file mounted by itself.
            if error.errno in (ENOSPC, EDQUOT, EFBIG):
                raise
    output.write_bytes(data)


@contextmanager
def progress_bar() -> Iterator[None]:
    """One bar for each step, on a terminal and if the work takes a while, and gone at its end."""
    if not sys.stderr.isatty():
        yield
        return
    from namesakes.cli.bars import bars_after

    with bars_after(_PATIENCE) as show, reporting_to(show):
        yield
