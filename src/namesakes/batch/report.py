"""How a batch went, name by name."""

import csv
import io
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from namesakes.atomic import replacing
from namesakes.batch.tally import Tally
from namesakes.output.csv import inert

REPORT_FILE = "batch-report.csv"


@dataclass(frozen=True, slots=True)
class Outcome:
    name: str
    status: Literal["done", "kept", "failed"]
    """A result that is "kept" is from an earlier run with the same settings and sources."""
    file: Path | None = None
    pages: int | None = None
    people: int | None = None
    error: str = ""


@dataclass(frozen=True)
class BatchReport:
    outcomes: tuple[Outcome, ...] = field(repr=False)
    """One for each distinct name, in the order given."""
    corpus: Tally | None
    """What the scan of the shared corpus read, and could not."""

    @property
    def failed(self) -> tuple[Outcome, ...]:
        return tuple(outcome for outcome in self.outcomes if outcome.status == "failed")

    def save(self, folder: Path) -> None:
        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_ALL)
        writer.writerow(("name", "status", "file", "pages", "people", "error"))
        writer.writerows(
            (inert(o.name), o.status, o.file and o.file.name, o.pages, o.people, inert(o.error))
            for o in self.outcomes
        )
        with replacing(folder / REPORT_FILE) as file:
            # Without the mark, Excel reads a legacy encoding.
            file.write(text.getvalue().encode("utf-8-sig", "backslashreplace"))
