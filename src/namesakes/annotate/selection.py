"""Chooses what to read. Only the text near mentions is tagged, which keeps annotation cheap."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from namesakes.annotate.bearer import Bearer
from namesakes.annotate.rules.proper_names import may_state
from namesakes.annotate.rules.prose import ELLIPTIC, PRONOUN
from namesakes.annotate.segments import Segment
from namesakes.entries import Entry, Mention
from namesakes.language.lexicon import word_list
from namesakes.language.sentences import Span, sentence_spans
from namesakes.language.vocabulary import AWARDS, ORGANISATIONS
from namesakes.language.words import words
from namesakes.pages import Block
from namesakes.statements import Field

_MOST_MENTIONS, _MOST_LATER_MENTIONS = 24, 100
_MOST_CHARACTERS, _MOST_OF_OWN_PAGE = 2000, 3500
_LONGEST_SENTENCE = 600
_GREETING = 600
_BEFORE, _AFTER = 250, 2500
_NEXT_WORD = re.compile(r" ([A-Z]\w+)")
_NOT_THE_BEARER = tuple(
    f"{word} " for word in (*"Mrs. Mrs the The Fort Lake St. USS SS infant baby Baby".split(), " a")
)
_NUMBERED = re.compile(r"[A-Za-z]\d\d? $")
_CALLED = re.compile(
    r"(?:^|(?<=[.,\n] )|(?<=\n))([A-Z]\w+)(?=, aged | (?:is|was|has|had|[a-z]+ed)\b)"
)
_INTRODUCED = re.compile(r"(?<!: )\b(?:I['’]m|I am|name is) (\w+)")
_STATES = re.compile(
    r" (?:is|was (?:an?|the|born|elected|appointed|awarded|educated)|has|holds|received|earned|won"
    r"|graduated|attended|studied|joined|served|serves|became|married|works|worked|lives)\b"
)
_TITLE_BREAK = re.compile(r" [-–—|·•:]+ |[:|,(]|['’]s ")
_THINGS = (ORGANISATIONS | AWARDS | word_list("landmarks")) - {
    *"news media department dept faculty university univ obe mbe cbe".split()
}
_LETTERS_AFTER_NAME = re.compile(r"(?: [A-Z]{2,4}\b){1,3} *$")
_SHARES_TITLE = re.compile(r"['’]s| (?:and|&|vs?\.?) |, [A-Z]\w+ [A-Z]\w+(?:,| and)")


@dataclass(frozen=True)
class FieldText:
    """One field of an entry, with the mentions in it that are the bearer's."""

    field: Field
    text: str
    start: int
    end: int
    names: list[Span]

    def segment(self, start: int, end: int) -> Segment:
        inside = self.names[bisect_left(self.names, (start, 0)) : bisect_left(self.names, (end, 0))]
        names = [(a - start, b - start) for a, b in inside if b <= end]
        return Segment(self.text[start:end], names, (self.field, start))


def own_mentions(entry: Entry, bearer: Bearer) -> list[Mention]:
    """Without those of a thing, or of a namesake whom the page sets apart by initial or suffix."""

    def is_own(mention: Mention) -> bool:
        text: str = getattr(entry.page, mention.field)
        following = _NEXT_WORD.match(text, mention.end)
        if following and (mention.weak or following[1].lower() in _THINGS):
            return False
        # Family trees put the number of a generation after a given name: "Eve5 Lee".
        numbered = _NUMBERED.search(text, max(0, mention.start - 4), mention.start)
        if mention.weak and (numbered or text.endswith(_NOT_THE_BEARER, 0, mention.start)):
            return False
        middles = {part[:1] for part in (*mention.middle[:1], bearer.middle)} - {""}
        return len(middles) < 2 and mention.suffix in ("", bearer.suffix)

    if bearer.kind not in (None, "person"):
        return []
    own = [mention for mention in entry.mentions if mention.field != "url" and is_own(mention)]
    return own if any(not mention.weak for mention in own) else []


def field_text(entry: Entry, mentions: Sequence[Mention], field: Field) -> FieldText:
    text: str = getattr(entry.page, field)
    names = sorted((m.start, m.end) for m in mentions if m.field == field)
    return FieldText(field, text, *entry.bounds(field), names)


def is_own_page(entry: Entry, mentions: Sequence[Mention]) -> bool:
    """Whether the name is a whole part of the title or heading, or opens a result's title."""
    if entry.listing:
        return False
    page = entry.page
    headings = [block for block in page.blocks[:200] if block.tag in ("title", "h1")][:3]
    for mention in mentions[:_MOST_MENTIONS]:
        line = next((b for b in headings if b.start <= mention.start < b.end), None)
        if mention.field == "title":
            before, after = page.title[: mention.start], page.title[mention.end :]
        elif mention.field == "text" and line:
            before, after = page.text[line.start : mention.start], page.text[mention.end : line.end]
        else:
            continue
        beside = f"{_TITLE_BREAK.split(before)[-1]} {_TITLE_BREAK.split(after + ' ')[0]}"
        alone = word_list("own_page_words").issuperset(
            word for word in words(_LETTERS_AFTER_NAME.sub("", beside)) if word[1:]
        )
        # A bare search result has nothing but its title to show whom the snippet is about.
        opens = word_list("own_page_words").issuperset(words(before)) and not page.text
        if not mention.weak and (alone or (opens and not _SHARES_TITLE.match(after))):
            return True
    return False


def with_first_name(source: FieldText, given: str) -> FieldText:
    """An obituary or a staff page goes on with "Ann was born…"."""
    called = _CALLED.finditer(source.text, source.start, source.start + 2 * _MOST_OF_OWN_PAGE)
    names = [match.span() for match in called if match[1].lower() == given]
    # A home page opens with "I'm Ann" or "I am a potter". Further down, a visitor may be speaking.
    if hello := _INTRODUCED.search(source.text, source.start, source.start + _GREETING):
        if hello[1].lower() == given and not any(
            start == hello.start(1) for start, _ in source.names
        ):
            names.append(hello.span(1))
        elif hello[1] in ("a", "an", "currently"):
            names.append((hello.start(), hello.start() + 1))
    return replace(source, names=sorted({*source.names, *names}))


def runs_of(source: FieldText, own_page: bool, from_start: bool = False) -> Iterator[list[Segment]]:
    """Each mention's sentence, with those after it that go on with a pronoun."""
    covered, budget = source.start, _MOST_OF_OWN_PAGE if own_page else _MOST_CHARACTERS
    starts = [start for start, _ in source.names[:_MOST_MENTIONS]]
    seen: set[str] = set()
    for mention in [source.start, *starts] if from_start else starts:
        if mention < covered or budget < 0:
            continue
        run: list[Segment] = []
        for start, end in _following(source, mention, covered):
            sentence = source.segment(start, end)
            if sentence.text not in seen and budget > 0:
                run.append(sentence)
                budget -= end - start
            seen.add(sentence.text)
            covered = end
        # Citations and the like state nothing, and must not use up what prose further down needs.
        budget += sum(len(one.text) // 2 for one in run if not may_state(one.text))
        yield run


def later_runs(source: FieldText, read: Sequence[Segment]) -> Iterator[list[Segment]]:
    """Past what `runs_of` took, only sentences that open with the name and seem to state a fact."""
    covered = max((s.origin[1] + len(s.text) for s in read if s.origin), default=source.end)
    budget = _MOST_CHARACTERS
    for start, end in source.names[:_MOST_LATER_MENTIONS]:
        if start < covered or budget < 0 or not _STATES.match(source.text, end):
            continue
        run: list[Segment] = []
        for span in _following(source, start, covered):
            if not may_state(source.text[slice(*span)]):
                break
            run.append(source.segment(*span))
            covered, budget = span[1], budget - len(run[-1].text)
        yield run


def _following(source: FieldText, mention: int, floor: int) -> Iterator[Span]:
    """A sentence with neither name nor pronoun is kept only if the next one has either."""
    text = source.text
    waiting: list[Span] = []
    for start, end in _sentences(source, mention, floor):
        if end <= mention:
            continue
        position = bisect_left(source.names, (start, 0))
        named = position < len(source.names) and source.names[position][0] < end
        if named and waiting:
            return
        waiting.append((start, end))
        goes_on = PRONOUN.search(text, start, min(end, start + 80)) or ELLIPTIC.match(text, start)
        if named or start <= mention or goes_on:
            yield from waiting
            waiting = []
        elif len(waiting) > 2:
            return


def _sentences(source: FieldText, mention: int, floor: int) -> Iterator[Span]:
    """Line by line, so that little is split that is not read."""
    text = source.text
    earliest = max(floor, mention - _BEFORE)
    line = max(earliest, text.rfind("\n", earliest, mention) + 1)
    if line == mention - _BEFORE:
        line = max(line, text.find(" ", line, mention) + 1)
    limit = min(source.end, mention + _AFTER)
    while line < limit:
        end = text.find("\n", line, limit)
        end = limit if end < 0 else end
        for start, stop in sentence_spans(text, line, end):
            yield start, min(stop, start + _LONGEST_SENTENCE)
        line = end + 1


def opening_sentences(source: FieldText, length: int) -> list[Segment]:
    spans = sentence_spans(source.text, source.start, min(source.end, source.start + length))
    return [source.segment(*span) for span in spans]


def lines_of(blocks: Sequence[Block], mentions: Sequence[Mention]) -> list[int]:
    """The positions of the blocks that hold the name in full."""
    starts = [m.start for m in mentions if m.field == "text" and not m.weak][:_MOST_MENTIONS]
    lines = {bisect_right(blocks, start, key=lambda block: block.start) - 1 for start in starts}
    return sorted(lines - {-1})
