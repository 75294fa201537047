"""An analyst gives a record, and works through the possible pages."""

from namesakes import Record

from .browsing import expect, press, told

VAGUE = "Ann Lee restores antique clocks, barometers and pendulums in a shed."


def page_in(tab, section, page_id):
    link = tab.get_by_role("link", name=f"Story {page_id}")
    return tab.locator(f"section.{section} .page", has=link)


def test_from_a_record_to_a_report_with_the_analysts_decisions(tab, visit, case):
    case.add([{"id": "v1", "title": "Story v1", "text": VAGUE}])
    case.set_strictness(3)  # so that a page with no facts stays on its own
    visit("/cases/lee")
    tab.get_by_role("link", name="Find", exact=True).click()
    tab.get_by_label("Born").fill("soon")
    tab.get_by_label("Affiliation").fill("University of Tarnwick")
    press(tab, "Find")
    told(tab, "must be a date")
    tab.get_by_label("Born").fill("1972")
    press(tab, "Find")
    told(tab, "The record is saved")
    assert case.record == Record(born="1972", affiliation="University of Tarnwick")
    expect(tab.locator("#status")).to_contain_text("Matched")
    expect(tab.locator(".record tbody .tag")).to_have_text(["not stated", "agrees"])
    expect(page_in(tab, "to-check", "v1")).to_contain_text("would settle it")

    press(page_in(tab, "to-check", "v1"), "This is them")
    expect(page_in(tab, "matching", "v1")).to_contain_text("decided by hand")
    told(tab, "Page v1")
    press(page_in(tab, "to-check", "b1"), "Not them")
    expect(page_in(tab, "ruled-out", "b1")).to_contain_text("decided by hand")
    told(tab, "b1")
    press(tab, "Add a note…")
    tab.locator("dialog[open]").get_by_label("Note").fill("Another parish")
    tab.keyboard.press("Enter")
    told(tab, "The note is saved")
    with tab.expect_download() as download:
        tab.get_by_role("link", name="Download the report").click()
    assert "Another parish" in download.value.path().read_text("utf-8")

    press(page_in(tab, "matching", "k1"), "Not them")
    expect(page_in(tab, "matching", "k1")).to_have_count(0)
    told(tab, "k1")
    tab.keyboard.press("u")
    expect(page_in(tab, "matching", "k1")).to_have_count(1)


def test_aliases_are_given_with_the_name(tab, visit, case):
    visit("/cases/lee")
    press(tab, "Correct the name…")
    tab.get_by_label("Aliases").fill("Ann Brandt; Quill, Ann;")
    tab.keyboard.press("Enter")
    told(tab, "The name is now")
    assert case.aliases == ("Ann Brandt", "Quill, Ann")
