"""Known text as criteria: "lecturer at Sheffield" is an occupation and an employer or town."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from namesakes.language.lexicon import word_list
from namesakes.language.urls import EMAIL, is_url
from namesakes.language.vocabulary import LEGAL_FORMS, NATIONALITIES, RANKS
from namesakes.language.words import UNSPACED, WORD, fold, rarity, standard_words
from namesakes.lookup.criteria import Criterion, criterion
from namesakes.lookup.other_languages import occupations_and_rest
from namesakes.values.date import YEAR, Date
from namesakes.values.gazetteer import place_key
from namesakes.values.identifier import ORCID
from namesakes.values.name import Name
from namesakes.values.occupation import is_occupation
from namesakes.values.organisation import GENERIC_WORDS
from namesakes.values.place import Place

_LINKS, _NEGATIONS = word_list("query_links"), word_list("negations")
_FILLERS = word_list("query_fillers") | _LINKS
_VERBS, _GRADES, _ORIGINS = map(word_list, ("query_verbs", "grades", "origin_cues"))
_PLACINGS = _ORIGINS | {"in", "near", "based", "lives"}
_BODIES = word_list("generic_organisation_words") | LEGAL_FORMS - {"sa", "ab", "pc", "spa"}
_SCHOOLING = frozenset("studied studies attended graduated graduate alumnus alumna alum".split())
# "U.S.", "Ph.D.", "AT&T" and "C++" are one word each.
_TOKEN = re.compile(
    rf"(?:[^\W\d_]{{1,2}}\.){{2,}}|{WORD.pattern}(?:&\w+|\+\+|#)?(?:['’][st]\b)?|[,;:()/?]"
)
_LEGAL_COMMA = re.compile(rf"(?i), (?=(?:{'|'.join(f for f in LEGAL_FORMS if f[2:])})\b)")
_SITE = re.compile(r"(?:[a-z0-9-]+\.)+(?:com|org|net|edu|gov|io|example|(?:ac|co|org)\.[a-z]{2})")
_SHORTEST_SLIP = 7
_UNLISTED_ROLE = 0.42


class _Word(NamedTuple):
    key: str
    written: str

    @property
    def capital(self) -> bool:
        return self.written[0].isupper()


_COMMA = _Word(",", ",")


def criteria_in(text: str, name: Name) -> list[Criterion]:
    """Empty if the text says nothing but the name."""
    found, rest = [], []
    for piece in _LEGAL_COMMA.sub(" ", text).split():
        address = piece.strip("<>()[],;.?\"'“”")
        if EMAIL.fullmatch(address) or ORCID.search(address):
            found.append(criterion(address, "identifier"))
        elif is_url(address) or _SITE.fullmatch(address.lower()):
            found.append(criterion(address, "website"))
        else:
            rest.append(piece)
    occupations, others = occupations_and_rest(" ".join(rest))
    found += (one for one in occupations if not one.words <= name.words)
    for cues, run in _runs(_without_name(list(_words(others)), name)):
        for part in _split(run):
            _add(found, _criterion(part, cues), "or" in cues)
            cues &= _NEGATIONS
    found = [one for one in found if one.text.lower() not in _VERBS] or found
    return list({(one.text.lower(), one.denied): one for one in found}.values())


def _add(found: list[Criterion], new: Criterion, either: bool) -> None:
    last = found[-1] if found else None
    if last and either:
        found[-1] = Criterion(f"{last.text} or {new.text}", last.alternatives + new.alternatives)
    elif last and _is_place(new.text) and _is_place(last.text) and _lies_in(last.text, new.text):
        fields = (one.field for one in last.alternatives)
        found[-1] = criterion(f"{last.text}, {new.text}", *fields, denied=last.denied)
    else:
        found.append(new)


def _lies_in(town: str, region: str) -> bool:
    both = Place.parse(f"{town}, {region}")
    inner = Place.parse(town)
    return (
        both is not None and both.listed and inner is not None and (inner.is_local or both != inner)
    )


def _words(text: str) -> Iterator[_Word]:
    """A whole date is one word."""
    position = 0
    while token := _TOKEN.search(text, position):
        date = Date.at(text, token.start())
        position = date[1] if date else token.end()
        written = text[token.start() : position]
        if (meant := _corrected(written.lower())) != written.lower():
            written = meant.title() if written.istitle() else meant
        yield _Word(re.sub(r"'s$|['.]", "", fold(written)) or written, written)


def _corrected(word: str) -> str:
    """The known word that this is a slip for: two letters swapped, or one doubled or not."""
    if len(word) < _SHORTEST_SLIP or rarity(word) < 1 or not word.isascii():
        return word
    inner = range(1, len(word) - 1)
    slips = [word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in inner]
    slips += [word[:n] + word[n] + word[n:] for n in inner]
    slips += [word[:n] + word[n + 1 :] for n in inner if word[n] == word[n + 1]]
    return next((slip for slip in slips if rarity(slip) < 0.6), word)


def _without_name(words: list[_Word], name: Name) -> list[_Word]:
    """Drops "Ann Lee" and "Dr Lee", but not "Lee University" or "Ann Lee Studios"."""
    kept: list[_Word] = []
    runs = [(own, list(run)) for own, run in groupby(words, lambda w: w.key in {"dr", *name.words})]
    for (own, run), (_, after) in pairwise([*runs, (False, [_COMMA])]):
        is_name = own and (len(run) > 1 or len(runs) == 1) and after[0].key not in _BODIES
        kept += [_COMMA] if is_name else run
    return kept


def _runs(words: list[_Word]) -> Iterator[tuple[frozenset[str], list[_Word]]]:
    """The stretches between small words and punctuation, each with the small words before it."""
    shouted = all(word.written == word.written.upper() for word in words)
    cues: frozenset[str] = frozenset()
    run: list[_Word] = []
    for number, word in enumerate([*words, _COMMA]):
        before, after = words[number - 1 : number], words[number + 1 : number + 2]
        # "IN" may be Indiana, and "Young" a part of "Brigham Young University".
        code = word.written.isupper() and len(word.key) > 1
        named = word.key in word_list("query_fillers_in_names") and _in_name(word, before, after)
        small = word.key in _FILLERS or word.key in _NEGATIONS
        telling = word.key[0].isalnum() and (not small or ((code or named) and not shouted))
        if telling or (run and word.key in _LINKS):
            run.append(word)
            continue
        if run:
            yield cues, run
            # "not a boxer from Ohio" denies both, but a comma ends the denial.
            cues, run = cues & _NEGATIONS, []
        cues = cues | {word.key} if word.key[0].isalnum() and word.key != "but" else frozenset()


def _in_name(word: _Word, before: Sequence[_Word], after: Sequence[_Word]) -> bool:
    beside = (
        w.capital and w.key not in _FILLERS and not _is_role(w.key) for w in (*before, *after)
    )
    return word.capital and bool(before) and any(beside)


def _split(run: list[_Word]) -> list[list[_Word]]:
    """Takes dates, occupations and places off a run, unless they belong to the name of a body."""
    while run and (run[0].key in _LINKS or (run[1:] and run[0].key in _GRADES | _VERBS)):
        run = run[1:]
    while run and run[-1].key in _LINKS:
        run = run[:-1]
    cut = _cut(run) if run[1:] and not (_is_place(_written(run)) or _is_title(run)) else 0
    return _split(run[:cut]) + _split(run[cut:]) if cut else [run] * bool(run)


def _cut(run: list[_Word]) -> int:
    mixed_case = not all(word.capital or word.key in _LINKS for word in run)
    body = _names_body(run)
    for number, word in enumerate(run):
        last = number == len(run) - 1
        before_link = not last and run[number + 1].key in _LINKS
        role = _is_role(word.key) or (mixed_case and not word.capital and _may_be_role(word.key))
        if (role and (not body or last or before_link or not number)) or _is_date(word):
            return number or 1
    # "Virginia Tech" is not in need of splitting; "Australian rugby" is.
    starts = (n for n in range(1, len(run)) if not (run[n].capital or run[n].key in _LINKS))
    places = (n for n in starts if _is_place(_written(run[:n])))
    return 0 if body or not run[0].capital else next(places, 0)


def _criterion(run: Sequence[_Word], cues: frozenset[str]) -> Criterion:
    text, key = _written(run), run[0].key
    role = _is_role(key) or (_may_be_role(key) and not run[0].capital)
    body = "school" if cues & _SCHOOLING else "affiliation"
    unplaced = key in word_list("not_only_states") and cues.isdisjoint(_PLACINGS)
    if _is_date(run[0]):
        event = "died" if cues & {"died", "d"} else "born"
        fields = [event] if cues & {"died", "d", "born", "b"} or text[4:] else [event, "words"]
    elif (_is_title(run) or (len(run) == 1 and role)) and cues.isdisjoint({"at", *_PLACINGS}):
        fields = ["occupation"]
    elif _is_place(text) and not unplaced:
        place = "birthplace" if "born" in cues else "origin" if cues & _ORIGINS else "location"
        place = "nationality" if text.lower() in NATIONALITIES else place
        employed = cues & {"at", "for"} or (cues.isdisjoint(_PLACINGS) and _is_other_name(text))
        fields = [body, place] if employed else [place]
        # "Nice" and "Reading" are words too, and "Oxford" alone may be the employer.
        fields += ["words"] * cues.isdisjoint(_PLACINGS)
    elif _names_body(run) or cues & {"at", "for"}:
        fields = [body]
    elif cues & _PLACINGS and run[-1].capital:
        fields = ["location", "words"]
    else:
        # Without capitals to go by, a long word is more often a name than a trade.
        named = len(text) > 3 if UNSPACED.search(text) else run[-1].capital and len(text) > 2
        fields = [body, "words"] if named else ["words"]
    return criterion(text, *fields, denied=bool(cues & _NEGATIONS))


def _written(run: Sequence[_Word]) -> str:
    return " ".join(word.written for word in run)


def _is_date(word: _Word) -> bool:
    return bool(re.search(YEAR, word.written) and Date.parse_whole(word.written))


def _is_place(text: str) -> bool:
    """In lower case, a town's name is more often a word: "boxes", "union"."""
    place = Place.parse(text.upper() if len(text) == 2 else text)
    if place is None or not place.listed:
        return False
    return not (text.islower() and place.is_local and place.compare(place).weight > 0.75)


def _is_other_name(text: str) -> bool:
    """Whether it is only a town's name in some other language or time, and so may be a firm's."""
    place = Place.parse(text)
    return bool(place and place.is_local and text.isascii() and place.name != place_key(text))


def _is_role(word: str) -> bool:
    return word not in _GRADES and is_occupation(word)


def _is_title(run: Sequence[_Word]) -> bool:
    """Chief Financial Officer, Managing Director."""
    return bool(run[1:]) and _is_role(run[-1].key) and all(word.key in RANKS for word in run[:-1])


def _may_be_role(word: str) -> bool:
    """No list has every beekeeper and luthier. It has the common trades, so "computer" is none."""
    by_ending = len(word) > 4 and word.endswith(("er", "or", "ist", "ian", "man"))
    return by_ending and word not in GENERIC_WORDS and rarity(word) > _UNLISTED_ROLE


def _names_body(run: Sequence[_Word]) -> bool:
    return len(run) > 1 and not _BODIES.isdisjoint(standard_words(_written(run)))
