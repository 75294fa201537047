"""Starting a case, adding and removing pages, and following the work."""

import os

import pytest

from namesakes import Case, demo

from .browsing import expect, groups, press, told

NURSE = "Ann Lee is a nurse at Acme Hospital in Leeds."


def pick(tab, *files):
    tab.get_by_label("Use my files").check()
    tab.get_by_label("Choose files").set_input_files(files)
    expect(tab.locator("[data-chosen]")).to_contain_text(files[0].name)


def search(tab, name):
    for provider in tab.locator("[name=providers]").all():
        provider.set_checked(provider.input_value() == "searxng")
    tab.get_by_label("Name of the person").fill(name)
    tab.keyboard.press("Enter")


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (file := tmp_path / name).parent.mkdir(exist_ok=True)
        file.write_text(text)
        return file

    return write


def test_unreadable_files_are_refused_and_the_mended_one_can_follow(tab, visit, write):
    tab.get_by_label("Name of the person").fill("Ann Lee")
    pick(tab, write("a.jpg", "x"), file := write("b.txt", ""))
    press(tab, "Start the case")
    expect(tab.get_by_role("alert")).to_contain_text("There is nothing to read")
    assert not Case.all()
    file.write_text(NURSE)
    os.utime(file, (1, 1))
    press(tab, "Start the case")
    expect(tab.get_by_role("alert")).to_contain_text("Choose b.txt again")
    pick(tab, file)
    press(tab, "Start the case")
    expect(tab.locator("#totals")).to_have_text("1 person in 2 pages")


@pytest.mark.parametrize("dropped", [True, False])
def test_a_mended_table_is_read_again_or_asked_for(tab, visit, write, dropped):
    tab.get_by_label("Name of the person").fill("Ann Lee")
    file = write("hits.csv", "colour,size\nred,1\n")
    if dropped:
        data = {"items": [], "files": [str(file)], "dragOperationsMask": 1}
        devtools = tab.context.new_cdp_session(tab)
        for step in ("dragEnter", "dragOver", "drop"):
            devtools.send("Input.dispatchDragEvent", {"type": step, "x": 99, "y": 99, "data": data})
        expect(tab.locator("[data-chosen]")).to_have_text("hits.csv")
    else:
        pick(tab, file)
    press(tab, "Start the case")
    expect(tab.get_by_role("alert")).to_contain_text("hits.csv", ignore_case=True)
    file.write_text(f"id,snippet\n1,{NURSE}\n")
    os.utime(file, (1, 1))
    if not dropped:
        pick(tab, file)
    press(tab, "Start the case")
    expect(tab.locator("#totals")).to_have_text("1 person in 1 page")


def test_picks_add_up_and_a_folder_of_the_same_files_adds_nothing(tab, visit, write):
    first, second = write("saved/a.txt", NURSE), write("saved/b.txt", "Ann Lee sings.")
    tab.get_by_label("Name of the person").fill("Ann Lee")
    for file in (first, second, first):
        pick(tab, file)
    expect(tab.locator("[data-chosen]")).to_have_text("b.txt, a.txt")
    press(tab, "Start the case")
    told(tab, "with 2 pages")
    visit("/cases/Ann Lee/add")
    tab.get_by_label("Use my files").check()
    tab.get_by_label("Choose a folder").set_input_files(first.parent)
    expect(tab.locator("[data-chosen]")).to_contain_text("saved/a.txt")
    press(tab, "Add pages")
    told(tab, "0 new pages, 2 already there")


def test_the_form_shows_what_is_wrong_and_outlasts_a_deletion(tab, visit, case, write):
    visit("/")
    tab.get_by_label("At most").fill("0")
    pick(tab, write("a.txt", "Bo Ng sings."))
    fold, name = tab.get_by_text("Case name and method"), tab.get_by_label("Name of the person")
    name.fill("Bo Ng")
    fold.click()
    tab.get_by_label("Case name").fill("a/b")
    fold.click()
    press(tab, "Start the case")
    expect(tab.get_by_label("Case name")).to_be_focused()
    tab.get_by_label("Case name").fill("lee")
    name.fill("  ")
    press(tab, "Start the case")
    expect(name).to_be_focused()
    name.fill("Bo Ng")
    press(tab, "Start the case")
    expect(tab.get_by_role("alert")).to_contain_text("already a case")
    assert case.page_history() == ()
    press(tab, "Delete lee")
    press(tab, "Delete for good")
    told(tab, "deleted")
    press(tab, "Start the case")
    told(tab, "with 1 page")
    assert Case("lee").name == "Bo Ng"


def test_a_job_that_fails_meanwhile_is_shown_until_it_is_dismissed(tab, visit, case, held_search):
    search(tab, "Nobody Known")
    expect(tab.get_by_role("button", name="Cancel")).to_be_visible()
    visit("/cases/lee")
    expect(tab.locator("#jobs progress")).to_be_visible()
    held_search.set()
    expect(tab.locator("#jobs")).to_contain_text("Failed")
    visit("/")
    expect(tab.locator("#jobs")).to_contain_text("Nobody Known Failed: no results")
    press(tab.locator("#jobs"), "Dismiss")
    expect(tab.locator("#jobs li")).to_have_count(0)


def test_a_search_can_be_cancelled(tab, visit, held_search):
    search(tab, demo.NAME)
    with tab.expect_response("**/cancel"):
        press(tab, "Cancel")
    held_search.set()
    expect(tab.get_by_role("alert")).to_contain_text("Cancelled")
    assert not Case.all()


def test_a_search_whose_downloads_all_fail_says_so(tab, visit):
    search(tab, "Ann Lee")
    expect(tab.locator("#toast li")).to_contain_text("None of 2 pages could be downloaded")


def test_an_addition_is_shown_and_undone_and_a_page_is_removed(tab, visit, case, write):
    before = groups(case)
    visit("/cases/lee/add")
    pick(tab, write("a.txt", NURSE))
    press(tab, "Add pages")
    told(tab, "1 new page")
    expect(tab.locator(".news")).to_contain_text("The last addition")
    tab.keyboard.press("u")
    told(tab, "Undone: Added 1 new page")
    assert groups(case) == before
    visit("/cases/lee/page?id=b1")
    press(tab, "Remove from the case")
    told(tab, "Removed page b1")
    expect(tab.locator("#totals")).to_have_text("2 people in 6 pages")
    visit("/cases/lee/history")
    press(tab, "Undo removal 2")
    told(tab, "Undone")
    assert groups(case) == before


def test_a_misspelt_name_is_told_and_corrected(tab, visit, write):
    tab.get_by_label("Name of the person").fill("Bo Ek")
    pick(tab, write("a.txt", NURSE))
    press(tab, "Start the case")
    told(tab, "none mentions Bo Ek")
    press(tab, "Correct the name")
    tab.keyboard.type("Ann Lee\n")
    told(tab, "The name is now Ann Lee")
    expect(tab.locator("#totals")).to_have_text("1 person in 1 page")
