"""The words in which an answer is explained, for known text and for a known page."""

from collections.abc import Collection, Sequence
from typing import Protocol

from namesakes.language.sentences import listed
from namesakes.lookup.candidates import Candidate
from namesakes.lookup.support import Support
from namesakes.pages import Page
from namesakes.people import Person


class Grounds(Protocol):
    @property
    def known(self) -> str: ...

    @property
    def words(self) -> Collection[str]: ...

    def sureness(self, entry: int, candidate: Candidate) -> float: ...

    def why_in(self, entry: int, candidate: Candidate) -> str: ...

    def why_out(self, entry: int, person: Person) -> str:
        """What needs saying of someone else's entry, beyond whose it is."""

    def why_matched(self, person: Person) -> str: ...

    def why_not_found(self, people: Sequence[Person]) -> tuple[str, dict[int, str]]:
        """With the entries that come closest, each with why."""


class TextGrounds:
    def __init__(self, text: str, support: Support, holders: Sequence[Person]) -> None:
        self._holders = holders
        self.known, self.words, self._support = text, support.words, support

    def sureness(self, entry: int, candidate: Candidate) -> float:
        return self._support.weight([entry])

    def why_in(self, entry: int, candidate: Candidate) -> str:
        if said := _listed(self._support.quoted([entry])):
            return f"says {said}" + (", which joins it" if entry in candidate.joined else "")
        return "goes with the pages that say it"

    def why_out(self, entry: int, person: Person) -> str:
        support = self._support
        if said := _listed(support.quoted([entry])):
            if contradiction := support.contradiction(person.group):
                return f"says {said}, but is contradicted: {contradiction}"
            lacking = self._lacking(person)
            return f"says {said}, {lacking}" if lacking else f"says {said} only in passing"
        far = _listed(support.present(entry))
        return f"has {far}, but not near the name" if far else ""

    def why_matched(self, person: Person) -> str:
        support = self._support
        said = _listed(support.quoted(person.group))
        reason = f"One person fits “{self.known}”: the pages of {person.id} say {said}."
        unsaid = _listed([part.written for part in support.missing(person.group)], "or")
        return f"{reason} They do not say {unsaid}." if unsaid else reason

    def why_not_found(self, people: Sequence[Person]) -> tuple[str, dict[int, str]]:
        support = self._support
        if not self._holders:
            wanted = _listed([part.written for part in support.parts], "or")
            far = {
                entry: why
                for person in people
                for entry in person.group
                if len(support.present(entry)) == len(support.parts)
                and (why := self.why_out(entry, person))
            }
            return f"No page says {wanted} of anyone with this name.", far
        closest = max(
            self._holders, key=lambda p: (len(support.held(p.group)), support.weight(p.group))
        )
        said = _listed(support.quoted(closest.group))
        account = f"whose pages say {said}, {self._lacking(closest) or 'but not of one person'}"
        whole = any(person.group == closest.group for person in people)
        who = f"{closest.id} ({closest.label})" if whole else f"a part of {closest.id}"
        who = f"{who}, {account}"
        near = dict.fromkeys(closest.group, f"about {who}")
        reason = f"No one fits “{self.known}”. The closest is {who}."
        other_role = any(part.sort == "role" for part in support.missing(closest.group))
        return reason, {} if other_role or support.contradiction(closest.group) else near

    def _lacking(self, person: Person) -> str:
        if contradiction := self._support.contradiction(person.group):
            return f"but contradict it: {contradiction}"
        missing = [part.written for part in self._support.missing(person.group)]
        return f"but not {_listed(missing, 'or')}" if missing else ""


class PageGrounds:
    words: Collection[str] = ()

    def __init__(self, page: Page, own_entries: Collection[int], absence: str) -> None:
        """`own_entries` is empty for a page from outside. `absence` is why it is set aside."""
        self._own, self._absence = own_entries, absence
        listed = own_entries or absence
        self.known = f"page {page.id}" if listed else page.url or page.title or "the known page"

    def sureness(self, entry: int, candidate: Candidate) -> float:
        return (entry in self._own) - (entry in candidate.joined)

    def why_in(self, entry: int, candidate: Candidate) -> str:
        if entry in self._own:
            return "is the known page"
        if entry in candidate.joined:
            return "has much in common with the known page and its group"
        return "goes with the known page"

    def why_out(self, entry: int, person: Person) -> str:
        return ""

    def why_matched(self, person: Person) -> str:
        if len(person.group) == len(self._own):
            return "No other page is about the person of the known page."
        return f"The known page is about {person.id}."

    def why_not_found(self, people: Sequence[Person]) -> tuple[str, dict[int, str]]:
        if self._absence:
            return f"The known page is set aside: {self._absence}.", {}
        return "No page has enough in common with the known page.", {}


def _listed(texts: Sequence[str], conjunction: str = "and") -> str:
    return listed([f"“{text}”" for text in texts], conjunction)
