"""Latin spellings of a word in a script that leaves vowels unwritten: Arabic, Hebrew or Indic."""

import re
import unicodedata
from functools import lru_cache

from namesakes.language.words import fold

_DOUBLED = re.compile(r"([^aeiou])\1+")
_REPEATED = re.compile(r"(.)\1+")
_INDIC = re.compile("[\u0900-\u0dff]")
_VOWELS = ("", "a", "e", "i", "o", "u")
_INHERENT = ("", "a", "e", "o")
_ANY_VOWEL = "-,a,e,i,o,u,aa,ou"


def _table(text: str) -> dict[str, tuple[str, ...]]:
    """Each entry is some letters and their spellings. "-" is none."""
    entries = (entry.split(":") for entry in text.split())
    return {
        letter: tuple(spelled.replace("-", "").split(","))
        for letters, spelled in entries
        for letter in letters.split("|")
    }


# A letter that is not listed is spelled as it folds. Hebrew's are as the unpointed text has them.
_LETTERS = _table(
    f"""ا|آ:a,aa,e,o,u أ|إ|ع|ء|ئ|ؤ|א|ע:{_ANY_VOWEL} ى:a,i,y ة:a,e,ah,eh,at,et ه|ہ|ה:h,a,e
    و:w,v,u,o,ou,oo ي|ی|ے|י:y,i,e,ee,j,ie ث:th,s,t ج:j,g,dj,c ح:h خ:kh,h,k ذ:dh,z,th,d ش:sh,ch
    ض:d,dh,z ظ:z,dh,d,th غ:gh,g ق:q,k,g,gh,c ك|ک:k,c,ck ف:f,ph س:s,c ھ:h چ:ch ژ:zh,j
    ב:b,v ו:v,w,o,u,ou ח:h,ch,kh כ|ך:k,c,kh,ch פ|ף:p,f,ph צ|ץ:tz,ts,z ק:k,c,ck,q ש:sh,s,sch ת:t,th
    ג:g,j ז:z,s"""
)
# The Indic scripts share their sounds, so these go by the folded letter.
_SOUNDS = _table(
    """a:a,aa i:i,ee,y u:u,oo,ou e:e,ay,ey ai:ai,ay,ei,e au:au,ou,ow,o,aw r:r,ri c:ch,c,s j:j,z
    s:s,sh v:v,w,b b:b,v y:y,i,j ph:ph,f t:t,th,d d:d,dh,r k:k,c,q,g ch:ch,chh p:p,b"""
)


@lru_cache(maxsize=1 << 14)
def transcribes(letters: str, written: str) -> bool:
    """Whether "muhammad" or "mohamed" spells محمد, as "ahmad" and "hamid" do not."""
    letters = _DOUBLED.sub(r"\1", letters.replace("x", "ks"))
    indic = bool(_INDIC.match(written))
    reached, written = {0}, _REPEATED.sub(r"\1", written)
    written = re.sub("^ا", "أ", written)  # where the hamza is left out
    for position, letter in enumerate(written):
        if not (spelled := _spellings(letter)):
            continue
        # Doubled consonants are made single, so this one may be spelled already.
        again = {n for n in reached if indic and n and letters[n - 1] in spelled}
        reached = _after(letters, reached, spelled) | again
        if unicodedata.category(letter) == "Lo" and (indic or written[position + 1 :]):
            between = _INHERENT if indic else _VOWELS if position else (*_VOWELS, "ou")
            reached = _after(letters, reached, between)
        if not reached:
            return False
    return len(letters) in reached


def _after(letters: str, places: set[int], spellings: tuple[str, ...]) -> set[int]:
    return {n + len(one) for n in places for one in spellings if letters.startswith(one, n)}


@lru_cache(maxsize=1 << 10)
def _spellings(letter: str) -> tuple[str, ...]:
    if letter in _LETTERS:
        return _LETTERS[letter]
    if "ANUSVARA" in (name := unicodedata.name(letter, "")) or "BINDU" in name:
        return ("m", "n", "ng", "")
    if not _INDIC.match(letter) and unicodedata.category(letter) != "Lo":
        return ()  # a vowel point
    folded = "".join(filter(str.isalpha, fold(letter)))
    return _SOUNDS.get(folded, (folded,)) if folded else ()
