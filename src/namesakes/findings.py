"""The result of looking for one person."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from html import escape
from typing import Any, Literal, get_args

from namesakes.errors import InputError
from namesakes.people import Explanation, Result

Status = Literal["matched", "ambiguous", "not_found"]

VerdictKind = Literal["match", "candidate", "possible", "other", "set_aside"]
FieldOutcome = Literal["agrees", "conflicts", "not_stated"]
_SHORTEST_CUT = 40


@dataclass(frozen=True)
class FieldCheck:
    """What a page, or a person's pages, say of one known thing."""

    field: str
    """The record's field. For known text, the field that a part was read as, or `words`."""
    known: str
    outcome: FieldOutcome
    text: str = ""
    """The value as the page wrote it."""
    quote: str = ""
    page: str = ""


@dataclass(frozen=True)
class Verdict:
    page: str
    verdict: VerdictKind
    reason: str
    people: tuple[str, ...] = ()
    """The candidates who have this page. A list page may have several."""
    fields: tuple[FieldCheck, ...] = ()
    rank: int | None = None
    """For a `possible` page, its place among those: 1 is the likeliest."""


@dataclass(frozen=True)
class Passage:
    page: str
    source: str
    """Where a reader finds it: the page's URL, or else its title."""
    text: str
    place: int
    """Puts the passages of one page in reading order."""


@dataclass(frozen=True, kw_only=True)
class Finding(Result):
    """Its `people` are only the candidates, best first."""

    known: str
    status: Status
    reason: str
    """In a sentence, why. If it is ambiguous, this gives the fact that parts the candidates."""
    verdicts: tuple[Verdict, ...] = field(repr=False)
    """One for every page."""
    fields: tuple[FieldCheck, ...] = field(default=(), repr=False)
    """What the first candidate's pages say of each known thing."""
    parted_by: Mapping[str, str] = field(default_factory=dict, hash=False)
    """If it is ambiguous, for each candidate's id, something that only their pages say."""
    passages: Mapping[str, tuple[Passage, ...]] = field(repr=False, hash=False)
    """For each candidate's id, what the pages say of them, the most telling first."""
    grouping: Result = field(repr=False, compare=False)
    """Everyone, as the method grouped them before the known thing had its say."""

    @property
    def hits(self) -> list[Any]:
        """The caller's own objects that are about the match, in their order. Empty without one."""
        return self.people[0].hits if self.status == "matched" else []

    @property
    def positions(self) -> list[int]:
        return self.people[0].positions if self.status == "matched" else []

    @property
    def possible(self) -> list[Verdict]:
        """The pages left to check, the likeliest first."""
        return sorted((v for v in self.verdicts if v.rank), key=lambda verdict: verdict.rank or 0)

    @property
    def ranked(self) -> list[Verdict]:
        """Every verdict: the match's pages first, and the possible ones by their rank."""
        order = get_args(VerdictKind)
        return sorted(self.verdicts, key=lambda v: (order.index(v.verdict), v.rank or 0))

    def context(self, max_chars: int = 4000, person: str | None = None) -> str:
        """Cited passages about the match alone, in at most `max_chars` characters.

        Without a match it is empty, unless `person` gives the id of one of the candidates.
        """
        if not isinstance(max_chars, int) or max_chars < 0:
            raise InputError(f"max_chars must be a whole number, 0 or more, not {max_chars!r}")
        if person is not None and person not in self.passages:
            raise InputError(f"no candidate has the id {person!r}")
        if person is None and self.status != "matched":
            return ""
        return _fitted(self.passages[person or self.people[0].id], max_chars)

    def explain(self, first: str, second: str) -> Explanation:
        """As the method explains it, and then what the known thing changed."""
        method = self.grouping.explain(first, second)
        pair = [v for v in self.verdicts if v.page in (str(first), str(second))]
        if len(pair) < 2 or not (pair[0].people or pair[1].people):
            return method
        together = not set(pair[0].people).isdisjoint(pair[1].people)
        if together == method.same_person:
            return method
        reasons = " ".join(f"Page {verdict.page}: {verdict.reason}." for verdict in pair)
        verdict = f"What is known {'joins' if together else 'parts'} them. {reasons}"
        return replace(
            method, same_person=together, verdict=f"{verdict} Without it: {method.verdict}"
        )

    def to_dict(self) -> dict[str, Any]:
        verdicts = [
            vars(v) | {"people": list(v.people), "fields": [vars(one).copy() for one in v.fields]}
            for v in self.verdicts
        ]
        return {
            "name": self.name,
            "known": self.known,
            "status": self.status,
            "reason": self.reason,
            "fields": list(map(asdict, self.fields)),
            "parted_by": dict(self.parted_by),
            **super().to_dict(),
            "verdicts": verdicts,
            "possible": [verdict.page for verdict in self.possible],
        }

    def _repr_html_(self) -> str:
        answer = escape(f"{self.status.replace('_', ' ').capitalize()}. {self.reason}")
        table = super()._repr_html_() if self.people else ""
        return f'<p class="tex2jax_ignore mathjax_ignore">{answer}</p>{table}'


def _fitted(passages: tuple[Passage, ...], room: int) -> str:
    """A paragraph for each page: its id in brackets and its source, then its passages."""
    paragraphs: dict[str, list[tuple[int, str]]] = {}
    left = room + len("\n\n")
    for passage in passages:
        head = "" if passage.page in paragraphs else f"\n\n[{passage.page}] {passage.source}"
        head, line = head.rstrip(), f"\n- {passage.text}"
        space = left - len(head)
        if not paragraphs and len(line) > space >= _SHORTEST_CUT:
            # The first passage says who this is, so a part of it is worth more than any other.
            cut = line.rfind(" ", _SHORTEST_CUT // 2, space)
            line = f"{line[: cut if cut > 0 else space - 1]}…"
        if len(line) <= space:
            paragraphs.setdefault(passage.page, [(-1, head)]).append((passage.place, line))
            left = space - len(line)
    return "".join(line for own in paragraphs.values() for _, line in sorted(own)).lstrip("\n")
