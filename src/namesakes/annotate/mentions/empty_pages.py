"""Pages on which the name is only an echo of the query, or only an ordinary word."""

import re
from collections.abc import Sequence

from namesakes.annotate.mentions.neighbours import opens_sentence
from namesakes.entries import Mention
from namesakes.language.words import rarity
from namesakes.pages import Page
from namesakes.values.name import name_key

_FINDS = "(?:results?|matches|records?|hits|items|products|profiles|entries|documents|posts)"
_NOTHING_BEFORE = re.compile(
    rf"(?i)(?:\b(?:no|0|zero) (?:search |matching )?{_FINDS}(?: (?:were|was))?(?: found)? "
    r"(?:for|match(?:ed|ing)?|containing)|\bnothing (?:(?:was )?found for|match(?:ed|es))|"
    rf"(?:n['’]t|not) find (?:any {_FINDS}|anything) (?:for|matching)|"
    r"keine (?:ergebnisse|treffer) (?:für|zu)|aucun résultat (?:trouvé )?pour|"
    r"(?:sin|no hay|no se encontraron|nenhum) resultados? para|nessun risultato per|"
    r"brak wyników dla|ничего не найдено по запросу|(?:没有找到|未找到)[与和]?)"
    r"(?: (?:your|the) (?:search|query)(?: for| term)?)?\W{0,4}$"
)
_NOTHING_AFTER = re.compile(
    rf"(?i)\W{{0,4}}(?:did(?: not|n['’]t) (?:match|return) any|returned (?:no|0) {_FINDS}|"
    r"ничего не найдено|に一致する.{0,12}見つかりません|에 대한 검색 ?결과가 없)"
)
_QUERY_BEFORE = re.compile(r"(?i)\b(?:search(?:ed)?|results|query)(?: for)?\W{0,4}$")
_AS_SUBJECT = re.compile(r"['’]s\b|,? (?:said|says|was|is|has|had|who|[a-z]+ed)\b|, \d\d\b")
_REACH = 80
_ORDINARY = 0.3


def only_echoes(page: Page, mentions: Sequence[Mention]) -> bool:
    """Whether it says that nothing was found, and its text has the name for nothing else."""
    denied = False
    for mention in (one for one in mentions if one.field != "url"):
        text: str = getattr(page, mention.field)
        before = text[max(0, mention.start - _REACH) : mention.start]
        if _NOTHING_BEFORE.search(before) or _NOTHING_AFTER.match(text, mention.end):
            denied = True
        elif not (_QUERY_BEFORE.search(before) or _in_title(page, mention)):
            return False
    return denied


def only_ordinary_words(page: Page, mentions: Sequence[Mention]) -> bool:
    """ "Young people are leaving" owes its capital to the start of the sentence."""
    return all(
        mention.weak
        and mention.field != "url"
        and rarity(name_key(mention.written)) < _ORDINARY
        and opens_sentence(text := getattr(page, mention.field), mention.start)
        and not _AS_SUBJECT.match(text, mention.end)
        for mention in mentions
    )


def _in_title(page: Page, mention: Mention) -> bool:
    opens_text = mention.end <= len(page.title) and page.text.startswith(page.title)
    return mention.field == "title" or (mention.field == "text" and opens_text)
