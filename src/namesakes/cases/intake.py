"""Decides which of the given pages a case has already, and gives the others ids of their own."""

import hashlib
import re
from collections.abc import Sequence, Set
from dataclasses import dataclass, replace

from namesakes.cases import page_history
from namesakes.cases.contents import Contents, Stored
from namesakes.cases.versions import Relation, combined, is_lost, relation, wording
from namesakes.extract.ids import content_order, with_unique_ids
from namesakes.language.words import words
from namesakes.limits import check_page_count
from namesakes.pages import Capture, Page, id_order
from namesakes.pipeline import as_pages

_FILE_NAME = re.compile(r"\.[A-Za-z]\w{1,4}(-\d+)?$")


@dataclass(frozen=True)
class Added:
    """The ids that the given pages have in the case."""

    new: tuple[str, ...] = ()
    updated: tuple[str, ...] = ()
    """Pages that it had, and that now read differently."""
    known: tuple[str, ...] = ()
    kept: tuple[str, ...] = ()
    """Those of the known pages whose text was kept, as the new capture has lost most of it."""
    number: int | None = None
    """Its place in the history of pages, if it changed any."""

    def __str__(self) -> str:
        parts = [f"{len(self.new)} new page{'s' * (len(self.new) != 1)}"]
        parts += [f"{len(self.updated)} updated"] * bool(self.updated)
        if unchanged := len(self.known) - len(self.kept):
            parts.append(f"{unchanged} already there")
        if self.kept:
            parts.append(f"{len(self.kept)} not replaced, as the stored text says more")
        return ", ".join(parts)


def take_in(contents: Contents, given: Sequence[Page | Capture]) -> tuple[Contents, Added]:
    """A page that was removed comes back under its id, so its corrections hold again."""
    name_words = set(words(contents.about.name))
    current = {page.id: page for page in contents.pages}
    every = {page.id: page for _, page in contents.rows} | current
    known, arrivals = _arrivals(contents, given, name_words)
    matched = _matches(arrivals, list(every.values()), current.keys(), known, name_words)
    updated, returning, kept = dict[str, Stored](), dict[str, Stored](), set[str]()
    for position, (page_id, related) in matched.items():
        digest, page = arrivals[position]
        page = every[page_id] if related == Relation.POORER else combined(page, every[page_id])
        if page_id not in current:
            returning.setdefault(page_id, Stored(digest, page))
        elif wording(page) != wording(current[page_id]):
            updated[page_id] = Stored(digest, page)
        else:
            (kept if related == Relation.POORER else known).add(page_id)
    unmatched = [stored for position, stored in enumerate(arrivals) if position not in matched]
    new = [*returning.values(), *_with_free_ids(unmatched, set(every))]
    check_page_count(len(current) + len(new))
    new_ids = _ids([page for _, page in new])
    updated_ids, known_ids, kept_ids = (
        _ids([current[page_id] for page_id in page_ids])
        for page_ids in (updated, (known | kept) - updated.keys(), kept - updated.keys())
    )
    added = Added(new_ids, updated_ids, known_ids, kept_ids)
    return _appended(contents, [*updated.values(), *new], added)


def _arrivals(
    contents: Contents, given: Sequence[Page | Capture], name_words: Set[str]
) -> tuple[set[str], list[Stored]]:
    """The ids of the pages that need not be read again; and the others, parsed."""
    digests = list(map(_digest, given))
    current, wanted = {page.id: page for page in contents.pages}, set(digests)
    seen = [
        (digest, page.id)
        for digest, page in contents.stored
        if digest in wanted and not is_lost(page, current[page.id], name_words)
    ]
    known = dict(seen)
    unseen = [n for n, digest in enumerate(digests) if digest not in known]
    check_page_count(len(unseen))
    parsed = map(Stored, (digests[n] for n in unseen), as_pages([given[n] for n in unseen]))
    return {page_id for _, page_id in seen}, sorted(parsed, key=lambda s: content_order(s.page))


def _matches(
    arrivals: list[Stored],
    stored: list[Page],
    present: Set[str],
    known: Set[str],
    name_words: Set[str],
) -> dict[int, tuple[str, Relation]]:
    """Which stored page each arrival is another capture of. A page gets one new version at most."""
    with_key: dict[str, list[Page]] = {}
    for page in stored:
        with_key.setdefault(page.key, []).append(page)
    candidates = [
        (*relation(page, old, name_words), old.id in present, old.id == page.id, position, old.id)
        for position, (_, page) in enumerate(arrivals)
        for old in with_key.get(page.key, ())
        if page.url or _is_same_item(page, old)
    ]
    matched: dict[int, tuple[str, Relation]] = {}
    claimed = set(known)
    for related, *_, position, page_id in sorted(candidates, reverse=True):
        if position in matched or related == Relation.OTHER:
            continue
        if page_id not in claimed or (related != Relation.VERSION and page_id in present):
            matched[position] = page_id, related
            claimed.add(page_id)
    return matched


def _is_same_item(page: Page, old: Page) -> bool:
    """For equal content with no address. A file's id says only where it lay."""
    if _FILE_NAME.search(page.id) and _FILE_NAME.search(old.id):
        names = (one.id.rpartition("/")[2] for one in (page, old))
        return bool(page.text) or _is_same_id(*names)
    return _is_same_id(page.id, old.id)


def _is_same_id(given: str, stored: str) -> bool:
    return f"{stored}-".startswith(f"{given}-")


def _appended(contents: Contents, rows: list[Stored], added: Added) -> tuple[Contents, Added]:
    """The pages that start a case are not new, and are no addition to undo."""
    after = replace(page_history.seen(contents), rows=(*contents.rows, *rows))
    if contents.rows:
        after = after.with_about(new_pages=added.new)
    if not rows or not contents.about.is_saved:
        return after, added
    positions = range(len(contents.rows), len(after.rows))
    after = page_history.recorded(after, "add", positions, f"Added {added}.")
    return after, replace(added, number=len(after.about.page_changes))


def _with_free_ids(arrivals: list[Stored], taken: set[str]) -> list[Stored]:
    pages = with_unique_ids(page for _, page in arrivals)
    used, free = taken | {page.id for page in pages}, []
    for (digest, _), page in zip(arrivals, pages, strict=True):
        if page.id in taken:
            suffixed = (f"{page.id}-{number}" for number in range(2, len(used) + 3))
            page = replace(page, id=next(id for id in suffixed if id not in used))
            used.add(page.id)
        free.append(Stored(digest, page))
    return free


def _digest(page: Page | Capture) -> str:
    """With a URL the id is left out, since a search gives a page a new rank each time."""
    if isinstance(page, Page):
        body: bytes | str = page.text
        rest: object = page.key
    else:
        body, rest = page.body or b"", (page.body is None, page.media_type, page.charset)
    head = ascii((page.url or page.id, page.title, page.snippet, page.problem, rest)).encode()
    encoded = body if isinstance(body, bytes) else body.encode(errors="surrogatepass")
    return hashlib.sha256(head + encoded).hexdigest()[:32]


def _ids(pages: list[Page]) -> tuple[str, ...]:
    return tuple(page.id for page in sorted(pages, key=id_order))
