"""The text layer and links of a PDF. Scanned images are not recognised."""

import ctypes
import re
import unicodedata
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from namesakes import limits
from namesakes.extract.content import Content, Unreadable, plain_content
from namesakes.extract.pdf_accents import text_with_accents
from namesakes.isolation import Stopped, isolated
from namesakes.language.urls import absolute, emails_in
from namesakes.language.words import clean

# PDFium joins the lines around a line-end hyphen, and leaves one of these in its place.
_LINE_END_HYPHEN = re.compile("[\x02\ufffe]\\s*(.?)")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_DAMAGED = "the PDF is damaged"


def read_pdf(data: bytes) -> Content:
    try:
        # PDFium unpacks streams and builds every drawn object, with no limit on either.
        title, text, targets, damaged = isolated(_read_document, data)
    except Stopped as cause:
        raise Unreadable(f"the PDF {cause}") from cause
    if not text.strip():
        raise Unreadable(_DAMAGED if damaged else "the PDF has no text: it may be a scan")
    text = _LINE_END_HYPHEN.sub(_rejoin, text)
    text = _LIGATURE.sub(lambda ligature: unicodedata.normalize("NFKC", ligature[0]), text)
    content = plain_content(text, title)
    written = set(content.links)
    hidden = [link for target in targets if (link := absolute(target)) and link not in written]
    mailto = "\n".join(target for target in targets if target.startswith("mailto:"))
    return replace(
        content,
        title=title,
        links=content.links + hidden,
        emails=emails_in(mailto),
        problem=f"{damaged} of the PDF's pages cannot be read" if damaged else "",
    )


def _read_document(data: bytes) -> tuple[str, str, list[str], int]:
    try:
        with closing(pdfium.PdfDocument(data)) as document:
            return _title(document), *_read_pages(document)
    except pdfium.PdfiumError as error:
        locked = error.err_code == raw.FPDF_ERR_PASSWORD
        raise Unreadable("the PDF needs a password" if locked else _DAMAGED) from error


def _title(document: pdfium.PdfDocument) -> str:
    try:
        return clean(document.get_metadata_value("Title"))
    except UnicodeDecodeError as error:  # a program cut it in the middle of a character
        return clean(error.object.decode("utf-16-le", "ignore"))


def _rejoin(hyphen: re.Match[str]) -> str:
    """Before a capital the hyphen belongs to the word, as in Okonkwo-Lind."""
    return hyphen[1] if hyphen[1].islower() else f"-{hyphen[1]}"


def _read_pages(document: pdfium.PdfDocument) -> tuple[str, list[str], int]:
    """The text, the links' targets, and the number of pages that are damaged."""
    if len(document) > limits.MAX_PDF_PAGES:
        raise Unreadable(f"the PDF is longer than the limit of {limits.MAX_PDF_PAGES:,} pages")
    texts: list[str] = []
    targets: list[str] = []
    size = 0
    for number in range(len(document)):
        try:
            with closing(document[number]) as page:
                texts.append(text_with_accents(page.get_textpage()))
                targets += _link_targets(document, page)
        except pdfium.PdfiumError:
            continue
        size += len(texts[-1])
        if size > limits.MAX_PAGE_BYTES:
            raise Unreadable(limits.page_too_large())
    return "\n".join(texts), targets, len(document) - len(texts)


def _link_targets(document: pdfium.PdfDocument, page: pdfium.PdfPage) -> Iterator[str]:
    position, link = ctypes.c_int(0), raw.FPDF_LINK()
    while raw.FPDFLink_Enumerate(page, position, link):
        action = raw.FPDFLink_GetAction(link)
        if size := raw.FPDFAction_GetURIPath(document, action, None, 0):
            buffer = ctypes.create_string_buffer(size)
            raw.FPDFAction_GetURIPath(document, action, buffer, size)
            yield buffer.value.decode(errors="replace")
