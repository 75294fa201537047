"""Standard input as a file of the corpus, which workers can read in parts."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from namesakes.batch.store import work_folder, writing_to
from namesakes.sources.standard_input import save_standard_input

_PREFIX = "input-"


@contextmanager
def piped_file(folder: Path, private: bool) -> Iterator[Path]:
    """It lies among the working files, which every worker sees, until the run ends."""
    with ExitStack() as stack:
        with writing_to(folder):
            own = TemporaryDirectory(prefix=_PREFIX, dir=work_folder(folder, private))
            file = save_standard_input(Path(stack.enter_context(own)))
        yield file


def discard_piped(work: Path, but: Path | None) -> None:
    """What a run that was killed has left."""
    for folder in set(work.glob(f"{_PREFIX}*")) - {but and but.parent}:
        shutil.rmtree(folder, ignore_errors=True)
