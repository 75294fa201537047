"""The public face of a case."""

from collections.abc import Callable, Iterable
from functools import partial
from numbers import Integral
from pathlib import Path
from typing import Self, TypeVar

from namesakes.cases import edits, page_history, revisions, undoing
from namesakes.cases.about import About, PageChange, new_token
from namesakes.cases.arguments import Pages, check_name, database_of, given_names, given_pages
from namesakes.cases.contents import Contents, Summary, summarise
from namesakes.cases.database import Database
from namesakes.cases.intake import Added, take_in
from namesakes.cases.ledger import Finish, Ledger
from namesakes.cases.location import case_files, case_of
from namesakes.cases.regrouping import with_regrouping
from namesakes.cases.state import State
from namesakes.clusters import Method
from namesakes.corrections import Correction, Question, UnknownId
from namesakes.corrections.active_learning.ranking import best_questions
from namesakes.entries import Mention
from namesakes.errors import InputError
from namesakes.methods import DEFAULT_METHOD, method_named
from namesakes.pages import Page
from namesakes.people import Person, Result
from namesakes.record import Record

T = TypeVar("T")


class Case:
    """One name's pages, with the corrections made to their grouping and ids that last.

    `Case("clark")` opens one, and `Case.create` starts one. Every change is on the disk when its
    call returns, and a call that raises has changed nothing. Threads may share one object, and
    each call sees what other processes have written.

    A write may be given the `revision` of the result that it was decided on. It then raises
    `StaleRevision` if what it is about has changed since.
    """

    def __init__(self, case: str) -> None:
        self._ledger = Ledger(database_of(case))
        self._ledger.about()

    @classmethod
    def create(
        cls,
        case: str,
        name: str,
        pages: Pages = (),
        *,
        method: Method | str = DEFAULT_METHOD,
        aliases: Iterable[str] = (),
    ) -> Self:
        """Start the case `case` about the people called `name`. Raises `CaseExists`."""
        database = database_of(case)
        if database.exists():
            raise database.taken()
        about = About.new(database.case, *given_names(name, aliases))
        contents, _ = take_in(Contents(about).with_method(method), given_pages(pages, name))
        created = cls.__new__(cls)
        created._ledger = Ledger(database)
        created._ledger.create(contents)
        return created

    @staticmethod
    def exists(case: str) -> bool:
        return database_of(case).exists()

    @staticmethod
    def all() -> list[Summary]:
        """Every case, also those that cannot be opened, the last changed first."""
        found = [summarise(Database(case_of(file), file)) for file in case_files()]
        return sorted(found, key=lambda summary: summary.updated, reverse=True)

    @staticmethod
    def remove(case: str, *, revision: int | None = None) -> None:
        """Delete a case. Without a revision it is not opened, so it may be a damaged one."""
        if revision is not None:
            revisions.check(Case(case)._ledger.about(), revision, revisions.ANYTHING)
        database_of(case).delete()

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
    def aliases(self) -> tuple[str, ...]:
        """Their other names."""
        return self._ledger.about().aliases

    @property
    def record(self) -> Record | None:
        """What is held on the one person who is sought, if anything."""
        return Record(**given) if (given := self._ledger.about().record) else None

    def set_record(self, record: Record, *, revision: int | None = None) -> None:
        self._rewrite(lambda c: (c.with_about(record=record.given()), None), revision)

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

    def check_revision(self, revision: int | None) -> None:
        """Refuse to gather pages for a name that has been corrected since the revision."""
        revisions.check(self._ledger.about(), revision, revisions.NAME)

    def check_name(self, name: str) -> None:
        """Refuse pages that were gathered for someone else."""
        check_name(self._ledger.about(), name)

    def set_name(
        self, name: str, aliases: Iterable[str] | None = None, *, revision: int | None = None
    ) -> None:
        """Correct the name, and the aliases if they are given. Pages and corrections stay."""
        own, others = given_names(name, self.aliases if aliases is None else aliases)
        values = {"name": own, "aliases": others, "token": new_token()}
        self._rewrite(lambda c: (c.with_about(**values), None), revision, revisions.NAME)

    def add(
        self, pages: Pages, *, method: Method | None = None, revision: int | None = None
    ) -> Added:
        """Add pages, dicts, or a source by its path. Pages that the case has are not read again."""
        given = given_pages(pages, self.name)

        def add(contents: Contents) -> tuple[Contents, Added]:
            return take_in(contents.with_method(method) if method else contents, given)

        return self._rewrite(add, revision, revisions.NAME, with_regrouping)

    def remove_pages(self, *ids: str | int, revision: int | None = None) -> PageChange:
        """Take pages out of the case. Corrections of them rest until they come back."""
        page_ids = list(map(str, ids))

        def remove(state: State) -> tuple[Contents, PageChange]:
            edits.check_subjects(state, revision, page_ids)
            return page_history.remove(state.contents, page_ids)

        return self._ledger.change(remove, lambda a, b: page_history.with_reversal(a.contents, b))

    def page_history(self) -> tuple[PageChange, ...]:
        """Every addition and removal since the case was started, the oldest first."""
        return self._ledger.about().page_changes

    def undo_pages(self, number: int | None = None, *, revision: int | None = None) -> PageChange:
        """Revert the addition or removal with this number, or else the latest."""
        subject = revisions.PAGES if number is None else None
        undo = partial(page_history.toggle, number=number, undo=True)
        return self._rewrite(undo, revision, subject)

    def redo_pages(self, number: int | None = None, *, revision: int | None = None) -> PageChange:
        subject = revisions.PAGES if number is None else None
        redo = partial(page_history.toggle, number=number, undo=False)
        return self._rewrite(redo, revision, subject, page_history.with_reversal)

    def mark_seen(self, *, revision: int | None = None) -> None:
        """Stop marking what the last addition brought."""
        self._rewrite(lambda c: (page_history.seen(c), None), revision, revisions.PAGES)

    def set_method(self, method: Method | str, *, revision: int | None = None) -> None:
        """Group the pages by another method, or other settings. Corrections and ids stay."""
        self._rewrite(lambda c: (c.with_method(method), None), revision, revisions.SETTING)

    def set_strictness(self, strictness: float, *, revision: int | None = None) -> None:
        """From −5 to 5, for every method. Raise it to split more."""

        def move(contents: Contents) -> tuple[Contents, None]:
            about = contents.about
            method = method_named(about.method, **{**about.settings, "strictness": strictness})
            return contents.with_method(method), None

        self._rewrite(move, revision, revisions.SETTING)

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

    def correct(
        self,
        kind: str,
        *ids: str | int,
        label: str = "",
        note: str = "",
        revision: int | None = None,
    ) -> Correction:
        """Overrule the method. Raises `Contradiction` if earlier corrections say otherwise.

        `corrections.KINDS` gives each kind with the ids that it takes. `rename` needs `label`, and
        `same`, `different`, `unsure` and `not-a-person` take people as well as pages.
        Where a page has an id like a person's, `person:p1` means the person.
        """
        subjects = list(map(str, ids))

        def correct(state: State) -> tuple[Contents, Correction]:
            edits.check_subjects(state, revision, subjects)
            return edits.correct(state, kind.replace("_", "-"), subjects, label, note)

        return self._ledger.change(correct, edits.accepted)

    def set_note(self, number: int, note: str, *, revision: int | None = None) -> Correction:
        """Say why the correction with this number was made. A blank note removes the last."""
        return self._rewrite(lambda contents: edits.annotate(contents, number, note), revision)

    def undo(
        self, number: int | None = None, *, dependents: bool = False, revision: int | None = None
    ) -> Correction:
        """Revert the correction with this number, or else the latest. It stays in the history.

        Raises `Dependency` if later ones are about a person whom it made, unless `dependents`
        says to revert those too.
        """

        def undo(state: State) -> tuple[Contents, Correction]:
            subject = revisions.HISTORY if number is None or dependents else None
            revisions.check(state.contents.about, revision, subject)
            return undoing.undo(state, number, dependents)

        return self._ledger.change(undo, None if number is None else edits.consistent)

    def redo(self, number: int | None = None, *, revision: int | None = None) -> Correction:
        """Bring back the correction with this number, or else the one that was undone last."""

        def redo(state: State) -> tuple[Contents, Correction]:
            subject = revisions.HISTORY if number is None else None
            revisions.check(state.contents.about, revision, subject)
            return undoing.redo(state, number)

        return self._ledger.change(redo, edits.accepted)

    def history(self) -> tuple[Correction, ...]:
        """Every correction ever made, the oldest first."""
        return self._ledger.contents().corrections

    def questions(self, limit: int = 10) -> list[Question]:
        """What to ask a human next. Answer with `same`, `different` or `unsure`, and ask again."""
        if isinstance(limit, bool) or not isinstance(limit, Integral) or limit < 1:
            raise InputError(f"limit must be a whole number from 1 up, not {limit!r}")
        return best_questions(self._ledger.state().corrected, limit)

    def _rewrite(
        self,
        rewrite: Callable[[Contents], tuple[Contents, T]],
        revision: int | None,
        subject: str | None = None,
        finish: Finish | None = None,
    ) -> T:
        def checked(contents: Contents) -> tuple[Contents, T]:
            revisions.check(contents.about, revision, subject)
            return rewrite(contents)

        return self._ledger.rewrite(checked, finish)

    def __repr__(self) -> str:
        return f"Case({self._ledger.database.case!r})"
