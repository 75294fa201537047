"""Finds one name in spaced text. Each use of the surname is judged by the words around it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from namesakes.annotate.mentions import neighbours
from namesakes.annotate.mentions.agreement import is_feminine, is_grammatical
from namesakes.annotate.mentions.anchors import anchors
from namesakes.annotate.mentions.neighbours import clash, could_be_given, joined, looks_like_name
from namesakes.entries import Mention
from namesakes.language.identify import common_words
from namesakes.language.lexicon import word_list
from namesakes.language.vocabulary import PARTICLES, TITLES
from namesakes.language.words import fold, rarity
from namesakes.statements import Field
from namesakes.values.name import (
    SUFFIXES,
    NameWord,
    is_feminine_name,
    is_given_name,
    may_be_birth_name,
    name_key,
    nicknames,
    split_words,
)
from namesakes.values.name_forms import Form, NameForms, WordFit
from namesakes.values.name_spelling import script_of

_REACH = 60
# No name runs on over one of these, so the words beyond need not be read.
_BREAK = re.compile(r"[;:!?|/\d]|(?<=[a-z]{4})\.")
_UP_TO_BREAK = re.compile(f"(?s).*(?:{_BREAK.pattern})")
MOST_FORENAMES = 4
"""Besides the middle names of the searched name."""
_ORDINARY = 0.4
_FUNCTION_WORD, _COMMON_WORD = 3e-4, 1e-4


@dataclass(frozen=True)
class Rival:
    """The surname with another given name: somebody else."""

    initial: str = ""


class Matcher:
    def __init__(self, forms: NameForms, text: str, field: Field, language: str) -> None:
        self.forms, self.name = forms, forms.name
        self.text, self.field, self.language = text, field, language
        self._key_of = forms.keys(language)

    def hits(self) -> Iterator[Mention | Rival]:
        spans = anchors(self.forms, self.text, self.language)
        return filter(None, (self._judge(start, end) for start, end in spans))

    def _fit(self, written: str) -> WordFit:
        return self.forms.fit(written, self.language)

    def _judge(self, start: int, end: int) -> Mention | Rival | None:
        first_read = max(0, start - _REACH - len(" ".join(self.name.middle)))
        if ending := _UP_TO_BREAK.match(self.text, first_read, start):
            first_read = ending.end() - 1
        ending = _BREAK.search(self.text, end, end + _REACH)
        last_read = ending.start() if ending else end + _REACH
        words = split_words(self.text, first_read, last_read, self._key_of)
        last = next((i for i, w in enumerate(words) if (w.start, w.end) == (start, end)), None)
        if last is None:
            return None
        if words[last].key == self.forms.glued_name:
            return self._mention([words[last]], "full", (), words[last + 1 :])
        if (first := self._surname_start(words, last)) is None:
            return None
        surname, before, after = words[first : last + 1], words[:first], words[last + 1 :]
        if after and neighbours.double_barrelled(surname[-1], after[0]):
            # A spouse's surname may have been added.
            married = self._given_first(before, surname, [])
            likely = is_feminine_name(self.name.given) or self.forms.has_rare_surname
            if likely and isinstance(married, Mention) and married.form == "full":
                written = f"{married.written}-{after[0].written}"
                return married._replace(end=after[0].end, written=written, form="variant")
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
        if (key := words[last].key) not in self.forms.glued_surnames:
            own = self.name.surname if key in self.forms.surnames else self.forms.spaced_surname
            first = last + 1 - len(own)
            parts = words[max(first, 0) : last + 1]
            if not own or tuple(w.key for w in parts) != own or not joined(parts):
                return None
        while first and words[first - 1].key in self.name.particles:
            first -= 1
        return first

    def _given_first(
        self, before: list[NameWord], surname: list[NameWord], after: list[NameWord]
    ) -> Mention | Rival | None:
        """Michael Clark, Michael J. Clark, Mike Clark, M. J. Clark."""
        found: Mention | Rival | None = None
        for count in range(1, min(len(before), MOST_FORENAMES + len(self.name.middle)) + 1):
            forenames = before[-count:]
            if not joined([*forenames, surname[0]]):
                break
            if not (reading := self._read_forenames(forenames)):
                continue
            form, middle = reading
            # In "Ruth M. Clark" the M is not the first name.
            preceded = self._other_given_name(before[:-count], forenames)
            if form == "initials" and (preceded or not surname[-1].capital):
                continue
            if not forenames[0].capital and self._are_ordinary(forenames[0], surname[-1]):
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
        suffix = ""
        if after[1:] and after[0].key in SUFFIXES and after[1].gap.strip(". ") == ",":
            suffix, after = SUFFIXES[after[0].key], [after[1]._replace(gap=", "), *after[2:]]
        if not after or after[0].gap.strip() not in (",", ""):
            return None
        if not after[0].capital and self._are_ordinary(after[0], surname[-1]):
            return None
        run = after[:1]
        for word in after[1:MOST_FORENAMES]:
            fits = self._could_be_middle(word) or run[-1].key + word.key == self.name.given
            if not (joined([run[-1], word]) and fits) or "\n" in word.gap:
                break
            if word.key in SUFFIXES or (len(run[-1].key) == 1 and len(word.key) > 1):
                break
            run.append(word)
        reading = self._read_forenames(run)
        if not reading or (reading[0] == "initials" and not surname[-1].capital):
            return None
        form, middle = reading
        if run[-1].hyphenated and clash(self.name.middle, middle):
            return Rival(self.name.given[:1])  # Park Ji-hoon, for Ji-sung Park
        # In "John Clark, Michael Smith" the two words belong to two people.
        unknown_word = any(len(part) > 1 and part not in self.forms.words for part in middle)
        preceded = self._other_given_name(before, surname)
        # Registers have no comma: Петров Иван Сергеевич, GATHOGO PETER KIMANI.
        registered = all(map(neighbours.is_patronymic, middle)) or (
            all(w.written.isupper() for w in (*surname, *run)) and all(map(looks_like_name, middle))
        )
        if (preceded and (unknown_word or form == "initials")) or (
            unknown_word and "," not in after[0].gap and not registered
        ):
            return None
        # In "Clark, Michael Singer and pianist" the name ends at Michael.
        if len(run) > 1 and unknown_word and not all(map(looks_like_name, middle)):
            run, middle = run[:1], ()
        form = "inverted" if form == "full" else form
        return self._mention([*surname, *run], form, middle, after[len(run) :], suffix)

    def _alone(
        self, before: list[NameWord], surname: list[NameWord], after: list[NameWord]
    ) -> Mention | Rival | None:
        written, fit = surname[-1].written, self._fit(surname[-1].written)
        if not surname[-1].capital or fit.how == "near" or (fit.ending and not self.language):
            return None
        if written.isupper() and len(written) <= 3 and surname[0].gap.strip() == ",":
            return None  # Harriet Pellow, MA
        inverted = bool(after) and after[0].gap.strip() == "," and could_be_given(after[0])
        if self._other_given_name(before, surname):
            return Rival(before[-1].key[:1])
        if inverted:
            return Rival(after[0].key[:1])
        return self._mention(surname, "surname", (), after)

    def _other_given_name(self, before: list[NameWord], surname: list[NameWord]) -> bool:
        if not before or "\n" in surname[0].gap or not joined([before[-1], surname[0]]):
            return False
        if before[-1].key in PARTICLES or before[-1].key in self.name.middle:
            return self._other_given_name(before[:-1], before[-1:])
        word = before[-1]
        if self._is_common(word):
            return not neighbours.opens_sentence(self.text, word.start) and len(word.key) > 1
        return could_be_given(word)

    def _is_common(self, word: NameWord) -> bool:
        """In the page's language, if that is not English. Popular names fall just short."""
        least = _FUNCTION_WORD if word.written[0].isupper() else _COMMON_WORD
        common = fold(word.written) in common_words(self.language, least)
        return common and not is_given_name(word.key)

    def _are_ordinary(self, given: NameWord, surname: NameWord) -> bool:
        """With a given name in lower case: "the mark price", and "Pieter van Trelawney"."""
        if given.key in PARTICLES:
            return surname.capital
        if len(given.key) == 1 or max(rarity(given.key), rarity(surname.key)) >= _ORDINARY:
            return False
        return given.key in word_list("word_like_names") or not is_given_name(given.key)

    def _read_forenames(self, words: Sequence[NameWord]) -> tuple[Form, tuple[str, ...]] | None:
        """The form and the middle names, if these words can be the searched forenames."""
        name, (head, *rest) = self.name, words
        if rest and name_key(head.written + rest[0].written) == name.given:
            head, rest = head._replace(key=name.given), rest[1:]  # Xiao-Ming, Abdul Karim
        if name.given == "maria" and self.text.startswith(("Mª", "M.ª"), head.start):
            head = head._replace(key=name.given)
        lower_case_initial = not head.capital and len(rest) == 1 and len(rest[0].key) == 1
        if not (lower_case_initial or all(map(self._could_be_middle, rest))):
            return None
        if any(w.key in (name.surname[-1], self.forms.glued_name) for w in rest):
            return None  # two mentions in a row
        skipped = {*name.particles, *nicknames(name.given), name.given} - {*name.middle}
        middle = tuple(w.key for w in neighbours.middle_names(rest) if w.key not in skipped)
        if (form := self.forms.forenames.get(head.key)) == "full":
            return ("initials" if len(head.key) == 1 else "full"), middle
        if form and head.capital:
            return form, middle
        abbreviated = head.written.isupper() and len(head.key) <= (2 if rest else 3)
        word_like = len(head.key) > 1 and (head.key in TITLES or neighbours.has_vowel(head.key[1:]))
        if abbreviated and not word_like and head.key[:1] == name.given[0]:
            return "initials", (*head.key[1:], *middle)
        if len(name.given) == 1 and head.key[:1] == name.given and could_be_given(head):
            return "full", middle
        return None

    def _could_be_middle(self, word: NameWord) -> bool:
        if word.key == self.name.surname[-1] + self.name.given:  # Ann LeeAnn Lee
            return False
        second_half = word.hyphenated and bool(self.name.middle)  # the hoon of Ji-hoon
        known = word.key in PARTICLES or word.key in self.forms.words
        if not known and script_of(word.written) == "consonants":  # no capital shows a name
            return not self._is_common(word)
        return known or second_half or could_be_given(word) or neighbours.marks_other_surname(word)

    def _mention(
        self,
        words: list[NameWord],
        form: Form,
        middle: tuple[str, ...],
        after: list[NameWord],
        suffix: str = "",
    ) -> Mention | Rival | None:
        own, start, end = self.name, words[0].start, words[-1].end
        if not suffix and (suffix := neighbours.suffix_in(after)):
            end = after[0].end
        if own.suffix and suffix and own.suffix != suffix:
            return Rival(own.given[:1])
        if clash(own.middle, middle):
            born_as = sum(may_be_birth_name(own.given, some[-1]) for some in (own.middle, middle))
            if born_as != 1 or form != "full" or min(len(own.middle[0]), len(middle[0])) > 1:
                return Rival(own.given[:1])
            form = "variant"  # Denise Ocampo Halvorsen, for Denise R. Halvorsen
        family = {*own.particles, *own.surname, *self.forms.glued_surnames, self.forms.glued_name}
        first = next((w for w in words if w.key not in family), None)
        last = next((w for w in reversed(words) if w.key in family), words[-1])
        main = [w.written for w in words if w is last or (w is first and form != "initials")]
        fits = list(map(self._fit, main))
        if any(self._fit(word.written).how == "prefixed" for word in words[1:]):
            return None  # "and" or "to" stands between them
        if not is_grammatical(self.forms, list(zip(main, fits, strict=True)), self.language):
            return Rival(own.given[:1])
        if is_feminine(fits, self.text, start, end):
            return Rival(own.given[:1])
        hows = {fit.how for fit in fits}
        if "near" in hows and form in ("initials", "nickname"):
            return None  # loose twice over
        form = "variant" if "near" in hows else "nickname" if "respelled" in hows else form
        given = first.key if first and form != "initials" else ""
        given = given if given in nicknames(own.given) or given.startswith(own.given) else ""
        written = " ".join(self.text[start:end].split())
        if (script_of(written) == "consonants") != (self.forms.script == "consonants"):
            middle = tuple(part for part in middle if part in own.middle)  # not comparable
        return Mention(self.field, start, end, written, form, middle, suffix, given)
