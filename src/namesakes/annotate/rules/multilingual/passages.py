"""Chooses the sentences to read in a text that is not in English, and tells their language."""

import re
from collections.abc import Iterator, Sequence

from namesakes.annotate.segments import Segment
from namesakes.annotate.selection import FieldText
from namesakes.language.glossary import glossary, phrase_key
from namesakes.language.identify import SAMPLE, script_of
from namesakes.language.lexicon import statement_languages
from namesakes.language.sentences import Span, sentence_spans
from namesakes.language.translation import guessed_language, in_latin_letters, possible_languages
from namesakes.pages import Page
from namesakes.values.date import Date

_MOST_MENTIONS, _MOST_CHARACTERS = 12, 2500
_BEFORE, _AFTER, _AFTER_ON_OWN_PAGE = 250, 500, 1500
_LONGEST_SENTENCE, _LONGEST_LABEL, _SHORT_TEXT = 600, 30, 1000
_LONGEST_VALUE = 120
_ENDS_PROSE = re.compile(r"[^\W\d_]{4}[.!?]$|。$")
_LAST_WORD = re.compile(r"\w{1,5}\.$")
_WORD_WITH_STOP, _BRACKET, _FEW_LINES = 12, 80, 250


def page_language(page: Page) -> str:
    """Empty for English, and for a page that shows no language."""
    language = page.language
    if language == "en":
        return ""
    sample = f"{page.title} {page.snippet} {page.text[:SAMPLE]}"[:SAMPLE]
    if not language:
        return guessed_language(sample)
    if len(sample) > _FEW_LINES:
        return language
    # A line of Japanese may have no kana, and one of Spanish may pass for Catalan.
    if is_mostly_latin(sample) and language not in statement_languages():
        return guessed_language(sample, fewest_words=2) or language
    return possible_languages(sample)[0] if language == "zh" else language


def is_mostly_latin(text: str) -> bool:
    return in_latin_letters(text) or script_of(text) == "LATIN"


def passages(source: FieldText, own_page: bool, language: str) -> Iterator[list[Segment]]:
    """Runs of sentences. A label that has a line to itself is joined to the line of its value."""
    budget = _MOST_CHARACTERS
    for start, end in _windows(source, own_page):
        spans = _rejoined(source.text, sentence_spans(source.text, start, end), language)
        if source.field == "title" and spans:
            spans = [(spans[0][0], spans[-1][1])]
        run = []
        for first, last in spans:
            if budget > 0:
                run.append(source.segment(first, min(last, first + _LONGEST_SENTENCE)))
                run[-1].language = language
                budget -= len(run[-1].text)
        yield run


def _windows(source: FieldText, own_page: bool) -> Iterator[Span]:
    if source.end - source.start <= _SHORT_TEXT:
        yield source.start, source.end
        return
    window: Span | None = None
    for first, last in source.names[:_MOST_MENTIONS]:
        floor = max(source.start, first - _BEFORE)
        start = max(floor, source.text.rfind("\n", floor, first) + 1)
        end = min(source.end, last + (_AFTER_ON_OWN_PAGE if own_page else _AFTER))
        if window and start <= window[1]:
            start = window[0]
        elif window:
            yield window
        window = start, end
    if window:
        yield window


def _rejoined(text: str, spans: Sequence[Span], language: str) -> list[Span]:
    joined: list[Span] = []
    for start, end in spans:
        if joined and _goes_on(text, joined[-1], start, end, language):
            start = joined.pop()[0]
        joined.append((start, end))
    return joined


def _goes_on(text: str, last: Span, start: int, end: int, language: str) -> bool:
    """A full stop ends no sentence in "3. Mai" or "ur. 1974", or inside brackets."""
    if text[last[1] : start] == "\n":
        line = text[slice(*last)].rstrip(":： ")
        # Above prose, the same word is a heading.
        is_value = end - start < _LONGEST_VALUE and not _ENDS_PROSE.search(text, start, end)
        return (
            is_value
            and len(line) < _LONGEST_LABEL
            and phrase_key(line) in glossary(language).labels
        )
    if text.rfind("(", *last) > text.rfind(")", *last) and ")" in text[start : start + _BRACKET]:
        return "\n" not in text[last[1] : start]
    word = _LAST_WORD.search(text, max(last[0], last[1] - _WORD_WITH_STOP), last[1])
    if not word or text[last[1] : start] != " ":
        return False
    if word[0][0].isdigit():
        date = Date.at(text, word.start())
        return date is not None and date[1] > start
    terms = glossary(language).terms(text, *word.span())
    return len(terms) == 1 and terms[0].kind in "hbdj"
