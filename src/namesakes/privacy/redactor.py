"""The redaction of a run without `contacts`.

It hides what a text's own wording shows to be private, and what any page of the run has shown to
be: once a page says "his wife, Mary Day", Mary Day is hidden wherever she stands.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from urllib.parse import unquote

from namesakes.entries import Entry
from namesakes.facts import PRIVATE_KEYS
from namesakes.language.vocabulary import OPENERS
from namesakes.language.words import WORD, fold, words
from namesakes.pages import Page
from namesakes.privacy import Private
from namesakes.privacy.links import numbers_in_links
from namesakes.privacy.marks import marked, private_in, untitled
from namesakes.redaction import Redaction
from namesakes.values.name import Name

_LINK = re.compile(r"(?:https?://|www\.)\S+")
_AFTER_INITIAL = re.compile(r"\. [A-Z]|['’]\w\w")
_DIGITS = re.compile(r"\d(?:[-.+_]?\d){6,14}")
_NOT_NAMES = frozenset("mr mrs ms dr jr sr ii iii esq st rev nee van von de der la".split())
_PLACE_CUES = (" of ", " in ", " at ", "St. ", "St ")
_LONGEST_TERM = 4
_LINE_DIGITS = 7
_NOBODY = Name("", "", (), (), ("",), "")


class Redactor(Redaction):
    redacts = True

    def __init__(self, entries: Sequence[Entry] = ()) -> None:
        self.name = entries[0].name if entries else _NOBODY
        found = {(s.prop, s.text) for entry in entries for s in entry.stated(*PRIVATE_KEYS)}
        found |= {(x.kind, e.text_of(x.span)) for e in entries for x in e.private if x.certain}
        self.relatives = frozenset(untitled(text) for kind, text in found if kind == "relatives")
        self.contacts = frozenset(text for kind, text in found if kind != "relatives")
        # A report asks about the same few terms, and about each page, many times.
        self._plain: dict[str, bool] = {}
        self._scanned: dict[Page, frozenset[str]] = {}

    def __call__(self, text: str) -> str:
        in_link = {n for link in _LINK.finditer(text) for n in range(*link.span())}
        found = [*private_in(text, self.name), *self._known_relatives(text)]
        # A link is the citation, and its digits and names are mostly an article's id and slug.
        found = [one for one in found if one.start not in in_link or _certain(text, one)]
        return marked(text, [*found, *numbers_in_links(text), *self._known_numbers(text)])

    def known(self, text: str) -> str:
        """For a text that has been through `marked` already: hides what other pages showed."""
        found = [*self._known_relatives(text), *numbers_in_links(text), *self._known_numbers(text)]
        return marked(text, found)

    def terms(self, terms: Iterable[str], pages: Iterable[Page]) -> tuple[str, ...]:
        shown = list(filter(self._is_plain, terms))
        private = frozenset[str]().union(*map(self._private_words, pages if shown else ()))
        return tuple(term for term in shown if private.isdisjoint(words(term)))

    def shows(self, term: str) -> bool:
        """Whether a word or a name, cut out of its sentence, has no part that is private."""
        return self._words.isdisjoint(words(term))

    def _is_plain(self, term: str) -> bool:
        if term not in self._plain:
            self._plain[term] = self.shows(term) and self(term) == term
        return self._plain[term]

    def _private_words(self, page: Page) -> frozenset[str]:
        if page not in self._scanned:
            text = f"{page.title}\n{page.snippet}\n{page.text}"
            found = [(one.key, text[one.start : one.end]) for one in private_in(text, self.name)]
            relatives = [untitled(written) for key, written in found if key == "relatives"]
            contacts = [written for key, written in found if key != "relatives"]
            contacts += [unquote(page.url[n.start : n.end]) for n in numbers_in_links(page.url)]
            self._scanned[page] = _pieces(relatives, [*contacts, *page.emails], self.name)
        return self._scanned[page]

    @cached_property
    def _words(self) -> frozenset[str]:
        return _pieces(self.relatives, self.contacts, self.name)

    @cached_property
    def _families(self) -> dict[str, set[str]]:
        """For each word of a relative's name, the words that may stand beside it."""
        beside: dict[str, set[str]] = {}
        for relative in self.relatives:
            parts = set(words(relative))
            for word in _pieces([relative], (), self.name):
                beside.setdefault(word, {*self.name.surname}).update(parts)
        return beside

    @cached_property
    def _first_names(self) -> frozenset[str]:
        parts = ([w for w in words(name) if w not in _NOT_NAMES] for name in self.relatives)
        return frozenset(own[0] for own in parts if own)

    @cached_property
    def _single_names(self) -> frozenset[str]:
        """The words that a relative may be called by alone."""
        return self._first_names.union(*(words(name)[-1:] for name in self.relatives))

    def _known_relatives(self, text: str) -> Iterator[Private]:
        if not self._families or self._families.keys().isdisjoint(words(text)):
            return
        found = list(WORD.finditer(text))
        term = text.islower() and len(found) <= _LONGEST_TERM
        for position, word in enumerate(found):
            if (family := self._families.get(fold(word[0]))) is None:
                continue
            run = _run(text, found, position, family)
            if term or (not self._is_bearer(text, run) and self._is_name(text, run)):
                yield Private(run[0].start(), run[-1].end(), "relatives")

    def _is_bearer(self, text: str, run: list[re.Match[str]]) -> bool:
        """A middle name may be a relative's: "Ann Eve Lee" and "Lee, Ann Eve" stay whole."""
        given, surname = self.name.given, self.name.surname[-1]
        parts, start = [fold(word[0]) for word in run], run[0].start()
        before = "".join(text[max(0, start - 40) : start].rsplit(" ", 2)[-2:-1])
        if fold(before) == given or (fold(before) == f"{surname}," and parts[0] == given):
            parts += words(before)
        return given in parts and surname in parts

    def _is_name(self, text: str, run: list[re.Match[str]]) -> bool:
        """A daughter called Virginia hides neither Virginia Woolf nor a birth in Virginia."""
        if sum(len(word[0]) > 1 for word in run) > 1:
            return any(fold(word[0]) in self._first_names for word in run)
        start, end = run[0].start(), run[-1].end()
        before = text[max(0, start - 20) : start].split(" ")[-2:]
        after_name = before[1:] == [""] and before[0].istitle() and before[0].isalpha()
        longer = after_name and before[0].lower() not in OPENERS
        longer |= text[end : end + 1] == " " and text[end + 1 : end + 2].isupper()
        longer |= len(run[-1][0]) == 1 and bool(_AFTER_INITIAL.match(text, end))
        alone = not longer and not text.endswith(_PLACE_CUES, 0, start)
        return alone and text[start].isupper() and fold(run[0][0]) in self._single_names

    @cached_property
    def _lines(self) -> frozenset[str]:
        return frozenset(_line(contact) for contact in self.contacts if "@" not in contact)

    def _known_numbers(self, text: str) -> Iterator[Private]:
        for number in _DIGITS.finditer(text) if self._lines else ():
            if _line(number[0]) in self._lines:
                yield Private(*number.span(), "phone")


def _line(number: str) -> str:
    """The digits that stay the same however a number is dialled."""
    return "".join(filter(str.isdigit, number))[-_LINE_DIGITS:]


def _certain(text: str, one: Private) -> bool:
    before = text[max(0, one.start - 14) : one.start].lower()
    written = text[one.start : one.end]
    if one.key == "email":
        return "@" in written or "%40" in written
    return one.key != "relatives" and any(cue in before for cue in ("phone", "tel=", "wa.me"))


def _run(
    text: str, found: list[re.Match[str]], position: int, family: set[str]
) -> list[re.Match[str]]:
    """The word, with the words around it that belong to the same name."""

    def joins(left: int, new: int) -> bool:
        gap, word = text[found[left].end() : found[left + 1].start()], found[new][0]
        initial = len(word) == 1 and word.isupper()
        spaced = gap in (" ", "-", " (", ") ") or (gap == ". " and len(found[left][0]) == 1)
        return spaced and (initial or fold(word) in family)

    first = last = position
    while first > max(0, position - 4) and joins(first - 1, first - 1):
        first -= 1
    while last + 1 < min(len(found), position + 5) and joins(last, last + 1):
        last += 1
    return found[first : last + 1]


def _pieces(relatives: Iterable[str], contacts: Iterable[str], name: Name) -> frozenset[str]:
    """The words that would give away a part of these."""
    pieces = {word for relative in relatives for word in words(relative) if word[1:]}
    for contact in contacts:
        parts = words(contact.partition("@")[0])
        pieces.update(word for word in (*parts, "".join(parts)) if word[2:])
    return frozenset(pieces - name.words - _NOT_NAMES - {"dot"})
