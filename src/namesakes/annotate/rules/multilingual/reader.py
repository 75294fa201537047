"""Reads the sentences of one entry that are not in English, and keeps track of their subject."""

import re
from collections.abc import Iterator, Sequence

from namesakes.annotate.rules.multilingual import surroundings
from namesakes.annotate.rules.multilingual.chunks import Chunks
from namesakes.annotate.rules.multilingual.clauses import NameInSentence, read_on
from namesakes.annotate.rules.multilingual.fields import labelled_in
from namesakes.annotate.rules.multilingual.passages import is_mostly_latin, page_language, passages
from namesakes.annotate.rules.multilingual.roles import roles_before
from namesakes.annotate.rules.multilingual.tagging import tagged
from namesakes.annotate.segments import Extraction, Segment
from namesakes.annotate.selection import FieldText
from namesakes.entries import Entry
from namesakes.language.glossary import Term, latin_key
from namesakes.language.identify import language_of
from namesakes.language.inflection import splits, stems
from namesakes.language.sentences import Span
from namesakes.statements import DISTANT, NEARBY
from namesakes.values.name_spelling import sound

_NAME_ALONE = re.compile(r"h{0,3}N(?:\([^()]*\))?")
_OPENS_CARD = re.compile(r"(?:L|O:)?h{0,3}N(?:\([^()]*\))?[,|-]")
_GOES_ON = re.compile(r"(?:[iof]?D,?)?j?(?:[rvcbdwsl]|[iotP]{0,3}[DPB][iPfx]{0,2}[bsw]|BjO\.)")
_POSSESSOR = re.compile(r"k[jn]?o?a?(?:O|h){0,2}$|O[oa]{1,2}h?$")
_ONCE = ("date_of_birth", "date_of_death", "birthplace")
_LINES = {"O": "O", "O:": "O", "H": "H"}
_CONTACTS = ("phone", "fax", "email", "website")
_LINES_OF_CARD, _LINES_OF_FIELDS = 3, 14
_SHORT_LINE = 60


class MultilingualReader:
    def __init__(self, entry: Entry, own_page: bool, near_name: Sequence[Segment]) -> None:
        self._name, self._own_page = entry.name, own_page
        self._of_page = page_language(entry.page)
        others = (one.text for one in near_name if not is_mostly_latin(one.text))
        self.language = self._of_page or language_of(next(others, ""))
        """Empty if the page is in English, and so is all that stands near the name."""
        self.stated: list[tuple[Segment, Extraction]] = []
        self._read: list[tuple[Chunks, list[Span], bool]] = []

    def is_english(self, text: str) -> bool:
        return is_mostly_latin(text) and (not self._of_page or language_of(text) == "en")

    def read(self, sources: Sequence[FieldText]) -> None:
        seen: set[str] = set()
        for source in sources:
            for run in passages(source, self._own_page, self.language):
                new = [one for one in run if one.names or one.text not in seen]
                seen.update(one.text for one in new)
                foreign = [tagged(one) for one in new if not self.is_english(one.text)]
                self._read_run(foreign, source.field)

    @property
    def segments(self) -> list[Segment]:
        return [chunks.segment for chunks, *_ in self._read]

    @property
    def near(self) -> list[Segment]:
        """Those that name the bearer or go on about them."""
        return [chunks.segment for chunks, _, near in self._read if near]

    def allows(self, located: tuple[Segment, Extraction]) -> bool:
        """In another language, the English rules can be trusted only with contact details."""
        segment, found = located
        if found.key == "other_name" and self.language:
            return not self._is_inflected(segment.text[found.start : found.end])
        return not segment.language or found.key in _CONTACTS or located in self.stated

    def third_parties(self) -> Iterator[tuple[Segment, Span]]:
        return ((c.segment, span) for c, spans, near in self._read if near for span in spans)

    def nearby(self) -> Iterator[tuple[Segment, Extraction]]:
        for chunks, others, near in self._read:
            for found in surroundings.nearby_in(chunks, others, NEARBY if near else DISTANT):
                yield chunks.segment, found

    def topics(self, own: frozenset[str]) -> tuple[tuple[str, str], ...]:
        return surroundings.topics_of([chunks for chunks, _, near in self._read if near], own)

    def _read_run(self, run: list[Chunks], field: str) -> None:
        # Whether a sentence with no subject of its own would be about the bearer.
        topic = self._own_page and field == "snippet"
        card, fields = int(topic), _LINES_OF_FIELDS * topic
        labels: set[str] = set()
        for number, chunks in enumerate(run):
            kinds = chunks.kinds
            found: list[Extraction] = []
            if "N" in kinds:
                found, topic = self._around_names(chunks, field == "title")
                card = _LINES_OF_CARD * bool(_NAME_ALONE.fullmatch(kinds))
                if card and _roles_come_first(run[:number]):
                    card, topic = 0, False
                fields = len(run) if self._own_page else _LINES_OF_FIELDS * topic
            elif topic:
                found = self._without_name(chunks, in_card=card > 0)
                card = card - 1 if found else 0
                goes_on = bool(found or _GOES_ON.match(kinds)) or "L" in kinds
                topic = goes_on or self._own_page
            near = "N" in kinds or topic
            for prop, values in labelled_in(chunks) if fields > 0 else ():
                # A second birth, or another name, starts the record of someone else.
                if (prop in labels and prop in _ONCE) or (prop == "name" and "N" not in kinds):
                    fields = 0
                    break
                labels.add(prop)
                found += values
            others = surroundings.third_parties_in(chunks, found)
            if "H" in kinds or "k" in kinds or others:
                topic, fields = False, fields * ("k" not in kinds and kinds.strip("h") != "H")
            fields -= 1
            chunks.segment.is_about_bearer = near
            chunks.segment.entities = surroundings.entities_of(chunks)
            self.stated += ((chunks.segment, one) for one in found)
            self._read.append((chunks, others, near or bool(found)))

    def _around_names(self, chunks: Chunks, in_title: bool) -> tuple[list[Extraction], bool]:
        """With whether the bearer is the subject."""
        found: list[Extraction] = []
        is_subject = False
        for name in re.finditer("N", chunks.kinds):
            position, inflected = name.start(), self._is_inflected(chunks.written(name.start()))
            before = chunks.kinds[:position]
            roles = list(roles_before(chunks, position, inflected))
            found += roles
            possessor = _POSSESSOR.search(before, max(0, position - 6))
            genitive = inflected or chunks.has("clitics") or before.rstrip("ahO").endswith("o")
            served = before.endswith("O") and not roles
            # In "the mother of Ann Lee, born 1950", either may be meant.
            if inflected if chunks.has("head-last") else genitive and (possessor or served):
                continue
            governed = before.rstrip("hOajn").endswith(tuple("oitf&")) and not chunks.has(
                "head-last"
            )
            acts = not (inflected or governed) or before.endswith("D")
            card = _OPENS_CARD.match(chunks.kinds)
            in_card = card is not None and card.end() > position
            subject = NameInSentence(acts, inflected, in_card, in_title)
            if acts and chunks.kind(position - 1) in "cbdwsl" and not chunks.has("head-last"):
                found += read_on(chunks.swapped(position - 1), position, subject)
            found += read_on(chunks, position + 1, subject)
            is_subject |= acts and (chunks.kind(position + 1) != "o" or bool(found))
        return found, is_subject

    def _without_name(self, chunks: Chunks, in_card: bool) -> list[Extraction]:
        """A line under the name, or a sentence that starts "Er ist", "Nació" or "Хоккеист,"."""
        if in_card and len(chunks.text) < _SHORT_LINE:
            line = chunks.with_terms([Term(0, 0, "|"), *chunks.terms])
            return list(read_on(line, 0, NameInSentence(in_card=True)))
        if _GOES_ON.match(chunks.kinds) or (self._own_page and "H" not in chunks.kinds):
            return list(read_on(chunks, 0, NameInSentence()))
        return []

    def _is_inflected(self, mention: str) -> bool:
        """Whether a word of this mention is one of the name's with a case ending."""
        own = set(map(sound, self._name.words))
        bases = {sound(stem) for word in self._name.words for stem in (word, *stems(word))}
        return any(
            sound(key) not in own and sound(stem) in bases
            for key in map(latin_key, mention.split())
            for stem, _ in splits(key, self.language)
        )


def _roles_come_first(above: Sequence[Chunks]) -> bool:
    """Whether these lines are a list of staff that puts each role above its holder."""
    lines = "".join(_LINES.get(chunks.kinds.lstrip("h"), ".") for chunks in above[-12:])
    return lines.rpartition(".")[2].startswith("O") and lines.endswith("O")
