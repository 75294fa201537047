import pytest
from hypothesis import given
from hypothesis import strategies as st

import namesakes
from namesakes import demo
from namesakes.methods.evidence.model import MODEL_FILE, shipped_model
from namesakes.statements import conflict
from namesakes.values.date import Date

YEARS = st.none() | st.integers(1945, 1955)
LIVES = st.fixed_dictionaries({"born": YEARS, "died": YEARS}).map(
    lambda years: tuple((event, Date.parse(str(year))) for event, year in years.items() if year)
)
LAW = "is a professor of constitutional law at Tarnwick University and writes on federal courts."


def people(rows, **settings):
    numbered = [{"id": number} | row for number, row in enumerate(rows)]
    result = namesakes.disambiguate("Ann Lee", numbered, method=namesakes.Evidence(**settings))
    return sorted([int(page.id) for page in person.pages] for person in result.people)


@pytest.fixture(scope="module")
def result():
    return namesakes.disambiguate(demo.NAME, namesakes.read(demo.PAGES))


def test_the_demo_comes_out_right(result):
    assert [(p.kind, [int(page.id) for page in p.pages]) for p in result.people] == [
        ("person", [1, 4, 6, 8, 12, 16, 21]),
        ("person", [2, 6, 7, 13, 17, 23]),
        ("person", [5, 6, 9, 15, 25]),
        ("person", [3, 6, 10, 18]),
        ("person", [14, 20]),
        ("person", [22]),
        ("ship", [11, 19]),
    ]


def test_explanations_quote_what_is_shared(result):
    explanation = result.explain("1", "4")
    assert explanation.same_person
    assert any("marine biologist" in clue.examples for clue in explanation.clues)


def test_every_pair_can_be_explained(result):
    for first in result.pages:
        for second in result.pages:
            together = any(first in p.pages and second in p.pages for p in result.people)
            assert result.explain(first.id, second.id).same_person == together


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ann B. Lee", "Ann C. Lee"),
        ("Ann Jane Lee", "Ann Joy Lee"),
        ("Ann Lee Jr.", "Ann Lee Sr."),
        ("Mary Ann Lee", "Ruth Ann Lee"),
        ("Ann Lee (born 1950)", "Ann Lee (born 1972)"),
        ("Ann Lee (born 1950)", "Ann Lee, died 1910,"),
    ],
)
def test_a_conflict_parts_people_even_through_a_page_that_fits_both(one, other):
    rows = [{"text": f"{name} {LAW}"} for name in (one, other, "Ann Lee")]
    assert people(rows[1:]) == [[0, 1]]
    assert not any({0, 1} <= set(group) for group in people(rows, strictness=-5))


@pytest.mark.parametrize("host", ["network.example", "leedsnetwork.example"])
def test_a_sites_template_joins_nobody(host):
    rows = [
        {
            "url": f"https://{host}/in/ann-lee-{number}",
            "title": f"Ann Lee - {job} | WorkNet",
            "snippet": "View Ann Lee's profile on WorkNet, the world's largest professional "
            f"community. Ann has {number} jobs listed on their profile. Location: {town}.",
        }
        for number, (job, town) in enumerate(
            [("Midwife", "Leeds"), ("Welder", "Tulsa"), ("Actuary", "Perth")], 2
        )
    ]
    assert people(rows) == [[0], [1], [2]]


@pytest.mark.parametrize(
    "urls",
    [
        ("https://www.linkedin.com/in/ann-lee-1", "https://uk.linkedin.com/in/ann-lee-2"),
        (
            "https://en.wikipedia.org/wiki/Ann_Lee_(judge)",
            "https://en.wikipedia.org/wiki/Ann_Lee_(b)",
        ),
    ],
)
def test_two_profiles_on_one_site_are_two_people(urls):
    rows = [{"url": url, "title": "Ann Lee", "snippet": LAW} for url in urls]
    assert people(rows, strictness=-5) == [[0], [1]]


@pytest.mark.parametrize(
    "urls",
    [
        ("TBD", "TBD"),
        ("https://a.example/",) * 2,
        ("a.example/p?uid=1", "a.example/p?uid=2"),
        ("https://marrowgateherald.example/local/1", "https://marrowgateherald.example/local/2"),
    ],
)
def test_a_like_address_does_not_make_strangers_one(urls):
    texts = ("Ann Lee teaches ballet in Leeds.", "Dentist Ann Lee was convicted of fraud.")
    assert people([{"url": u, "text": t} for u, t in zip(urls, texts, strict=True)]) == [[0], [1]]


@pytest.mark.parametrize("name", ["Ann Lee", "राहुल शर्मा"])
def test_a_lone_page_does_not_join_the_least_unlikely_of_a_few(name):
    texts = {
        "Ann Lee": (
            "Spin bowler {} took five wickets for Kent in the county match.",
            "The cricketer {} has retired after many matches as a bowler for Kent.",
            "Police in Hull arrested {} on a charge of fraud.",
        ),
        "राहुल शर्मा": (
            "पंजाब के स्पिन गेंदबाज {} ने रणजी मैच में पांच विकेट लिए।",
            "क्रिकेटर {} ने संन्यास लिया, पंजाब के इस गेंदबाज ने कई मैच खेले।",
            "जयपुर पुलिस ने धोखाधड़ी के आरोप में {} को गिरफ्तार किया।",
        ),
    }
    result = namesakes.disambiguate(name, [{"snippet": text.format(name)} for text in texts[name]])
    assert [person.positions for person in result.people] == [[0, 1], [2]]


def test_a_snippet_of_a_disambiguation_page_bridges_nobody():
    dancer, boxer = "Scottish dancer and choreographer", "lightweight boxer from Columbus, Ohio"
    snippets = (
        f"Ann Lee is a {dancer}.",
        f"Ann Lee is a {boxer}.",
        f"Ann Lee may refer to: Ann Lee, {dancer}; Ann Lee, {boxer}",
    )
    assert not any({0, 1} <= set(p) for p in people([{"snippet": s} for s in snippets]))


@pytest.mark.parametrize(
    ("address", "joined"), [("ann.lee7@a.example", True), ("info@a.example", False)]
)
def test_a_personal_address_joins_and_a_general_one_does_not(address, joined):
    rows = [
        {"html": f'{text} <a href="mailto:{address}">Write</a>'}
        for text in ("Ann Lee sells a used canoe.", "Choir secretary: Ann Lee.")
    ]
    assert (people(rows) == [[0, 1]]) is joined


@given(LIVES, LIVES)
def test_dates_conflict_alike_in_either_order(one, other):
    assert bool(conflict(one, other)) == bool(conflict(other, one))


def test_share_buttons_are_no_evidence_but_an_account_is():
    def clue(link):
        rows = [
            {"id": i, "url": f"https://{i}.example/", "html": f'Ann Lee <a href="{link}">x</a>'}
            for i in "ab"
        ]
        clues = namesakes.disambiguate("Ann Lee", rows).explain("a", "b").clues
        return [clue.examples for clue in clues if clue.kind == "the same links"]

    assert clue("https://twitter.com/intent/tweet") == clue("https://www.facebook.com/") == []
    assert clue("https://twitter.com/annlee") == [("twitter.com/annlee",)]


def test_mirrors_count_once(result):
    pages = namesakes.read(demo.PAGES)
    mirrors = [
        {
            "id": f"m{i}",
            "url": f"https://m{i}.example/",
            "title": pages[3].title,
            "text": pages[3].text,
        }
        for i in range(9)
    ]
    mirrored = namesakes.disambiguate(demo.NAME, [*pages, *mirrors])
    assert "copies of one page" in mirrored.explain("4", "m3").verdict
    weights = ([c.weight for c in r.explain("1", "16").clues] for r in (result, mirrored))
    assert next(weights) == pytest.approx(next(weights), abs=0.01)


def test_pages_that_say_nothing_are_not_one_person():
    rows = [
        {"title": "Ann Lee", "url": f"https://{host}.example/"} for host in ("abc", "def", "ghi")
    ]
    assert people(rows) == [[0], [1], [2]]


def test_strictness_splits_and_near_misses_are_possible():
    pages = namesakes.read(demo.PAGES)
    results = [
        namesakes.disambiguate(demo.NAME, pages, method=namesakes.Evidence(strictness=level))
        for level in (-3, 0, 4, 5)
    ]
    counts = [len(result.people) for result in results]
    assert counts == sorted(counts) and counts[0] < counts[1] < counts[3]
    near = [(p, page) for r in results for p in r.people for page in p.possible]
    assert near and all(page not in person.pages for person, page in near)


def test_the_shipped_model_is_monotone():
    model = shipped_model()
    for curve in (*model.pairs.curves.values(), *model.groups.curves.values()):
        assert list(curve.knots) == sorted(curve.knots) and (curve.rises >= 0).all()
    assert model.to_json() == MODEL_FILE.read_text(encoding="utf-8")


def test_a_shared_language_joins_nobody():
    texts = (
        "Ann Lee ist seit 2015 Bäckermeisterin in Kassel. Sie backt das Brot nach einem alten "
        "Rezept und hat auch eine Filiale eröffnet, die nicht nur bei Pendlern beliebt ist.",
        "Die Bäckerei von Ann Lee in Kassel wurde für ihr Brot prämiert. Die Bäckermeisterin "
        "will eine dritte Filiale eröffnen.",
        "Das Landgericht hat Ann Lee wegen Betrugs verurteilt. Das Urteil ist noch nicht "
        "rechtskräftig, und auch die Staatsanwaltschaft will sich eine Revision vorbehalten.",
        "Ann Lee dirige un restaurant dans le centre de Lyon, avec des produits de la région.",
        "La maire Ann Lee a présenté le budget, qui prévoit des travaux dans les écoles.",
    )
    assert people([{"text": text} for text in texts]) == [[0, 1], [2], [3], [4]]


@pytest.mark.parametrize("field", ["snippet", "text"])
def test_one_trade_in_other_places_is_not_one_person(field):
    places = ("Atlanta, Georgia", "Oakland, California", "Queens, New York", "Houston, Texas")
    rows = [{field: f"Ann Lee is an American rapper from {place}."} for place in places]
    assert people(rows) == [[0], [1], [2], [3]]
