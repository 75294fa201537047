"""The small words that stand around names, folded and without full stops."""

from functools import cache
from pathlib import Path

GIVEN_NAMES_FILE = Path(__file__).with_name("given_names.txt")


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


TITLES = _set(
    """mr mrs ms miss mx dr doctor prof professor sir dame lord lady rev revd reverend fr father
    hon honorable honourable rt judge justice sen senator rep representative congressman
    congresswoman gov governor president mayor minister secretary councillor chairman chair coach
    gen general maj major col colonel capt captain lt lieutenant sgt sergeant adm admiral officer
    detective chief bishop archbishop pastor rabbi imam herr frau mme mlle prince princess saint
    madame democrat republican"""
)
SUFFIXES = {"jr": "jr", "jnr": "jr", "sr": "sr", "snr": "sr", "ii": "ii", "iii": "iii", "iv": "iv"}
DEGREES = _set("phd md esq mp qc kc obe mbe cbe dds mba rn cpa")
PARTICLES = _set("van von der den de del della di da do dos das du la le ten ter bin ibn al el zu")

# Capitalised at the start of a sentence or in a headline, but never a part of someone's name.
NOT_NAMES = _set(
    """a an the and or but nor if as at by for from in into of on to with without about after
    before since until while when where why how what who whom whose which that this these those
    is was are were has had have said says did does not so then than however although though
    because both like now today yesterday later here there yet also meanwhile dear v vs"""
)


@cache
def given_names() -> frozenset[str]:
    """Common given names that are not also ordinary words."""
    lines = GIVEN_NAMES_FILE.read_text(encoding="ascii").splitlines()
    return frozenset(line for line in lines if not line.startswith("#"))
