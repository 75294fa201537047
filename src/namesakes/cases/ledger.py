"""Reads and changes a case, among any number of threads and processes.

A change is worked out before the file is locked, since the method may run for a while. If someone
else has written by then, it is worked out once more under the lock, from the work already done.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from namesakes.cases.about import About
from namesakes.cases.analysis import Analysis, analyse
from namesakes.cases.cache import CaseCache
from namesakes.cases.contents import Contents, load, read_about, save
from namesakes.cases.database import Database
from namesakes.cases.errors import CaseError
from namesakes.cases.state import State, settle
from namesakes.corrections.correction import now
from namesakes.people import Result

T = TypeVar("T")
Edit = Callable[[State], tuple[Contents, T]]
"""Gives the new contents, and what to tell the caller."""
Review = Callable[[State, State], State]
"""Sees the state before and after an edit, and refuses the second or gives it its last form."""
Rewrite = Callable[[Contents], tuple[Contents, T]]
Finish = Callable[[Contents, State], State]
"""Sees the contents before a rewrite and the state after it, and gives that its last form."""
_Step = Callable[["_Attempt", Contents], tuple[State, T]]


class Ledger:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._latest: State | None = None

    def about(self) -> About:
        with self.database.reading() as connection:
            return read_about(self.database, connection)

    def contents(self) -> Contents:
        known = self._latest.contents if self._latest else None
        with self.database.reading() as connection:
            if known and known.about == read_about(self.database, connection):
                return known
            return load(self.database, connection, known)

    def create(self, contents: Contents) -> None:
        cache = CaseCache(None, contents.method)
        state = settle(contents, analyse(contents, self.database, cache, ()))
        with self.database.creating() as connection:
            saved = save(connection, Contents(contents.about), state.contents)
            cache.write(connection)
        self._latest = replace(state, contents=saved)

    def state(self) -> State:
        contents, attempt = self.contents(), _Attempt(self.database, self._latest)
        state = attempt.settled(contents)
        if state.contents == contents:
            self._keep(attempt.cache(contents))
            self._latest = state
            return state
        # A new version groups the pages differently. The ids that it shows must last.
        with suppress(CaseError):  # a full disk must not stop anyone from reading
            return self._commit(attempt, contents, lambda a, c: (a.settled(c), None))[0]
        return state

    def result(self, contacts: bool) -> Result:
        return self.state().result(contacts)

    def change(self, edit: Edit[T], review: Review | None = None) -> T:
        """When this returns, the change is on the disk. If it raises, nothing has changed."""
        self.state()  # a regrouping by a new version is a change of its own, which the edit sees
        return self._run(lambda attempt, contents: attempt.edited(contents, edit, review))

    def rewrite(self, rewrite: Rewrite[T], finish: Finish | None = None) -> T:
        """A change that need not see the people as they were, which saves working them out."""
        return self._run(lambda attempt, contents: attempt.rewritten(contents, rewrite, finish))

    def _run(self, step: _Step[T]) -> T:
        def dated(attempt: _Attempt, contents: Contents) -> tuple[State, T]:
            state, reply = step(attempt, contents)
            if state.contents != contents:
                state = replace(state, contents=state.contents.with_about(updated=now()))
            return state, reply

        return self._commit(_Attempt(self.database, self._latest), self.contents(), dated)[1]

    def _commit(self, attempt: "_Attempt", contents: Contents, step: _Step[T]) -> tuple[State, T]:
        state, reply = step(attempt, contents)
        with self.database.writing() as connection:
            if read_about(self.database, connection) != contents.about:
                contents = load(self.database, connection, contents)
                state, reply = step(attempt, contents)
            if state.contents != contents:
                state = replace(
                    state, contents=save(connection, contents, state.contents), results={}
                )
            attempt.cache(state.contents).write(connection)
        self._latest = state
        return state, reply

    def _keep(self, cache: CaseCache) -> None:
        if cache.unsaved:
            with suppress(CaseError), self.database.writing() as connection:
                cache.write(connection)


class _Attempt:
    """What one operation has worked out so far."""

    def __init__(self, database: Database, latest: State | None) -> None:
        self._database, self._latest = database, latest
        self._analyses: list[Analysis] = [latest.analysis] if latest else []
        self._caches: dict[bytes, CaseCache] = {}

    def cache(self, contents: Contents) -> CaseCache:
        cache = CaseCache(self._database, contents.method)
        return self._caches.setdefault(cache.fingerprint, cache)

    def settled(self, contents: Contents) -> State:
        if self._latest and self._latest.contents is contents:
            return self._latest
        self._analyses.append(
            analyse(contents, self._database, self.cache(contents), self._analyses)
        )
        return settle(contents, self._analyses[-1])

    def edited(self, contents: Contents, edit: Edit[T], review: Review | None) -> tuple[State, T]:
        before = self.settled(contents)
        changed, reply = edit(before)
        after = self.settled(changed)
        return review(before, after) if review else after, reply

    def rewritten(
        self, contents: Contents, rewrite: Rewrite[T], finish: Finish | None
    ) -> tuple[State, T]:
        changed, reply = rewrite(contents)
        after = self.settled(changed)
        return finish(contents, after) if finish else after, reply
