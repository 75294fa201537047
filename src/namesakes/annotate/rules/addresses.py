"""Facts that show by their own spelling whose they are: forms of the name, and addresses."""

import re
from collections.abc import Iterator, Sequence

from namesakes.annotate.bearer import Bearer
from namesakes.annotate.segments import Extraction, Segment
from namesakes.entries import Entry, Mention
from namesakes.language.words import words
from namesakes.statements import SURE, Field, Statement
from namesakes.values.identifier import ORCID, Identifier
from namesakes.values.name import Name
from namesakes.values.name_forms import forms_of

_LINK = re.compile(r"(?:https?://|www\.)[^\s<>\"]+[^\s<>\".,;:!?)\]']")
_HOME_CUE = re.compile(r"(?i)home ?page|web ?site")
_SHARED_MAILBOXES = frozenset(
    "info staff contact office admin sales support press media hello enquiries help".split()
)
_ORCID_AFTER = re.compile(
    rf"[\W\d]{{1,6}}?(?i:orcid(?: id)?\W{{1,3}})?(?:(?:https?://)?orcid\.org/)?({ORCID.pattern})"
)
_CODE = re.compile(r" \([A-Z]{1,3}\)$")
_MOST_MENTIONS = 24
_REACH = 80
_MOST_FORMS = 4


def name_forms(
    entry: Entry, bearer: Bearer, mentions: Sequence[Mention]
) -> Iterator[tuple[Segment, Extraction]]:
    """Each way of writing the name that is not the searched one."""
    seen = {tuple(words(entry.name.written))}
    spelled_out = any(m.form not in ("surname", "initials") for m in mentions)
    for mention in mentions:
        if mention.weak or len(seen) > _MOST_FORMS or (mention.form == "initials" and spelled_out):
            continue
        text: str = getattr(entry.page, mention.field)
        start, end = mention.start, mention.end
        if bearer.before and text[: start - 1][-len(bearer.before) :].lower() == bearer.before:
            start -= len(bearer.before) + 1
        if bearer.after and text[end + 1 : end + 1 + len(bearer.after)].lower() == bearer.after:
            end += len(bearer.after) + 1
        end += text.startswith(".", end) and (text[end - 2] in " ." or bool(mention.suffix))
        end += text.startswith(")", end) and "(" in text[start:end]
        if code := _CODE.search(text, start, end):  # a catalogue's "Lee, Ann (EDT)"
            end = code.start()
        form = tuple(words(text[start:end]))
        whole = text.count("(", start, end) == text.count(")", start, end)
        if form not in seen and form[1:] and whole and "\n" not in text[start:end]:
            seen.add(form)
            yield _in_line(text, "other_name", start, end, mention.field)


def own_emails(entry: Entry) -> Iterator[tuple[Segment, Extraction]]:
    """Those whose mailbox spells the name, wherever they stand on the page."""
    page = entry.page
    for address in page.emails:
        if not forms_of(entry.name).spells(address.partition("@")[0]):
            continue
        text = entry.text if entry.listing else f"{page.text}\n{page.snippet}"
        if written := re.search(re.escape(address), text, re.IGNORECASE):
            yield _in_line(text, "email", *written.span())
        elif not entry.listing:
            yield _in_line(f"mailto:{address}", "email", len("mailto:"), len(f"mailto:{address}"))


def own_links(segment: Segment, name: Name) -> Iterator[Extraction]:
    """Those whose site, or whose folder on it, spells the name."""
    for link in (
        _LINK.finditer(segment.text) if "/" in segment.text or "www" in segment.text else ()
    ):
        site, *steps = link[0].split("//")[-1].removeprefix("www.").rstrip("/").split("/")
        called_home = _HOME_CUE.search(segment.text, max(0, link.start() - 30), link.start())
        homes = [step for step in steps if step[:1] in "~@" or called_home]
        if any(forms_of(name).spells(part) for part in (site.partition(".")[0], *homes)):
            yield Extraction("website", *link.span())


def identifiers(entry: Entry, mentions: Sequence[Mention]) -> Iterator[Statement]:
    """The profile that the page is, and an ORCID iD that stands straight after the name."""
    page = entry.page
    titled = any(mention.field == "title" and not mention.weak for mention in mentions)
    profile = Identifier.of_profile(page.url) if titled else None
    # An encyclopedia's article on a film may name the person in its title too.
    article = profile and "." in profile.scheme
    if profile and (not article or forms_of(entry.name).is_name(profile.code.partition("(")[0])):
        yield Statement("identifier", profile, str(profile), SURE)
    for mention in mentions[:_MOST_MENTIONS]:
        if orcid := _ORCID_AFTER.match(getattr(page, mention.field), mention.end):
            yield Statement("identifier", Identifier.parse(orcid[1]), orcid[1], SURE)


def is_personal(segment: Segment, found: Extraction) -> bool:
    """A number, or an address that is not a whole office's."""
    mailbox = segment.text[found.start : found.end].partition("@")[0].lower()
    return found.key != "relatives" and mailbox not in _SHARED_MAILBOXES


def _in_line(
    text: str, key: str, start: int, end: int, field: Field | None = None
) -> tuple[Segment, Extraction]:
    """With whole words of its line on either side. What is private is judged on all of these."""
    first = max(text.rfind("\n", max(0, start - 3 * _REACH), start) + 1, start - 3 * _REACH, 0)
    last = text.find("\n", end, end + 3 * _REACH)
    line = text[first : last if last >= 0 else end + 3 * _REACH]
    return Segment(line, origin=field and (field, first)), Extraction(
        key, start - first, end - first
    )
