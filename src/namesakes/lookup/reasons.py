"""The sentences and quotations in which an answer is explained."""

from collections.abc import Iterable

from namesakes.entries import Entry
from namesakes.findings import FieldCheck, FieldOutcome
from namesakes.language.sentences import listed, sentence_spans
from namesakes.lookup.checks import Check
from namesakes.lookup.fit import Fit
from namesakes.people import Result
from namesakes.privacy.marks import quoted_span
from namesakes.statements import TextSpan

_REACH = 200
_SETTLING = {
    "born": "an age",
    "died": "a date of death",
    "affiliation": "an employer",
    "school": "a school",
    "occupation": "an occupation",
    "nationality": "a nationality",
    **dict.fromkeys(("location", "origin", "birthplace"), "a town"),
}


def quoted(texts: Iterable[str], conjunction: str = "and") -> str:
    return listed([f"“{text}”" for text in dict.fromkeys(texts)], conjunction)


def what_it_says(fit: Fit) -> str:
    """As in: says “Leeds”, but “born 1979” conflicts with “1968”."""
    pairs = zip(fit.criteria, fit.checks, strict=True)
    against = [
        f"{_written(check)} conflicts with “{'not ' * known.denied}{known.text}”"
        for known, check in pairs
        if check.comparison.conflicts
    ]
    said = listed(list(dict.fromkeys(map(_written, fit.agreeing))))
    return ", but ".join(filter(None, (said and f"says {said}", listed(against))))


def _written(check: Check) -> str:
    prop = check.statement.prop if check.statement else ""
    label = {"age": "aged ", "date_of_birth": "born "}.get(prop, "")
    return f"“{label}{check.text}”"


def what_would_settle(fit: Fit) -> str:
    wanted = dict.fromkeys(_SETTLING.get(one.field, f"“{one.text}”") for one in fit.unsettled)
    return f"{listed(list(wanted)[:3], 'or')} would settle it" if wanted else ""


def field_checks(fit: Fit, result: Result) -> tuple[FieldCheck, ...]:
    found = []
    for known, check, position in zip(fit.criteria, fit.checks, fit.entries, strict=True):
        text = result.redact(f"{'not ' * known.denied}{known.text}")
        if position is None:
            found.append(FieldCheck(known.field, text, "not_stated"))
            continue
        entry = result.entries[position]
        quote = result.redact.on(entry.page)(_quote(check, entry, result.redact.redacts))
        said = result.redact(check.text)
        outcome: FieldOutcome = "agrees" if check.comparison.agrees else "conflicts"
        found.append(FieldCheck(known.field, text, outcome, said, quote, entry.page.id))
    return tuple(found)


def _quote(check: Check, entry: Entry, redacted: bool) -> str:
    if check.statement and check.statement.quote:
        return (redacted and check.statement.redacted_quote) or check.statement.quote
    return quoted_span(entry, _sentence_of(check, entry), redacted) if check.span else check.text


def _sentence_of(check: Check, entry: Entry) -> TextSpan:
    assert check.span
    field, start, end = check.span
    text, (first, last) = getattr(entry.page, field), entry.bounds(field)
    spans = sentence_spans(text, max(first, start - _REACH), min(last, end + _REACH))
    return TextSpan(field, *next((s for s in spans if s[1] > start), (start, end)))
