"""A case's corrections, additions and removals, as the one list that the History screen shows."""

from dataclasses import dataclass
from operator import itemgetter

from namesakes.cases import Case, PageChange
from namesakes.corrections import Correction


@dataclass(frozen=True)
class Step:
    noun: str
    """With the number, what the analyst calls it."""
    number: int
    text: str
    time: str
    undone: str
    page_ids: tuple[str, ...]
    """Those that the analyst chose."""
    person_ids: tuple[str, ...] = ()
    note: str = ""

    @property
    def is_decision(self) -> bool:
        return self.noun == "decision"

    @property
    def handle(self) -> dict[str, object]:
        """What the scripts know it by. The time tells it from a step of a deleted case."""
        return {"pages": not self.is_decision, "number": self.number, "time": self.time}


def timeline(case: Case) -> list[Step]:
    steps = [(made.number, _decision(made)) for made in case.history()]
    steps += [(made.after, _change(made)) for made in case.page_history()]
    return [step for _, step in sorted(steps, key=itemgetter(0))]


def _decision(made: Correction) -> Step:
    people = tuple(filter(None, made.person_ids))
    return Step(
        "decision",
        made.number,
        made.text,
        made.time,
        made.undone,
        made.chosen_ids,
        people,
        made.note,
    )


def _change(made: PageChange) -> Step:
    noun = "addition" if made.kind == "add" else "removal"
    return Step(noun, made.number, made.text, made.time, made.undone, made.page_ids)
