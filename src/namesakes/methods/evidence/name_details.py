"""What an entry gives of the name beyond the one that was searched for."""

from namesakes.entries import Entry
from namesakes.values.name_forms import forms_of
from namesakes.values.person_name import PersonName


def _fuller_name(entry: Entry) -> PersonName | None:
    return next((statement.value for statement in entry.stated("name")), None)


def has_middle(entry: Entry) -> bool:
    name = _fuller_name(entry)
    return name is not None and len(name.forenames) > 1 and not has_longer_name(entry)


def has_longer_name(entry: Entry) -> bool:
    """A given name before the searched one, a surname after it, or a suffix."""
    name, forms = _fuller_name(entry), forms_of(entry.name)
    if name is None:
        return False
    before = len(name.forenames) > 1 and name.forenames[1] in forms.forenames
    return bool(before or name.suffix or name.surname not in forms.surnames)


def details_of(entry: Entry) -> frozenset[str]:
    """What it gives beyond the searched name. A shared initial is too often chance."""
    name, forms = _fuller_name(entry), forms_of(entry.name)
    parts = {*name.forenames, name.surname, name.suffix} if name else set()
    known = {*forms.forenames, *forms.surnames, *entry.name.words}
    details = {part.title() for part in parts - known if part[1:]}
    return frozenset(details | ({str(entry.kind)} if entry.is_thing else set()))
