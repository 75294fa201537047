"""What rules out that two identities are one."""

from namesakes.entries import Entry, Identity
from namesakes.language.nicknames import are_nicknames

_YEARS_OF_ERROR = 2
_WELL_RECORDED = 1950
_LONGEST_LIFE = 110


def clash(one: Identity, other: Identity) -> str:
    """Why the two cannot be the same, or ""."""
    if one.kind and other.kind and one.kind != other.kind:
        return f"{one.kind} against {other.kind}"
    if (
        one.account
        and other.account
        and one.account[0] == other.account[0]
        and one.account != other.account
    ):
        return f"two different profiles on {one.account[0]}"
    if _differ(one.given, other.given) and not are_nicknames(one.given, other.given):
        return f"given name {one.given.title()} against {other.given.title()}"
    # Two letters decide, since full middle names are so often misspelt.
    if _differ(one.middle[:2], other.middle[:2]):
        return f"middle name {one.middle.title()} against {other.middle.title()}"
    if _differ(one.before[:3], other.before[:3]):
        return f"first name {one.before.title()} against {other.before.title()}"
    if _differ(one.after, other.after):
        return f"last name {one.after.title()} against {other.after.title()}"
    if one.suffix and other.suffix and len({one.suffix, other.suffix} - {"ii"}) > 1:
        return f"{one.suffix.upper()} against {other.suffix.upper()}"
    return _dates_clash(one, other)


def roster(entry: Entry) -> str:
    """The list of people that the entry is a line of, or "". Each line of one is another person."""
    return entry.page.key if entry.listing == "people" else ""


def _differ(one: str, other: str) -> bool:
    return bool(one and other) and not (one.startswith(other) or other.startswith(one))


def _dates_clash(one: Identity, other: Identity) -> str:
    if one.born and other.born:
        apart = abs(one.born - other.born) > _YEARS_OF_ERROR
        return f"born {one.born} against {other.born}" if apart else ""
    if one.died and other.died:
        error = _YEARS_OF_ERROR if min(one.died, other.died) < _WELL_RECORDED else 0
        if abs(one.died - other.died) > error:
            return f"died {one.died} against {other.died}"
    for born, died in ((one.born, other.died), (other.born, one.died)):
        if born and died and not 0 <= died - born <= _LONGEST_LIFE:
            return f"born {born} against died {died}"
    return ""
