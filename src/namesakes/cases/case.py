"""The public face of a case."""

import os
from collections.abc import Iterable
from dataclasses import replace
from numbers import Integral
from pathlib import Path
from typing import Self

from namesakes.cases import edits
from namesakes.cases.contents import About, Contents, Summary, summarise
from namesakes.cases.database import Database
from namesakes.cases.intake import Added, take_in
from namesakes.cases.ledger import Ledger
from namesakes.cases.location import case_files, case_of, file_of, tidy
from namesakes.cases.state import State
from namesakes.clusters import Method
from namesakes.corrections import Correction, Question, UnknownId
from namesakes.corrections.active_learning.ranking import best_questions
from namesakes.corrections.correction import now
from namesakes.entries import Mention
from namesakes.errors import InputError
from namesakes.methods import DEFAULT_METHOD, method_named
from namesakes.pages import Capture, Page
from namesakes.people import Person, Result
from namesakes.pipeline import PageLike, captures_in, checked

Pages = Iterable[PageLike] | str | os.PathLike[str]


class Case:
    """One name's pages, with the corrections made to their grouping and ids that last.

    `Case("clark")` opens one, and `Case.create` starts one. Every change is on the disk when its
    call returns, and a call that raises has changed nothing. Threads may share one object, and
    each call sees what other processes have written.
    """

    def __init__(self, case: str) -> None:
        self._ledger = Ledger(_database(case))
        self._ledger.about()

    @classmethod
    def create(
        cls, case: str, name: str, pages: Pages = (), *, method: Method | str = DEFAULT_METHOD
    ) -> Self:
        """Start the case `case` about the people called `name`. Raises `CaseExists`."""
        from namesakes.extract.names import parse_name

        database = _database(case)
        if database.exists():
            raise database.taken()
        about = About(database.case, parse_name(name).written, "", {}, now(), os.urandom(8).hex())
        contents, _ = take_in(Contents(about).with_method(method), _given(pages, name))
        created = cls.__new__(cls)
        created._ledger = Ledger(database)
        created._ledger.create(contents)
        return created

    @staticmethod
    def exists(case: str) -> bool:
        return _database(case).exists()

    @staticmethod
    def all() -> list[Summary]:
        """Every case, also those that cannot be opened, the last changed first."""
        found = [summarise(Database(case_of(file), file)) for file in case_files()]
        return sorted(found, key=lambda summary: summary.updated, reverse=True)

    @staticmethod
    def remove(case: str) -> None:
        """Delete a case without opening it, so also a damaged one."""
        _database(case).delete()

    def delete(self) -> None:
        """Delete the case's pages and corrections for good."""
        self._ledger.database.delete()
        self._ledger = Ledger(self._ledger.database)

    @property
    def case(self) -> str:
        """What the case is called."""
        return self._ledger.about().case

    @property
    def name(self) -> str:
        """The name that its people share."""
        return self._ledger.about().name

    @property
    def file(self) -> Path:
        return self._ledger.database.file

    @property
    def revision(self) -> int:
        """It rises with every change."""
        return self._ledger.about().revision

    @property
    def method(self) -> Method:
        return Contents(self._ledger.about()).method

    @property
    def strictness(self) -> float:
        return float(self.method.settings["strictness"])

    def check_name(self, name: str) -> None:
        """Refuse pages that were gathered for someone else."""
        from namesakes.extract.names import parse_name

        own, given = parse_name(self.name), parse_name(name)
        if replace(given, written=own.written) != own:
            raise InputError(
                f"case {self.case!r} is about {own.written}, not {given.written}; "
                "give the new case another name"
            )

    def add(self, pages: Pages, *, method: Method | None = None) -> Added:
        """Add pages, dicts, or a source by its path. Pages that the case has are not read again."""
        given = _given(pages, self.name)
        return self._ledger.revise(
            lambda contents: take_in(contents.with_method(method) if method else contents, given)
        )

    def mark_seen(self) -> None:
        """Stop marking the last pages as new."""
        self.add(())

    def set_method(self, method: Method | str) -> None:
        """Group the pages by another method, or other settings. Corrections and ids stay."""
        self._ledger.change(lambda state: (state.contents.with_method(method), None))

    def set_strictness(self, strictness: float) -> None:
        """From −5 to 5, for every method. Raise it to split more."""

        def edit(state: State) -> tuple[Contents, None]:
            about = state.contents.about
            method = method_named(about.method, **{**about.settings, "strictness": strictness})
            return state.contents.with_method(method), None

        self._ledger.change(edit)

    def result(self, contacts: bool = False) -> Result:
        """The people as they stand. `Result.case` says what is new, and what a human decided."""
        return self._ledger.result(contacts)

    def person(self, id: str, contacts: bool = False) -> Person:
        """The person with this id, or the one into whom they have merged."""
        for person in self.result(contacts).people:
            if id == person.id or id in person.former_ids:
                return person
        raise UnknownId(f"no person has the id {id!r}")

    def page(self, id: str) -> tuple[Page, tuple[Mention, ...]]:
        """A page, and the mentions of the name in it. Its text is not redacted."""
        layout = self._ledger.state().corrected.rules.layout
        if (page := layout.pages.get(str(id))) is None:
            raise UnknownId(f"no page has the id {id!r}")
        entries = (layout.entries[position] for position in layout.of_page.get(page.id, ()))
        return page, tuple(mention for entry in entries for mention in entry.mentions)

    def correct(self, kind: str, *ids: str | int, label: str = "") -> Correction:
        """Overrule the method. Raises `Contradiction` if earlier corrections say otherwise.

        | kind | ids |
        |---|---|
        | same, different, unsure | two pages or people |
        | confirm, reject | a page, and its person if it has several |
        | move | a page and a person |
        | several | a page and its people |
        | not-a-person | pages or people |
        | rename | a person; give `label` |

        Where a page has an id like a person's, `person:p1` means the person.
        """
        said = kind.replace("_", "-"), list(map(str, ids)), label
        return self._ledger.change(lambda state: edits.correct(state, *said), edits.corrected)

    def undo(self, number: int | None = None) -> Correction:
        """Revert the correction with this number, or else the latest. It stays in the history."""
        review = None if number is None else edits.consistent
        return self._ledger.change(lambda state: edits.undo(state, number), review)

    def history(self) -> tuple[Correction, ...]:
        """Every correction ever made, the oldest first."""
        return self._ledger.contents().corrections

    def questions(self, limit: int = 10) -> list[Question]:
        """What to ask a human next. Answer with `same`, `different` or `unsure`, and ask again."""
        if isinstance(limit, bool) or not isinstance(limit, Integral) or limit < 1:
            raise InputError(f"limit must be a whole number from 1 up, not {limit!r}")
        return best_questions(self._ledger.state().corrected, limit)

    def __repr__(self) -> str:
        return f"Case({self._ledger.database.case!r})"


def _database(case: str) -> Database:
    return Database(tidy(case), file_of(case))


def _given(pages: Pages, name: str) -> list[Page | Capture]:
    if isinstance(pages, str | os.PathLike):
        return list(captures_in(pages, name=name))
    return [replace(page, given=()) for page in checked(pages)]
