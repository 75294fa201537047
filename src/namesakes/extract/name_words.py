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
    detective chief bishop archbishop pastor rabbi imam herr frau mme mlle prince princess saint madame
    democrat republican"""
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

_NICKNAMES = """
    abigail abby abbie, albert al bert, alexander alex, alexandra alex, alfred al fred alf,
    andrew andy drew, anthony tony, arthur art, barbara barb, benjamin ben,
    catherine cathy cathie kate, charles charlie chuck, christina chris tina, christine chris,
    christopher chris, cynthia cindy, daniel dan danny, david dave, deborah debbie deb,
    donald don, douglas doug, edward ed eddie ted ned, elizabeth liz beth betty, eugene gene,
    francis frank, frederick fred, geoffrey geoff, gerald gerry jerry, gillian gill, gregory greg,
    henry hank harry, jacob jake, james jim jimmy jamie, jeffrey jeff, jennifer jen jenny,
    jessica jess, john johnny jack, jonathan jon, joseph joe, joshua josh, judith judy,
    katherine kathy kate katie, kathleen kathy, kenneth ken kenny, kimberly kim, lawrence larry,
    leonard len, louis lou, margaret maggie meg peggy, matthew matt, michael mike mick,
    nathaniel nate, nicholas nick, pamela pam, patricia pat patty, patrick pat, peter pete,
    philip phil, phillip phil, raymond ray, rebecca becky, richard rick dick rich,
    robert rob bob bobby, ronald ron, russell russ, samantha sam, samuel sam, sidney sid,
    stanley stan, stephen steve, steven steve, susan sue, theodore ted theo, thomas tom tommy,
    timothy tim, victoria vicky, vincent vince, walter walt, william will bill billy, zachary zach
"""
_FAMILIES = [_set(family) for family in _NICKNAMES.split(",")]


def nicknames(given: str) -> frozenset[str]:
    """The other English forms of a given name, short or long."""
    return frozenset().union(*(family for family in _FAMILIES if given in family)) - {given}


@cache
def given_names() -> frozenset[str]:
    """Common given names that are not also ordinary words."""
    lines = GIVEN_NAMES_FILE.read_text(encoding="ascii").splitlines()
    return frozenset(line for line in lines if not line.startswith("#"))
