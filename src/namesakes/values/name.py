"""The searched name, split into its parts, and the words that names are compared by."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from namesakes.errors import InputError
from namesakes.language.lexicon import word_groups, word_list
from namesakes.language.vocabulary import PARTICLES, TITLES
from namesakes.language.words import LETTERS, MARKS, clean, fold

GIVEN_NAMES_FILE = Path(__file__).with_name("tables") / "given_names.txt"
NICKNAMES_FILE = GIVEN_NAMES_FILE.with_name("nicknames.txt")
SUFFIXES = {"jr": "jr", "jnr": "jr", "sr": "sr", "snr": "sr", "ii": "ii", "iii": "iii", "iv": "iv"}
MAX_NAME_LENGTH = 200
HYPHENS = ("-", "‐", "‑")

# An apostrophe joins O'Brien and Nyong'o, but not Clark's. Arabic's Abd is half of a word.
NAME_WORD = re.compile(
    rf"{LETTERS.pattern}(?:(?:['’ʼ`](?!(?i:s|d|ll|ve|re)(?![^\W\d_]))|(?<=عبد) ){LETTERS.pattern})?"
)
PATRONYMIC = re.compile(r".{2,40}(?:[oe]v[iy]ch|[oei]vn(?=.)|ichn(?=.))(?:[aeuyi]|em|oy|oyu)?")
NOT_LATIN = re.compile(r"[^\W\d_a-zA-Z\xaa-\u036f\u1d00-\u1eff]")
_OTHER_SCRIPT = re.compile(rf"(?<![^\W\d_])(?:{NOT_LATIN.pattern}[{MARKS}]*[ ·・-]?)+(?![^\W\d_])")
# MSc and BEng; FRS, but not a surname in capitals such as NG or LEE.
_DEGREE = re.compile(r"[BMD](?:Sc|Eng|Phil|Ed|Arch|Mus|Tech|Litt|Res|A)|[B-DF-HJ-NP-TV-XZ]{3,5}")
_FEMININE = re.compile("(?:(?<!joshu)a|ine|ene|een|elle|ette|lyn|beth)$")
ASIDE = re.compile(r"\([^)]{0,200}+\)|\[[^\]]{0,200}+\]")
_CREDENTIALS = re.compile(r"^([^,][^, ]*+ [^,]++)(?:, (?!I[IV]+\b)(?:(?:Ph|[A-Z])\.?){2,5})+\s*$")
_ACADEMIC = re.compile(
    r"\b(?:Dipl|Ing|Mag|Mgr|Dott|Avv|Lic|Dra|inż|med|dent|rer|nat|phil|jur|hab|habil)"
    r"\.-?(?=.{1,40} )"
)
_BEFORE_SURNAME = frozenset("abd abdel abdul abu abou".split())
# Folding alone loses Arabic and Hebrew letters that tell names apart, and misreads Greek pairs.
_BEFORE_FOLDING = {
    **dict.fromkeys("اأإآא", "a"),
    **{"ع": "e", "ע": "e", "ى": "ي", "ّ": "", "ου": "ou", "ού": "ou", "γγ": "ng"},
    **{first + second: f"{first}v" for first in "αε" for second in "υύ"},
}
_MISFOLDED = re.compile(f"{'|'.join(_BEFORE_FOLDING)}|[\u0591-\u05c7\u064b-\u065f]|^μπ|^ντ")
_BEFORE_FOLDING |= {"μπ": "b", "ντ": "d"}


@dataclass(frozen=True)
class Name:
    """The searched name. Its parts are folded to lower-case ASCII."""

    written: str
    given: str
    """Empty for a name of one word."""
    middle: tuple[str, ...]
    particles: tuple[str, ...]
    surname: tuple[str, ...]
    """Several parts if it is hyphenated."""
    suffix: str
    aliases: tuple["Name", ...] = ()
    """Other names that the person goes by."""

    @property
    def words(self) -> frozenset[str]:
        """Those of its aliases too."""
        own = frozenset({self.given, *self.middle, *self.particles, *self.surname} - {""})
        if _MISFOLDED.search(self.written.lower()):
            own = own.union(map(fold, LETTERS.findall(self.written)))
        return own.union(*(alias.words for alias in self.aliases))


class NameWord(NamedTuple):
    key: str
    written: str
    start: int
    end: int
    gap: str
    """What stands between the previous word and this one."""

    @property
    def capital(self) -> bool:
        """Scripts without letter case count as capitalised."""
        return not self.written[0].islower()

    @property
    def hyphenated(self) -> bool:
        return self.gap.rstrip() in HYPHENS


@lru_cache(maxsize=1 << 15)
def name_key(written: str) -> str:
    if not written.isascii():
        written = _MISFOLDED.sub(lambda m: _BEFORE_FOLDING.get(m[0], ""), written.lower())
    return "".join(filter(str.isalpha, fold(written)))


@cache
def given_names() -> frozenset[str]:
    """Common given names that are not also ordinary words."""
    lines = GIVEN_NAMES_FILE.read_text(encoding="ascii").splitlines()
    return frozenset(line for line in lines if not line.startswith("#"))


@cache
def nickname_table() -> dict[str, list[str]]:
    """English given names, each with all that it was ever shortened to."""
    rows = map(str.split, NICKNAMES_FILE.read_text(encoding="utf-8").splitlines())
    return {name: short for name, *short in rows}


def is_given_name(key: str) -> bool:
    return key in given_names() or key in _with_nicknames()


def may_be_birth_name(given: str, middle: str) -> bool:
    """A woman may keep her surname in place of a middle name: Hillary Rodham Clinton."""
    return is_feminine_name(given) and len(middle) > 3 and not is_given_name(middle)


def is_feminine_name(given: str) -> bool:
    return given in word_list("feminine_names") or bool(_FEMININE.search(given))


@cache
def _with_nicknames() -> frozenset[str]:
    formal = frozenset(family[0] for family in word_groups("nicknames"))
    return formal.union(nickname_table(), map(name_key, word_list("frequent_names")))


@cache
def _long_forms() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name, forms in nickname_table().items():
        for short in forms:
            found.setdefault(short, []).append(name)
    return found


def recorded_nicknames(given: str) -> list[str]:
    """Also the far-fetched, as Polly is for Mary."""
    return [*nickname_table().get(given, ()), *_long_forms().get(given, ())]


@lru_cache(maxsize=1 << 12)
def nicknames(given: str) -> frozenset[str]:
    """The usual other forms of a given name, short or long."""
    families = (family for family in word_groups("nicknames") if given in family)
    plain = (other for other in recorded_nicknames(given) if _plainly_shortened(given, other))
    return frozenset(plain).union(*families) - {given}


def _plainly_shortened(one: str, other: str) -> bool:
    """Meg and Megan, or Toby and Tobias. Not Daniel and Danielle, who are two names."""
    short, long = sorted((one, other), key=len)
    stem = re.sub(r"(?:(?<=(.))\1)?(?:e?y|ie)$", "", short)
    pet_name = stem != short or (len(short) <= 4 and len(long) > len(short) + 1)
    return pet_name and len(stem) > 2 and long.startswith(stem)


def split_words(
    text: str, start: int, end: int, key: Callable[[str], str] = name_key
) -> list[NameWord]:
    words = []
    for match in NAME_WORD.finditer(text, start, end):
        written, (first, last) = match[0], match.span()
        words.append(NameWord._make((key(written), written, first, last, text[start:first])))
        start = last
    return words


def parse_name(written: str, aliases: Iterable[str] = ()) -> Name:
    """Reads "Dr. Ludwig van Beethoven Jr." and "van Beethoven, Ludwig" alike."""
    if not isinstance(written, str):
        raise InputError(f"the name must be text, not {type(written).__name__}")
    written = clean(written).strip('"“” ')
    if len(written) > MAX_NAME_LENGTH:
        raise InputError(f"the name is longer than {MAX_NAME_LENGTH} characters")
    if (name := name_from(written)) is None:
        raise InputError('the name is blank: give a person\'s name, such as "Michael Clark"')
    if isinstance(aliases, str):
        raise InputError("aliases must be a list of names")
    others = dict.fromkeys(map(parse_name, aliases))
    return replace(name, aliases=tuple(other for other in others if other != name))


def name_from(written: str) -> Name | None:
    """None if the text has no letters."""
    bare = _ACADEMIC.sub(" ", ASIDE.sub(" ", written))
    bare = bare if bare.isupper() else _CREDENTIALS.sub(r"\1", bare)
    bare = _without_job(in_two_scripts(bare)[0])
    words = [w for w in split_words(bare, 0, len(bare)) if w.key]
    if not words:
        return None
    words, suffix = _without_honorifics(words if bare.isupper() else _without_degrees(words))
    comma = next((i for i, word in enumerate(words) if i and "," in word.gap), 0)
    if comma:
        words = words[comma:] + words[:comma]
    elif [bool(PATRONYMIC.fullmatch(w.key)) for w in words[1:]] == [False, True] and (
        NOT_LATIN.match(words[0].written) or words[0].key.endswith(("ov", "ev", "ova", "eva"))
    ):
        words = words[1:] + words[:1]  # Петров Иван Сергеевич
    surname_at = _last_word_start(words)
    surname_at += words[surname_at].key in ("al", "el") and 0 < surname_at < len(words) - 1
    forenames = [word.key for word in words[:surname_at]]
    particles: list[str] = []
    while len(forenames) > 1 and (forenames[-1] in PARTICLES or forenames[-1] in _BEFORE_SURNAME):
        particles.insert(0, forenames.pop())
    given, *middle = forenames or [""]
    surname = tuple(word.key for word in words[surname_at:])
    return Name(written, given, tuple(middle), tuple(particles), surname, suffix)


def in_two_scripts(text: str) -> tuple[str, str]:
    """ "Wei Wang 王伟" gives each of its names. Any other text is given back, with ""."""
    if text.isascii() or not (other := _OTHER_SCRIPT.search(text)):
        return text, ""
    latin = f"{text[: other.start()]} {text[other.end() :]}"
    whole = len(NAME_WORD.findall(latin)) > 1 and not NOT_LATIN.search(latin)
    return (latin, other[0].strip()) if whole else (text, "")


def _without_job(text: str) -> str:
    """ "Ann Lee, Director" is not inverted, as "Lloyd Webber, Andrew" is."""
    name, _, rest = text.partition(",")
    keys = list(map(name_key, NAME_WORD.findall(name)))
    if len(keys) < 2 or keys[0] in PARTICLES or not rest or name_key(rest) in given_names():
        return text
    from namesakes.values.occupation import is_occupation

    return name if is_occupation(rest.strip()) else text


def _without_degrees(words: list[NameWord]) -> list[NameWord]:
    """A degree after two words of a name ends it, if only abbreviations follow."""
    first = next((n for n, word in enumerate(words) if word.key not in TITLES), 0) + 2
    for position, word in enumerate(words[first:], first):
        is_degree = word.key in word_list("degrees") or _DEGREE.fullmatch(word.written)
        rest = words[position + 1 :]
        if is_degree and all(w.written[1:] != w.written[1:].lower() for w in rest):
            return words[:position] + [w for w in rest if w.key in SUFFIXES]
    return words


def _without_honorifics(words: list[NameWord]) -> tuple[list[NameWord], str]:
    suffix = ""
    words = [
        w
        for w in words
        if not (len(words) > 2 and w is not words[0] and w.key in word_list("degrees"))
    ]
    if len(words) > 3 and (words[-2].key, words[-1].key) in (("ph", "d"), ("m", "d")):
        words = words[:-2]
    for word in words[1:] if len(words) > 2 else ():
        if word.key in SUFFIXES:
            suffix = SUFFIXES[word.key]
            words.remove(word)
    while len(words) > 1 and words[0].key in TITLES and "," not in words[1].gap:
        if len(words) == 2 and "." not in words[1].gap:  # Judge, Major and Lord are names too
            break
        words = words[1:]
    return words, suffix


def _last_word_start(words: list[NameWord]) -> int:
    """Where the last word begins, with a hyphenated one counted whole."""
    position = len(words) - 1
    while position > 0 and words[position].hyphenated:
        position -= 1
    return position
