"""Splits text in any language into terms, by the `statements` lists of that language's file.

Each term has a kind of one character, so that a rule is a regular expression over kinds.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from namesakes.language.inflection import ARTICLE, splits, stems, without_clitics
from namesakes.language.lexicon import statement_groups, statement_words
from namesakes.language.syllables import HAN, is_word, simplified
from namesakes.language.words import MARKS, fold

LISTS = {
    **{"x": "other_words", "F": "legal_forms", "h": "honorifics"},
    **{"b": "born", "d": "died", "w": "works", "s": "studied", "l": "lives"},
    **{"y": "years", "g": "aged", "a": "articles", "i": "in", "t": "at", "o": "of", "&": "and"},
    **{"v": "auxiliaries", "c": "copulas"},
    **{"r": "pronouns", "j": "modifiers", "f": "function_words", "k": "kin"},
    **{"E": "descriptors", "O": "occupations", "R": "ranks", "G": "organisations"},
    **{"B": "known_organisations", "n": "nationalities", "A": "qualifiers"},
}
"""The list of each kind. A word in two lists has the first kind. Any other word is "x", a number
"#", and a hyphen inside a word "="."""

QUOTES = '"«»„“”「」'

_TRANSLATED, _DECLINED, _ADJECTIVES = "ORGBnA", "ORGEnAk", "RnAj"
_MARKS = {",": ",，、،", ".": ".。!?！？…", ";": ";；؛", ":": ":：", "(": "(（[", ")": ")）]"}
_MARKS |= {"-": "-–—―－~～〜", "|": "|｜·•・/\n", '"': QUOTES, "&": "&", "*": "*", "†": "†"}
_KIND_OF_MARK = {mark: kind for kind, marks in _MARKS.items() for mark in marks}
_UNSPACED = "\u0e01-\u0eff\u3005\u3041-\u30fa\u30fc\u3400-\u9fff"
_TOKEN = re.compile(rf"[{_UNSPACED}]|\d+|(?:[^\W\d_{_UNSPACED}]|[{MARKS}])+|\S|\n")
_RUNS = (re.compile("[\u3041-\u309f]"), re.compile("[\u30a0-\u30ff]"), re.compile(f"[{_UNSPACED}]"))
_ONE_FORM = str.maketrans("ёأإآ’ʼ", "еااا''", "ـ\u0301" + "".join(map(chr, range(0x64B, 0x653))))
_NO_LETTER = re.compile("[^a-z0-9]")
_SHORTEST_HEAD = 4


class Term(NamedTuple):
    start: int
    end: int
    kind: str
    english: str = ""
    inflected: bool = False


class _Token(NamedTuple):
    start: int
    end: int
    key: str


class _Entry(NamedTuple):
    keys: tuple[str, ...]
    kind: str
    english: str


@lru_cache(maxsize=1 << 16)
def word_key(word: str) -> str:
    """In its own script, so that words which only sound alike stay apart."""
    key = simplified(word.lower()).translate(_ONE_FORM)
    return key.removeprefix(ARTICLE) if key[3:] else key


@lru_cache(maxsize=1 << 16)
def latin_key(word: str) -> str:
    """Folded, without the apostrophes that stand for soft signs."""
    return _NO_LETTER.sub("", fold(word))


def phrase_key(text: str) -> tuple[str, ...]:
    return tuple(map(word_key, _TOKEN.findall(text)))


class Glossary:
    """Empty for a language that has no lists."""

    def __init__(self, language: str) -> None:
        self.language, self.grammar = language, frozenset(statement_words(language, "grammar"))
        self._particles = sorted(statement_words(language, "particles"), key=len, reverse=True)
        self._by_word: dict[str, list[_Entry]] = {}
        self._by_stem: dict[str, list[_Entry]] = {}
        for entry in sorted(self._entries(), key=lambda one: -len(one.keys)):
            self._by_word.setdefault(entry.keys[0], []).append(entry)
            if entry.kind in _DECLINED and "cases" in self.grammar:
                for stem in stems(latin_key(entry.keys[0])):
                    self._by_stem.setdefault(stem, []).append(entry)
        self.labels = {
            phrase_key(label): prop.replace(" ", "_")
            for prop, *labels in statement_groups(language, "labels")
            for label in labels
        }

    def _entries(self) -> Iterator[_Entry]:
        for kind, name in (("f", "negations"), *LISTS.items()):
            rules = "feminine" if kind == "O" else "adjective_forms" if kind in _ADJECTIVES else ""
            changes = [rule.split(":") for rule in statement_words(self.language, rules)]
            for group in statement_groups(self.language, name):
                english = group[0] if kind in _TRANSLATED else ""
                for keys in map(phrase_key, group[bool(english) :]):
                    yield from (_Entry(form, kind, english) for form in _forms(keys, changes))

    def terms(self, text: str, start: int = 0, end: int | None = None) -> list[Term]:
        """Everything but spaces belongs to a term, and the longest entry wins."""
        tokens = list(self._tokens(text, start, len(text) if end is None else end))
        terms: list[Term] = []
        position = 0
        while position < len(tokens):
            token, entry = tokens[position], self._entry_at(text, tokens, position)
            if entry and not self._is_inside_word(tokens, position, entry, terms):
                own = tokens[position : position + len(entry.keys)]
                inflected = own[0].key != entry.keys[0]
                terms.append(Term(token.start, own[-1].end, entry.kind, entry.english, inflected))
                position += len(own)
                continue
            position += 1
            if compound := self._compound(token):
                terms += compound
            elif terms and not terms[-1].english and _continues_run(text, terms[-1], token):
                terms[-1] = terms[-1]._replace(end=token.end)
            else:
                terms.append(Term(token.start, token.end, _plain_kind(text, token)))
        return terms

    def _tokens(self, text: str, start: int, end: int) -> Iterator[_Token]:
        for match in _TOKEN.finditer(text, start, end):
            word, (first, last) = match[0], match.span()
            if cut := 0 if word_key(word) in self._by_word else self._affix_cut(word):
                yield _Token(first, first + cut, word_key(word[:cut]))
                first, word = first + cut, word[cut:]
            yield _Token(first, last, word_key(word))

    def _affix_cut(self, word: str) -> int:
        """Where a particle starts, or a clitic ends."""
        for particle in self._particles:
            stem = word.removesuffix(particle)
            if stem != word and (stem[1:] or stem in self._by_word):
                return len(stem)
        for rest, is_clitic in without_clitics(word) if "clitics" in self.grammar else ():
            if is_clitic and (word_key(rest) in self._by_word or rest.startswith(ARTICLE)):
                return len(word) - len(rest)
        return 0

    def _entry_at(self, text: str, tokens: list[_Token], position: int) -> _Entry | None:
        first = tokens[position]
        entries = self._by_word.get(first.key, [])
        if self._by_stem:
            declined = (e for stem in self._stems(first.key) for e in self._by_stem.get(stem, ()))
            # "Суда" is a form of суд before it is one of судья.
            nearest = sorted(declined, key=lambda one: len(one.keys[0]))
            entries = sorted([*entries, *nearest], key=lambda one: -len(one.keys))
        for entry in entries:
            own = tokens[position : position + len(entry.keys)]
            if len(own) < len(entry.keys):
                continue
            written = text[first.start : own[-1].end]
            # In lower case, "sa" and "se" are words.
            if (
                entry.kind in "FB"
                and written.isalpha()
                and written[-1].islower()
                and not written[3:]
            ):
                continue
            pairs = zip(own, entry.keys, strict=True)
            if all(token.key == key or self._declines(token.key, key) for token, key in pairs):
                return entry
        return None

    def _stems(self, key: str) -> list[str]:
        return [stem for stem, _ in splits(latin_key(key), self.language)]

    def _declines(self, key: str, listed: str) -> bool:
        alike = self._by_stem and key[:3] == listed[:3]
        return bool(alike) and not stems(latin_key(listed)).isdisjoint(self._stems(key))

    def _is_inside_word(
        self, tokens: list[_Token], position: int, entry: _Entry, before: list[Term]
    ) -> bool:
        """A listed character may be only a part of a word: the 为 of 因为."""
        key = tokens[position].key
        if len(entry.keys) == 2 and key in statement_words(self.language, "place_endings"):
            # 湖南省长沙 has no 省长, "governor".
            last = "".join(token.key for token in tokens[position + 1 : position + 3])
            return bool(HAN.match(key)) and is_word(last, self.language)
        if entry.keys[1:] or not HAN.match(key):
            return False
        following = tokens[position + 1].key if tokens[position + 1 :] else ""
        free = not any(len(one.keys) == 1 for one in self._by_word.get(following, ()))
        if free and is_word(key + following, self.language):
            return True
        after_unknown = bool(before) and before[-1].kind == "x"
        return after_unknown and is_word(tokens[position - 1].key + key, self.language)

    def _compound(self, token: _Token) -> list[Term]:
        """Herzchirurg is a kind of Chirurg, and 새솔대학교 the name of a 대학교."""
        if "compounds" not in self.grammar:
            return []
        syllabic = bool(self._particles)
        shortest = 2 if syllabic else _SHORTEST_HEAD
        for cut in range(max(shortest // 2 + (not syllabic), len(token.key) - 30), len(token.key)):
            for entry in self._by_word.get(token.key[cut:], ()):
                if entry.keys[1:] or len(entry.keys[0]) < shortest:
                    continue
                if entry.kind == "O":
                    return [Term(token.start, token.end, "O", entry.english)]
                if entry.kind == "G" and syllabic:
                    middle = token.start + cut
                    name = Term(token.start, middle, "x")
                    return [name, Term(middle, token.end, "G", entry.english)]
        return []


@cache
def glossary(language: str) -> Glossary:
    return Glossary(language)


def _forms(keys: tuple[str, ...], changes: list[list[str]]) -> Iterator[tuple[str, ...]]:
    """With each change of ending made to the first word, and to the last with it."""

    def changed(word: str) -> list[str]:
        return [word.removesuffix(old) + new for old, new in changes if word.endswith(old)]

    yield keys
    for first in changed(keys[0]):
        yield first, *keys[1:]
        yield from ((first, *keys[1:-1], last) for last in changed(keys[-1]) if keys[1:])


def _continues_run(text: str, last: Term, token: _Token) -> bool:
    """Unlisted characters of one unspaced script make one term."""
    if last.end != token.start or last.kind != _plain_kind(text, token):
        return False
    run = next((run for run in _RUNS if run.match(text, token.start)), None)
    return run is not None and run is next((r for r in _RUNS if r.match(text, last.end - 1)), None)


def _plain_kind(text: str, token: _Token) -> str:
    first = text[token.start]
    if first.isalpha():
        return "f" if _RUNS[0].match(first) else "x"  # hiragana write the grammar
    if first.isdigit():
        return "#"
    around = text[token.start - 1 : token.start] + text[token.end : token.end + 1]
    inside = len(around) == 2 and around.isalnum()
    return "=" if inside and first in "-‑.&'’" else _KIND_OF_MARK.get(first, "?")
