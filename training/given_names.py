"""Rebuilds the list of given names: python -m training.given_names DUMP"""

import re
import sys
from collections import Counter
from pathlib import Path
from urllib.parse import unquote

from namesakes.language.vocabulary import NOT_NAMES, PARTICLES, TITLES
from namesakes.language.words import rarity
from namesakes.sources.mediawiki import read_articles
from namesakes.values.name import GIVEN_NAMES_FILE, name_key

_RARE = 0.45
"""A word commoner than this must be seen as a name in three articles."""
_NOTICE = "# Given names, derived from English Wikipedia (CC BY-SA 4.0, by its contributors).\n"
_BEFORE_INITIAL = re.compile(r"\b([A-Z][a-z]{2,}) [A-Z]\. [A-Z][a-z]{2,}")
_RELATIVE = re.compile(
    r"\b(?:married|wife|husband|son|daughter|brother|sister),? ([A-Z][a-z]{2,}) [A-Z]"
)


def given_names(dump: Path) -> list[str]:
    """Words that start people's names, and seldom stand in lower case or after "a" or "the"."""
    as_name: Counter[str] = Counter()
    spellings: Counter[str] = Counter()
    after_article: Counter[str] = Counter()
    for article in read_articles(dump):
        text, title = article.wikitext, unquote(article.title).split()
        found = {*_BEFORE_INITIAL.findall(text), *_RELATIVE.findall(text)}
        as_name.update(found | ({title[0]} if article.is_biography and title[1:] else set()))
        after_article.update(re.findall(r"\b(?:an?|[Tt]he) \[*([A-Z][a-z]+)", text))
        spellings.update(re.findall(r"(?<= )[^\W\d_]+(?= )", text))
    names = {
        name_key(word)
        for word, articles in as_name.items()
        if word.isalpha()
        and len(word) > 2
        and (spellings[word.lower()] + after_article[word] + 1) * 2 < spellings[word]
        and (articles > 2 or rarity(name_key(word)) > _RARE)
    }
    return sorted(names - TITLES - NOT_NAMES - PARTICLES)


if __name__ == "__main__":
    GIVEN_NAMES_FILE.write_text(_NOTICE + "\n".join(given_names(Path(sys.argv[1]))) + "\n")
