"""What a scan read, and what it could not."""

import json
from collections import Counter
from dataclasses import dataclass, field
from typing import Self

_MOST_GUESSES = 20


@dataclass
class Tally:
    pages: int = 0
    unreadable: Counter[str] = field(default_factory=Counter)
    """Pages by the reason. Each was still searched by its title, snippet and URL."""
    examples: dict[str, str] = field(default_factory=dict)
    """Where to find one page for each reason."""
    damaged: list[str] = field(default_factory=list)
    """The files that could not be read to their end, each with the cause."""
    guesses: list[str] = field(default_factory=list)
    """The first warnings that a file's encoding was guessed."""

    def note_guess(self, warning: str) -> None:
        if len(self.guesses) < _MOST_GUESSES and warning not in self.guesses:
            self.guesses.append(warning)

    def count(self, problem: str, place: str) -> None:
        self.pages += 1
        if problem:
            self.unreadable[problem] += 1
            self.examples.setdefault(problem, place)

    def add(self, other: "Tally") -> None:
        self.pages += other.pages
        self.unreadable += other.unreadable
        self.examples = other.examples | self.examples
        self.damaged += other.damaged
        for warning in other.guesses:
            self.note_guess(warning)

    def as_json(self) -> str:
        return json.dumps(vars(self))

    @classmethod
    def from_json(cls, text: str) -> Self:
        values = json.loads(text)
        return cls(**values | {"unreadable": Counter(values["unreadable"])})
