"""A one-line label for each person: name form, role, organisation, place and dates."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from textwrap import shorten
from typing import NamedTuple

from namesakes.entries import Entry
from namesakes.facts import Fact
from namesakes.language.words import words
from namesakes.people import Person
from namesakes.profiles.genres import genre_of, titled_entries
from namesakes.profiles.related import Related
from namesakes.values.date import Date
from namesakes.values.name import Name

Profile = Mapping[str, tuple[Fact, ...]]

_ROOM = 72
_FORMER = r"\b([Ff]ormer|[Rr]etired) (?:[\w.-]+ ){0,3}"
_MANY_PAGES = 12
_LIFESPANS = range(1, 116)
_MOST_TOPICS = 3
_NAMED = ("organisations", "places")
_QUOTE_START = 24
_UNKNOWN = Fact("", ())
# True of many a namesake, so another occupation with a quarter of the support is preferred.
_BLAND = frozenset("author fellow chair head founder prof. editor rep. rev. officer".split())


class Labelled(NamedTuple):
    person: Person
    group: Sequence[Entry]
    profile: Profile
    related: Related


def labels_of(subjects: Sequence[Labelled], title_of: Callable[[Entry], str]) -> list[str]:
    """`title_of` gives a page's title, fit to be shown. Labels that would be alike get a site."""
    labels = [_label(subject, title_of) for subject in subjects]
    uses = Counter(label.lower() for label in labels)
    sites = (next(iter(subject.related["sites"]), "") for subject in subjects)
    return [
        f"{label} ({site})" if uses[label.lower()] > 1 and site not in label else label
        for label, site in zip(labels, sites, strict=True)
    ]


def _label(subject: Labelled, title_of: Callable[[Entry], str]) -> str:
    name, pages = subject.group[0].name, len(subject.person.pages)
    profile = _trusted(subject.profile, pages)
    form, dates, role = _name_form(name, profile, pages), _dates(profile), _role(profile)
    organisation = _organisation(profile, role)
    place = (_best(profile, "location") or _best(profile, "birthplace")).partition(",")[0]
    facts = [part for part in (_worded(role), organisation) if part]
    if place and place not in organisation:
        roomy = len(", ".join([form, *facts, place, dates])) <= _ROOM
        facts += [place] if roomy or len(facts) < 2 else []
    label = ", ".join(part for part in (form, *facts, dates) if part)
    # What follows may be said of anyone on the page, so it must not pass for a fact.
    if not role.value:
        hint = _about_pages(subject, label, title_of)
    else:
        left = {fact.value for fact in profile.get("affiliation", ()) if fact.past}
        names = {h: tuple(t for t in subject.related[h] if t not in left) for h in _NAMED}
        hint = "" if facts[1:] or dates else _topics(names, label)
    return "; ".join(filter(None, (label, hint))) or (*subject.related["sites"], name.written)[0]


def _about_pages(subject: Labelled, label: str, title_of: Callable[[Entry], str]) -> str:
    if subject.person.kind == "person" and (genre := genre_of(subject.group)):
        return f"pages: {genre}"
    if len(label) > _ROOM // 2:
        return ""
    for entry in titled_entries(subject.group):
        title = title_of(entry)
        short = shorten(title, _ROOM - 10 - len(label), placeholder="…").strip("…")
        if short and title == entry.page.title:  # one with a gap in it reads badly
            return f"title: “{short}{'…' * (short != title)}”"
    return _topics(subject.related, label)


def _worded(role: Fact) -> str:
    """ "Former" is added only where a page says so: "was a nurse" may be said of the dead."""
    said = (re.search(_FORMER + re.escape(source.text), source.quote) for source in role.sources)
    former = next(filter(None, said), None) if role.past else None
    return f"{former[1].lower()} {role.value}" if former else role.value


def _trusted(profile: Profile, pages: int) -> Profile:
    """Without what comes only from pages that give another birth, as they may be a stranger's.

    Among many pages, an employer or place that only one gives is a sideline, and goes too.
    """
    rivals = [fact for fact in profile.get("date_of_birth", ())[1:] if fact.clash]
    doubtful = {source.page for fact in rivals for source in fact.sources}

    def stays(key: str, fact: Fact) -> bool:
        support = sum(source.page not in doubtful for source in fact.sources)
        sideline = pages >= _MANY_PAGES and key in ("affiliation", "location") and support < 2
        return key == "date_of_birth" or (support > 0 and not sideline)

    return {key: tuple(f for f in facts if stays(key, f)) for key, facts in profile.items()}


def _best(profile: Profile, key: str) -> str:
    """A fact that clashes with one as well supported is not fit for a label."""
    first, *others = profile.get(key) or [_UNKNOWN]
    contested = first.clash and any(len(o.sources) >= len(first.sources) for o in others if o.clash)
    return "" if contested else first.value


def _contenders(facts: Sequence[Fact], within: int) -> list[Fact]:
    return [fact for fact in facts if within * len(fact.sources) >= len(facts[0].sources)]


def _role(profile: Profile) -> Fact:
    roles = _contenders(profile.get("occupation", ()), within=4) or [_UNKNOWN]
    roles = [role for role in roles if role.past <= roles[0].past]
    return next((role for role in roles if not _is_bland(role.value.lower())), roles[0])


def _is_bland(role: str) -> bool:
    return role in _BLAND or role.endswith("student")


def _organisation(profile: Profile, role: Fact) -> str:
    """One named with the role. If few pages give the role, any not named only with another."""
    with_role = _quotes([role])
    with_others = _quotes(profile.get("occupation", ())) - with_role
    employers = _contenders(profile.get("affiliation", ()), within=2)
    fitting = [one for one in employers if not with_role.isdisjoint(_quotes([one]))]
    if len(role.sources) < _MANY_PAGES:
        fitting += [one for one in employers if not _quotes([one]) <= with_others]
    fitting = [one for one in fitting if one.past <= role.past or not role.value]
    if fitting:
        return fitting[0].value
    school = _best(profile, "school")
    return school if not role.value or "student" in role.value.lower() else ""


def _quotes(facts: Sequence[Fact]) -> set[str]:
    """By their starts, as each fact of a card is quoted only as far as its own line."""
    return {source.quote[:_QUOTE_START] for fact in facts for source in fact.sources}


def _name_form(name: Name, profile: Profile, pages: int) -> str:
    """A fuller form of the name, if a fair share of the pages use it."""
    searched = words(name.written)
    for fact in profile.get("other_name", ()):
        parts = words(fact.value)
        fuller = len(parts) > len(searched) and name.surname[-1] in parts
        inverted = parts[0] == name.surname[0] and "," in fact.value
        fuller = fuller and not fact.value.islower() and "(" not in fact.value
        if fuller and 5 * len(fact.sources) >= pages:
            surname, _, rest = fact.value.partition(",")
            return f"{rest.strip()} {surname}" if inverted and "," not in rest else fact.value
    return ""


def _dates(profile: Profile) -> str:
    dates = (Date.parse(_best(profile, key)) for key in ("date_of_birth", "date_of_death"))
    born, died = (date.year if date else 0 for date in dates)
    if born and died:
        return f"{born}–{died}" if died - born in _LIFESPANS else ""
    return f"born {born}" if born else f"died {died}" if died else ""


def _topics(related: Related, taken: str) -> str:
    """What stands near the name. No word is used twice, and a lone capitalised one is a menu's."""
    used = {word[:6] for word in words(taken)}
    topics = [topic for heading in ("phrases", *_NAMED) for topic in related.get(heading, ())[:1]]
    topics += filter(str.islower, related.get("words", ()))
    chosen: list[str] = []
    for topic in topics:
        stems = {word[:6] for word in words(topic)}
        if used.isdisjoint(stems) and len(", ".join([taken, *chosen, topic])) <= _ROOM - 12:
            used |= stems
            chosen.append(topic)
    return f"topics: {', '.join(chosen[: _MOST_TOPICS - bool(taken)])}" if chosen else ""
