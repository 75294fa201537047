"""The review app, from the first screen to the exported report."""

import json
import re
from urllib.parse import parse_qs, urlsplit

import pytest

from namesakes import Case, demo

from .browsing import expect, groups, row, told


def test_from_files_to_a_report_by_mouse(tab, visit, rows, tmp_path):
    table = tmp_path / "hits.json"
    table.write_text(json.dumps(rows))
    tab.get_by_label("Name of the person").fill("Ann Lee")
    tab.get_by_label("Use my files").check()
    tab.get_by_label("Choose files").set_input_files(table)
    tab.get_by_role("button", name="Start the case").click()
    expect(tab.locator("#totals")).to_have_text("3 people in 7 pages")
    case = Case("Ann Lee")

    tab.click("[data-line=p1] a")
    row(tab, "k1").get_by_role("link", name="Story k1").click()
    expect(tab.locator(".text mark.name")).to_have_text("Ann Lee")
    expect(tab.locator(".text mark:not(.name)").first).to_be_visible()
    tab.wait_for_load_state()
    tab.get_by_role("button", name="Confirm").click()
    told(tab, "Page k1 is confirmed")
    tab.go_back()

    row(tab, "k3").get_by_role("button", name="Not them").click()
    expect(row(tab, "k3")).to_have_count(0)
    assert groups(case) == ["b1", "g1 g2", "k1 k2", "k3"]
    tab.locator("#toast").get_by_role("button", name="Undo").click()
    told(tab, "Undone")
    row(tab, "k2").get_by_role("button", name="Several").click()
    tab.check("#several-people [value=p2]")
    tab.get_by_role("button", name="Save").click()
    told(tab, "several people")
    assert groups(case) == ["b1", "g1 g2 k2", "k1 k2 k3"]

    tab.get_by_role("link", name="History").click()
    tab.wait_for_url("**/history")
    expect(tab.locator("main li")).to_have_count(3)
    tab.get_by_role("button", name="Undo decision 1").click()
    expect(tab.locator("main s")).to_have_count(2)

    tab.get_by_role("link", name="Export").click()
    tab.wait_for_url("**/export")
    with tab.expect_download() as download:
        tab.get_by_role("button", name="Download").click()
    assert download.value.suggested_filename == "Ann Lee.html"
    assert "decided by hand" in download.value.path().read_text(encoding="utf-8")

    tab.get_by_role("button", name="Delete the case").click()
    tab.get_by_role("button", name="Cancel").click()
    assert Case.exists("Ann Lee")
    tab.get_by_role("button", name="Delete the case").click()
    tab.get_by_role("button", name="Delete for good").click()
    expect(tab.get_by_text("None yet")).to_be_visible()
    assert not Case.all()


def test_every_correction_by_keyboard(tab, visit, case):
    def press(keys, then):
        for key in keys.split():
            tab.keyboard.press(key)
        told(tab, then)

    def focus(page_id):
        for _ in range(4):
            tab.keyboard.press("j")
            if row(tab, page_id).evaluate("row => row === document.activeElement"):
                return
        raise AssertionError(f"j never reached {page_id}")

    visit("/cases/lee")
    tab.keyboard.press("j")
    tab.keyboard.press("Enter")
    expect(tab).to_have_url(re.compile("/people/p1$"))
    tab.wait_for_load_state()
    press("r D i v e r Enter", "Diver")
    expect(tab.locator("h3")).to_contain_text("Diver")
    for keys, said, outcome in [
        ("m p 2 Enter", "moved", ["b1", "g1 g2 k2", "k1 k3"]),
        ("x", "not about", ["b1", "g1 g2", "k1 k3", "k2"]),
        ("n", "not about a person", ["b1", "g1 g2", "k1 k3"]),
        ("s p 3 Enter Enter", "several", ["b1 k2", "g1 g2", "k1 k2 k3"]),
        ("c", "confirmed", ["b1", "g1 g2", "k1 k2 k3"]),
    ]:
        tab.reload()
        focus("k2")
        press(keys, said)
        assert groups(case) == outcome
        press("u", "Undone")
    press("d", "split off")
    assert len(groups(case)) == 4
    press("u", "Undone")
    press("e p 3 Enter", "same person")
    assert groups(case) == ["b1 k1 k2 k3", "g1 g2"]
    visit("/cases/lee/people/p3")
    expect(tab).to_have_url(re.compile("/people/p1$"))
    press("u", "Undone")
    tab.keyboard.press("N")
    tab.keyboard.press("Enter")
    assert len(groups(case)) == 3
    tab.keyboard.press("N")
    tab.get_by_role("button", name="Set 3 pages aside").click()
    told(tab, "not about a person")
    expect(tab.locator("#totals")).to_have_text("2 people in 7 pages")


def test_questions_contradictions_and_strictness(tab, visit, case):
    visit("/cases/lee/questions")
    for key, kind in [("s", "unsure"), ("y", "same")]:
        question = case.questions(1)[0]
        titles = [f"Story {question.first}", f"Story {question.second}"]
        expect(tab.locator(".sides h2")).to_have_text(titles)
        tab.keyboard.press(key)
        told(tab, "same person" if key == "y" else "too hard")
        assert case.history()[-1].kind == kind
    visit(f"/cases/lee/compare?first={question.first}&second={question.second}")
    tab.get_by_role("button", name="No, different").click()
    told(tab, "contradicts")
    expect(tab.locator("#toast li a")).to_have_text(f"#2 {case.history()[-1].text}")
    assert len(case.history()) == 2

    visit("/cases/lee")
    tab.get_by_role("slider", name="Strictness").press("End")
    told(tab, "Strictness is now 5")
    assert case.strictness == 5
    expect(tab.get_by_role("slider", name="Strictness")).to_be_focused()


LIST = (
    "Ann Lee may refer to:\n"
    "Ann Lee (goalkeeper), who plays for Dunhollow Rovers at Rovers Park\n"
    "Ann Lee (poet), who wrote Salt Psalms, phone 020 7946 0958\n"
    "Ann Lee (marine biologist), who studies kelp forests at the University of Tarnwick"
)


@pytest.mark.parametrize("page", ["list", "none"])
def test_the_queue_may_ask_about_a_list_or_a_page_set_aside(tab, visit, case, page):
    case.add([{"id": "list", "text": LIST}])
    for key, said in [("s", "too hard"), ("n", "different people"), ("y", "same person")]:
        visit(f"/cases/lee/compare?first=k1&second={page}")
        if page == "list":
            expect(tab.locator("h1")).to_have_text("Is this person on the list?")
            expect(tab.locator(".items li")).to_contain_text(["marine biologist", "", ""])
            assert "7946" not in tab.content()
        else:
            expect(tab.locator(".panel .why")).to_contain_text("set aside No mention of the name")
        tab.keyboard.press(key)
        told(tab, said)
        if key != "s":
            assert case.result().explain("k1", page).same_person == (key == "y")
        if key != "y":
            tab.keyboard.press("u")
            told(tab, "Undone")
    visit("/cases/lee/people/p1")
    expect(tab.get_by_text("line of a list")).to_have_count(1)
    visit("/cases/lee")
    expect(tab.locator("section", has_text="Lists").first.locator(".page")).to_have_count(1)


def test_a_strictness_that_is_not_saved_is_not_shown(tab, visit, case):
    visit("/cases/lee")
    case.delete()
    tab.get_by_role("slider", name="Strictness").press("End")
    told(tab, "There is no case")
    expect(tab.get_by_role("slider", name="Strictness")).to_have_value("0")


def test_a_search_shows_progress_and_dropped_files_are_new(tab, visit):
    for provider in tab.locator("[name=providers]").all():
        provider.set_checked(provider.input_value() == "searxng")
    tab.get_by_label("Name of the person").fill("Nobody Known")
    tab.keyboard.press("Enter")
    expect(tab.get_by_role("alert")).to_contain_text("No results")
    assert not Case.all()

    tab.get_by_label("Name of the person").fill(demo.NAME)
    tab.keyboard.press("Enter")
    expect(tab.get_by_role("progressbar")).to_be_visible()
    expect(tab.locator("#totals")).to_contain_text("in 2 pages")
    assert "sea urchins" in Case(demo.NAME).page("1")[0].text

    tab.get_by_role("link", name="Add pages").click()
    tab.wait_for_url("**/add")
    files = tab.evaluate_handle(
        "t => { const d = new DataTransfer(); d.items.add(new File([t], 'a.txt')); return d }",
        f"{demo.NAME} bakes sourdough bread.",
    )
    tab.dispatch_event("#intake", "drop", {"dataTransfer": files})
    expect(tab.locator("[data-chosen]")).to_have_text("a.txt")
    tab.get_by_role("button", name="Add pages").click()
    expect(tab.locator(".lines .new")).to_have_count(1)
    tab.get_by_role("button", name="Mark as seen").click()
    expect(tab.locator(".lines .new")).to_have_count(0)


def test_odd_ids_and_markup_stay_text_on_a_phone(tab, visit, api, awkward_rows):
    name = "Lée & <co>? #1 100%"
    Case.create(name, "Ann Lee", awkward_rows)
    tab.set_viewport_size({"width": 360, "height": 700})
    visit("/")
    tab.get_by_role("link", name=name).click()
    tab.click("[data-line=p1] a")
    tab.wait_for_url("**/p1")
    links = [a.get_attribute("href") for a in tab.locator(".members .open, [data-key=v]").all()]
    for path in [*links, *(a.get_attribute("href") for a in tab.locator("nav a").all()), links[0]]:
        assert visit(path).ok
        assert not tab.locator("main script, main img, [href^=javascript], [href^=data]").count()
        assert not re.search("ann\\.lee@|7946", tab.content())
        assert tab.evaluate("document.documentElement.scrollWidth") <= 360, path
    tab.get_by_role("button", name="Not a person").click()
    told(tab, "not about a person")
    expect(tab.locator("nav .undo")).to_be_in_viewport(ratio=1)
    assert Case(name).history()[0].page_ids == (parse_qs(urlsplit(links[0]).query)["id"][0],)


def test_a_persons_buttons_mean_the_person_where_a_page_has_their_id(tab, visit, rows):
    ids = {"g1": "p1", "k1": "p3"}
    case = Case.create("lee", "Ann Lee", [r | {"id": ids.get(r["id"], r["id"])} for r in rows])
    visit("/cases/lee/people/p1")
    tab.get_by_role("button", name="Same as").click()
    tab.check("#one-person [value=p3]")
    tab.get_by_role("button", name="Save").click()
    told(tab, "same person")
    assert groups(case) == ["b1 k2 k3 p3", "g2 p1"]


def test_a_chosen_token_is_asked_for_once(tab, serving, case):
    token = "a-long+enough/secret="
    with serving(NAMESAKES_TOKEN=token) as link:
        assert token not in link
        for given, shown in [("wrong", "That is not the token"), (token, "Your cases")]:
            assert tab.goto(f"{link}cases/lee").status == 401
            tab.get_by_label("Token").fill(given)
            tab.keyboard.press("Enter")
            expect(tab.get_by_text(shown)).to_be_visible()
        assert tab.url == link
        assert tab.goto(f"{link}cases/lee").ok
        assert not tab.evaluate("document.cookie")
