"""A button acts on what the analyst saw, whatever another tab has done meanwhile."""

import pytest

from .browsing import expect, groups, press, row, told

APART = ["b1", "g1 g2", "k1 k2 k3"]


@pytest.mark.parametrize("button", ["Not a person…", "Rename…", "Same as…"])
def test_a_decision_about_someone_who_has_changed_is_offered_again(tab, visit, case, button):
    visit("/cases/lee/people/p3")
    case.correct("same", "b1", "k1")
    press(tab, button)
    dialog = tab.locator("dialog[open]")
    if button == "Same as…":
        dialog.locator("[value=p2]").check()
    dialog.get_by_label("Note").fill("The baker")
    dialog.locator(".primary, .danger").click()
    told(tab, "Not saved: p3 has changed since you saw it, and is part of p1, who has 4 pages")
    assert len(case.history()) == 1
    expect(tab.locator(".dossier header")).to_contain_text("4 pages")
    press(tab, button)
    expect(dialog.get_by_label("Note")).to_have_value("The baker")


def test_two_tabs_work_on_two_people_and_each_undoes_its_own(tab, other_tab, visit, case):
    visit("/cases/lee/people/p1")
    visit("/cases/lee/people/p2", other_tab)
    press(row(tab, "k3"), "Not them")
    told(tab, "Page k3 is not about p1")
    press(row(other_tab, "g1"), "Confirm")
    told(other_tab, "confirmed")
    tab.reload()
    tab.keyboard.press("u")
    told(tab, "Undone: Page k3")
    tab.keyboard.press("u")
    expect(tab.locator("#undo-other")).to_contain_text("Page g1 is confirmed")
    press(tab, "Cancel")
    assert [bool(c.undone) for c in case.history()] == [True, False]
    tab.keyboard.press("U")
    told(tab, "Redone: Page k3")
    case.undo(1)
    press(tab.locator("nav"), "Undo")
    told(tab, "undone elsewhere")
    press(tab.locator("nav"), "Undo")
    press(tab, "Undo it")
    told(tab, "Undone: Page g1")


def test_a_key_on_an_undone_row_leaves_the_other_rows_alone(tab, visit, case):
    visit("/cases/lee/people/p1")
    for page in ("k1", "k2"):
        press(row(tab, page), "Confirm")
        told(tab, f"Page {page}")
    case.undo(2)
    visit("/cases/lee/history")
    for key in "juU":
        tab.keyboard.press(key)
    told(tab, "Redone: Page k2")
    assert not any(correction.undone for correction in case.history())


def test_a_refusal_links_to_the_confirmation_in_its_way(tab, visit, case):
    visit("/cases/lee/people/p1")
    press(row(tab, "k2"), "Confirm")
    told(tab, "Page k2 is confirmed for p1")
    press(row(tab, "k2"), "Split off")
    told(tab, "contradicts")
    press(tab, "Not a person…")
    press(tab, "Set 3 pages aside")
    tab.locator("dialog[open]").get_by_role("link", name="#1 Page k2 is confirmed").click()
    expect(tab.locator("li:target")).to_contain_text("Page k2 is confirmed")
    assert (groups(case), len(case.history())) == (APART, 1)


def test_undoing_a_decision_that_others_depend_on_asks_first(tab, visit, case):
    case.correct("reject", "k3")
    case.correct("same", "p4", "p2")
    visit("/cases/lee/history")
    press(tab, "Undo decision 1")
    expect(tab.locator("#dependents li")).to_have_text(
        "#2 Person p4 and person p2 are the same person."
    )
    assert groups(case) == ["b1", "g1 g2 k3", "k1 k2"]
    press(tab, "Undo them all")
    told(tab, "Undone")
    assert groups(case) == APART
    press(tab, "Redo decision 2")
    told(tab, "redone first")


def test_in_a_file_of_two_the_rejected_page_is_the_one_that_leaves(tab, visit, case):
    visit("/cases/lee/people/p2")
    for leaving, staying in (("g1", "g2"), ("g2", "g1")):
        press(row(tab, leaving), "Not them")
        told(tab, f"Page {leaving} is not about p2")
        expect(tab.locator(".members .open")).to_have_text([f"Story {staying}"])
        tab.keyboard.press("u")
        told(tab, "Undone")


def test_the_dialogs_save_what_is_in_view(tab, visit, case):
    visit("/cases/lee/people/p3")
    press(tab, "Move…")
    dialog = tab.locator("dialog[open]")
    dialog.locator("[value=p1]").check()
    dialog.get_by_label("Find a person").fill("p2")
    press(dialog, "Save")
    expect(dialog.locator(":checked")).to_have_count(0)
    press(dialog, "Cancel")
    press(tab, "Several…")
    dialog.get_by_label("Find a person").fill("p2")
    dialog.locator("[value=p2]").check()
    expect(dialog.locator(".choices input:visible")).to_have_count(2)
    press(dialog, "Save")
    told(tab, "several people")
    assert (groups(case), len(case.history())) == (["b1", "b1 g1 g2", "k1 k2 k3"], 1)


def test_a_refused_label_is_kept_and_a_note_can_follow(tab, visit, case):
    visit("/cases/lee/people/p1")
    press(tab, "Rename…")
    tab.get_by_label("Label").fill("x" * 201)
    tab.keyboard.press("Enter")
    expect(tab.locator("#rename [role=alert]")).to_contain_text("200 characters")
    expect(tab.get_by_label("Label")).to_have_value("x" * 201)
    tab.get_by_label("Label").fill("زیست\u200cشناس")
    tab.keyboard.press("Enter")
    told(tab, "is called")
    tab.keyboard.press("a")
    tab.keyboard.type("Her <b>own</b> words\n")
    told(tab, "The note is saved")
    assert case.person("p1").label == "زیست\u200cشناس"
    visit("/cases/lee/history")
    expect(tab.locator("q.note")).to_have_text("Her <b>own</b> words")
    press(tab, "Note on decision 1")
    expect(tab.locator("#note input")).to_have_value("Her <b>own</b> words")


def test_the_slider_keeps_presses_that_come_while_it_saves(tab, visit, case):
    visit("/cases/lee")
    held = []
    tab.route("**/strictness*", lambda route: held.append(route), times=1)
    with tab.expect_request("**/strictness*"):
        tab.get_by_role("slider").press("ArrowRight")
    tab.keyboard.press("ArrowRight")
    expect(tab.locator(".strictness output")).to_have_text("1")
    held[0].continue_()
    expect(tab.get_by_role("slider")).to_have_attribute("value", "0.5")
    tab.keyboard.press("ArrowRight")
    told(tab, "Strictness is now 1.5")
    assert case.strictness == 1.5


def test_on_a_phone_the_answers_are_at_hand_and_the_evidence_is_whole(tab, visit, case):
    tab.set_viewport_size({"width": 360, "height": 560})
    visit("/cases/lee/compare?first=k1&second=k2")
    for text in tab.locator(".sides .scroll").all():
        text.scroll_into_view_if_needed()
        expect(tab.locator(".answers")).to_be_in_viewport(ratio=0.99)
    visit("/cases/lee/page?id=k1")
    assert tab.locator("aside").evaluate("it => it.scrollHeight <= it.clientHeight")
