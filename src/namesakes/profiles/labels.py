"""A one-line label for each person: name form, role, organisation, place and dates."""

from collections import Counter
from collections.abc import Mapping, Sequence

from namesakes.facts import Fact
from namesakes.language.words import words
from namesakes.profiles.related import Related
from namesakes.values.date import Date
from namesakes.values.name import Name

Profile = Mapping[str, tuple[Fact, ...]]

_ROOM = 72
_MANY_PAGES = 12
_LIFESPANS = range(1, 116)
_MOST_TOPICS = 3
_QUOTE_START = 24
_UNKNOWN = Fact("", ())
# True of many a namesake, so another occupation with a quarter of the support is preferred.
_BLAND = frozenset("author fellow chair founder student prof. editor".split())


def labels_of(name: Name, people: Sequence[tuple[Profile, Related, int]]) -> list[str]:
    """Each person comes with their number of pages. Labels that would be alike get a site."""
    labels = [_label(name, *person) for person in people]
    uses = Counter(label.lower() for label in labels)
    return [
        f"{label} ({related['sites'][0]})"
        if uses[label.lower()] > 1 and related["sites"] and related["sites"][0] not in label
        else label
        for label, (_, related, _) in zip(labels, people, strict=True)
    ]


def _label(name: Name, profile: Profile, related: Related, pages: int) -> str:
    profile = _trusted(profile, pages)
    form, dates, role = _name_form(name, profile, pages), _dates(profile), _role(profile)
    organisation = _organisation(profile, role)
    place = (_best(profile, "location") or _best(profile, "birthplace")).partition(",")[0]
    facts = [part for part in (role.value, organisation) if part]
    if place and place not in organisation:
        roomy = len(", ".join([form, *facts, place, dates])) <= _ROOM
        facts += [place] if roomy or len(facts) < 2 else []
    label = ", ".join(part for part in (form, *facts, dates) if part)
    # These may be said of anyone on the page, so they must not pass for facts.
    if len(facts) + bool(dates) < 2 and (topics := _topics(related, label)):
        return f"{label}; topics: {topics}".removeprefix("; ")
    return label or next(iter(related["sites"]), name.written)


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
    return next((role for role in roles if role.value.lower() not in _BLAND), roles[0])


def _organisation(profile: Profile, role: Fact) -> str:
    """One named with the role. If few pages give the role, any not named only with another."""
    with_role = _quotes([role])
    with_others = _quotes(profile.get("occupation", ())) - with_role
    employers = _contenders(profile.get("affiliation", ()), within=2)
    fitting = [one for one in employers if not with_role.isdisjoint(_quotes([one]))]
    if len(role.sources) < _MANY_PAGES:
        fitting += [one for one in employers if not _quotes([one]) <= with_others]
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
        if fuller and not fact.value.islower() and 5 * len(fact.sources) >= pages:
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
    """What stands near the name, where facts are lacking. No word is used twice."""
    used = {word[:6] for word in words(taken)}
    names = [*related["organisations"][:1], *related["places"][:1]]
    chosen: list[str] = []
    for topic in (*related["phrases"][:1], *names, *related["words"]):
        stems = {word[:6] for word in words(topic)}
        if used.isdisjoint(stems) and len(", ".join([taken, *chosen, topic])) <= _ROOM - 12:
            used |= stems
            chosen.append(topic)
    return ", ".join(chosen[: _MOST_TOPICS - bool(taken)])
