"""E-mail addresses, also as people disguise them and as snippets cut them short."""

import re
from collections.abc import Iterator

from namesakes.language.lexicon import any_of, word_list
from namesakes.language.words import fold, rarity
from namesakes.privacy import Private
from namesakes.values.name import given_names
from namesakes.values.occupation import is_occupation

_ATS, _DOTS = any_of("at_words"), any_of("dot_words")
_DOT = rf"(?:[.．]| ?[\[({{<] ?(?i:{_DOTS}|\.) ?[\])}}>] ?| (?i:{_DOTS}) )"
_JOINED_DOT = r"[_-](?:dot|DOT)[_-]"
_AT = re.compile(
    rf" ?[@＠#] ?|%40|&#64;| ?[\[({{<] ?(?i:{_ATS}|@|a(?=\)\w)) ?[\])}}>] ?"
    rf"| (?i:{_ATS}) | ?[_-](?:at|AT)[_-] ?"
)
# It starts with a set of characters, so a search skips to them; one for `_AT` cannot.
_AT_SIGN = re.compile(
    r"[@＠#%Aaämс](?:(?<=[@＠#])|40|(?<=\w\(a)\)|(?:[Tt]|rroba|robase|ałpa|обака)(?![^\W\d_]))"
    r"(?<![a-z][aA][tT])"
)
_MAILBOX = re.compile(
    rf"(?:\{{[\w., |-]{{1,60}}\}}|[\w+'-]{{1,64}}+(?:{_DOT}[\w+-]{{1,64}}+){{0,4}})$"
)
_DOMAIN = re.compile(
    rf"(?:(?:(?!{_JOINED_DOT})[\w-]){{1,63}}+(?:{_DOT}|{_JOINED_DOT})){{1,8}}[A-Za-z]{{2,24}}\b"
)
_PROVIDER = re.compile(
    r"(?i:g(?:oogle)?mail|hotmail|protonmail|fastmail|icloud|gmx"
    r"|(?:yahoo|outlook|aol|proton|live|mail|yandex|web|qq|163|naver)(?=\.[a-z]| dot | ?[\[(]))"
    r"(?: ?[. ] ?(?:com|net)\b)?(?![^\W_])"
)
_CUT_DOMAIN = re.compile(r"[\w.-]{0,63}?(?= ?(?:\.\.\.|…))|[\w-]{1,63}$")
_BARE_DOMAIN = re.compile(r"[A-Za-z][\w-]{1,62}(?: ?\. ?[a-z]{2,3}\b){0,2}")
_MAIL_CUE = re.compile(r"(?i:mail|contact|write to|reach|correo|courriel|почта)[^.\n]{0,16}\W$")
_MAIL_LABEL = re.compile(r"(?i:mail|correo|courriel|почта)(?: address)?(?:\W{0,2}:| is)\W{0,3}$")
_UNCOMMON = 0.5


def addresses_in(text: str) -> Iterator[Private]:
    signs = (sign.span() for sign in _AT_SIGN.finditer(text))
    for at in filter(None, (_AT.search(text, max(0, a - 3), b + 3) for a, b in signs)):
        provider, domain = _PROVIDER.match(text, at.end()), _DOMAIN.match(text, at.end())
        plain = at[0] in ("@", "＠")
        if not (provider or domain or plain or at[0].strip()[0] in "[({"):
            continue
        if not (mailbox := _MAILBOX.search(text, max(0, at.start() - 80), at.start())):
            continue
        before = text[max(0, mailbox.start() - 30) : mailbox.start()]
        labelled = bool(_MAIL_LABEL.search(before))
        host = domain or provider or (plain and _CUT_DOMAIN.match(text, at.end()))
        host = host or (labelled and _BARE_DOMAIN.match(text, at.end()))
        if not host or ("#" in at[0][:2] and at[0] != "&#64;" and not provider):
            continue
        # "She works at acme.com" and "follow @ann.lee" hold no address.
        doubtful = at[0].lower() in (" at ", " @", "-at-", "_at_") and at[0] != " AT "
        cued = bool(provider or _MAIL_CUE.search(before) or " " in host[0])
        # In "Contact Ann Quarrie at otago.ac.nz", the word is a surname.
        word = mailbox[0].lower() if provider and not before[-2:-1].isalpha() else mailbox[0]
        if at[0] == " @ " and not cued and _ends_headline(before, word):
            continue
        if not doubtful or _is_handle(word, cued, labelled, at[0] in (" at ", "_at_") or cued):
            yield Private(mailbox.start(), host.end(), "email")


def _ends_headline(before: str, word: str) -> bool:
    """As in "A story of two cities @ news.example"."""
    in_sentence = before[-2:-1].isalpha() and word.isalpha()
    return in_sentence and rarity(fold(word)) < 1 and fold(word) not in given_names()


def _is_handle(word: str, cued: bool, labelled: bool, spaced: bool) -> bool:
    """Whether this is a mailbox, and no word of the sentence."""
    if word.lower() in word_list("function_words"):
        return False
    if labelled or not word.isalpha():
        return labelled or (any(map(str.isalpha, word)) and (cued or (spaced and "-" not in word)))
    if is_occupation(word) or word.endswith(("ed", "ing")):
        return cued and fold(word) in given_names()
    if word.istitle():
        return False
    if cued:
        return not word[2:] or rarity(fold(word)) > _UNCOMMON or fold(word) in given_names()
    return spaced and word.islower() and (rarity(fold(word)) == 1 or fold(word) in given_names())
