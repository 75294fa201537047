"""Finds the name where one side is Chinese, Japanese, Korean or Thai, and words have no ends."""

import re
from collections.abc import Iterator
from functools import lru_cache

from namesakes.annotate.mentions import japanese
from namesakes.entries import Mention
from namesakes.language import syllables
from namesakes.language.japanese import KANA
from namesakes.language.syllables import HAN, HANGUL, is_word, simplified, spellings
from namesakes.language.words import UNSPACED
from namesakes.statements import Field
from namesakes.values.name import Name

SEPARATOR = r"[\s·・＝=]"
# What Korean writes on to a name: a particle, the copula, or a form of address.
_KOREAN_ENDING = re.compile("[은는이가을를의에와과도만께씨님군양로으랑한부까처보입였라측]")
_TWO_LATIN_WORDS = re.compile("[a-zA-Zōū],? [A-ZŌŪ]")
_LONGEST_WORD = 4


def in_own_script(characters: str, text: str, field: Field) -> Iterator[Mention]:
    """In simplified, traditional or Japanese forms of its characters."""
    plain = simplified(text) if HAN.search(characters) else text
    in_japanese = HAN.match(characters) and KANA.search(text)
    for match in re.finditer(f"{SEPARATOR}?".join(simplified(characters)), plain):
        if in_japanese and japanese.is_part_of_name(plain, *match.span()):
            continue
        if len(characters) > 2 or _is_whole(plain, *match.span()):
            yield _mention(text, field, *match.span())._replace(form="full")


def in_latin_letters(characters: str, text: str, field: Field) -> Iterator[Mention]:
    """Wang Wei and Wei Wang for 王伟. Many names are spelled so, which makes it a variant."""
    pattern = _romanised(simplified(characters))
    for match in pattern.finditer(text) if pattern else ():
        # Wang Wei-ming and Wang Wei Ming have another given name.
        following = re.match(r"-\w| ([A-Z][a-z]+)\b", text[match.end() : match.end() + 9])
        longer = following and (not following[1] or syllables.is_pinyin(following[1].lower()))
        if match[0][0].isupper() and not longer:
            yield _mention(text, field, *match.span())
    if not HANGUL.match(characters) and _TWO_LATIN_WORDS.search(text):
        for span in japanese.in_latin_letters(simplified(characters), text):
            yield _mention(text, field, *span)


def in_syllables(name: Name, text: str, field: Field) -> Iterator[Mention]:
    """王伟 for Wang Wei or Wei Wang, and 김민수 for Kim Min-su."""
    if text.isascii() or not name.given or not UNSPACED.search(text):
        return
    plain, last = simplified(text), "".join(name.surname)
    first = name.given + "".join(name.middle)
    for span in japanese.in_characters(first, last, plain):
        yield _mention(text, field, *span)
    orders = {last + first, name.given + "".join(name.middle) + last}
    openers = {word[0] for word in syllables.DOUBLE_SURNAMES} | syllables.SURNAMES
    openers = {c for c in openers & set(plain) if {last, name.given} & _surnames_from(c)}
    for match in re.finditer("|".join(sorted(openers)), plain) if openers else ():
        start = match.start()
        for end in range(start + 2, start + _LONGEST_WORD + 1):
            word = plain[start:end]
            if end <= len(plain) and any(_spells(word, letters) for letters in orders):
                ordinary = HAN.match(word) and len(word) == 2 and is_word(word, "zh")
                if not ordinary and (len(word) > 2 or _is_whole(plain, start, end)):
                    yield _mention(text, field, start, end)
                break


def _mention(text: str, field: Field, start: int, end: int) -> Mention:
    return Mention(field, start, end, " ".join(text[start:end].split()), "variant")


def _surnames_from(character: str) -> set[str]:
    """The spellings of the surnames that open with it."""
    found = set(spellings(character))
    for first, second in (word for word in map(tuple, syllables.DOUBLE_SURNAMES)):
        if first == character:
            found |= {a + b for a in spellings(first) for b in spellings(second)}
    return found


def _spells(characters: str, letters: str) -> bool:
    if not characters or not UNSPACED.match(characters):
        return not characters and not letters
    fitting = (one for one in spellings(characters[0]) if letters.startswith(one))
    return any(_spells(characters[1:], letters[len(one) :]) for one in fitting)


@lru_cache(maxsize=64)
def _romanised(characters: str) -> re.Pattern[str] | None:
    cut = 2 if characters[2:] and characters[:2] in syllables.DOUBLE_SURNAMES else 1
    known = cut == 2 or characters[0] in syllables.SURNAMES
    if not (known and cut < len(characters) <= cut + 2 and all(map(spellings, characters))):
        return None
    parts = [f"(?:{'|'.join(sorted(spellings(character)))})" for character in characters]
    surname, given = ("[-‐' ]?".join(some) for some in (parts[:cut], parts[cut:]))
    return re.compile(f"(?<![a-z-])(?:{surname},? {given}|{given} {surname})(?![a-z])", re.I)


def _is_whole(text: str, start: int, end: int) -> bool:
    """Whether two characters are a name, and no part of a longer one or of two other words."""
    before, after = text[max(0, start - 1) : start], text[end : end + _LONGEST_WORD]
    if HANGUL.match(text, start):
        return not HANGUL.match(before) and bool(
            not HANGUL.match(after) or _KOREAN_ENDING.match(after)
        )
    if not (HAN.match(text, start) and HAN.match(after)) or KANA.match(before):
        return True
    if text[max(0, start - 1) : start + 1] in syllables.DOUBLE_SURNAMES:
        return False
    if is_word(before + text[start], "zh") and is_word(text[end - 1 : end + 1], "zh"):
        return False  # 李明 in 行李明天
    opens_word = any(is_word(after[:size], "zh") for size in range(2, _LONGEST_WORD + 1))
    return opens_word or after[0] not in syllables.NAME_ENDINGS
