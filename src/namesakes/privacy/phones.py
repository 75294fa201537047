"""Telephone numbers. One counts by its shape, or by a word such as "call" before it.

Dates, decimals, page ranges and catalogue numbers never do.
"""

import re
from collections.abc import Iterator

from namesakes.language.lexicon import any_of
from namesakes.privacy import Private

_DASHES = "-‐‑‒–—−－"
_PLAIN = str.maketrans(
    dict.fromkeys(_DASHES, "-")
    | dict.fromkeys("\xa0\u2009\u202f\u3000", " ")
    | dict(zip("０１２３４５６７８９＋（）•", "0123456789+()·", strict=True))
)
_NUMBER = re.compile(
    rf"(?:\(\+|[+＋(（\d])(?<![\d_+].)"
    rf"(?:\d|[{_DASHES} \xa0\u2009\u202f\u3000.·•/()（）]{{1,3}}+\(?(?=\d)){{5,60}}\d(?!\d)"
)
_DIGIT_WORD = "(?:zero|oh|one|two|three|four|five|six|seven|eight|nine)"
_SPELLED = re.compile(rf"(?i)\b{_DIGIT_WORD}(?:,?[ -]{_DIGIT_WORD}){{6,14}}\b")

_NOUN = rf"(?:((?:tele)?fax|facsimile|факс)|{any_of('phone_words')})"
_CUE = re.compile(
    rf"(?:\b(?:{_NOUN}|{any_of('call_words')}|voice|office|direct|hp(?=:)|(?<!\.)(?:(f)|[tpm])(?!$))\b"
    r"|电话|電話|手机|手機|携帯|전화|휴대폰|연락처|[☎✆📞📱])(?:号码|號碼|番号|번호)?[是为は는]?"
    r"(?: (?:number|n[or°º]?|us|me|him|her|at|on)\b| \([a-z]+\))*\W{0,5}$"
)
_DISTANT_CUE = re.compile(
    rf"\b(?:{_NOUN}|{any_of('call_words')}|(?:her|his|my|our|their|\w+['’]s|home|work) number"
    rf"|direct line)\b[^\d.;!?\n]{{0,36}}(?: (?:{any_of('phone_links')}):?|:) $"
)
_CUE_AND_NAME = re.compile(r"\b(?i:call|ring|phone|text|contact)(?: [A-Z][\w.'’-]{0,20}){1,3}:? $")
_CUE_AFTER = re.compile(
    rf"(?i) ?\((?:{any_of('phone_words')}|home|work|office)\)"
    rf"| is (?:[\w'’]{{1,20}} ){{1,3}}(?:{any_of('phone_words')}|contact) number\b"
)
_YEAR_AFTER = re.compile(r",? \((?:1[5-9]|20)\d\d\)")
_FAX_AFTER = re.compile(r" ?\(?(?i:fax)\b(?!\W{0,4}[\d+])")
_ANOTHER = re.compile(r"(?: \(\w+\))?(?:,| ?/|,? (?:or|oder|ou|o|или)) ")
_CATALOGUE_CUE = re.compile(
    r"(?:\b(?:is[bs]n|asin|upc|ean|doi|orcid|pp\.|pages|arxiv|ssrn|pmid|oclc|lccn|patent|company|charity"
    r"|registration|registered|licen[cs]e|grant|award|case|docket|order|serial|account|invoice|vat"
    r"|a[bc]n|npi|crd|cik|siren|siret|nip|krs|инн|огрн|id|ref|reference|population)"
    r"(?: (?:number|no|nr|of|is))?|[$£€¥]|id=)(?:-?1[03])?\W{0,4}$"
)
_AMERICAN = r"(?:1\W{0,2})?\(?\d{3}(?:\W{1,3}(?<!\d )\d{3}[^\w(]{1,3}| \d{3}[.-])\d{4}"
_DIALLED = re.compile(
    r"(?<![\d/-])(?<!\d[.:])(?:\(?\+[1-9](?:\W{0,3}\d){7}.*"
    r"|(?:[78] ?)?\((?!(?:1[89]|20)\d\d)\d{2,5}\) ?(?:\d{2,3}[ -]\d\d[ -]\d\d|\d{3,5}[ .-]?\d{3,5})"
    rf"|{_AMERICAN}|8[ -]\d{{3}}[ -]\d{{3}}[ -]\d\d[ -]\d\d|1[3-9]\d[ -]\d{{4}}[ -]\d{{4}}"
    r"|(?:(?<!\d )|(?<=\b\d{5} ))(?:1 )?[2-9]\d\d [2-9]\d\d \d{4}(?! \d)"
    r"|\(?00?[1-9](?:\W{0,3}\d){7,12}"
    r"|[2-9]\d\d-(?!1|20|\d\d00)\d{4}|(?:[2-9]|1[3-9])\d{9}(?<!0000)|[6-9]\d{4} \d{5})"
    r"(?:/\d{2,4})?(?![\d/]|-\d)"
)
# A count is written so too, so these must stand between the details of an address.
_LOCAL = re.compile(r"(?:[5-9]\d\d \d{3} \d{3}|[5-9]\d\d(?: \d\d){3}|[2-9]\d{3} \d{4})(?<!000)")
_DETAIL_START, _DETAIL_END = re.compile(r"[^\W\d](?:,| [|·•]) $"), re.compile(r"[.,;\n]| [|·•]|$")
_GLUED = re.compile(rf"{_AMERICAN}|[+(].*|0\d{{1,4}}(?:[ -]\d{{2,8}}){{1,4}}")

_YEAR = r"(?:1\d|20)\d\d"
_OTHER = re.compile(
    rf"\(?{_YEAR}(?:\W{{1,3}}{_YEAR})+$|\d-\d+-\d+-\d$|.*\d ?\((?:1[5-9]|20)\d\d(?:$|[)-])"
    rf"|\(?(?:\d\d?[./-]\d\d?[./-](?:\d{{4}}|\d\d(?: |$))"
    rf"|{_YEAR}[./-]\d\d[./-]\d\d(?!\W?\d\d\W?\d{{3}}))"
    r"|\+?0\.\d+(?: |$)|(?:.* )?\d \d \d \d|(?:\d{1,3}\.){3}\d{1,3}$"
)
_DECIMAL = re.compile(r"(?<![\d.])\d+\.\d+(?![\d.])")
_COUNT = re.compile(r"[1-9]\d?(?:[ .]\d{3}){2,}$|.*000[ .]?000$|\d+0 - \d+0$")
_RANGE = re.compile(r"(?:\d{0,3} ?\(\d+\) ?)?([1-9]\d*)-([1-9]\d*)$")
_POSTCODE = re.compile(r"\d{5}-\d{4}$")
_FEWEST_DIGITS, _LONGEST_ARTICLE = 7, 100


def numbers_in(text: str) -> Iterator[Private]:
    latest = None
    for number in _NUMBER.finditer(text):
        follows = latest is not None and _ANOTHER.fullmatch(text, latest.end, number.start())
        for found in _numbers_of(text, *number.span(), bool(follows)):
            yield (latest := found)
    if "five" in text or "seven" in text or "zero" in text:
        for spelled in _SPELLED.finditer(text):
            if _cue_of(text[max(0, spelled.start() - 60) : spelled.start()].lower()):
                yield Private(*spelled.span(), "phone")


def is_catalogued(before: str) -> bool:
    """Whether this lower-case text announces the number of a company, a patent or the like."""
    return bool(_CATALOGUE_CUE.search(before[-30:]))


def _cue_of(before: str) -> re.Match[str] | None:
    return _CUE.search(before, max(0, len(before) - 30)) or _DISTANT_CUE.search(before)


def _numbers_of(text: str, start: int, end: int, follows: bool) -> Iterator[Private]:
    """A run of digits may also hold a year, a postcode or a second number."""
    run, before = text[start:end].translate(_PLAIN), text[max(0, start - 60) : start].lower()
    if sum(map(str.isdigit, run)) < _FEWEST_DIGITS or is_catalogued(before):
        return
    cue = _cue_of(before)
    if not cue and before.endswith((" no. ", " nr. ")) and not run.startswith(("+", "(")):
        return
    if cue and (_COUNT.match(run) or (before.endswith("p. ") and _RANGE.match(run))):
        cue = cue if cue.re is _CUE and cue[0].startswith(("tel", "tél", "phone", "fax")) else None
    follows = follows or bool(
        _CUE_AFTER.match(text, end) or _CUE_AND_NAME.search(text, max(0, start - 60), start)
    )
    if cue or (follows and not _COUNT.match(run)) or _is_detail(text, run, before, end):
        spans = [(0, len(run))]
    else:
        spans = [part.span() for part in _DIALLED.finditer(run) if _is_dialled(part, text, start)]
    for first, last in spans:
        first += run[first] == "(" and ")" not in run[first:last]
        if not _is_figure(run[first:last], text[start + last : start + last + 1]):
            fax = any(cue.groups()) if cue else _FAX_AFTER.match(text, start + last)
            yield Private(start + first, start + last, "fax" if fax else "phone")


def _is_detail(text: str, run: str, before: str, end: int) -> bool:
    return bool(
        _LOCAL.fullmatch(run) and _DETAIL_START.search(before) and _DETAIL_END.match(text, end)
    )


def _is_dialled(part: re.Match[str], text: str, offset: int) -> bool:
    """For a number that has only its shape to show for it."""
    number, start, end = part[0], offset + part.start(), offset + part.end()
    before, after = text[max(0, start - 2) : start], text[end : end + 2]
    # A lost space leaves a number beside a word. A code has a letter or two, or capitals.
    if before[-1:].isalpha() and before[-1].isascii() and number[0] not in "(+":
        word = before.isalpha() and before[-1].islower()
        if not (word and _GLUED.fullmatch(number)):
            return False
    if after[:1] in ("X", "%") or (after[:1].isupper() and after[1:].isdigit()):
        return False
    if _is_page_range(number) or (_RANGE.match(number) and _YEAR_AFTER.match(text, end)):
        return False
    in_figure = before[-1:] in (".", ",", ":") and before[:1].isdigit()
    return not (in_figure or _POSTCODE.match(number) or _is_isbn(number))


def _is_figure(number: str, after: str) -> bool:
    """Whether this is a date, a citation, or measurements."""
    decimals = _DECIMAL.findall(number)
    signed = len(decimals) == 1 and number.lstrip("+") == decimals[0] and number[0] == "+"
    # A registry writes +1.5415550123.
    measured = len(decimals) > 1 or (signed and len(number.partition(".")[2]) < 8)
    cited = "(" in number[1:] and _is_page_range(number)
    return measured or cited or after == "%" or bool(_OTHER.match(number))


def _is_page_range(number: str) -> bool:
    pages = _RANGE.match(number)
    return pages is not None and 0 < int(pages[2]) - int(pages[1]) < _LONGEST_ARTICLE


def _is_isbn(number: str) -> bool:
    if len(number) != 10 or not number.isdigit():
        return False
    return sum(place * int(digit) for place, digit in enumerate(number, 1)) % 11 == 0
