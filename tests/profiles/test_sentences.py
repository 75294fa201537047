import pytest

OBITUARY = """Dana R. Whitlock, 82, of Akron, Ohio, passed away peacefully on Tuesday, May 9, 2023.
He was born on January 2, 1941, in Canton, Ohio, to the late Walter and Irene Whitlock.
Dana graduated from McKinley High School. He worked as a machinist at Goodyear for 35 years.
He is survived by his wife of 58 years, Carol; sons, Mark Whitlock of Kent and Brian Whitlock."""


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        (
            "Dana Whitlock (born March 4, 1971) is an American historian and novelist.",
            {
                "occupation": ["historian", "novelist"],
                "nationality": ["American"],
                "date_of_birth": ["March 4, 1971"],
            },
        ),
        (
            "“Expect delays,” said Dana Whitlock, a spokeswoman for the Oregon Transit Authority.",
            {"occupation": ["spokeswoman"], "affiliation": ["Oregon Transit Authority"]},
        ),
        (
            "Former Leeds United striker Dana Whitlock has retired.",
            {"occupation": ["striker"], "affiliation": ["Leeds United"]},
        ),
        (
            "Dana Whitlock earned a B.A. in history from Oberlin College. She won the Bancroft "
            "Prize and lives in Durham, North Carolina.",
            {
                "location": ["Durham, North Carolina"],
                "school": ["Oberlin College"],
                "degree": ["B.A."],
                "major": ["history"],
                "award": ["Bancroft Prize"],
            },
        ),
        (
            "Born in Leeds in 1950, Dana Whitlock studied under Edmund Sayers.",
            {"date_of_birth": ["1950"], "birthplace": ["Leeds"], "mentor": ["Edmund Sayers"]},
        ),
        (
            "Dana Whitlock (3 May 1821 – 1889) painted.",
            {"date_of_birth": ["3 May 1821"], "date_of_death": ["1889"]},
        ),
        (
            "As Head of Sales at Acme Ltd, Dana Whitlock travels.",
            {"occupation": ["Head of Sales"], "affiliation": ["Acme Ltd"]},
        ),
        (
            "Dana Whitlock, 83, of Mountain View, a real estate agent, spoke.",
            {"occupation": ["real estate agent"], "location": ["Mountain View"]},
        ),
        ("Dana Whitlock spoke. A potter, she sells jugs.", {"occupation": ["potter"]}),
        ("Dana Whitlock can be reached at (541) 555-0123.", {"phone": ["(541) 555-0123"]}),
    ],
)
def test_what_a_sentence_says(facts_of, text, facts):
    assert facts_of(text) == facts


def test_an_obituary(facts_of):
    assert facts_of({"title": "Dana Whitlock Obituary", "text": OBITUARY}) == {
        "other_name": ["Dana R. Whitlock"],
        "occupation": ["machinist"],
        "affiliation": ["Goodyear"],
        "location": ["Akron, Ohio"],
        "date_of_birth": ["January 2, 1941"],
        "birthplace": ["Canton, Ohio"],
        "date_of_death": ["May 9, 2023"],
        "school": ["McKinley High School"],
        "relatives": ["Walter", "Irene Whitlock", "Carol", "Mark Whitlock", "Brian Whitlock"],
    }


@pytest.mark.parametrize(
    "text",
    [
        "Dana Whitlock met Tom Baxter, an engineer at Bechtel. He is a graduate of Reed College.",
        "Dana Whitlock said that Priya Nair was an engineer. Nair was born in Pune in 1980.",
        "Police arrested Dana Whitlock. Judge Maria Lopez set bail. She is a former prosecutor.",
        "Dana Whitlock's lawyer, Tom Baxter, is a partner at Harbor Legal Group.",
        "The mother of Dana Whitlock is a nurse in Leeds.",
        "Dana Whitlock paints. Her father was a dentist. He died in 1990.",
        "Dana Whitlock interviewed the physicist Tom Baxter, who won the Nobel Prize.",
        "Dana Whitlock, whose husband is a pilot for Delta Airlines, bakes.",
        "Thanks to Dana Whitlock, producer Tom Baxter and the crew.",
        "Dana Whitlock sings. Mrs. Whitlock was a teacher. Greg Whitlock is a plumber.",
        "Dana Whitlock directed a film about a man born in Paris in 1900.",
        "Dana Whitlock is not a doctor. Dana Whitlock plays a detective and wants to be a pilot.",
        "Dana Whitlock was nominated for the Booker Prize.",
        "Dana Whitlock supervises PhD students and has visited Boston, MA.",
        "Dana Whitlock's lawyer said he would appeal. He is a graduate of Yale University.",
        "Dana Whitlock interviewed Priya Raman. She is a surgeon at Mercy Hospital.",
        "Dana Whitlock met the senator on Monday. He was born in Ohio.",
        "By Dana Whitlock\nThe mayor resigned on Monday. He was born in Leeds.",
        "Dana Whitlock thanked her coach, who was born in Kenya and works at Nike.",
        "Dana Whitlock wrote a life of a painter, born in 1850 in Paris, who died in 1920.",
        {"title": "Dana Whitlock", "text": "Dana Whitlock: And you?\nTom Pike: I am a surgeon."},
        "Mayors: Dana Whitlock (1990–1994).",
        "The Dana Whitlock Foundation is a partner of Yale University.",
        "By Dana Whitlock\nMayor Tom Baxter resigned. He was born in Lagos.",
    ],
)
def test_nothing_is_taken_that_is_not_said_of_the_person(facts_of, text):
    assert facts_of(text) == {}


def test_a_wifes_parents_are_not_his_relatives(facts_of):
    text = "Dana Whitlock married Eliza Jackson, daughter of James Jackson."
    assert facts_of(text) == {"relatives": ["Eliza Jackson"]}


def test_a_child_of_the_same_name_gives_no_second_birth(facts_of):
    text = "Dana Whitlock was born in 1917.\nThe youngest was Dana Whitlock (1960-1999)."
    assert facts_of(text) == {"date_of_birth": ["1917"]}


def test_a_home_page_speaks_in_the_first_person(facts_of):
    text = "Hi, I'm Dana, a freelance illustrator based in Lisbon."
    assert facts_of({"title": "Dana Whitlock", "text": text})["location"] == ["Lisbon"]
    assert facts_of("Dana Whitlock wrote this book. I am a teacher in Lisbon.") == {}
