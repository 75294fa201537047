"""What grammar adds to a name: case endings, and the small words that are written on to it."""

import re
from functools import cache, lru_cache
from typing import NamedTuple


class Declension(NamedTuple):
    """Endings are folded, so one list serves Cyrillic and Latin letters."""

    endings: frozenset[str]
    agreeing: bool
    """Whether every word of a name takes an ending. If not, only the last does."""


_SLAVIC = """a e i o u y ya yu ye ia iu ie ja ju je em om ym im am oy ey oi ei oj ej ou oyu eyu ovi
evi owi iem jem iom iya iyu iyi iey iej ii ogo ego oho eho iego omu emu iemu ho mu m ze ove"""
_HUNGARIAN = """t at et ot nak nek val vel al el ban ben ba be bol rol tol ra re hoz hez nal nel on
en n ert e ig kent ek"""
_FINNISH = """n in en a ia aa ta lla illa lle ille lta ilta ssa issa sta ista ksi iksi na ina an iin
hin ella elle elta esta essa een eksi ena ga iga le ile lt ilt l il st ist i kin nkin"""
_BY_LANGUAGES = {
    "ru uk be bg mk sr hr pl cs sk sl": (_SLAVIC, True),
    "lt lv": ("o io ui iui a i u iu e es ei ai os as am im us umi aus", True),
    "el": ("o ou a i e is as", True),
    "is": ("s i ar u a ur", True),
    "hu": (_HUNGARIAN, False),
    "fi et": (_FINNISH, False),
    "tr": ("in un nin nun dan den ya ye yi", False),  # where the apostrophe is left out
    "hi": ("ji ni mni mna ca ci ce cya mca mci mce mcya la ne", False),  # Marathi too
    "bn": ("ke er r", False),
    "ta": ("in ai itm ukku utn", False),
    "de nl da nb sv": ("s", False),
}
_DECLENSIONS = {
    language: Declension(frozenset(endings.split()), agreeing)
    for languages, (endings, agreeing) in _BY_LANGUAGES.items()
    for language in languages.split()
}
_LONGEST_ENDING, _SHORTEST_STEM = 4, 3
_FLEETING_VOWEL = re.compile(r"(?<=[^aeiouy])i?[eo](?=(?:[klcr]|ts)$)")
# Finnish changes the last consonant: Mäki gives Mäen, Lehto Lehdon, and Kangas Kankaan.
_GRADES = {"nk": "ng", "ng": "nk", "nt": "nn", "lt": "ll", "rt": "rr", "k": "", "t": "d", "p": "v"}
_GRADED = re.compile(rf"(.*?[aeiouyh])({'|'.join(_GRADES)})([aeiouy])s?")
_APOSTROPHE = re.compile("['’ʼ`]")
_ELIDED = frozenset("d l qu dell all dall nell sull".split())
# "And", "by", "to" and the like, in Arabic and in Hebrew.
_PROCLITIC = re.compile("[وف]?[بلك]|[وف]|ו?[בלכמש]|ו")
ARTICLE = "ال"


@cache
def declension_of(language: str) -> Declension:
    """A text too short to show its language may have any ending."""
    if language:
        return _DECLENSIONS.get(language, Declension(frozenset(), False))
    return Declension(frozenset().union(*(one.endings for one in _DECLENSIONS.values())), False)


def splits(key: str, language: str) -> list[tuple[str, str]]:
    """Each way to read a folded word as a stem and an ending."""
    endings = declension_of(language).endings
    cuts = range(len(key) - 1, max(len(key) - _LONGEST_ENDING, _SHORTEST_STEM) - 1, -1)
    return [(key[:cut], key[cut:]) for cut in cuts if key[cut:] in endings]


@lru_cache(maxsize=1 << 12)
def stems(key: str) -> frozenset[str]:
    """What endings are added to: Anna gives Ann-, Paweł gives Pawł-, Virtanen gives Virtas-."""
    found = {key, _FLEETING_VOWEL.sub("", key), re.sub("nen$", "s", key)}
    if graded := _GRADED.fullmatch(key):
        found |= {graded[1] + _GRADES[graded[2]] + v for v in graded[3].replace("i", "ie")}
    stem = re.sub("(?<=[aiou])s$", "", key)
    while stem.endswith(tuple("aeiouyj")):
        found |= {stem, stem := stem[:-1]}
    return frozenset(stem for stem in found if len(stem) >= _SHORTEST_STEM)


def is_form_of(key: str, base: str, language: str) -> bool:
    """Whether one folded word is the other, with or without a case ending."""
    return key == base or any(stem in stems(base) for stem, _ in splits(key, language))


def without_clitics(written: str) -> list[tuple[str, bool]]:
    """The word in d'Émile, Yılmaz'ın or وأحمد, and whether a word of its own stood before it."""
    head, *tail = _APOSTROPHE.split(written, maxsplit=1)
    if tail:
        return [(tail[0], True)] if head.lower() in _ELIDED else [(head, False)]
    if written.isascii():
        return []
    found = [(written[2:], False)] if written.startswith(ARTICLE) else []
    if clitic := _PROCLITIC.match(written):
        found += [(written[cut:], True) for cut in range(1, clitic.end() + 1)]
    return [(word, before) for word, before in found if word[1:]]
