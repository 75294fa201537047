"""The short forms of common English given names."""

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
_FAMILIES = [frozenset(family.split()) for family in _NICKNAMES.split(",")]


def nicknames(given: str) -> frozenset[str]:
    """The other English forms of a given name, short or long."""
    return frozenset().union(*(family for family in _FAMILIES if given in family)) - {given}


def are_nicknames(one: str, other: str) -> bool:
    return other in nicknames(one)
