"""Text from a page, with the name and the evidence marked. Everything else is escaped."""

from collections.abc import Collection, Iterable, Sequence

from markupsafe import Markup

from namesakes.entries import Entry, Mention
from namesakes.language.words import WORD, fold
from namesakes.output.plain import printable_lines
from namesakes.privacy.marks import marked_span
from namesakes.redaction import Redaction
from namesakes.statements import TextSpan

_BEFORE, _AFTER = 70, 190
_CONTEXT = 300
"""Redaction reads this much more on each side, so that no address or number is cut in two."""
_ENOUGH = 40
"""Where less than this follows the name on its line, the next lines are shown too."""
_MENTIONS_TRIED = 12


def shown(text: str, redact: Redaction) -> str:
    """Invisible characters go first, as one inside an address would hide it from redaction."""
    return redact(printable_lines(text))


def reshown(text: str, redact: Redaction) -> str:
    """For a label or fact, which comes redacted. Out of its context, a second pass would err."""
    return text if text.isprintable() else shown(text, redact)


def name_forms(entries: Iterable[Entry]) -> list[str]:
    """The name as these entries write it, the longest form first."""
    forms = {m.written for entry in entries for m in entry.mentions if m.field != "url"}
    return sorted({" ".join(form.split()) for form in forms} - {""}, key=lambda f: (-len(f), f))


def marked(text: str, forms: Sequence[str], evidence: Collection[str] = ()) -> Markup:
    """`evidence` holds folded words."""
    pieces, done = [], 0
    for start, end in _spans(text, forms):
        pieces.append(_with_evidence(text[done:start], evidence))
        pieces.append(Markup('<mark class="name">{}</mark>').format(text[start:end]))
        done = end
    return Markup().join([*pieces, _with_evidence(text[done:], evidence)])


def _spans(text: str, forms: Sequence[str]) -> list[tuple[int, int]]:
    # One pattern for each page would cost more to compile than the page costs to render.
    spans: dict[int, int] = {}
    for form in forms:
        start = text.find(form)
        while start >= 0:
            end = start + len(form)
            if not _glued(text, start) and not _glued(text, end):
                spans.setdefault(start, end)
            start = text.find(form, end)
    apart: list[tuple[int, int]] = []
    for start, end in sorted(spans.items()):
        if not apart or start >= apart[-1][1]:
            apart.append((start, end))
    return apart


def _glued(text: str, position: int) -> bool:
    """Whether this is the inside of a word, in a script that puts spaces between words."""
    pair = text[max(position - 1, 0) : position + 1]
    return len(pair) == 2 and all(char.islower() or char.isupper() for char in pair)


def _with_evidence(text: str, evidence: Collection[str]) -> Markup:
    runs: list[tuple[int, int]] = []
    for word in WORD.finditer(text) if evidence else ():
        if fold(word[0]) in evidence:
            joins = runs and text[runs[-1][1] : word.start()] == " "
            runs.append((runs.pop()[0] if joins else word.start(), word.end()))
    pieces, done = [], 0
    for start, end in runs:
        pieces += [text[done:start], Markup("<mark>{}</mark>").format(text[start:end])]
        done = end
    return Markup().join([*pieces, text[done:]])


def excerpt(entry: Entry, redact: Redaction, evidence: Collection[str] = ()) -> Markup:
    """A line or two around the mention that says most."""
    redact = redact.on(entry.page)
    mentions = [m for m in entry.mentions if m.field in ("text", "snippet")]
    if not mentions:
        return marked(_cut(shown(entry.page.snippet, redact), 0, 0), (), evidence)
    mention = max(mentions[:_MENTIONS_TRIED], key=lambda m: (not m.weak, _prose_after(entry, m)))
    text: str = getattr(entry.page, mention.field)
    ((_, start, end),) = entry.windows([mention], _BEFORE + _CONTEXT, _AFTER + _CONTEXT)
    start = max(start, text.rfind("\n", start, mention.start) + 1)
    if (line_end := text.find("\n", mention.end, end)) >= mention.end + _ENOUGH:
        end = line_end
    window = marked_span(entry, TextSpan(mention.field, start, end), redact.redacts)
    window = shown(window, redact).replace("\n", " · ")
    if window.startswith(f"{mention.written} · {mention.written}"):  # a heading, then the text
        window = window.partition(" · ")[2]
    forms = name_forms([entry])
    spans = _spans(window, forms) or [(0, 0)]
    nearest = min(spans, key=lambda span: abs(span[0] - (mention.start - start)))
    return marked(_cut(window, *nearest), forms, evidence)


def _prose_after(entry: Entry, mention: Mention) -> int:
    """How much of its line follows the mention, in steps so coarse that the first good one wins."""
    text: str = getattr(entry.page, mention.field)
    line = text[mention.end : mention.end + 2 * _ENOUGH].partition("\n")[0]
    return len(line) // _ENOUGH - (mention.field == "snippet")


def _cut(text: str, start: int, end: int) -> str:
    before, after = text[:start], text[end:]
    if len(before) > _BEFORE:
        before = "…" + before[-_BEFORE:].split(" ", 1)[-1]
    if len(after) > _AFTER:
        after = after[:_AFTER].rsplit(" ", 1)[0].rstrip(" ·") + "…"
    return before + text[start:end] + after
