"""LaTeX draws an accent as a character of its own, which gives "J¨org" for Jörg.

Only its place on the page tells which letter it belongs to, or that it is an apostrophe.
"""

import re

import pypdfium2 as pdfium
import pypdfium2.raw as raw

_COMBINING = dict(
    zip(
        "`´ˆ^˜~¯˘˙¨˚˝ˇ¸˛",
        "\u0300\u0301\u0302\u0302\u0303\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328",
        strict=True,
    )
)
_ACCENT = re.compile(f"[{re.escape(''.join(_COMBINING))}]")
_DOTTED = {"ı": "i", "ȷ": "j"}


def text_with_accents(page: pdfium.PdfTextPage) -> str:
    text: str = page.get_text_bounded()
    places = [match.start() for match in _ACCENT.finditer(text)]
    if not places:
        return text
    drawn = [chr(raw.FPDFText_GetUnicode(page, n) & 0xFFFF) for n in range(page.count_chars())]
    accents = [n for n, character in enumerate(drawn) if character in _COMBINING]
    if len(accents) != len(places):  # some lie off the page, so the two cannot be paired
        return text
    characters = list(text)
    for place, accent in zip(places, accents, strict=True):
        letter = place + _step_to_letter(page, drawn, accent)
        if letter != place and text[letter : letter + 1] == drawn[accent + letter - place]:
            base = _DOTTED.get(characters[letter], characters[letter])
            for between in range(min(place, letter), max(place, letter) + 1):
                characters[between] = ""
            characters[letter] = base + _COMBINING[text[place]]
    return "".join(characters)


def _step_to_letter(page: pdfium.PdfTextPage, drawn: list[str], accent: int) -> int:
    """How far off the letter under the accent is, or 0. PDFium may put a space between them."""
    left, _, right, _ = page.get_charbox(accent)
    for side in (1, -1):
        step = 2 * side if drawn[accent + side : accent + side + 1] == [" "] else side
        if 0 <= accent + step < len(drawn) and drawn[accent + step].isalpha():
            start, _, end, _ = page.get_charbox(accent + step, loose=True)
            if start < (left + right) / 2 < end:
                return step
    return 0
