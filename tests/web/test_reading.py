"""Which of a page's lines the app puts in view."""

import namesakes
from namesakes.output.html.report import Report
from namesakes.web.reading import reading

FILLER = "".join(f"<p>Paragraph {n} tells of the weather and the tides.</p>" for n in range(40))
MENU = "<nav><p>Login</p><p>Basket</p><p>Help</p></nav>"


def in_view(html):
    result = namesakes.disambiguate("Ann Lee", [{"id": "1", "html": html}], method="keyphrase")
    stretches = reading(Report(result), "1").stretches
    return " ".join(line for stretch in stretches if stretch.near_name for line in stretch.lines)


def test_menus_and_what_follows_the_title_are_folded():
    shown = in_view(f"<title>Ann Lee</title>{FILLER}<p>Ann Lee dives.</p>{MENU}")
    assert "dives" in shown and "Paragraph 39" in shown
    assert "Paragraph 0" not in shown and "Basket" not in shown


def test_a_page_without_the_name_shows_its_parts_or_else_its_opening():
    assert '<mark class="name">Lee</mark> dives' in in_view(f"{FILLER}<p>Then Lee dives.</p>")
    assert in_view(MENU + FILLER).startswith("Paragraph 0")
