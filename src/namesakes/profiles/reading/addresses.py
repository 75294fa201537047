"""Facts that show by their own spelling whose they are: forms of the name, and addresses."""

import re
from collections.abc import Iterator, Sequence

from namesakes.entries import Entry, Mention, Name
from namesakes.language.nicknames import nicknames
from namesakes.language.words import words
from namesakes.profiles.reading.passage import Found, Passage

_LINK = re.compile(r"(?:https?://|www\.)[^\s<>\"]+[^\s<>\".,;:!?)\]']")
_HOME_CUE = re.compile(r"(?i)home ?page|web ?site")
_SHARED_MAILBOXES = frozenset(
    "info staff contact office admin sales support press media hello enquiries help".split()
)
_REACH = 80
_MOST_FORMS = 4


def name_forms(entry: Entry, mentions: Sequence[Mention]) -> Iterator[tuple[Passage, Found]]:
    """Each way of writing the name that is not the searched one."""
    identity, seen = entry.identity, {tuple(words(entry.name.written))}
    spelled_out = any(m.form not in ("surname", "initials") for m in mentions)
    for mention in mentions:
        if mention.weak or len(seen) > _MOST_FORMS or (mention.form == "initials" and spelled_out):
            continue
        text: str = getattr(entry.page, mention.field)
        start, end = mention.start, mention.end
        if (
            identity.before
            and text[: start - 1][-len(identity.before) :].lower() == identity.before
        ):
            start -= len(identity.before) + 1
        if (
            identity.after
            and text[end + 1 : end + 1 + len(identity.after)].lower() == identity.after
        ):
            end += len(identity.after) + 1
        end += text.startswith(".", end) and (text[end - 2] in " ." or bool(mention.suffix))
        form = tuple(words(text[start:end]))
        if form not in seen and form[1:] and "\n" not in text[start:end]:
            seen.add(form)
            yield _in_line(text, "other_name", start, end)


def own_emails(entry: Entry) -> Iterator[tuple[Passage, Found]]:
    """Those whose mailbox spells the name, wherever they stand on the page."""
    page = entry.page
    for address in page.emails:
        if not spells_name(address.partition("@")[0], entry.name):
            continue
        text = entry.text if entry.listing else f"{page.text}\n{page.snippet}"
        if written := re.search(re.escape(address), text, re.IGNORECASE):
            yield _in_line(text, "email", *written.span())
        elif not entry.listing:
            yield _in_line(f"mailto:{address}", "email", len("mailto:"), len(f"mailto:{address}"))


def own_links(passage: Passage, name: Name) -> Iterator[Found]:
    """Those whose site, or whose folder on it, spells the name."""
    for link in (
        _LINK.finditer(passage.text) if "/" in passage.text or "www" in passage.text else ()
    ):
        site, *steps = link[0].split("//")[-1].removeprefix("www.").rstrip("/").split("/")
        called_home = _HOME_CUE.search(passage.text, max(0, link.start() - 30), link.start())
        homes = [step for step in steps if step[:1] in "~@" or called_home]
        if any(spells_name(part, name) for part in (site.partition(".")[0], *homes)):
            yield Found("website", *link.span())


def is_personal(passage: Passage, found: Found) -> bool:
    """A number, or an address that is not a whole office's."""
    mailbox = passage.text[found.start : found.end].partition("@")[0].lower()
    return found.key != "relatives" and mailbox not in _SHARED_MAILBOXES


def spells_name(handle: str, name: Name) -> bool:
    """alee, ann.lee, lee2 and ann, but not tom.lee."""
    letters, surname = "".join(filter(str.isalpha, "".join(words(handle)))), "".join(name.surname)
    givens = {name.given, *nicknames(name.given)}
    if surname not in letters:
        return letters in givens
    rest = letters.replace(surname, "", 1)
    initials = len(rest) < 3 and name.given.startswith(rest[:1])
    return initials or rest in givens or rest[:-1] in givens


def _in_line(text: str, key: str, start: int, end: int) -> tuple[Passage, Found]:
    """With whole words of its line on either side. What is private is judged on all of these."""
    first = max(text.rfind("\n", max(0, start - 3 * _REACH), start) + 1, start - 3 * _REACH, 0)
    last = text.find("\n", end, end + 3 * _REACH)
    line = text[first : last if last >= 0 else end + 3 * _REACH]
    return Passage(line), Found(key, start - first, end - first)
