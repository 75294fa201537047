"""Decides which of the given pages a case has already, and gives the others ids of their own."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

from namesakes.cases.contents import Contents, Stored
from namesakes.extract.ids import content_order, with_unique_ids
from namesakes.language.words import words
from namesakes.limits import check_page_count
from namesakes.methods import get_ready
from namesakes.pages import Capture, Page, id_order
from namesakes.pipeline import as_pages


@dataclass(frozen=True)
class Added:
    """The ids that the given pages have in the case."""

    new: tuple[str, ...] = ()
    updated: tuple[str, ...] = ()
    """Pages that it had, and that now read differently."""
    known: tuple[str, ...] = ()

    def __str__(self) -> str:
        parts = [f"{len(self.new)} new page{'s' * (len(self.new) != 1)}"]
        parts += [f"{len(self.updated)} updated"] * bool(self.updated)
        parts += [f"{len(self.known)} already there"] * bool(self.known)
        return ", ".join(parts)


def take_in(contents: Contents, given: Sequence[Page | Capture]) -> tuple[Contents, Added]:
    digests = list(map(_digest, given))
    seen = {digest for digest, _ in contents.stored}.intersection(digests)
    known = {page.id for digest, page in contents.stored if digest in seen}
    unseen = [n for n, digest in enumerate(digests) if digest not in seen]
    check_page_count(len(unseen))
    if unseen:
        get_ready(contents.method)
    parsed = zip((digests[n] for n in unseen), as_pages([given[n] for n in unseen]), strict=True)
    arrivals = sorted((Stored(*pair) for pair in parsed), key=lambda s: content_order(s.page))
    current = {page.id: page for page in contents.pages}
    matched = _matches(arrivals, contents, known)
    updated = []
    for position, page_id in matched.items():
        digest, page = arrivals[position]
        old = current[page_id]
        if _wording(page) != _wording(old) and (page.text or (page.snippet and not old.text)):
            # The name may stand only in what the search gave, which a saved page lacks.
            title, snippet = page.title or old.title, page.snippet or old.snippet
            page = replace(page, title=title, snippet=snippet, date=page.date or old.date)
            updated.append(Stored(digest, replace(page, id=page_id)))
        else:
            known.add(page_id)
    new = _with_free_ids([s for n, s in enumerate(arrivals) if n not in matched], set(current))
    check_page_count(len(current) + len(new))
    new_ids, updated_ids = (_ids([page for _, page in part]) for part in (new, updated))
    about = replace(contents.about, new_pages=list(new_ids) if current else [])
    added = Added(new_ids, updated_ids, _ids([current[page_id] for page_id in known]))
    return replace(contents, about=about, stored=(*contents.stored, *updated, *new)), added


def _matches(arrivals: list[Stored], contents: Contents, claimed: set[str]) -> dict[int, str]:
    """Which stored page each arrival is another capture of.

    One key is not enough, since a table may give two people the address of one staff list.
    """
    with_key: dict[str, list[Page]] = {}
    for page in contents.pages:
        with_key.setdefault(page.key, []).append(page)
    own = set(words(contents.about.name))
    likenesses = [
        (_wording(page) == _wording(old), _likeness(page, old, own), position, old.id)
        for position, (_, page) in enumerate(arrivals)
        for old in with_key.get(page.key, ())
        if page.url or f"{old.id}-".startswith(f"{page.id}-")
    ]
    matched: dict[int, str] = {}
    claimed = set(claimed)
    for equal, likeness, position, page_id in sorted(likenesses, reverse=True):
        if position not in matched and (equal or (likeness >= 0.5 and page_id not in claimed)):
            matched[position] = page_id
            claimed.add(page_id)
    return matched


def _wording(page: Page) -> tuple[str, ...]:
    return page.title, page.snippet, page.text


def _likeness(one: Page, other: Page, ignored: set[str]) -> float:
    """The share of the shorter page's words that the longer has too. Short words say nothing."""
    first, second = (
        {word for word in words(" ".join(_wording(page))) if len(word) > 3} - ignored
        for page in (one, other)
    )
    return len(first & second) / min(len(first), len(second)) if first and second else 1.0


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
