"""Writing a file so that a reader finds the earlier one or the whole new one, never a part."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

PARTIAL_FILES = ".namesakes-*.part"
"""What a killed process may leave beside its target."""


@contextmanager
def replacing(path: Path, *, durable: bool = True, private: bool = False) -> Iterator[BinaryIO]:
    """A file that takes the place of `path`, or of what it links to, if the block ends well.

    A `durable` file is on the disk before that, and so is whole after a power cut too.
    Only its owner can read a `private` one.
    """
    target = path.resolve() if path.is_symlink() else path
    # Not by process id: machines may share a folder.
    partial = target.with_name(PARTIAL_FILES.replace("*", os.urandom(8).hex()))
    try:
        partial.touch(0o600 if private else 0o666, exist_ok=False)
        with partial.open("wb") as file:
            yield file
            if durable:
                file.flush()
                os.fsync(file.fileno())
        partial.replace(target)
    except BaseException:
        partial.unlink(missing_ok=True)
        raise
