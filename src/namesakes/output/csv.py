"""One row for each page of each person, then one for each page that no one has."""

import csv
import io
from collections.abc import Callable

from namesakes.facts import PRIVATE_KEYS
from namesakes.findings import Finding
from namesakes.output.plain import printable
from namesakes.pages import Page
from namesakes.people import CaseNotes, Person, Result

Columns = dict[str, Callable[[Person, Page], str]]

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
_MAIN_FACTS = (
    "occupation",
    "affiliation",
    "location",
    "date_of_birth",
    "birthplace",
    "date_of_death",
    "nationality",
    "school",
    "website",
)
_VALUES_IN_CELL = 3
_NO_ONE = Person("", "", ())


def as_csv(result: Result) -> str:
    columns = _page_columns(result)
    if isinstance(result, Finding):
        columns |= _finding_columns(result)
    if result.case:
        columns |= _case_columns(result.case, result)
    columns |= _fact_columns(result)
    rows = [(person, page) for person in result.people for page in person.pages]
    placed = {page.id for _, page in rows}
    rows += [(_NO_ONE, page) for page in result.pages if page.id not in placed]
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_ALL)
    writer.writerow(columns)
    writer.writerows([inert(cell(*row)) for cell in columns.values()] for row in rows)
    return text.getvalue()


def _page_columns(result: Result) -> Columns:
    aside = {aside.page.id: aside.reason for aside in result.set_aside}
    return {
        "person": lambda person, _: person.id,
        "kind": lambda person, _: person.kind if person.id else "",
        "label": lambda person, _: person.label,
        "page": lambda _, page: page.id,
        "url": lambda _, page: result.redact(page.url),
        "title": lambda _, page: result.redact.on(page)(page.title),
        "set_aside": lambda _, page: result.redact(aside.get(page.id, "")),
    }


def _finding_columns(finding: Finding) -> Columns:
    verdicts = {verdict.page: verdict for verdict in finding.verdicts}
    return {
        "status": lambda *_: finding.status,
        "verdict": lambda _, page: verdicts[page.id].verdict,
        "reason": lambda _, page: verdicts[page.id].reason,
        "parted_by": lambda person, _: finding.parted_by.get(person.id, ""),
    }


def _case_columns(case: CaseNotes, result: Result) -> Columns:
    new_people, new_pages = set(case.new_people), set(case.new_pages)
    decided: dict[str, list[str]] = {}
    for decision in case.decisions:
        note = f" Note: {result.redact(decision.note)}" if decision.note else ""
        for page_id in decision.pages:
            decided.setdefault(page_id, []).append(result.redact(decision.text) + note)
    return {
        "new_person": lambda person, _: "yes" if person.id in new_people else "",
        "new_page": lambda _, page: "yes" if page.id in new_pages else "",
        "decisions": lambda _, page: "; ".join(decided.get(page.id, ())),
    }


def _fact_columns(result: Result) -> Columns:
    """Profiles hold contact details only if they were asked for."""

    def column(key: str) -> Callable[[Person, Page], str]:
        return lambda person, _: _facts(person, key)

    contacts = (
        key for key in sorted(PRIVATE_KEYS) if any(p.profile.get(key) for p in result.people)
    )
    return {key: column(key) for key in (*_MAIN_FACTS, *contacts)}


def _facts(person: Person, key: str) -> str:
    facts = person.profile.get(key, ())[:_VALUES_IN_CELL]
    return "; ".join(fact.value + (" (clash)" if fact.clash else "") for fact in facts)


def inert(cell: str) -> str:
    """A leading apostrophe stops a spreadsheet from running the cell as a formula."""
    cell = printable(cell)
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_STARTS) else cell
