"""The result for a person to read: who was found, and then what became of the other pages."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from namesakes.facts import PRIVATE_KEYS
from namesakes.findings import Finding
from namesakes.output.columns import terminal_width, text_table
from namesakes.output.plain import printable
from namesakes.pages import Page
from namesakes.people import Person, Result

_MAIN_FACTS = ("occupation", "affiliation", "location", "date_of_birth", "date_of_death", "school")
_VALUES_SHOWN = 3


def as_table(result: Result) -> str:
    parts = _finding(result) if isinstance(result, Finding) else _grouping(result)
    return "\n".join(filter(None, parts))


def _grouping(result: Result) -> Iterator[str]:
    things = sum(person.kind != "person" for person in result.people)
    found = _count(len(result.people) - things, "person", "people")
    found += f" and {_count(things, 'thing', 'things')}" if things else ""
    case = f" (case {result.case.name})" if result.case else ""
    yield _lines([f"{result.name}: {found} in {_count(len(result.pages), 'page', 'pages')}{case}"])
    yield _people(result)
    yield _lines(_page_notes(result))
    yield _lines(_case_notes(result))


def _finding(finding: Finding) -> Iterator[str]:
    status = finding.status.replace("_", " ")
    yield _lines([f"{finding.name}: {status}", *textwrap.wrap(finding.reason, terminal_width())])
    yield _field_checks(finding)
    yield _people(finding)
    if finding.status == "matched":
        yield _lines(_facts(finding.people[0], _MAIN_FACTS))
    # Pages with one verdict for one reason share a row.
    rows: dict[tuple[str, str], list[str]] = {}
    spellings: dict[str, str] = {}
    for verdict in (verdict for verdict in finding.ranked if not verdict.rank):
        label = " ".join([verdict.verdict.replace("_", " "), *verdict.people])
        reason = spellings.setdefault(verdict.reason.lower(), verdict.reason)
        rows.setdefault((label, reason), []).append(verdict.page)
    if rows:
        cells = [(label, _ids(ids, finding), reason) for (label, reason), ids in rows.items()]
        yield text_table(("Verdict", "Page ids", "Reason"), cells)
    yield _possible(finding)
    yield _lines(_case_notes(finding))


def _field_checks(finding: Finding) -> str:
    rows = [
        (c.field, c.known, c.outcome.replace("_", " "), c.page, c.quote or c.text)
        for c in finding.fields
    ]
    return text_table(("Field", "Known", "Check", "Page", "Quotation"), rows) if rows else ""


def _possible(finding: Finding) -> str:
    """Neighbours in the ranking that have one reason share a row."""
    rows = []
    for reason, run in groupby(finding.possible, lambda verdict: verdict.reason):
        own = list(run)
        ranks = "–".join(dict.fromkeys(str(own[end].rank) for end in (0, -1)))
        rows.append((ranks, _ids((verdict.page for verdict in own), finding), reason))
    header = ("Rank", "Possible pages", "Reason, and what would settle it")
    return text_table(header, rows, right={0}) if rows else ""


def _people(result: Result) -> str:
    rows = [_row(person, result) for person in result.people]
    return text_table(("Person", "Label", "Pages", "Page ids"), rows, right={2}) if rows else ""


def _row(person: Person, result: Result) -> tuple[str, ...]:
    label = person.label if person.kind == "person" else f"({person.kind}) {person.label}"
    clashes = [key for key, facts in person.profile.items() if any(fact.clash for fact in facts)]
    lines = [printable(label), *_facts(person, (*clashes, *sorted(PRIVATE_KEYS)))]
    pages = _ids((page.id for page in person.pages), result)
    if person.possible and not isinstance(result, Finding):  # there, the verdicts say
        pages += f" (possibly {_ids((page.id for page in person.possible), result)})"
    new = " new" if result.case and person.id in result.case.new_people else ""
    return person.id + new, "\n  ".join(lines), str(len(person.pages)), pages


def _facts(person: Person, keys: Sequence[str]) -> Iterator[str]:
    for key in keys:
        if facts := person.profile.get(key, ())[:_VALUES_SHOWN]:
            values = "; ".join(fact.value for fact in facts)
            clash = " (pages disagree)" if any(fact.clash for fact in facts) else ""
            yield printable(f"{key.replace('_', ' ')}: {values}{clash}")


def _page_notes(result: Result) -> Iterator[str]:
    notes: dict[str, list[Page]] = {}
    for aside in result.set_aside:
        notes.setdefault(f"Set aside ({aside.reason})", []).append(aside.page)
    aside_ids = {aside.page.id for aside in result.set_aside}
    for page in result.pages:
        if page.problem and page.id not in aside_ids:
            note = f"Judged by title, snippet and URL alone ({page.problem})"
            notes.setdefault(note, []).append(page)
    for note, pages in notes.items():
        yield f"{result.redact(note)}: {_ids((page.id for page in pages), result)}"


def _case_notes(result: Result) -> Iterator[str]:
    if not result.case:
        return
    if new := result.case.new_pages:
        yield f"* marks {_count(len(new), 'new page', 'new pages')}"
    if decisions := result.case.decisions:
        yield "! marks a page that was decided by hand:"
        yield from (f"  {result.redact(decision.text)}" for decision in decisions)


def _ids(page_ids: Iterable[str], result: Result) -> str:
    case = result.case
    new = set(case.new_pages if case else ())
    decided = {page for decision in case.decisions for page in decision.pages} if case else set()
    return ", ".join(printable(i) + "*" * (i in new) + "!" * (i in decided) for i in page_ids)


def _lines(lines: Iterable[str]) -> str:
    return "".join(f"{printable(line)}\n" for line in lines)


def _count(number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"
