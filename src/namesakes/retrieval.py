"""Composes the stages that use the network: from a name, or from URLs, to pages.

This is the retrieval step of the Markov paper: search with relaxed forms of the name, filter
the results locally, and fetch the pages.
"""

import os
import warnings
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from namesakes import limits
from namesakes.annotate.mentions import mentions_in
from namesakes.errors import InputError
from namesakes.extract.ids import with_unique_ids
from namesakes.extract.page import parse
from namesakes.language.words import telling_words, words
from namesakes.pages import Capture, Page
from namesakes.progress import track
from namesakes.sources.download import Downloader
from namesakes.sources.encoding import Decoding
from namesakes.sources.paths import read_sources
from namesakes.sources.search import DEFAULT_LIMIT, DEFAULT_PROVIDERS, Provider, provider_named
from namesakes.values.name import Name, parse_name
from namesakes.values.name_forms import Form

_NAME_MISSING = (
    "the downloaded page is not the one listed: it has changed, or needs a login or scripts"
)
_PARTIAL_FORMS = {"surname", "initials", "variant"}

StrPath = str | os.PathLike[str]
Fetched = tuple[Capture, Page]


def search(
    name: str,
    *,
    providers: str | Sequence[str | Provider] = DEFAULT_PROVIDERS,
    limit: int = DEFAULT_LIMIT,
    snippets_only: bool = False,
    save: StrPath | None = None,
    downloader: Downloader | None = None,
    warn: Callable[[str], None] = warnings.warn,
) -> list[Page]:
    """The pages that a web search finds for the name. Each has its rank as its id.

    `save` is a .warc.gz file from which `read` gives the same pages again. `warn` is told when
    there are no results, or when a provider fails but some results remain.
    """
    from namesakes.sources.search.collect import collect
    from namesakes.sources.search.queries import queries_for

    parsed = parse_name(name)
    if not 1 <= limit <= limits.MAX_PAGES:
        raise InputError(f"limit must be from 1 to {limits.MAX_PAGES:,}, not {limit}")
    chosen = _providers(providers)
    _check_destination(save)
    found = collect(chosen, queries_for(parsed), limit, lambda hit: _names_in_full(hit, parsed))
    for warning in found.warnings:
        warn(warning)
    if snippets_only:
        return _finish([(result, parse(result)) for result in found.results], save, warn)
    # Two results may redirect to one page.
    distinct: dict[str, Fetched] = {}
    for capture, page in _fetch(found.results, parsed, downloader):
        distinct.setdefault(page.key, (capture, page))
    return _finish(list(distinct.values()), save, warn)


def download(
    *sources: StrPath,
    name: str,
    encoding: str | None = None,
    save: StrPath | None = None,
    downloader: Downloader | None = None,
    warn: Callable[[str], None] = warnings.warn,
) -> list[Page]:
    """Like `read`, but fetches every page that has a URL and no text of its own."""
    parsed = parse_name(name)
    _check_destination(save)
    captures = read_sources(list(map(Path, sources)), name, Decoding(encoding, warn))
    limits.check_page_count(len(captures))
    # An id that derives from the URL is fixed now, as a redirect would change it.
    wanted = [replace(c, id=parse(c).id) for c in captures if c.url and c.body is None]
    given = [(c, parse(c)) for c in captures if not c.url or c.body is not None]
    if not wanted:
        warn("nothing to download: no page has a URL and lacks its text")
    return _finish(given + _fetch(wanted, parsed, downloader), save, warn)


def _providers(given: str | Sequence[str | Provider]) -> list[Provider]:
    listed = given.split(",") if isinstance(given, str) else given
    chosen = [provider_named(p) if isinstance(p, str) else p for p in listed]
    if not chosen:
        raise InputError("give at least one provider")
    return list({provider.name: provider for provider in chosen}.values())


def _forms(page: Page, name: Name) -> set[Form]:
    return {mention.form for mention in mentions_in(page, name)}


def _names_in_full(result: Capture, name: Name) -> bool:
    return bool(_forms(parse(result), name) - _PARTIAL_FORMS)


def _fetch(results: list[Capture], name: Name, downloader: Downloader | None) -> list[Fetched]:
    filled = (downloader or Downloader()).fill(results) if results else []
    pairs = track(zip(results, filled, strict=True), "Reading pages", len(results))
    return [_checked(result, capture, name) for result, capture in pairs]


def _checked(result: Capture, capture: Capture, name: Name) -> Fetched:
    """A login wall or home page is the same for everyone, so it would join strangers."""
    page = parse(capture)
    forms = _forms(replace(page, url="", title="", snippet=""), name)
    moved = page.key != parse(result).key
    if (forms - _PARTIAL_FORMS and _bears_out(page, result, name)) if moved else forms:
        return capture, page
    capture = replace(capture, url=result.url, problem=page.problem or _NAME_MISSING)
    return capture, parse(capture)


def _bears_out(page: Page, result: Capture, name: Name) -> bool:
    """Whether a redirect led to the page that was listed, and not to "This profile is gone"."""
    listed = telling_words(result.snippet, name.words)
    return 3 * len(listed.intersection(words(page.text))) >= len(listed)


def _check_destination(save: StrPath | None) -> None:
    if save is not None:
        from namesakes.sources.warc_writer import check_destination

        check_destination(Path(save))


def _finish(
    fetched: list[Fetched], save: StrPath | None, warn: Callable[[str], None]
) -> list[Page]:
    if save is not None and fetched:
        from namesakes.sources.warc_writer import write_warc

        write_warc(Path(save), (capture for capture, _ in fetched))
    elif save is not None:
        warn(f"{save} is not written, as there is nothing to save")
    return with_unique_ids(page for _, page in fetched)
