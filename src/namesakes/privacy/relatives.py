"""The names that a text gives as someone's relatives: "his wife, Mary", "son of Tom and Ann"."""

import re
from collections.abc import Iterator

from namesakes.language.lexicon import any_of, word_list
from namesakes.language.vocabulary import KIN_NOUNS
from namesakes.language.words import LETTERS, words
from namesakes.privacy import Private
from namesakes.privacy.kin_names import NAME, name_end, name_start
from namesakes.privacy.kinship import (
    CUES,
    NOUNS,
    SPOUSES,
    Certainty,
    certainty,
    cue_lines,
    gap_after,
    recased,
)
from namesakes.privacy.plain_words import (
    is_only_a_name,
    is_ordinary,
    is_personal,
    is_place,
    starts_as_name,
)
from namesakes.values.name import given_names
from namesakes.values.occupation import is_occupation

_NEXT = re.compile(
    r" ?\(m\. [^()]{4,40}\);?\s"
    r"|[\"”’]?(?: ?\([^()A-Z]{0,30}\)"
    r"|, (?:aged? |now )?(?:\d\d?|[a-z]{3,8}(?=, and))(?=[,;]| and))?"
    r"(?:,? (?:of|in) [A-Z][\w.]*(?: [A-Z][\w.]*)?(?:, [A-Z][\w.]*(?=[;,.]| and))?)?"
    rf"(?:[,;]? (?:&|{any_of('and_words')}) |[,;] | [·•|] | ?\()"
    r"(?:the late |\w+-(?:year|month)-old )?[\"“‘]?"
)
_OWNERS = rf"(?:{any_of('possessives')}|(?:[A-Z][\w-]* ){{0,2}}[A-Z][\w-]*['’]s?)"
_NAMED_FIRST = re.compile(
    rf"(?:, (?:\d\d?, )?(?:who (?:is|was) )?| \(| [–—-] | (?:is|was|ist|est|es|è|é) | (?=my ))"
    rf"(?:(?P<owner>{_OWNERS}) |the |a )?(?:[a-z]+[ -])?$"
)
_WED_FIRST = re.compile(r"(?:,? whom? (?:s?he|I|[A-Z]\w+) (?:later |had )?| (?:[a-z]+ ){0,2})$")
_COUPLED = ("married", "wed", "divorced", "verheiratet")
_AUXILIARIES = frozenset("were are got have had been later then".split())
_CLOSED = (" of ", ",", ")", ".", " and ", "\n", " since ", " for ", ";")
_OWN_CLAUSE = re.compile(r" (?:is|was|has|had|said|[a-z]+ed)\b")
_LOWER_CASE = re.compile(r"([a-z]{3,20})\b(?: ([a-z]{2,30})\b)?")
_WHOSE = re.compile(r"['’]s (?:[a-z]+[ -])?$")
_ROLE = re.compile(r"(?:[a-z-]{1,20} ){0,2}([a-z-]{1,20}) (?=[A-Z])")
_MOST_IN_LIST = 30


def relatives_in(text: str, family: frozenset[str] = frozenset()) -> Iterator[Private]:
    """`family` holds the folded words of the searched surname."""
    lines, pieces, done = list(cue_lines(text)), [], 0
    for start, end in lines:
        pieces += [text[done:start], recased(text[start:end])]
        done = end
    text = "".join(pieces) + text[done:]
    for word in (word for line in lines for word in LETTERS.finditer(text, *line)):
        if word[0].lower() in CUES:
            yield from _named_before(text, word)
            yield from _named_as_owner(text, word)
            yield from _named_after(text, word, family)


def _named_after(text: str, word: re.Match[str], family: frozenset[str]) -> Iterator[Private]:
    gap, cue = gap_after(text, word), word[0].lower()
    if not gap or not (sure := certainty(text, word, gap[0])):
        return
    if sure == Certainty.SURE and (end := _lower_case_end(text, gap.end())):
        yield Private(gap.end(), end, "relatives", word.start())
    described = cue in word_list("wedding_words") or not {*",(—–"}.isdisjoint(gap[0])
    position = name_start(text, gap.end(), described or gap[0].endswith((" of ", " to ")))
    # One has one husband, so in "her husband Tom and Eve Day", Eve is not announced.
    alone = sure == Certainty.SURE and cue in SPOUSES
    alone = alone and "surviv" not in text[max(0, word.start() - 60) : word.start()].lower()
    # In "son of the agent Tom Day and actress Eve Orr", each has a role.
    previous, described_first = "", position > gap.end()
    for count in range(1 if alone else _MOST_IN_LIST):
        end = name_end(text, position, sure == Certainty.SURE and not count)
        # In "After he married Ann, Lee moved", the list ends at Ann.
        if not end or (count and text[position - 2] == "," and _OWN_CLAUSE.match(text, end)):
            return
        name = text[position:end]
        # In "Eve Day, Denver; Al Orr, Boise", each is followed by a home.
        home = " " in previous and text.endswith(", ", 0, position) and is_place(name)
        previous = name
        if not family.isdisjoint(words(name)) or _fits(name, sure, count, gap[0], home):
            yield Private(position, end, "relatives", word.start())
        elif not count and not is_occupation(name.removesuffix("s")):
            return  # after "his father, Colonel", a name may still follow
        end += text.startswith(")", end)
        if not (separator := _NEXT.match(text, end)):
            return
        position = separator.end()
        if separator[0] == " and " and (role := _ROLE.match(text, position)):
            position = role.end() if is_occupation(role[1]) and described_first else position


def _lower_case_end(text: str, start: int) -> int | None:
    """For those who type no capitals: "my husband tom quarrie"."""
    name = _LOWER_CASE.match(text, start)
    if not name or name[1] not in given_names() or not is_only_a_name(name[1]):
        return None
    return name.end() if name[2] and is_only_a_name(name[2]) else name.end(1)


def _fits(name: str, sure: Certainty, count: int, gap: str, home: bool) -> bool:
    """`count` names came before it in the list."""
    role = is_occupation(name) and gap.endswith((" is ", " was "))
    if not role and (starts_as_name(name) or (sure == Certainty.SURE and not count)):
        return True
    if is_occupation(name.removesuffix("s")) or home:
        return False
    if count:
        return not is_occupation(name.rpartition(" ")[2])
    if sure == Certainty.FIGURATIVE:
        return is_personal(name)
    # A daughter may be called Paris, but one "of Paris" is not.
    return gap.strip() in (",", "", "(") or ":" in gap or not is_ordinary(name)


def _named_before(text: str, word: re.Match[str]) -> Iterator[Private]:
    """ "Mary Day, his wife", "Mary Day, whom he married" and "He and Mary Day married in May"."""
    earliest, end, cue = max(0, word.start() - 90), word.end(), word[0].lower()
    wed = word[0] in _COUPLED
    if not (wed or cue in NOUNS) or NAME.match(text, end + 1):
        return
    if not (gap := (_WED_FIRST if wed else _NAMED_FIRST).search(text, earliest, word.start())):
        return
    if wed:
        if "who" not in gap[0] and not _AUXILIARIES.issuperset(gap[0].split()):
            return
    elif not _describes(text, word, gap):
        return
    for name in NAME.finditer(text, earliest, gap.start()):
        if wed:
            fits = "who" in gap[0] or text.endswith((" and ", " mit "), 0, name.start())
        else:
            fits = not text.endswith((" in ", " of ", " at ", ", "), 0, name.start())
            fits = fits or bool(gap["owner"] and starts_as_name(name[0]) and " " in name[0])
        if fits and name_end(text, name.start()) == gap.start() and not is_ordinary(name[0]):
            yield Private(name.start(), gap.start(), "relatives", word.start())


def _named_as_owner(text: str, word: re.Match[str]) -> Iterator[Private]:
    """ "She is Tom Day's wife"."""
    earliest = max(0, word.start() - 70)
    if word[0] in KIN_NOUNS and (whose := _WHOSE.search(text, earliest, word.start())):
        for name in NAME.finditer(text, earliest, whose.start()):
            said = text.endswith((" is ", " was "), 0, name.start())
            if said and name.end() == whose.start() and starts_as_name(name[0]):
                yield Private(*name.span(), "relatives", word.start())


def _describes(text: str, word: re.Match[str], gap: re.Match[str]) -> bool:
    """Whether the noun ends a description of the name before it."""
    cue, end = word[0].lower(), word.end()
    if not (word[0] in KIN_NOUNS or gap["owner"]) or cue == "parent" or "business" in gap[0]:
        return False
    if text.startswith(",", end) and NAME.match(text, end + 2):
        return False
    # "Tim Day, the father of Linux" and "Eve Day, a mother of two" are nobody's.
    if not gap["owner"] and text.startswith(" of ", end):
        other = NAME.match(text, name_start(text, end + 4, True))
        return other is not None and (is_personal(other[0]) or " " in other[0])
    return text.startswith(_CLOSED, end) or end == len(text)
