"""A fact starts and ends where its value does, and a doubtful reading is no fact."""

import pytest

from namesakes.annotate.entries import annotate
from namesakes.pipeline import as_pages, checked
from namesakes.values.name import parse_name


@pytest.mark.parametrize(
    ("text", "key", "values"),
    [
        ("Maj. Gen. Dana Whitlock spoke.", "occupation", ["Maj. Gen."]),
        ("Dana Whitlock rose to the rank of first lieutenant.", "occupation", ["first lieutenant"]),
        ("Tom Day, Chief of Staff for Senator Dana Whitlock", "occupation", ["Senator"]),
        ("Google software engineer Dana Whitlock spoke.", "affiliation", ["Google"]),
        ("Editor in Chief Dana Whitlock spoke.", "occupation", ["Editor in Chief"]),
        ("Dana Whitlock is Minister for Health.", "occupation", ["Minister for Health"]),
        ("Dana Whitlock is a Member of Parliament.", "occupation", ["Member of Parliament"]),
        ("Dana Whitlock is a stage and film actor.", "occupation", ["film actor"]),
        ("Whitlock, Dana, 1935–, English poet and critic.", "occupation", ["poet", "critic"]),
        ("Dana Whitlock\nIT Project Manager", "occupation", ["IT Project Manager"]),
        (
            "Dana Whitlock joined the Reed Foundation Study and Conference Center.",
            "affiliation",
            ["Reed Foundation Study and Conference Center"],
        ),
        (
            "Dana Whitlock is a member of the Kelp Society, the Tide Trust and the Salt Club.",
            "affiliation",
            ["Kelp Society", "Tide Trust", "Salt Club"],
        ),
        ("Dana Whitlock\nDepartment of Botany\nReed College", "affiliation", ["Reed College"]),
        ("Dana Whitlock\nReed College\nRegent Court", "affiliation", ["Reed College"]),
        ("Graduating from Reed College in 1990, Dana Whitlock left.", "school", ["Reed College"]),
        ("Dana Whitlock won the Bancroft Prize for Salt Roads.", "award", ["Bancroft Prize"]),
        ("Dana Whitlock (actor) (1921–2003)", "date_of_death", ["2003"]),
    ],
)
def test_a_value_is_whole(facts_of, text, key, values):
    assert facts_of(text)[key] == values


@pytest.mark.parametrize(
    ("page", "key"),
    [
        ("Moderator: Dana Whitlock", "occupation"),
        ("Dana Whitlock is the author of the report.", "occupation"),
        ("Subcommittee Chairman Dana Whitlock spoke.", "affiliation"),
        ("Dana Whitlock\nNavy Service Dates: unknown", "affiliation"),
        ("Dana Whitlock was the English department chair.", "nationality"),
        ("Whitlock, Dana", "other_name"),
        ("Whitlock, Dana (EDT)", "other_name"),
        ("Salt Roads by Dana Whitlock (Library Binding)", "affiliation"),
        ("Tom Day, Dana Whitlock, Karen Vinyard Crowder College", "affiliation"),
        ("Rules and Financial Management Chairman Dana Whitlock spoke.", "affiliation"),
        ("Dana Whitlock set out her program, known as the New Dawn.", "other_name"),
        ("Working with Dana Whitlock and others, she served as a clerk.", "occupation"),
        ("Discuss Dana Whitlock at BookNet", "affiliation"),
        ("Seven Against the Dealer Dana Whitlock 7.3", "occupation"),
        ("Dana Whitlock was the premier expert on flies.", "occupation"),
        ("Dana Whitlock\nAwards: Bancroft Prize Nominee", "award"),
        ("Dana Whitlock farmed.\nEVE5 WHITLOCK, b. 1947, Leeds.", "date_of_birth"),
        ("Eve Day, who married Dana Whitlock of Leeds, was born in Dover.", "birthplace"),
        (
            {
                "title": "Dana Whitlock",
                "snippet": "Welcome to our site ... Links. Prairie Botanist.",
            },
            "occupation",
        ),
        (
            {"title": "Dana Whitlock", "text": "Children: Dana Whitlock (1960-1999)"},
            "date_of_birth",
        ),
    ],
)
def test_a_doubtful_reading_is_no_fact(facts_of, page, key):
    assert key not in facts_of(page)


def test_a_doubtful_reading_is_still_evidence(result_of):
    (entry,) = result_of("Moderator: Dana Whitlock").entries
    assert [one.text for one in entry.stated("occupation")] == ["Moderator"]


def test_a_fact_far_down_a_long_page_is_read(facts_of):
    filler = " ".join(f"Whitlock saw boat {n} drift by in the evening fog." for n in range(60))
    text = f"Dana Whitlock sails.\n{filler}\nWhitlock graduated from Reed College."
    assert facts_of(text) == {"school": ["Reed College"]}


def test_a_date_of_death_given_as_the_birth_parts_nobody(result_of):
    slip = "Dana Whitlock was born on June 25, 1841. She died on June 25, 1841."
    (entry,) = result_of(slip).entries
    assert [what for what, _ in entry.identity if what in ("born", "died")] == ["died"]


def test_an_encyclopedias_list_ends_at_its_closing_note():
    items = ["Dana Whitlock (actor) (1921–2003), a comic actor", "Dana Whitlock (voice actor)"]
    footer = "This disambiguation page lists articles.\nMore information about Dana Whitlock here"
    text = "\n".join(["Dana Whitlock is the name of:", *items, footer])
    (entries,) = annotate(as_pages(checked([{"text": text}])), parse_name("Dana Whitlock"))
    assert [entry.text for entry in entries] == items


def test_a_page_with_an_outnumbered_birth_gives_only_the_clash(result_of):
    own = [f"Dana Whitlock (born 1935) is a novelist. {n}" for n in "abc"]
    profile = result_of(*own, "Dana Whitlock (1921–2003) was an actor.").people[0].profile
    assert {key: [(f.value, f.clash) for f in facts] for key, facts in profile.items()} == {
        "occupation": [("novelist", False)],
        "date_of_birth": [("1935", True), ("1921", True)],
    }
