"""Progress bars that appear after a delay, so that quick work neither flickers nor loads them."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

from namesakes.progress import Listener

_REDRAW = 0.1

_Steps = dict[str, tuple[int, int | None]]
"""For each step, the items done and their total."""


@contextmanager
def bars_after(seconds: float) -> Iterator[Listener]:
    steps: _Steps = {}
    ended = Event()
    drawing = Thread(target=_draw, args=(steps, ended, seconds))
    drawing.start()
    try:
        yield lambda step, done, total: steps.update({step: (done, total)})
    finally:
        ended.set()
        drawing.join()


def _draw(steps: _Steps, ended: Event, delay: float) -> None:
    if ended.wait(delay):
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskID

    columns = ("{task.description}", BarColumn(), MofNCompleteColumn())
    tasks: dict[str, TaskID] = {}
    console = Console(stderr=True)
    with Progress(
        *columns, console=console, auto_refresh=False, transient=True, redirect_stdout=False
    ) as bars:
        while not ended.is_set():
            for step, (done, total) in steps.copy().items():
                if step not in tasks:
                    tasks[step] = bars.add_task(step, total=total)
                bars.update(tasks[step], completed=done, total=total)
            bars.refresh()
            ended.wait(_REDRAW)
