"""The words that announce a relative, and how surely each does where it stands."""

import re
from collections.abc import Iterator
from enum import IntEnum

from namesakes.language.lexicon import any_of, word_list
from namesakes.language.vocabulary import FUNCTION_WORDS, KIN_NOUNS, TITLES
from namesakes.language.words import LETTERS, fold, rarity
from namesakes.privacy.plain_words import is_given
from namesakes.values.occupation import is_occupation


class Certainty(IntEnum):
    NONE = 0
    FIGURATIVE = 1
    """It is often said of things: "the father of Linux". The name must show a person."""
    LIKELY = 2
    SURE = 3
    """Whatever name follows "her son" is his."""


_OWNED = word_list("owned_kin")
NOUNS = KIN_NOUNS | word_list("close_kin") | _OWNED | {"partner", "partners"}
# These are cues only with such a word between them and the name.
_NEEDS = {"born": " to ", "related": " to", "engaged": " to ", "marriage": " to | with |:"}
_NEEDS |= {"preceded": " death ", "survived": " by", "family": ":", "birth": "^ to "}
_NEEDS |= {"wedding": "^ to ", "divorce": "^ from ", "eloped": "^ with ", "relationship": "^ with "}
_NEEDS |= {"knot": "^ with ", "separated": "^ from ", "estranged": "^ from "}
CUES = NOUNS.union(word_list("wedding_words"), _NEEDS, ("survivors", "predeceased", "dating"))
SPOUSES = frozenset("wife husband widow widower girlfriend boyfriend".split())
_LABELS = frozenset("spouse spouses parents children relatives siblings".split())
_OF_THINGS = frozenset("parent relative twin partners birth dating relationship separated".split())
_FOUNDERS = frozenset("father mother grandfather grandmother godfather godmother fathers".split())
_ONLY_AFTER = {
    "related": re.compile(r"\b(?:is|was|be|also|possibly) $"),
    "dating": re.compile(r"\b(?:is|was|been|began|started|now|[a-z]+ly) $"),
    "relationship": re.compile(r"\bin a (?:[a-z-]+ )?$"),
}

_AFTER_NOUN = re.compile(
    r"(?:\(s\))?(?:s?-in-law|-to-be)?(?: of (?:[\w-]+ ){1,3}(?:years|decades))?"
    r"(?:['’]s? names?)?(?: (?:&|and) \w+(?=:))?"
    rf"(?: (?:{any_of('kin_links')}|(?:together )?with)\b)?"
    r"[ ,:：(\n\t\xa0–—-]{1,4}(?:\d+[,;] including )?"
)
_AFTER_VERB = re.compile(
    r"(?:(?:(?! and | but )[^.;\n]){0,70}?\b[Tt]o| in death by| by| includes?| (?:in )?\d{4}"
    rf"|(?: (?:seit|depuis|desde|dal|sinds|en|od) \d{{4}})? (?:{any_of('wedding_links')})\b)?"
    r"[ ,:\n]{1,3}"
)
_OWNER = re.compile(
    rf"(?i:\b(?:{any_of('possessives')}|life|baby|adopted a|domestic|long-?time|civil)"
    r"|['’]s|s['’]) "
    r"(?:[^\W_A-Z]+(?:-\w+){0,3}[ -]){0,2}$"
)
_NOT_OWNED = re.compile(r"\b(?:its|business|law|writing|doubles|sparring|trading|founding) $")
_LIFE_PARTNER = re.compile(r"\(s\)|[:\n ]+[^\n(]{3,40}\(\d{4}| of [\w-]+ years")
_PARENTHOOD = re.compile(r"\b(?:ha[sd]|have|shares?|welcomed|raises) (?:[\w-]+ ){1,2}$")
_SELF = re.compile(r"\b(?:is|was|am|as) an? (?:[a-z]+ )?$")
_EPITHET = re.compile(r"(?:\b(?:the|a|founding) |[\"“‘'])$")
_ROMANCE = re.compile(r"(?i)\b(?:los|las|sus|que|les|avec|dans|pour|et|est|une?|del|el)\b")
_UNCOMMON = 0.55
_BREAKS = "".join(char if char.isalpha() else " " for char in map(chr, range(128)))


def cue_lines(text: str) -> Iterator[tuple[int, int]]:
    """The lines that have a cue. Few do, and the others are quick to pass over."""
    start = 0
    for line in text.split("\n"):
        lower = line.lower()
        # Splitting is several times as fast as a pattern.
        said = lower.translate(_BREAKS).split() if lower.isascii() else LETTERS.findall(lower)
        if not CUES.isdisjoint(said):
            yield start, start + len(line)
        start += len(line) + 1


def recased(line: str) -> str:
    """A line whose cue is in capitals, with capitals left only on what may be names."""
    if not any(word.isupper() and word.lower() in CUES for word in LETTERS.findall(line)):
        return line
    named = False

    def recase(found: re.Match[str]) -> str:
        nonlocal named
        word, lower = found[0], found[0].lower()
        if not word.isupper() or len(lower) != len(word):
            return word
        given = is_given(lower) or lower in TITLES or (len(word) == 1 and word != "A")
        plain = lower in FUNCTION_WORDS or is_occupation(lower) or rarity(fold(lower)) < _UNCOMMON
        is_name = given or not plain or (named and lower not in FUNCTION_WORDS)
        named = given and lower not in CUES
        if lower in CUES:
            return word.title() if lower in NOUNS else lower
        return word if is_name else lower

    return LETTERS.sub(recase, line)


def gap_after(text: str, word: re.Match[str]) -> re.Match[str] | None:
    return (_AFTER_NOUN if word[0].lower() in NOUNS else _AFTER_VERB).match(text, word.end())


def certainty(text: str, word: re.Match[str], gap: str) -> Certainty:
    """How surely what follows the gap is a relative."""
    cue, start, capital = word[0].lower(), word.start(), word[0][0].isupper()
    before = text[max(0, start - 40) : start]
    owner = _OWNER.search(before)
    owned = owner is not None and FUNCTION_WORDS.isdisjoint(owner[0].split()[1:])
    if _is_other_sense(text, word, gap, before, owned):
        return Certainty.NONE
    trading = before.lower().endswith("our ") or (gap == " " and "life" not in before[-6:])
    if cue in _OF_THINGS or (cue == "partner" and trading) or (cue in NOUNS and "with" in gap):
        return Certainty.FIGURATIVE
    if owned and cue in NOUNS:
        return Certainty.SURE
    if gap == " " and cue in ("children", "kids"):
        return Certainty.FIGURATIVE  # "teaches children French"
    if gap.startswith(" of ") and (capital or (cue in _FOUNDERS and _EPITHET.search(before))):
        return Certainty.FIGURATIVE
    if not capital or cue not in NOUNS - _LABELS:
        return Certainty.LIKELY
    # Not Father Brown or Warner Brothers Records.
    opening = before[-2:].strip() in ("", ".", ";", ",")
    listed = any(sign in gap for sign in (":", "\n", " to ", " von ", " de ", "(s)", "—"))
    if listed or (opening and ("," in gap or cue in SPOUSES or not cue.isascii())):
        return Certainty.LIKELY
    # In German and in a headline, every noun has a capital.
    loose = cue in SPOUSES or cue not in KIN_NOUNS or before.lower().endswith((" with ", " and "))
    return Certainty.FIGURATIVE if loose and gap == " " and cue not in TITLES else Certainty.NONE


def _is_other_sense(text: str, word: re.Match[str], gap: str, before: str, owned: bool) -> bool:
    cue, start = word[0].lower(), word.start()
    if not re.search(_NEEDS.get(cue, ""), gap.lower()) or word[0] == "Wed":
        return True
    if cue in _ONLY_AFTER and not (word[0] == "Related" or _ONLY_AFTER[cue].search(before)):
        return True
    if _NOT_OWNED.search(before) or (cue in _OWNED and not owned):
        return True
    living = owned or before.endswith(("lives with ", "living with "))
    if cue.startswith("partner") and not (living or _LIFE_PARTNER.match(text, word.end())):
        return True
    if cue in NOUNS and "with" in gap and not _PARENTHOOD.search(before):
        return True
    if gap == ", " and _SELF.search(before):
        return True  # "is a mother, Christian and Democrat"
    if (
        cue == "son"
        and gap == " "
        and not owned
        and _ROMANCE.search(text, max(0, start - 40), start)
    ):
        return True  # "sus autores son Eva y Juan"
    if gap in (" del ", " du ") and text[(after := word.end() + len(gap)) : after + 1].isupper():
        return True  # a person's name takes no article
    # A line may end in "kids" by chance. Only a label goes on in the next line.
    if "\n" in gap and ":" not in gap and text[start - 1 : start] not in "\n":
        return True
    return owned and cue in KIN_NOUNS and gap.startswith(" to ")  # "with his parents to New York"
