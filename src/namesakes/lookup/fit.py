"""How well a group of entries fits what is known, all told."""

from collections.abc import Sequence
from typing import NamedTuple

from namesakes.lookup.checks import Check
from namesakes.lookup.criteria import Criterion
from namesakes.statements import DISTANT, LIKELY, NEARBY

ENOUGH = 0.7
"""The score at which a fit is a match: an employer, or a town with an occupation or a birth."""
_CONFLICT_COST = 0.3


class Fit(NamedTuple):
    criteria: Sequence[Criterion]
    checks: list[Check]
    """For each criterion, the entries' most telling check."""
    entries: list[int | None]
    """The entry that each is from."""

    @property
    def agreeing(self) -> list[Check]:
        return [check for check in self.checks if check.comparison.agrees]

    @property
    def conflicting(self) -> list[Check]:
        return [check for check in self.checks if check.comparison.conflicts]

    @property
    def unsettled(self) -> list[Criterion]:
        """What the entries do not say in full."""
        pairs = zip(self.criteria, self.checks, strict=True)
        return [one for one, c in pairs if not (c.in_full or one.denied or c.comparison.conflicts)]

    @property
    def score(self) -> float:
        return sum(check.support for check in self.checks) - _CONFLICT_COST * len(self.conflicting)

    @property
    def is_ruled_out(self) -> bool:
        return any(check.rules_out for check in self.checks)

    @property
    def is_specific(self) -> bool:
        """Whether it reaches `ENOUGH`, and by more than a trade that many namesakes may share."""
        specific = any(check.is_specific for check in self.agreeing)
        return self.score >= ENOUGH and specific and not self.is_ruled_out

    @property
    def tells_of_another(self) -> bool:
        """Whether a conflict is more than another employer, or another role at the known one."""
        employed = any(check.field == "affiliation" for check in self.agreeing)
        excused = ("affiliation", "occupation") if employed else ("affiliation",)
        return any(check.field not in excused for check in self.conflicting)

    @property
    def is_another_life(self) -> bool:
        """Anyone may change their job or move, but another job in another place is a stranger's."""
        fields = {check.field for check in self.conflicting}
        moved = fields & {"location", "origin", "birthplace", "nationality"}
        return bool(moved and fields - moved) and self.score < 0

    @property
    def is_match(self) -> bool:
        """Where little is known, to agree with all of it will do, unless that is a nationality."""
        telling = any(check.field != "nationality" for check in self.agreeing)
        complete = telling and not (self.unsettled or self.conflicting)
        return self.is_specific or (complete and self.firmness >= DISTANT)

    @property
    def is_partial(self) -> bool:
        """Whether something agrees, and all that is missing is merely not stated."""
        said = any(check.in_full and check.confidence >= NEARBY for check in self.agreeing)
        return said and not self.conflicting

    @property
    def firmness(self) -> float:
        return min((check.confidence for check in self.agreeing), default=0.0)


def fit_of(
    criteria: Sequence[Criterion], checks: Sequence[Sequence[Check]], group: Sequence[int]
) -> Fit:
    # A dentist in Texas does not put the boxer there.
    doubted = {n for n in group if group[1:] and _is_doubtful(Fit(criteria, list(checks[n]), []))}
    chosen = [
        _most_telling({n: checks[n][column] for n in group}, doubted)
        for column in range(len(criteria))
    ]
    found = [Check() if n is None else checks[n][column] for column, n in enumerate(chosen)]
    return Fit(criteria, found, chosen)


def _is_doubtful(own: Fit) -> bool:
    return own.tells_of_another and not own.is_specific


def _most_telling(checks: dict[int, Check], doubted: set[int]) -> int | None:
    """An agreement outweighs other pages' conflicts, unless it is one page's passing word."""
    agreeing = [n for n, check in checks.items() if check.comparison.agrees and n not in doubted]
    conflicting = [n for n, check in checks.items() if check.comparison.conflicts]
    best = max(agreeing, key=lambda n: (checks[n].in_full, checks[n].support), default=None)
    full = [checks[n].confidence for n in agreeing if checks[n].in_full]
    if not conflicting or max(full, default=0) >= LIKELY or len(full) > 1:
        return best
    if full and best is not None and checks[best].field in ("affiliation", "school"):
        return best
    return max(conflicting, key=lambda n: checks[n].rules_out)
