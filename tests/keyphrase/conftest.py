import bz2
from xml.sax.saxutils import escape

import pytest


@pytest.fixture
def write_dump(tmp_path):
    """Writes (title, wikitext) pairs, or ready <page> elements, as a dump."""

    def write(pages, name="dump.xml"):
        elements = (
            page
            if isinstance(page, str)
            else f"<page><title>{escape(page[0])}</title><ns>0</ns>"
            f"<revision><text>{escape(page[1])}</text></revision></page>"
            for page in pages
        )
        data = (
            '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/">'
            f"<siteinfo><sitename>Test</sitename></siteinfo>{''.join(elements)}</mediawiki>\n"
        ).encode()
        path = tmp_path / name
        path.write_bytes(bz2.compress(data) if name.endswith(".bz2") else data)
        return path

    return write
