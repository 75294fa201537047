"""Pages and evidence in the form that is shown. Every text here has been redacted."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from namesakes.clues import ADDRESS_WORDS, main_clues
from namesakes.clusters import Clue
from namesakes.language.urls import absolute, host, is_url
from namesakes.language.vocabulary import STOCK_WORDS
from namesakes.language.words import words
from namesakes.output.html.passages import shown
from namesakes.output.plain import printable
from namesakes.pages import Page
from namesakes.people import Result
from namesakes.redaction import Redaction

SHOWN_PROPERTIES = (
    *("occupation", "affiliation", "school", "organisation", "degree", "major", "award"),
    *("location", "birthplace", "nationality", "place", "date_of_birth", "date_of_death"),
)
"""Of the statements that are no facts, those that cannot be a relative or a contact."""
_LONGEST_TITLE = 140


@dataclass(frozen=True)
class Card:
    id: str
    number: int
    """The page's place in the result. Unlike its id, this is safe in an anchor."""
    title: str
    site: str
    link: str
    """An http(s) address, or nothing."""
    problem: str


def card_of(page: Page, number: int, redact: Redaction) -> Card:
    url = shown(page.url, redact)
    title = shown(page.title, redact.on(page)) or url or page.id
    if len(title) > _LONGEST_TITLE:
        title = title[:_LONGEST_TITLE].rstrip() + "…"
    link = _web_address(url) if url == page.url else ""
    site = host(url) if is_url(page.url) else ""
    return Card(page.id, number, title, site, link, shown(page.problem, redact))


def _web_address(url: str) -> str:
    if not is_url(url):
        return ""
    scheme, found, rest = url.partition("://")
    url = f"{scheme.lower()}://{rest}" if found else f"https://{url}"
    return url if absolute(url) else ""


@dataclass(frozen=True)
class SharedEvidence:
    """What a page has in common with the page `other`, or lacks."""

    other: str
    clues: tuple[Clue, ...]
    in_full: bool = True

    @property
    def words(self) -> frozenset[str]:
        examples = (example for clue in self.clues if clue.weight > 0 for example in clue.examples)
        found = {word for example in examples for word in words(example) if len(word) > 2}
        return frozenset(found - STOCK_WORDS - ADDRESS_WORDS)

    @property
    def brief(self) -> list[Clue]:
        return main_clues(self.clues)


def shown_evidence(other: str, clues: Iterable[Clue]) -> SharedEvidence:
    """The clues come from a `Result`, which has redacted them."""
    safe = (replace(c, examples=tuple(map(printable, c.examples))) for c in clues)
    return SharedEvidence(other, tuple(safe))


def evidence_between(result: Result, entry: int, other: int, in_full: bool) -> SharedEvidence:
    """The method's evidence takes milliseconds to work out. What both pages name takes none."""
    own, far = result.entries[entry], result.entries[other]
    if in_full:
        return shown_evidence(far.page.id, result.clues(entry, other))
    named = {statement.value for statement in far.stated(*SHOWN_PROPERTIES)}
    shared = (one for one in own.stated(*SHOWN_PROPERTIES) if one.value in named)
    texts = dict.fromkeys(one.text for one in sorted(shared, key=lambda one: -one.confidence))
    private = [one.text_of(found.span) for one in (own, far) for found in one.private]
    plain = result.redact.words({word for text in texts for word in words(text)}, private)
    examples = tuple(text for text in texts if plain.issuperset(words(text)))
    clues = [Clue("both name", 1.0, examples)] if examples else []
    return replace(shown_evidence(far.page.id, clues), in_full=False)
