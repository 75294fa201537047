"""Where a relative's name starts and ends, once a word of kinship has announced one."""

import re

from namesakes.language.lexicon import any_of, word_list
from namesakes.language.vocabulary import (
    FIELDS,
    FUNCTION_WORDS,
    MONTHS,
    OPENERS,
    ORGANISATIONS,
    PLATFORMS,
    STOCK_WORDS,
    WEB_WORDS,
)
from namesakes.language.words import LETTERS, rarity
from namesakes.privacy.kinship import CUES
from namesakes.privacy.plain_words import (
    is_given,
    is_ordinary,
    is_people,
    is_personal,
    is_place,
    starts_as_name,
)
from namesakes.values.occupation import is_occupation

_LETTERS = map(chr, (*range(0x41, 0x557), *range(0x1E00, 0x1F00)))
_CAPITAL = f"[{''.join(filter(str.isupper, _LETTERS))}]"
_PART = (
    rf"(?:(?:Mrs?|Ms|Dr|Jr|Sr|St|Rev|Prof|MRS?|DR)\.|(?:[ae]l-|d['’])?{_CAPITAL}"
    r"(?:\.|(?:[^\W\d_]|[\u0300-\u036f]|['’-](?!s\b)(?=\w))*))"
)
_JOINT = rf"[ \xa0](?:(?:{any_of('particles')}|los|las|bint|née) ){{0,2}}"
_ASIDE = r" [(\"“](?:née )?(?![a-z])[^\W\d_]{1,30}(?: (?![a-z])[^\W\d_]{1,30})?[)\"”]"
NAME = re.compile(rf"(?<![^\W\d_]){_PART}(?:{_JOINT}{_PART}|{_ASIDE}){{0,5}}")

_NOT_NAMES = (
    OPENERS - {"will", "may", "a", "i"}
    | (WEB_WORDS | PLATFORMS & STOCK_WORDS | {"home"}) - {"page", "x", "t"}
    | {cue for cue in CUES if not is_given(cue)} - {"mari"}
    | {*MONTHS} - {"april", "may", "june", "august"}
    | {"died", "occupation", "education", "god", "unknown"}
)
_ARTICLES = word_list("articles")
_DETERMINERS = _ARTICLES | word_list("possessives") | {"and"}
_NAMING = word_list("naming_words")
_CLAUSE = re.compile(r"(?:[^.;:!?\n\[]|(?<=\b[A-Z])\.|(?<=\b[MDS][rst])\.|(?<=Mrs)\.){0,130}")
_APPOSITION = re.compile(
    rf"(?:(?:{any_of('articles')}|who|now|then|also|both|aged?|born|retired|former|\d+)\b"
    r"[^,()]{0,80}|(?:[a-z-]+ ){0,3}(?P<role>[a-z-]+))(?:,| [–—-]|\),?) (?:is |was )?[\"“‘']?"
)
_ROLE_AFTER = re.compile(r"(?:-[a-z]+)?((?: [a-z-]+){1,3})")
_OPENING_MARKS = re.compile(r"[\"“‘'«„*_\[]{1,3}(?![a-z\[]) ?")
_ANOTHER_PERSON = re.compile(r"and (?:his|her|their|my|our) ")
_TOKEN = re.compile(r"[\w-]+|[,()]")
_MOST_TRIED = 4
_VERB = 0.3
"""Words commoner than this are seldom roles."""


def name_start(text: str, position: int, described: bool) -> int:
    """Past a description: "the Dunedin lawyer Tom Day", "a retired teacher, Tom Day".

    `described` says that what follows is no verb, as after "her husband," or "married to".
    """
    if opening := _OPENING_MARKS.match(text, position):
        position = opening.end()
    clause = _CLAUSE.match(text, position)
    assert clause  # it may be empty
    for _, name in zip(
        range(_MOST_TRIED), NAME.finditer(text, position, clause.end()), strict=False
    ):
        between = text[position : name.start()]
        if _qualifies_a_role(text, name, bool(between)):
            described = True
        elif not between:
            break
        elif _ANOTHER_PERSON.match(between):
            return -1
        elif _ends_apposition(between, name[0]) or _ends_role(between, name[0], described):
            return name.start()
        elif (given := _after_german_role(between, name)) is not None:
            return given
    else:
        return -1
    return position


def _qualifies_a_role(text: str, name: re.Match[str], within: bool) -> bool:
    """The English of "English stage actor", and the Microsoft of "Microsoft engineer"."""
    if is_people(name[0]):
        return True
    after = _ROLE_AFTER.match(text, name.end())
    if not after or (starts_as_name(name[0]) and not is_place(name[0])):
        return False
    for place, word in enumerate(after[1].split()):
        if word in FUNCTION_WORDS or word.endswith("ed"):
            break
        if is_occupation(word) or word in word_list("companions"):
            return not place or within or is_ordinary(name[0])
    return False


def _ends_apposition(between: str, name: str) -> bool:
    found = _APPOSITION.fullmatch(between)
    if not found or (found["role"] and not is_occupation(found["role"])):
        return False
    # In "a teacher in Portland, Oregon", the description goes on.
    after_capital = between.rstrip(", ").rpartition(" ")[2][:1].isupper()
    return not (is_ordinary(name) or (after_capital and is_place(name)))


def _ends_role(between: str, name: str, described: bool) -> bool:
    tokens = _TOKEN.findall(between)
    if not tokens or not between.rstrip("\"“‘'").endswith(" "):
        return False
    last = tokens[-1]
    if tokens == ["the"]:
        return starts_as_name(name)
    if last in _NAMING:
        return len(tokens) < 9 and (described or tokens[0] in _DETERMINERS or not tokens[2:])
    clause = not FUNCTION_WORDS.isdisjoint(set(tokens) - _DETERMINERS)
    if clause or not last.islower() or len(tokens) > 7 or not {*",()"}.isdisjoint(tokens):
        return False
    opened = described or tokens[0] in _DETERMINERS
    if is_occupation(last) or last in word_list("companions") or last.endswith("-old"):
        return opened or not tokens[1:] or tokens[0] in ("fellow", "former")
    # The role may be in no list, or in another language. A short word is a preposition there.
    noun = len(last) > 4 and not last.endswith(("ed", "ing", "s")) and rarity(last) > _VERB
    full = " " in name and not (is_ordinary(name) or is_place(name))
    return described and noun and (starts_as_name(name) or (full and is_personal(name)))


def _after_german_role(between: str, name: re.Match[str]) -> int | None:
    """A noun has a capital too: "der Lehrer Tom Roth"."""
    first, *rest = between.split() or [""]
    role, _, person = name[0].partition(" ")
    if first not in ("der", "die", "dem", "den") or rest[2:] or not person:
        return None
    return name.start() + (0 if is_given(role) else len(role) + 1)


def name_end(text: str, start: int, sure: bool = False) -> int | None:
    """If it is `sure` to be a person, then Tom Church is no church."""
    name = NAME.match(text, start) if start >= 0 else None
    if not name or text.startswith(":", name.end()) or is_people(name[0]):
        return None
    if not sure and name[0] != "Art" and FIELDS.issuperset(name[0].lower().split()):
        return None
    end = None
    for word in LETTERS.finditer(text, start, name.end()):
        lower = word[0].lower()
        if lower in ORGANISATIONS and not sure:
            return None
        dated = lower in MONTHS and text[word.end() + 1 : word.end() + 2].isdigit()
        if dated or (lower in _NOT_NAMES and word[0][0].isupper()):
            return end
        end = word.end() if word[0][1:] and word[0][0].isupper() else end
    return end and name.end()
