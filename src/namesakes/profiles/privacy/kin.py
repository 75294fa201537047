"""The names that a text gives as someone's relatives: "his wife, Mary", "son of Tom and Ann"."""

import re
from collections.abc import Iterator

from namesakes.profiles.privacy import Private
from namesakes.profiles.vocabulary import MONTHS, ORGANISATIONS, SMALL_WORDS, WEB_WORDS

_NOUNS = """wife wives husband spouse widow widower son daughter child children kid father mother
    dad mom mum parent brother sister sibling twin uncle aunt cousin nephew niece fiancé fiancée
    fiance fiancee girlfriend boyfriend relative""".split()
KIN_NOUNS = frozenset(
    prefix + noun + plural
    for prefix in ("", "grand", "step")
    for noun in _NOUNS
    for plural in ("", "s")
)
_VERBS = frozenset("married marries marry remarried wed marriage divorced engaged born".split())
_CUES = KIN_NOUNS | _VERBS | {"survived", "survivors", "preceded", "predeceased", "related"}
_CUES |= {"partner", "family"}
_LABELS = frozenset("spouse spouses parents children relatives siblings married".split())
_NOT_NAMES = SMALL_WORDS - {"will", "may", "a", "i"} | WEB_WORDS | _CUES
_NOT_NAMES |= {*MONTHS} - {"april", "may", "june"} | {"died", "occupation", "education", "god"}

_WORD = re.compile(r"[^\W\d_]+")
_PART = r"(?:(?:[A-Z]|Mrs?|Ms|Dr|Jr|Sr|St|Rev)\.|[A-ZÀ-ÖØ-ÞĀ-Ž](?:[^\W\d_]|['’-](?!s\b)(?=\w))*)"
_NAME = re.compile(
    rf"{_PART}(?: (?:(?:van|von|de|der|la|née) |[(\"“](?:née )?)?{_PART}[)\"”]?){{0,4}}"
)
_AFTER_NOUN = re.compile(
    r"(?:\(s\))?(?:-in-law)?(?: of [\w-]+ years)?(?:['’]s name)?"
    r"(?: (?:of|to|is|was|are|were|named|includes?|included)\b)?[ ,:(\n–—-]{1,4}"
    r"(?:(?:the|late|former|fellow|[a-z]+(?:er|or|ist|ess|ian)) ){0,3}"
)
_AFTER_VERB = re.compile(
    r"(?:[^.;\n]{0,70}?\bto| in death by| by| includes?| with| \d{4}| in \d{4})?[ ,:\n]{1,3}"
    r"(?:(?:the|late|former|fellow|[a-z]+(?:er|or|ist|ess|ian)) ){0,3}"
)
_NEEDS = {"born": " to ", "related": " to", "engaged": " to ", "preceded": " death ", "family": ":"}
_NEXT = re.compile(
    r"(?: ?\([^()A-Z]{0,30}\)|, \d\d?(?=,| and))?"
    r"(?: (?:of|in) [A-Z][\w.]*(?: [A-Z][\w.]*)?(?:, [A-Z][\w.]*(?=[;,.]| and))?)?"
    r"(?:[,;]? (?:and|&) |[,;] | · | ?\()(?:the late )?"
)
_NAMED_FIRST = re.compile(r"(?:, | \(| is | was )(?:(?:his|her|the|my|their|a) )?(?:[a-z]+ )?$")
_OWNER = re.compile(r"\b(?:[Hh]is|[Hh]er|[Mm]y|life|[Tt]heir) $")
_OWN_CLAUSE = re.compile(r" (?:is|was|has|had|said|[a-z]+ed)\b")
_MOST_IN_LIST = 30


def relatives_in(text: str) -> Iterator[Private]:
    lower = text.lower()
    if _CUES.isdisjoint(_WORD.findall(lower)):
        return
    for word in _WORD.finditer(text):
        if (cue := word[0].lower()) in _CUES:
            yield from _named_before(text, word)
            if (position := _list_start(text, word, cue)) is not None:
                yield from _names_from(text, position, word.start())


def _list_start(text: str, word: re.Match[str], cue: str) -> int | None:
    noun = cue in KIN_NOUNS or cue == "partner"
    gap = (_AFTER_NOUN if noun else _AFTER_VERB).match(text, word.end())
    if not gap or _NEEDS.get(cue, "") not in gap[0]:
        return None
    if cue == "partner" and not _OWNER.search(text, max(0, word.start() - 6), word.start()):
        return None
    # A line may end in "kids" by chance. Only a label goes on in the next line.
    if "\n" in gap[0] and ":" not in gap[0] and text[word.start() - 1 : word.start()] not in "\n":
        return None
    # Not Father Brown, Warner Brothers Records or a menu's "Parents".
    titled = noun and word[0][0].isupper() and cue not in _LABELS
    opening = text[max(0, word.start() - 2) : word.start()].strip() in ("", ".", ";", ",")
    if (
        titled
        and not (opening and "," in gap[0])
        and not any(sign in gap[0] for sign in (":", "\n", " of ", " to "))
    ):
        return None
    return gap.end()


def _names_from(text: str, position: int, cue: int) -> Iterator[Private]:
    for count in range(_MOST_IN_LIST):
        end = _name_end(text, position)
        # In "After he married Ann, Lee moved", the list ends at Ann.
        if not end or (count and text[position - 2] == "," and _OWN_CLAUSE.match(text, end)):
            return
        yield Private(position, end, "relatives", cue)
        end += text.startswith(")", end)
        if not (separator := _NEXT.match(text, end)):
            return
        position = separator.end()


def _name_end(text: str, start: int) -> int | None:
    name = _NAME.match(text, start)
    if not name or text.startswith(":", name.end()):
        return None
    end = None
    for word in _WORD.finditer(text, start, name.end()):
        lower = word[0].lower()
        if lower in ORGANISATIONS:
            return None
        if lower in _NOT_NAMES:
            return end
        end = word.end() if word[0][1:] and word[0][0].isupper() else end
    closed = "(" in name[0] or not name[0].endswith(")")
    return name.end() if end and closed else end


def _named_before(text: str, word: re.Match[str]) -> Iterator[Private]:
    """ "Mary Day, his wife" and "Mary Day, the wife of Tom Lee"."""
    earliest = max(0, word.start() - 70)
    gap = word[0] in KIN_NOUNS and _NAMED_FIRST.search(text, earliest, word.start())
    if not gap or _NAME.match(text, word.end() + 1) or _NAME.match(text, word.end() + 2):
        return
    if text.startswith((" of ", ",", ")", ".", " and "), word.end()) or word.end() == len(text):
        for name in _NAME.finditer(text, earliest, gap.start()):
            place = text.endswith((" in ", " of ", " at ", ", "), 0, name.start())
            if not place and _name_end(text, name.start()) == gap.start():
                yield Private(name.start(), gap.start(), "relatives", word.start())
