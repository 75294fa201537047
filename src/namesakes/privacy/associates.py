"""Whether someone who is named near the person may be of their family.

This only keeps a name out of a list, and alters no quotation, so a doubt is enough.
"""

from namesakes.language.lexicon import word_list
from namesakes.language.sentences import sentence_spans
from namesakes.language.words import LETTERS
from namesakes.pages import Page
from namesakes.privacy.kinship import NOUNS
from namesakes.privacy.marks import private_in
from namesakes.values.name import Name

_SIGNS = NOUNS - word_list("owned_kin") - {"partner", "partners", "parent", "relative"}
_SIGNS |= word_list("wedding_words") | {"survived", "survivors", "couple", "wedding", "marriage"}
_BEFORE, _AFTER, _CONTEXT, _MOST_PLACES = 120, 50, 400, 12


def may_be_relative(person: str, page: Page, name: Name) -> bool:
    """Whether a word of kinship is near the name in any sentence of the page."""
    text, end = f"{page.title}\n{page.snippet}\n{page.text}", 0
    for _ in range(_MOST_PLACES):
        if (start := text.find(person, end)) < 0:
            break
        end = start + len(person)
        spans = sentence_spans(text, max(0, start - _BEFORE), end + _AFTER)
        sentence = " ".join(text[a:b] for a, b in spans if a < end and start < b)
        if not _SIGNS.isdisjoint(LETTERS.findall(sentence.lower())):
            return True
        first = max(0, start - _CONTEXT)
        found = private_in(text[first : end + _AFTER], name)
        if any(one.start < end - first and start - first < one.end for one in found):
            return True
    return False
