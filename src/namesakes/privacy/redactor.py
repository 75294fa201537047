"""The redaction of a run without `contacts`.

It hides what a text's own wording shows to be private, and what the entries' private spans have
shown to be: once a page says "his wife, May Day", May Day is hidden wherever she stands. A lone
"May" is hidden on that page alone.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import cached_property
from itertools import filterfalse
from urllib.parse import unquote

from namesakes.entries import Entry
from namesakes.facts import PRIVATE_KEYS
from namesakes.language.words import fold, words
from namesakes.pages import Page
from namesakes.privacy import Private
from namesakes.privacy.known_names import NOT_NAMES, KnownNames
from namesakes.privacy.links import numbers_in_links
from namesakes.privacy.marks import marked, private_in
from namesakes.privacy.plain_words import is_only_a_name, is_ordinary, is_personal, untitled
from namesakes.redaction import Redaction
from namesakes.values.name import Name

_LINK = re.compile(r"(?:https?://|www\.)\S+")
_DIGITS = re.compile(r"\d(?:[-.+_]?\d){6,14}|\d{2,5}(?: \d{2,4}){1,4}")
_LINE_DIGITS = 7
_NOBODY = Name("", "", (), (), ("",), "")


class Redactor(Redaction):
    redacts = True

    def __init__(self, entries: Sequence[Entry] = ()) -> None:
        self.name = entries[0].name if entries else _NOBODY
        self._entries = entries
        self._relatives_on: dict[str, set[str]] = {}
        self.contacts: set[str] = set()
        lone: set[str] = set()
        for entry in entries:
            for kind, text in _private_texts(entry):
                if kind != "relatives":
                    self.contacts.add(text)
                    continue
                self._relatives_on.setdefault(entry.page.id, set()).add(untitled(text))
                lone.update(w for w in text.split() if is_only_a_name(w, entry.page.language))
        self.relatives = frozenset[str]().union(*self._relatives_on.values())
        self._known = [KnownNames(self.relatives, self.name, lone.__contains__)]
        self._lines = {_line(contact) for contact in self.contacts if contact[-1].isdigit()}
        # A report asks about the same few terms, and about each page, many times.
        self._plain: dict[str, bool] = {}
        self._scanned: dict[Page, frozenset[str]] = {}
        self._redacted: dict[str, str] = {}
        self._scoped: dict[str, Redactor] = {}

    def on(self, page: Page) -> "Redactor":
        if page.id in self._relatives_on and page.id not in self._scoped:
            own = self._scoped[page.id] = copy(self)
            own._redacted = {}
            own._known = [self._known[0], KnownNames(self._relatives_on[page.id], self.name, bool)]
        return self._scoped.get(page.id, self)

    def __call__(self, text: str) -> str:
        if text not in self._redacted:
            self._redacted[text] = self._redact(text)
        return self._redacted[text]

    def _redact(self, text: str) -> str:
        found = private_in(text, self.name)
        kin = {untitled(text[one.start : one.end]) for one in found if one.key == "relatives"}
        if kin:
            found += KnownNames(filterfalse(is_ordinary, kin), self.name, bool).within(text)
        found += (one for known in self._known for one in known.within(text))
        # A link is the citation, and its digits and names are mostly an article's id and slug.
        in_link = {n for link in _LINK.finditer(text) for n in range(*link.span())}
        found = [one for one in found if one.start not in in_link or _certain(text, one)]
        return marked(text, [*found, *numbers_in_links(text), *self._known_numbers(text)])

    def known(self, text: str) -> str:
        """For a text that has been through `marked` already: hides what other texts showed."""
        found = [one for known in self._known for one in known.within(text)]
        return marked(text, [*found, *numbers_in_links(text), *self._known_numbers(text)])

    def terms(self, terms: Iterable[str], pages: Iterable[Page]) -> tuple[str, ...]:
        shown = list(filter(self._is_plain, terms))
        private = frozenset[str]().union(*map(self._private_words, pages if shown else ()))
        return tuple(term for term in shown if private.isdisjoint(words(term)))

    def words(self, found: set[str], private: Iterable[str]) -> set[str]:
        own = {word for text in private for word in words(text)} - self.name.words
        return {word for word in found if (key := fold(word)) not in own and key not in self._words}

    def shows(self, term: str) -> bool:
        """Whether a word or a name, cut out of its sentence, has no part that is private."""
        return self._words.isdisjoint(words(term))

    def shows_person(self, person: str) -> bool:
        """Whether someone near the name may be listed: not if they may be family."""
        from namesakes.privacy.associates import may_be_relative

        pages, coauthor = self._naming.get(person, set()), person in self._coauthors
        if self.known(person) != person or (
            not coauthor and self.name.surname[-1] in words(person)[1:]
        ):
            return False
        return not any(may_be_relative(person, page, self.name) for page in pages)

    @cached_property
    def _naming(self) -> dict[str, set[Page]]:
        pages: dict[str, set[Page]] = {}
        for entry in self._entries:
            for statement in entry.stated("person", "coauthor", "mentor"):
                pages.setdefault(statement.text, set()).add(entry.page)
        return pages

    @cached_property
    def _coauthors(self) -> frozenset[str]:
        return frozenset(one.text for entry in self._entries for one in entry.stated("coauthor"))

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

    def _known_numbers(self, text: str) -> Iterator[Private]:
        for number in _DIGITS.finditer(text) if self._lines else ():
            if _line(number[0]) in self._lines:
                from namesakes.privacy.phones import is_catalogued

                if not is_catalogued(text[max(0, number.start() - 30) : number.start()].lower()):
                    yield Private(*number.span(), "phone")


def _private_texts(entry: Entry) -> Iterator[tuple[str, str]]:
    """Those that are sure enough to be looked for in other texts."""
    yield from ((one.prop, one.text) for one in entry.stated(*PRIVATE_KEYS))
    for span, kind, certain in entry.private:
        if (text := entry.text_of(span)) and (certain or is_personal(text)):
            yield kind, text


def _line(number: str) -> str:
    """The digits that stay the same however a number is dialled."""
    return "".join(filter(str.isdigit, number))[-_LINE_DIGITS:]


def _certain(text: str, one: Private) -> bool:
    before = text[max(0, one.start - 14) : one.start].lower()
    written = text[one.start : one.end]
    if one.key == "email":
        return "@" in written or "%40" in written
    return one.key != "relatives" and any(cue in before for cue in ("phone", "tel=", "wa.me"))


def _pieces(relatives: Iterable[str], contacts: Iterable[str], name: Name) -> frozenset[str]:
    """The words that would give away a part of these."""
    pieces = {word for relative in relatives for word in words(relative) if word[1:]}
    for contact in contacts:
        parts = words(contact.partition("@")[0])
        pieces.update(word for word in (*parts, "".join(parts)) if word[2:])
    return frozenset(pieces - name.words - NOT_NAMES - {"dot"})
