"""Finding one person in a case. What was decided by hand stands, and settles a possible page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from namesakes.cases.case import Case
from namesakes.corrections import Correction
from namesakes.findings import Finding, Verdict
from namesakes.lookup import find_in
from namesakes.lookup.known import Known
from namesakes.people import Result

_CANNOT_LINK = ("different", "reject", "split")
_MUST_LINK = ("same", "confirm", "move", "several")


class _DecidedPair(NamedTuple):
    first: str
    second: str
    same: bool
    correction: Correction


def find_in_case(case: Case, known: Known, contacts: bool = False) -> Finding:
    result = case.result(contacts)
    pairs = list(_decided_pairs(case.history(), result))
    # `find_in` neither splits nor joins the people whom a decision touches. To settle one page
    # would then undo what the record did for the others, so that is the last resort.
    same = [(pair.first, pair.second) for pair in pairs if pair.same]
    finding = find_in(replace(result, case=None), known, same=same)
    if any(_is_overruled(pair, finding) for pair in pairs):
        finding = find_in(result, known)
    verdicts = _with_rejections(finding, [pair for pair in pairs if not pair.same])
    return replace(finding, verdicts=verdicts, case=result.case, grouping=result)


def _decided_pairs(history: Sequence[Correction], result: Result) -> Iterator[_DecidedPair]:
    """Each judged page, with the page or the person's page that it was judged against."""
    placed = {page.id for person in result.people for page in person.pages}
    for made in history:
        if made.undone or made.kind not in (*_CANNOT_LINK, *_MUST_LINK):
            continue
        page, *others = made.page_ids
        for person in made.people:
            others += [ref.id for ref in person if ref.id in placed and ref.id != page][:1]
        for other in others:
            # A page under another name is set aside, and may still be a possible one.
            if {page, other} <= placed or made.kind in _CANNOT_LINK:
                yield _DecidedPair(page, other, made.kind in _MUST_LINK, made)


def _is_overruled(pair: _DecidedPair, finding: Finding) -> bool:
    files = ({page.id for page in person.pages} for person in finding.people)
    held = [len(file & {pair.first, pair.second}) for file in files]
    return (1 in held and 2 not in held) if pair.same else 2 in held


def _with_rejections(finding: Finding, apart: Sequence[_DecidedPair]) -> tuple[Verdict, ...]:
    """A possible page that was told apart from the match is no longer left to check."""
    own = {verdict.page for verdict in finding.verdicts if verdict.verdict == "match"}
    rejected = {
        page: pair.correction
        for pair in apart
        for page, other in ((pair.first, pair.second), (pair.second, pair.first))
        if other in own
    }
    settled, rank = {}, 0
    for verdict in finding.possible:
        if made := rejected.get(verdict.page):
            reason = finding.redact(f"decided by hand: {made.text}")
            settled[verdict.page] = replace(verdict, verdict="other", reason=reason, rank=None)
        else:
            settled[verdict.page] = replace(verdict, rank=(rank := rank + 1))
    return tuple(settled.get(verdict.page, verdict) for verdict in finding.verdicts)
