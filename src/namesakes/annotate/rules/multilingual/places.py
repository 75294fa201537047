"""Marks places. Many a town's name is a word or a surname too, so a small one needs a cue."""

from namesakes.annotate.rules.multilingual.chunks import Chunks, frequent_words
from namesakes.language.identify import common_words
from namesakes.language.lexicon import statement_words
from namesakes.language.translation import in_latin_letters
from namesakes.language.words import fold
from namesakes.values.gazetteer import areas_named, place_key
from namesakes.values.local_places import begins_local_name, local_name
from namesakes.values.name import given_names
from namesakes.values.place import Place

_CITY, _KNOWN_TO_ALL = 100_000, 500_000
_MOST_CHUNKS, _MOST_CHARACTERS = 5, 9
_INSIDE_NAME = "XYxoait=AnjR"


def mark_places(chunks: Chunks) -> None:
    position = 0
    while position < len(chunks.kinds):
        if chunks.has("unspaced") and chunks.kinds[position] in "xX":
            _split_run(chunks, position)
        elif chunks.kinds[position] in "XYxaAj" and not chunks.written(position)[0].islower():
            _mark_words(chunks, position)
        position += 1
    chunks.merge("P,P", "P", lambda first, stop: _lies_in(chunks, first))


def _mark_words(chunks: Chunks, first: int) -> None:
    stop = first
    while stop - first < _MOST_CHUNKS and chunks.kind(stop) in _INSIDE_NAME:
        stop += 1
    in_longer_name = chunks.kind(first - 1) in "X=" and not chunks.has("capital-nouns")
    for end in () if in_longer_name else range(stop, first, -1):
        # "Канцлер Германии Ангела Меркель" has a place and then a person.
        before_person = chunks.has("cases") and chunks.kinds.startswith("XX", end)
        whole = chunks.kinds[end - 1] in "XYx" and (chunks.kind(end) != "X" or before_person)
        if whole and not chunks.written(end - 1).islower() and _is_place(chunks, first, end):
            chunks.join(first, end, "P")
            return


def _is_place(chunks: Chunks, first: int, stop: int) -> bool:
    written, language = chunks.written(first, stop), chunks.language
    people, at_home = _size(written, language)
    if not people or (written.isupper() and people < _KNOWN_TO_ALL):
        return False
    before, after = chunks.kind(first - 1), chunks.kind(stop)
    placed = before in "ilbL" or chunks.kinds[:first].endswith(("ia", "ij", "bj", "lj"))
    placed |= chunks.has("head-last") and after in "ib"
    placed |= before == "(" and chunks.kinds.startswith(",D", stop)
    if placed:
        return at_home or people >= _CITY
    if fold(written) in given_names() or people < _CITY * (not at_home):
        return False
    ordinary = fold(written) in common_words(language)
    set_apart = before in ",|-(;D" and after in ",|-().;"
    if set_apart or (before == "o" and chunks.kind(first - 2) != "O"):
        return not ordinary or people >= _CITY
    frequent = written.lower() in frequent_words(language)
    local = local_name(written, language)
    if local and local.inflected and (before in '|."' or not (frequent or at_home)):
        return False  # "Дело" only looks like a form of Дели
    return people >= (_CITY if before == "o" else _KNOWN_TO_ALL)


def _size(written: str, language: str) -> tuple[int, bool]:
    """How many live there, and whether it is in a country of the language."""
    own = statement_words(language, "countries")
    if local := local_name(written, language):
        return local.population, local.country in own or not own
    areas = areas_named(place_key(written)) if in_latin_letters(written) and written[3:] else ()
    at_home = [area for area in areas if area.country in own]
    return max((area.population for area in at_home), default=0), bool(at_home)


def _split_run(chunks: Chunks, position: int) -> None:
    """A run of characters may start with a place: 深圳市澜海. Further in, it is mostly chance."""
    start, end = chunks.terms[position][:2]
    if not begins_local_name(chunks.text[start : start + 2]):
        return
    placed = chunks.kind(position - 1) in "ilboLP"
    for stop in range(min(end, start + _MOST_CHARACTERS), start + 1, -1):
        written = chunks.text[start:stop]
        local = local_name(written, chunks.language)
        marked = written[2:] and written.endswith(statement_words(chunks.language, "place_endings"))
        cued = placed or marked or (stop == end and chunks.kind(position + 1) in "bGl")
        ordinary = written in frequent_words(chunks.language)  # 合作 is a town, and "to cooperate"
        least = (_CITY if ordinary else 0) if cued else _KNOWN_TO_ALL
        if local and local.population >= least:
            chunks.split(position, stop, "P")
            return


def _lies_in(chunks: Chunks, first: int) -> bool:
    """ "Lorca, Murcia" is one place, and "Madrid, Sevilla" two."""
    both = Place.parse(chunks.written(first, first + 3), chunks.language)
    return both is not None and both.listed
