"""Telephone numbers and e-mail addresses, also as people disguise them."""

import re
from collections.abc import Iterator

from namesakes.privacy import Private

_DOT = r"(?:\.| ?[\[({](?:dot|DOT|\.)[\])}] ?| (?:dot|DOT) )"
_AT = re.compile(r" ?[@＠] ?|%40| ?[\[({<] ?(?:at|AT|@) ?[\])}>] ?| (?:at|AT) |[_-](?:at|AT)[_-]")
_MAILBOX = re.compile(
    rf"(?:\{{[\w., |-]{{1,60}}\}}|[\w+'-]{{1,64}}(?:{_DOT}[\w+-]{{1,64}}){{0,4}})$"
)
_DOMAIN = re.compile(rf"(?:[\w-]{{1,63}}{_DOT}){{1,8}}[A-Za-z]{{2,24}}\b")
_MAIL_CUE = re.compile(r"(?i:mail|contact|write to|reach)[^.\n]{0,12}\W$")
_HANDLE = re.compile(r"[a-z]+[._\d][\w.]* at |[a-z]+ at [a-z.-]+\.(?:edu|ac\.[a-z]{2})(?![\w/])")
# It starts with a set of characters, so a search skips to them; one for `_AT` cannot.
_AT_SIGN = re.compile(r"[@＠%Aa](?:(?<=[@＠])|40|[Tt](?<![A-Za-z]..)(?![A-Za-z]))")

_NUMBER = re.compile(
    r"(?:\(\+|[+(\d])(?<![\dA-Za-z_+].)(?:\d|[ .·\-‐‑–/()]{1,3}(?=[\d(])){5,60}\d(?!\d)"
)
_NUMBER_CUE = re.compile(
    r"(?:\b(?:((?:tele)?fax|facsimile|f)|(?:t[eé]l[eé]|cell ?)?phone|t[eé]l|tel[eé]fon[oe]?|tfno|ph"
    r"|mobile?|móvil|mob|cell|call|text|voice|whatsapp|office|direct|contact|sms|[tpm]|тел|телефон)\b"
    r"|电话|電話|手机|전화|[☎✆📞📱])(?: (?:number|no|us|me|him|her|at|on)\b| \([a-z]+\))*\W{0,5}$"
)
_FAX_AFTER = re.compile(r" ?\(?(?i:fax)\b(?!\W{0,4}[\d+])")
_CATALOGUE_CUE = re.compile(
    r"(?:\b(?:is[bs]n|asin|upc|ean|doi|orcid|pp\.|pages)|[$£€])(?:-?1[03])?\W{0,4}$"
)
_DIALLED = re.compile(
    r"(?<![\d/-])(?<!\d[.:])(?:\(?\+.*|\(\d{2,5}\) ?\d{3,5}[ .-]?\d{3,5}"
    r"|(?:1\W{0,2})?\(?\d{3}\W{1,3}\d{3}[^\w(]{1,3}\d{4}|\(?0(?:\W{0,3}\d){8,13}"
    r"|(?!9\d\d-10)[2-9]\d\d-\d{4}|(?:[2-9]|1[3-9])\d{9}|[6-9]\d{4} \d{5})(?![\d/]|-\d)"
)
_YEARS_OR_ISBN = re.compile(r"\(?(?:1\d|20)\d\d(?:\W{1,3}(?:1\d|20)\d\d)+$|\d-\d+-\d+-\d$")
_PAGE_RANGE = re.compile(r"(?<=\bp\. )\d+[-–]\d+$")
_DATES = re.compile(
    r"\(?(?:\d\d?[./-]\d\d?[./-]\d{4}|[12]\d{3}[./-]\d\d[./-]\d\d(?!\W?\d\d\W?\d{3}))"
)
_FEWEST_DIGITS = 7


def contacts_in(text: str) -> Iterator[Private]:
    yield from addresses_in(text)
    yield from numbers_in(text)


def addresses_in(text: str) -> Iterator[Private]:
    signs = (sign.span() for sign in _AT_SIGN.finditer(text))
    for at in filter(None, (_AT.search(text, max(0, a - 3), b + 3) for a, b in signs)):
        domain = _DOMAIN.match(text, at.end())
        mailbox = domain and _MAILBOX.search(text, max(0, at.start() - 80), at.start())
        if not (domain and mailbox):
            continue
        # "She works at acme.com" and "follow @ann.lee" hold no address.
        doubtful = at[0] in (" at ", " @", "-at-", "_at_") and "dot" not in domain[0].lower()
        doubtful = doubtful and not (at[0] == " at " and _HANDLE.match(text, mailbox.start()))
        before = text[max(0, mailbox.start() - 24) : mailbox.start()]
        if not doubtful or _MAIL_CUE.search(before):
            yield Private(mailbox.start(), domain.end(), "email")


def numbers_in(text: str) -> Iterator[Private]:
    """A number counts by its shape, or by a word such as "call" before it. Dates never do."""
    for number in _NUMBER.finditer(text):
        start, end = number.span()
        before = text[max(0, start - 30) : start].lower()
        if sum(map(str.isdigit, number[0])) < _FEWEST_DIGITS or _CATALOGUE_CUE.search(before):
            continue
        cue = _NUMBER_CUE.search(before)
        # A run of digits may also hold a year, a postcode or a second number.
        dialled = [part.span() for part in _DIALLED.finditer(text, start, end)]
        for first, last in [(start, end)] if cue else dialled:
            first += text[first] == "(" and ")" not in text[first:last]
            other = _YEARS_OR_ISBN.match(text, first, last) or _PAGE_RANGE.match(text, first, last)
            if not (other or _DATES.match(text, first)):
                fax = cue[1] if cue else _FAX_AFTER.match(text, last)
                yield Private(first, last, "fax" if fax else "phone")
