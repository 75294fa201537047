"""Finds the name in text. Each occurrence of the surname is judged by the words around it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from namesakes.entries import Mention
from namesakes.language.vocabulary import NOT_NAMES, PARTICLES, TITLES
from namesakes.language.words import UNSPACED, rarity
from namesakes.statements import Field
from namesakes.values.name import (
    HYPHENS,
    NAME_WORD,
    SUFFIXES,
    Name,
    NameWord,
    given_names,
    nicknames,
    split_words,
)
from namesakes.values.name_forms import Form, forms_of

_REACH = 60
MOST_FORENAMES = 4
_SPELLED_UNUSUALLY = re.compile(r"[^\x00-\x7f]|['`]")
# Between two words of one name: a space or hyphen, a nickname's quotes, or an initial's full stop.
_NAME_GAP = re.compile(r"[-‐‑]?[\s_]*|[\"”')]?\s[\"“'(]?")
_JOB = re.compile(r"[A-Z][a-z]*(?:er|or|ist|yst|ant|ent|ate|are|ject|duct|ales|ice)")
_INITIAL_GAP = re.compile(r"\.[-‐‑]?\s?")


@dataclass(frozen=True)
class Rival:
    """The surname with another given name: somebody else."""

    initial: str = ""


def find_mentions(name: Name, text: str, field: Field) -> Iterator[Mention | Rival]:
    if UNSPACED.search(name.written):
        for match in re.finditer(r"[\s·・]?".join(re.findall(r"\w", name.written)), text):
            yield Mention(field, *match.span(), match[0], "full")
        return
    matcher = _Matcher(name, text, field)
    for start, end in matcher.anchors():
        if found := matcher.judge(start, end):
            yield found


class _Matcher:
    def __init__(self, name: Name, text: str, field: Field) -> None:
        self.name, self.text, self.field = name, text, field
        self.forms = forms_of(name)

    def anchors(self) -> Iterator[tuple[int, int]]:
        """The spans of the words that could end the surname."""
        keys = self.forms.surnames | {self.forms.glued_name}
        spellings = keys | {long for long, short in self.forms.respellings.items() if short in keys}
        unusual = " ".join(filter(_SPELLED_UNUSUALLY.search, set(self.text.split())))
        spellings |= {word for word in NAME_WORD.findall(unusual) if self.forms.key(word) in keys}
        choices = "|".join(map(re.escape, sorted(spellings, key=lambda s: (-len(s), s))))
        return (match.span() for match in re.finditer(choices, self.text, re.IGNORECASE))

    def judge(self, start: int, end: int) -> Mention | Rival | None:
        words = split_words(self.text, max(0, start - _REACH), end + _REACH, self.forms.key)
        last = next((i for i, w in enumerate(words) if (w.start, w.end) == (start, end)), None)
        if last is None:
            return None
        if words[last].key == self.forms.glued_name:
            return self._mention([words[last]], "full", (), words[last + 1 :])
        if (first := self._surname_start(words, last)) is None:
            return None
        surname, before, after = words[first : last + 1], words[:first], words[last + 1 :]
        if after and _double_barrelled(surname[-1], after[0]):
            return Rival()
        if not self.name.given:
            return self._mention(surname, "full", (), after)
        return (
            self._given_first(before, surname, after)
            or self._surname_first(before, surname, after)
            or self._alone(before, surname, after)
        )

    def _surname_start(self, words: list[NameWord], last: int) -> int | None:
        first = last
        if words[last].key not in self.forms.glued_surnames:
            first = last + 1 - len(self.name.surname)
            parts = words[max(first, 0) : last + 1]
            if tuple(w.key for w in parts) != self.name.surname or not _joined(parts):
                return None
        while first and words[first - 1].key in self.name.particles:
            first -= 1
        return first

    def _given_first(
        self, before: list[NameWord], surname: list[NameWord], after: list[NameWord]
    ) -> Mention | Rival | None:
        """Michael Clark, Michael J. Clark, Mike Clark, M. J. Clark."""
        found: Mention | Rival | None = None
        for count in range(1, min(len(before), MOST_FORENAMES) + 1):
            forenames = before[-count:]
            if not _joined([*forenames, surname[0]]):
                break
            if not (reading := self._read_forenames(forenames)):
                continue
            form, middle = reading
            # In "Ruth M. Clark" the M is not the first name.
            preceded = self._other_given_name(before[:-count], forenames)
            if form == "initials" and (preceded or not surname[-1].capital):
                continue
            if count > 1 and any("\n" in word.gap for word in (*forenames[1:], surname[0])):
                break
            found = self._mention([*forenames, *surname], form, middle, after)
            if form != "nickname":  # which may follow the given name: Michael "Mike" Clark
                break
        return found

    def _surname_first(
        self, before: list[NameWord], surname: list[NameWord], after: list[NameWord]
    ) -> Mention | Rival | None:
        """Clark, Michael J.; CLARK Michael; Clark MJ."""
        if not after or after[0].gap.strip() not in (",", ""):
            return None
        run = after[:1]
        for word in after[1:MOST_FORENAMES]:
            if not (_joined([run[-1], word]) and self._could_be_middle(word)) or "\n" in word.gap:
                break
            if word.key in SUFFIXES or (len(run[-1].key) == 1 and len(word.key) > 1):
                break
            run.append(word)
        reading = self._read_forenames(run)
        if not reading or (reading[0] == "initials" and not surname[-1].capital):
            return None
        form, middle = reading
        if run[-1].hyphenated and _clash(self.name.middle, middle):
            return Rival(self.name.given[:1])  # Park Ji-hoon, for Ji-sung Park
        # In "John Clark, Michael Smith" the two words belong to two people.
        unknown_word = any(len(part) > 1 and part not in self.name.words for part in middle)
        preceded = self._other_given_name(before, surname)
        if (preceded and (unknown_word or form == "initials")) or (
            unknown_word and "," not in after[0].gap
        ):
            return None
        # In "Clark, Michael Singer and pianist" the name ends at Michael.
        if len(run) > 1 and unknown_word and not all(map(_looks_like_name, middle)):
            run, middle = run[:1], ()
        form = "inverted" if form == "full" else form
        return self._mention([*surname, *run], form, middle, after[len(run) :])

    def _alone(
        self, before: list[NameWord], surname: list[NameWord], after: list[NameWord]
    ) -> Mention | Rival | None:
        if not surname[-1].capital:
            return None
        inverted = bool(after) and after[0].gap.strip() == "," and _could_be_given(after[0])
        if self._other_given_name(before, surname):
            return Rival(before[-1].key[:1])
        if inverted:
            return Rival(after[0].key[:1])
        return self._mention(surname, "surname", (), after)

    def _other_given_name(self, before: list[NameWord], surname: list[NameWord]) -> bool:
        if not before or "\n" in surname[0].gap or not _joined([before[-1], surname[0]]):
            return False
        if before[-1].key in PARTICLES or before[-1].key in self.name.middle:
            return self._other_given_name(before[:-1], before[-1:])
        return _could_be_given(before[-1])

    def _read_forenames(self, words: Sequence[NameWord]) -> tuple[Form, tuple[str, ...]] | None:
        """The form and the middle names, if these words can be the searched forenames."""
        name, (head, *rest) = self.name, words
        if rest and rest[0].hyphenated and head.key + rest[0].key == name.given:
            return "full", ()  # Xiao-Ming for Xiaoming
        lower_case_initial = not head.capital and len(rest) == 1 and len(rest[0].key) == 1
        if not (lower_case_initial or all(map(self._could_be_middle, rest))):
            return None
        if any(w.key in (name.surname[-1], self.forms.glued_name) for w in rest):
            return None  # two mentions in a row
        skipped = (*name.particles, *nicknames(name.given))
        middle = tuple(w.key for w in rest if w.key not in skipped and not _aside(w))
        if (form := self.forms.forenames.get(head.key)) == "full":
            return ("initials" if len(head.key) == 1 else "full"), middle
        if form and head.capital:
            return form, middle
        abbreviated = head.written.isupper() and len(head.key) <= (2 if rest else 3)
        word_like = len(head.key) > 1 and (head.key in TITLES or _has_vowel(head.key[1:]))
        if abbreviated and not word_like and head.key[:1] == name.given[0]:
            return "initials", (*head.key[1:], *middle)
        if len(name.given) == 1 and head.key[:1] == name.given and _could_be_given(head):
            return "full", middle
        return None

    def _could_be_middle(self, word: NameWord) -> bool:
        second_half = word.hyphenated and bool(self.name.middle)  # the hoon of Ji-hoon
        known = word.key in PARTICLES or word.key in self.name.words
        return known or second_half or _could_be_given(word)

    def _mention(
        self, words: list[NameWord], form: Form, middle: tuple[str, ...], after: list[NameWord]
    ) -> Mention | Rival:
        end, suffix = words[-1].end, ""
        if after and after[0].key in SUFFIXES and after[0].gap.strip(" ") in ("", ",", ".", ".,"):
            job = after[1:] and after[1].gap in (" ", ". ") and _JOB.fullmatch(after[1].written)
            if not job:  # Sr. Engineer
                end, suffix = after[0].end, SUFFIXES[after[0].key]
        own = self.name
        if (own.suffix and suffix and own.suffix != suffix) or _clash(own.middle, middle):
            return Rival(own.given[:1])
        start = words[0].start
        written = " ".join(self.text[start:end].split())
        own_words = (
            *own.particles,
            *own.surname,
            *self.forms.glued_surnames,
            self.forms.glued_name,
        )
        given = next((w.key for w in words if w.key not in own_words), "")
        given = (
            given
            if form != "initials" and (given in self.forms.forenames or given.startswith(own.given))
            else ""
        )
        return Mention(self.field, start, end, written, form, middle, suffix, given)


def _clash(searched: tuple[str, ...], found: tuple[str, ...]) -> bool:
    agree = (a.startswith(b) or b.startswith(a) for a in searched for b in found)
    return bool(searched and found) and not any(agree)


def _joined(words: Sequence[NameWord]) -> bool:
    return all(
        _NAME_GAP.fullmatch(word.gap) or (len(left.key) == 1 and _INITIAL_GAP.fullmatch(word.gap))
        for left, word in pairwise(words)
    )


def _looks_like_name(key: str) -> bool:
    return len(key) == 1 or key in given_names() or rarity(key) == 1


def _has_vowel(letters: str) -> bool:
    return len(letters) > 1 and any(letter in "aeiouy" for letter in letters)


def _double_barrelled(surname: NameWord, following: NameWord) -> bool:
    """Clark-Jones, but not "Clark-CEO" or "Clark- Realtor"."""
    same_case = following.written.isupper() == surname.written.isupper()
    return following.gap in HYPHENS and following.capital and same_case


def _aside(word: NameWord) -> bool:
    """A quoted nickname or a headline's verb, as in "Michael Joins Clark", is no middle name."""
    verb = word.key.endswith("s") and rarity(word.key[:-1]) < 0.3 and word.key not in given_names()
    return word.gap.endswith(('"', "“", "'", "(")) or (verb and len(word.key) > 1)


def _could_be_given(word: NameWord) -> bool:
    ordinary = len(word.key) > 1 and (word.key in NOT_NAMES or word.key in TITLES)
    return word.capital and not ordinary
