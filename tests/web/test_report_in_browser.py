"""The report as a reader uses it."""

import pytest

import namesakes
from namesakes import demo
from namesakes.output.html import as_html

expect = pytest.importorskip("playwright.sync_api").expect


@pytest.fixture
def show(tab, tmp_path):
    def show(name, pages):
        file = tmp_path / "report.html"
        file.write_text(as_html(namesakes.disambiguate(name, pages)), encoding="utf-8")
        tab.goto(file.as_uri())

    return show


def test_it_loads_nothing_and_runs_nothing_from_pages(tab, show, awkward_rows):
    requests = []
    tab.on("request", lambda request: requests.append(request.url))
    show("Ann Lee", awkward_rows)
    assert requests == [tab.url]
    assert tab.title() == "Ann Lee · namesakes"
    assert "default-src 'none'" in tab.get_attribute("[http-equiv$=Policy]", "content")


def test_the_filter_narrows_people_pages_and_picture(tab, show, rows):
    show("Ann Lee", rows)
    tab.keyboard.press("/")
    tab.keyboard.type("ROVERS g2")
    expect(tab.locator("#filter-count")).to_have_text("1 of 3 match")
    expect(tab.locator(".page:visible")).to_have_count(1)
    expect(tab.locator(".lines li:visible .badge")).to_have_text("p2")
    expect(tab.locator("[data-disc]:not(.faded)")).to_have_count(1)
    tab.fill("#filter", "")
    expect(tab.locator(":is(.members, #set-aside) .page:visible")).to_have_count(len(rows))


def test_links_and_printing_open_the_folds(tab, show):
    text = "Ann Lee is a marine biologist at the University of Tarnwick who studies kelp"
    show("Ann Lee", [{"id": n, "text": f"{text} in bay {n}."} for n in range(12)])
    folded = tab.locator(".members details .page").last
    expect(folded).to_be_hidden()
    tab.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(folded).to_be_visible()
    tab.evaluate("dispatchEvent(new Event('afterprint'))")
    expect(folded).to_be_hidden()
    tab.click(f".picture a[href='#{folded.get_attribute('id')}']")
    expect(folded).to_be_in_viewport()


def test_it_fits_a_phone_and_is_dark_on_screen_alone(tab, show, demo_rows):
    def paper():
        return tab.evaluate("getComputedStyle(document.body).backgroundColor")

    tab.set_viewport_size({"width": 340, "height": 700})
    show(demo.NAME, [*demo_rows, {"title": "W" * 300, "text": f"{demo.NAME} {'W' * 300}"}])
    assert tab.evaluate("document.documentElement.scrollWidth") <= 340
    light = paper()
    tab.emulate_media(color_scheme="dark")
    assert paper() != light
    tab.emulate_media(media="print")
    assert paper() == "rgb(255, 255, 255)"


@pytest.mark.parametrize(
    ("query", "people"),
    [
        *((known, "p1") for known in ("biology", "a scientist at Tarnwick Univ.", "page k2", "P1")),
        *((known, "p2") for known in ("goalkeepers", "footballer", "g1", "dunhol")),
        *((known, "p3") for known in ("bake", "Indiana", "from the U.S.", "Łódź", "lodz", "面包")),
        ("famous Tarnwick kelp diplomat", "p1"),
        ("p1, p3", "p1 p3"),
        ("p2 kelp", ""),
        ("quarrie", ""),
    ],
)
def test_the_filter_takes_what_is_known_and_ids(tab, show, rows, query, people):
    text = "Ann Lee bakes rye (黑麦面包) in South Bend with her son Zed Quarrie, as in Łódź."
    show("Ann Lee", [row | {"text": text} if row["id"] == "b1" else row for row in rows])
    tab.fill("#filter", query)
    expect(tab.locator("#filter-count")).not_to_be_empty()
    assert tab.locator(".lines li:visible .badge").all_inner_texts() == people.split()
    expect(tab.locator("#no-match")).to_be_visible(visible=not people)


def test_the_filter_survives_a_link_and_back(tab, show, rows):
    show("Ann Lee", rows)
    tab.fill("#filter", "kelp")
    expect(tab.locator("#p2")).to_be_hidden()
    tab.click(".lines a[href='#p1']")
    expect(tab.locator("#filter")).to_have_value("kelp")
    tab.click("[data-disc=p2] text")
    expect(tab.locator("#p2")).to_be_in_viewport()
    expect(tab.locator("#filter")).to_have_value("")
    for step in (tab.go_back, tab.reload):
        step()
        expect(tab.locator("#filter")).to_have_value("kelp")
        expect(tab.locator("#p2")).to_be_hidden()


def test_the_last_source_of_a_fact_opens_its_marked_quotation(tab, show):
    text = "Ann Lee is a marine biologist at the University of Tarnwick who studies kelp"
    show("Ann Lee", [{"id": n, "text": f"{text} in bay {n}."} for n in range(12)])
    tab.locator(".sources summary").first.click()
    tab.locator(".sources[open] a").last.click()
    expect(tab.locator("#p1 :target")).to_be_in_viewport()
    expect(tab.locator(":target q")).to_have_text(f"{text} in bay 11.")
    expect(tab.locator(":target mark").first).to_have_text("marine biologist")
    tab.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(tab.locator("details:not([open])")).to_have_count(0)
