"""Chooses what to read. Only the text near mentions is tagged, which keeps profiles cheap."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from namesakes.entries import Entry, Field, Mention
from namesakes.language.sentences import sentence_spans
from namesakes.pages import Block
from namesakes.profiles.reading.passage import Passage, Span
from namesakes.profiles.reading.prose import ELLIPTIC, PRONOUN
from namesakes.profiles.reading.values import may_state
from namesakes.profiles.vocabulary import THINGS

_MOST_MENTIONS = 24
_ALWAYS_READ = 2
_MOST_CHARACTERS, _MOST_OF_OWN_PAGE = 2000, 3500
_LONGEST_SENTENCE = 600
_GREETING = 600
_BEFORE, _AFTER = 250, 2500
_ELLIPSIS = re.compile(r" ?(?:\.\.\.|…) ?| [·|•] ")
_NEXT_WORD = re.compile(r" ([A-Z]\w+)")
_NOT_THE_BEARER = ("Mrs. ", "Mrs ", "the ", "The ", "Fort ", "Lake ", "St. ", "USS ", "SS ")
_CALLED = re.compile(r"(?:^|(?<=[.\n] )|(?<=\n))([A-Z]\w+)(?= (?:is|was|has|had|[a-z]+ed)\b)")
_INTRODUCED = re.compile(r"(?<!: )\b(?:I['’]m|I am|name is) (\w+)")
_LISTS_NAMESAKES = re.compile(r" (?:(?:may|can) refer to|\(disambiguation\)(?!\.))")
_TITLE_BREAK = re.compile(r" [-–—|·•:]+ |[:|,(]|['’]s ")
_TITLE_FILLER = frozenset(
    """dr prof professor mr ms sir rev about biography bio obituary of for home page homepage
    profile cv welcome to the official website site phd md in memory""".split()
)


@dataclass(frozen=True)
class Scope:
    """One field of an entry, with the mentions in it that are the bearer's."""

    text: str
    start: int
    end: int
    names: list[Span]

    def passage(self, start: int, end: int) -> Passage:
        inside = self.names[bisect_left(self.names, (start, 0)) : bisect_left(self.names, (end, 0))]
        return Passage(
            self.text[start:end], [(a - start, b - start) for a, b in inside if b <= end]
        )


def own_mentions(entry: Entry) -> list[Mention]:
    """Without those of a thing, or of a namesake whom the page sets apart by initial or suffix."""
    identity = entry.identity

    def is_own(mention: Mention) -> bool:
        text: str = getattr(entry.page, mention.field)
        following = _NEXT_WORD.match(text, mention.end)
        if following and (mention.weak or following[1].lower() in THINGS):
            return False
        if mention.weak and text.endswith(_NOT_THE_BEARER, 0, mention.start):
            return False
        middles = {part[:1] for part in (*mention.middle[:1], identity.middle)} - {""}
        return len(middles) < 2 and mention.suffix in ("", identity.suffix)

    # A list that was not split is about several people at once.
    page = entry.page
    whole = (entry.start, entry.end) == (0, len(page.text))
    lists = entry.listing or any(
        _LISTS_NAMESAKES.match(getattr(page, m.field), m.end) for m in entry.mentions[:8]
    )
    if identity.is_thing or (whole and lists):
        return []
    own = [mention for mention in entry.mentions if mention.field != "url" and is_own(mention)]
    return own if any(not mention.weak for mention in own) else []


def scope_of(entry: Entry, mentions: Sequence[Mention], field: Field) -> Scope:
    text: str = getattr(entry.page, field)
    names = sorted((m.start, m.end) for m in mentions if m.field == field)
    if field != "text":
        return Scope(text, 0, 0 if entry.listing else len(text), names)
    return Scope(text, entry.start, entry.end, names)


def is_own_page(entry: Entry, mentions: Sequence[Mention]) -> bool:
    """Whether the name is a whole part of the title, or the main heading."""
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
        if not mention.weak and _TITLE_FILLER.issuperset(re.findall(r"\w\w+", beside.lower())):
            return True
    return False


def with_first_name(scope: Scope, given: str) -> Scope:
    """An obituary or a staff page goes on with "Ann was born…"."""
    called = _CALLED.finditer(scope.text, scope.start, scope.start + 2 * _MOST_OF_OWN_PAGE)
    names = [match.span() for match in called if match[1].lower() == given]
    # A home page opens with "I'm Ann" or "I am a potter". Further down, a visitor may be speaking.
    if hello := _INTRODUCED.search(scope.text, scope.start, scope.start + _GREETING):
        if hello[1].lower() == given and not any(
            start == hello.start(1) for start, _ in scope.names
        ):
            names.append(hello.span(1))
        elif hello[1] in ("a", "an", "currently"):
            names.append((hello.start(), hello.start() + 1))
    return Scope(scope.text, scope.start, scope.end, sorted({*scope.names, *names}))


def runs_of(scope: Scope, own_page: bool, from_start: bool = False) -> Iterator[list[Passage]]:
    """Each mention's sentence, with those after it that go on with a pronoun."""
    covered, budget = scope.start, _MOST_OF_OWN_PAGE if own_page else _MOST_CHARACTERS
    starts = [start for start, _ in scope.names[:_MOST_MENTIONS]]
    seen: set[str] = set()
    for number, mention in enumerate([scope.start, *starts] if from_start else starts):
        if mention < covered or budget < 0:
            continue
        run: list[Passage] = []
        for start, end in _following(scope, mention, covered):
            sentence = scope.passage(start, end)
            if sentence.text not in seen and budget > 0:
                run.append(sentence)
                budget -= end - start
            seen.add(sentence.text)
            covered = end
        # The first runs give the topics. Later ones are worth tagging only up to their last cue.
        while run and number >= _ALWAYS_READ and not may_state(run[-1].text):
            budget += len(run.pop().text) // 2
        yield run


def _following(scope: Scope, mention: int, floor: int) -> Iterator[Span]:
    """A sentence with neither name nor pronoun is kept only if the next one has either."""
    text = scope.text
    waiting: list[Span] = []
    for start, end in _sentences(scope, mention, floor):
        if end <= mention:
            continue
        position = bisect_left(scope.names, (start, 0))
        named = position < len(scope.names) and scope.names[position][0] < end
        if named and waiting:
            return
        waiting.append((start, end))
        goes_on = PRONOUN.search(text, start, min(end, start + 80)) or ELLIPTIC.match(text, start)
        if named or start <= mention or goes_on:
            yield from waiting
            waiting = []
        elif len(waiting) > 2:
            return


def _sentences(scope: Scope, mention: int, floor: int) -> Iterator[Span]:
    """Line by line, so that little is split that is not read."""
    text = scope.text
    earliest = max(floor, mention - _BEFORE)
    line = max(earliest, text.rfind("\n", earliest, mention) + 1)
    if line == mention - _BEFORE:
        line = max(line, text.find(" ", line, mention) + 1)
    limit = min(scope.end, mention + _AFTER)
    while line < limit:
        end = text.find("\n", line, limit)
        end = limit if end < 0 else end
        for first, last in sentence_spans(text[line:end]):
            start, stop = line + first, line + min(last, first + _LONGEST_SENTENCE)
            for gap in _ELLIPSIS.finditer(text, start, stop):
                yield start, gap.start()
                start = gap.end()
            if start < stop:
                yield start, stop
        line = end + 1


def lines_of(blocks: Sequence[Block], mentions: Sequence[Mention]) -> list[int]:
    """The positions of the blocks that hold the name in full."""
    starts = [m.start for m in mentions if m.field == "text" and not m.weak][:_MOST_MENTIONS]
    lines = {bisect_right(blocks, start, key=lambda block: block.start) - 1 for start in starts}
    return sorted(lines - {-1})
