"""Progress bars that appear after a delay, so that quick work neither flickers nor loads them."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from threading import Event, RLock, Thread
from typing import Any

from namesakes.portions import no_forks
from namesakes.progress import Listener

_REDRAW = 0.1
_COUNTED, _OPEN_ENDED = "{desc:<28} {bar:30} {n:,}/{total:,}", "{desc:<28} {n:,}"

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
    with no_forks:
        from tqdm import tqdm

    tqdm.set_lock(RLock())  # its own is shared between processes, and must be cleaned up
    bars: dict[str, Any] = {}
    with ExitStack() as shown:
        while not ended.is_set():
            with no_forks:
                for step, (done, total) in steps.copy().items():
                    if step not in bars:
                        form = _COUNTED if total else _OPEN_ENDED
                        bar = tqdm(desc=step, total=total, bar_format=form, leave=False)
                        bars[step] = shown.enter_context(bar)
                    bars[step].n, bars[step].total = done, max(done, total or 0)
                    bars[step].refresh()
            ended.wait(_REDRAW)
