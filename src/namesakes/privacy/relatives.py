"""The names that a text gives as someone's relatives: "his wife, Mary", "son of Tom and Ann"."""

import re
from collections.abc import Iterator

from namesakes.language.lexicon import word_list
from namesakes.language.vocabulary import (
    FIELDS,
    FUNCTION_WORDS,
    KIN_NOUNS,
    MONTHS,
    OPENERS,
    ORGANISATIONS,
    PLATFORMS,
    STOCK_WORDS,
    WEB_WORDS,
)
from namesakes.language.words import LETTERS
from namesakes.privacy import Private
from namesakes.values.occupation import is_occupation

_NOUNS = KIN_NOUNS | word_list("close_kin") | {"partner", "partners"}
_VERBS = "married marries marry remarried wed divorced verheiratet marié mariée casado casada"
# These are cues only with such a word between them and the name.
_NEEDS = {"born": " to ", "related": " to", "engaged": " to ", "marriage": " to |:", "family": ":"}
_NEEDS |= {"preceded": " death ", "survived": " by"}
_CUES = _NOUNS.union(_VERBS.split(), _NEEDS, ("survivors", "predeceased"))
_LABELS = frozenset("spouse spouses parents children relatives siblings".split())
_SPOUSES = frozenset("wife husband widow widower girlfriend boyfriend".split())
_NOT_NAMES = (
    OPENERS - {"will", "may", "a", "i"}
    | (WEB_WORDS | PLATFORMS & STOCK_WORDS | {"home"}) - {"page", "x", "t"}
    | _CUES - {"mari"}
)
_NOT_NAMES |= {*MONTHS} - {"april", "may", "june"} | {"died", "occupation", "education", "god"}

_PART = r"(?:(?:[A-Z]|Mrs?|Ms|Dr|Jr|Sr|St|Rev)\.|[A-ZÀ-ÖØ-ÞĀ-Ž](?:[^\W\d_]|['’-](?!s\b)(?=\w))*)"
_NAME = re.compile(
    rf"{_PART}(?: (?:(?:(?:van|von|de|der|la|née) )?{_PART}"
    rf"|[(\"“](?:née )?{_PART}(?: {_PART})?[)\"”])){{0,4}}"
)
_AFTER_NOUN = re.compile(
    r"(?:\(s\))?(?:-in-law)?(?: of [\w-]+ years)?(?:['’]s name)?(?: (?:&|and) \w+(?=:))?"
    r"(?: (?:of|to|is|was|are|were|includes?|included|de|di|von)\b)?[ ,:：(\n\t\xa0–—-]{1,4}"
    r"(?:\d+[,;] including )?"
)
_AFTER_VERB = re.compile(
    r"(?:[^.;\n]{0,70}?\b[Tt]o| in death by| by| includes?| with| mit| con| à| avec"
    r"| \d{4}| in \d{4})?[ ,:\n]{1,3}"
)
_DESCRIPTION = re.compile(r"(?:an? (?=.{0,40}(?:named|called) )|the )?((?:[\w-]+ ){0,4})")
_NEXT = re.compile(
    r" ?\(m\. [^()]{4,40}\);?\s"
    r"|(?: ?\([^()A-Z]{0,30}\)|, \d\d?(?=,| and))?"
    r"(?: (?:of|in) [A-Z][\w.]*(?: [A-Z][\w.]*)?(?:, [A-Z][\w.]*(?=[;,.]| and))?)?"
    r"(?:[,;]? (?:and|&|und|et|y) |[,;] | [·•|] | ?\()(?:the late )?"
)
_NAMED_FIRST = re.compile(
    r"(?:, | \(| is | was | (?=my ))(?:(?:his|her|the|my|their|a) )?(?:[a-z]+ )?$"
)
_WED_FIRST = re.compile(r"(?:, whom s?he | (?:were |got )?)$")
_OWNER = re.compile(
    r"(?i:\b(?:his|her|my|their|life|domestic|(?:sein|ihr)e?[mnr]?)|['’]s) (?:[a-z-]+ )?$"
)
_LIFE_PARTNER = re.compile(r"\(s\)|[:\n ]+[^\n(]{3,40}\(\d{4}")
_IS_RELATED = re.compile(r"\b(?:is|was|be|also|possibly) $")
_OWN_CLAUSE = re.compile(r" (?:is|was|has|had|said|[a-z]+ed)\b")
_MOST_IN_LIST = 30


def relatives_in(text: str) -> Iterator[Private]:
    for word in _cues_in(text):
        yield from _named_before(text, word)
        owner = _OWNER.search(text, max(0, word.start() - 24), word.start())
        owned = owner is not None and "business" not in owner[0]
        gap = (_AFTER_NOUN if word[0].lower() in _NOUNS else _AFTER_VERB).match(text, word.end())
        if gap and _introduces(text, word, gap[0], owned):
            yield from _names_from(text, _past_role(text, gap.end()), word.start(), owned)


def _cues_in(text: str) -> Iterator[re.Match[str]]:
    """Few lines have one, and those that have none are quick to pass over."""
    start = 0
    for line in text.split("\n"):
        if not _CUES.isdisjoint(LETTERS.findall(line.lower())):
            found = LETTERS.finditer(text, start, start + len(line))
            yield from (word for word in found if word[0].lower() in _CUES)
        start += len(line) + 1


def _introduces(text: str, word: re.Match[str], gap: str, owned: bool) -> bool:
    """Whether what follows the gap is a relative. `owned` is true of "her son"."""
    cue, start, capital = word[0].lower(), word.start(), word[0][0].isupper()
    if not re.search(_NEEDS.get(cue, ""), gap.lower()) or word[0] == "Wed":
        return False
    if cue == "related" and not (capital or _IS_RELATED.search(text, max(0, start - 10), start)):
        return False
    if cue.startswith("partner") and not (owned or _LIFE_PARTNER.match(text, word.end())):
        return False
    # A line may end in "kids" by chance. Only a label goes on in the next line.
    if "\n" in gap and ":" not in gap and text[start - 1 : start] not in "\n":
        return False
    if owned and cue in KIN_NOUNS and gap.startswith(" to "):
        return False  # "moved with his parents to New York"
    if not capital or owned or cue not in _NOUNS - _LABELS:
        return True
    # Not Father Brown or Warner Brothers Records.
    opening = text[max(0, start - 2) : start].strip() in ("", ".", ";", ",")
    listed = any(sign in gap for sign in (":", "\n", " of ", " to ", " von ", "(s)"))
    return listed or (opening and ("," in gap or cue in _SPOUSES))


def _past_role(text: str, position: int) -> int:
    """Where the name starts in "the American novelist Eve Day" or "a vet called Eve"."""
    description = _DESCRIPTION.match(text, position)
    assert description  # it may be empty
    end = start = description.start(1)
    for word in description[1].split():
        end += len(word) + 1
        if word in FUNCTION_WORDS:
            break
        if word in ("named", "called", "late") or (word.islower() and is_occupation(word)):
            start = end
            if text[end : end + 1].isupper():
                break
    return start


def _names_from(text: str, position: int, cue: int, owned: bool) -> Iterator[Private]:
    for count in range(_MOST_IN_LIST):
        end = _name_end(text, position, sure=owned and not count)
        # In "After he married Ann, Lee moved", the list ends at Ann.
        if not end or (count and text[position - 2] == "," and _OWN_CLAUSE.match(text, end)):
            return
        # "His father, Colonel" gives no name, but one may follow.
        if not is_occupation(text[position:end].removesuffix("s")) or (owned and not count):
            yield Private(position, end, "relatives", cue)
        end += text.startswith(")", end)
        if not (separator := _NEXT.match(text, end)):
            return
        position = separator.end()


def _name_end(text: str, start: int, sure: bool = False) -> int | None:
    """If it is `sure` to be a person, then Tom Church is no church."""
    name = _NAME.match(text, start)
    if not name or text.startswith(":", name.end()):
        return None
    if not sure and name[0] != "Art" and FIELDS.issuperset(name[0].lower().split()):
        return None
    end = None
    for word in LETTERS.finditer(text, start, name.end()):
        lower = word[0].lower()
        if lower in ORGANISATIONS and not sure:
            return None
        if lower in _NOT_NAMES:
            return end
        end = word.end() if word[0][1:] and word[0][0].isupper() else end
    return end and name.end()


def _named_before(text: str, word: re.Match[str]) -> Iterator[Private]:
    """ "Mary Day, his wife", "Mary Day, whom he married" and "He and Mary Day married in May"."""
    earliest, end = max(0, word.start() - 70), word.end()
    wed = word[0] in ("married", "verheiratet")
    if not (wed or word[0] in KIN_NOUNS) or _NAME.match(text, end + 1):
        return
    gap = (_WED_FIRST if wed else _NAMED_FIRST).search(text, earliest, word.start())
    closed = text.startswith((" of ", ",", ")", ".", " and ", "\n"), end) or end == len(text)
    if (
        not gap
        or not (wed or closed)
        or (text[end : end + 1] == "," and _NAME.match(text, end + 2))
    ):
        return
    for name in _NAME.finditer(text, earliest, gap.start()):
        if wed:
            fits = "whom" in gap[0] or text.endswith((" and ", " mit "), 0, name.start())
        else:
            fits = not text.endswith((" in ", " of ", " at ", ", "), 0, name.start())
        if fits and _name_end(text, name.start()) == gap.start():
            yield Private(name.start(), gap.start(), "relatives", word.start())
