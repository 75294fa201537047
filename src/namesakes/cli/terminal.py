"""Writing to the user: results, messages and the progress bar."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from namesakes.errors import InputError
from namesakes.progress import reporting_to


def warn(message: str) -> None:
    """One line on stderr. File names may hold control codes, which are shown escaped."""
    line = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in message)
    print(f"namesakes: {line}", file=sys.stderr)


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
        sys.stdout.buffer.write(text.encode())
        sys.stdout.buffer.flush()
        return
    # Without the mark, Excel reads a CSV file in a legacy encoding.
    encoding = "utf-8-sig" if output.suffix.lower() == ".csv" else "utf-8"
    try:
        output.write_bytes(text.encode(encoding))
    except OSError as error:
        raise InputError(f"cannot write {output}: {error.strerror}") from error


@contextmanager
def progress_bar() -> Iterator[None]:
    """One bar for each step, shown only on a terminal and gone when the work ends."""
    if not sys.stderr.isatty():
        yield
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskID

    columns = ("{task.description}", BarColumn(), MofNCompleteColumn())
    bars = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    tasks: dict[str, TaskID] = {}

    def show(step: str, done: int, total: int | None) -> None:
        if step not in tasks:
            tasks[step] = bars.add_task(step, total=total)
        bars.update(tasks[step], completed=done, total=total)

    with bars, reporting_to(show):
        yield
