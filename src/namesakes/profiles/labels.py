"""A one-line label for each person: name form, role, organisation, place and dates."""

from collections import Counter
from collections.abc import Mapping, Sequence

from namesakes.entries import Name
from namesakes.facts import Fact
from namesakes.language.words import words
from namesakes.profiles.related import Related
from namesakes.profiles.spellings import year_of

Profile = Mapping[str, tuple[Fact, ...]]

_ROOM = 72
_WORDS_IN_LABEL = 4
# True of many a namesake, so another occupation with half the support is preferred.
_BLAND = frozenset("author fellow chair founder student prof. editor director".split())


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
    form, dates = _name_form(name, profile, pages), _dates(profile)
    organisation = _best(profile, "affiliation") or _best(profile, "school")
    place = (_best(profile, "location") or _best(profile, "birthplace")).partition(",")[0]
    facts = [part for part in (_role(profile), organisation) if part]
    if place and place not in organisation:
        roomy = len(", ".join([form, *facts, place, dates])) <= _ROOM
        facts += [place] if roomy or len(facts) < 2 else []
    if len(facts) + bool(dates) < 2:
        facts += _topics(
            related, taken=" ".join([form, *facts]), most=2 if facts else _WORDS_IN_LABEL
        )
    parts = [part for part in (form, *facts, dates) if part]
    return ", ".join(parts or related["sites"][:1] or [name.written])


def _best(profile: Profile, key: str) -> str:
    """A fact that clashes with one as well supported is not fit for a label."""
    first, *others = profile.get(key) or [Fact("", ())]
    contested = first.clash and any(len(o.sources) >= len(first.sources) for o in others if o.clash)
    return "" if contested else first.value


def _role(profile: Profile) -> str:
    roles = profile.get("occupation", ())
    telling = (role for role in roles if role.value.lower() not in _BLAND)
    best = next((role for role in telling if 2 * len(role.sources) >= len(roles[0].sources)), None)
    return best.value if best else _best(profile, "occupation")


def _name_form(name: Name, profile: Profile, pages: int) -> str:
    """A fuller form of the name, if a fair share of the pages use it."""
    searched = words(name.written)
    for fact in profile.get("other_name", ()):
        parts = words(fact.value)
        fuller = len(parts) > len(searched) and name.surname[-1] in parts
        inverted = parts[0] == name.surname[0] and "," in fact.value
        if fuller and 5 * len(fact.sources) >= pages:
            surname, _, rest = fact.value.partition(",")
            return f"{rest.strip()} {surname}" if inverted and "," not in rest else fact.value
    return ""


def _dates(profile: Profile) -> str:
    born, died = (year_of(_best(profile, key)) for key in ("date_of_birth", "date_of_death"))
    if born and died:
        return f"{born}–{died}"
    return f"born {born}" if born else f"died {died}" if died else ""


def _topics(related: Related, taken: str, most: int) -> list[str]:
    """What stands near the name, where facts are lacking. No word is used twice."""
    used = {word[:6] for word in words(taken)}
    names = [*related["organisations"][:1], *related["places"][:1]]
    chosen: list[str] = []
    for topic in (*related["phrases"][:1], *names, *related["words"]):
        stems = {word[:6] for word in words(topic)}
        if used.isdisjoint(stems) and len(", ".join([taken, *chosen, topic])) <= _ROOM - 12:
            used |= stems
            chosen.append(topic)
    return chosen[:most]
