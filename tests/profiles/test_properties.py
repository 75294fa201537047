import json

from hypothesis import given, settings
from hypothesis import strategies as st

from namesakes.facts import KEYS, PRIVATE_KEYS

PIECES = """Dana Whitlock|Whitlock|She|he|is a|was born|in|on|at|of|and|,|.|(|)|:|\n| - | · |poet
|Professor|Yale University|Leeds|Tom Baxter|his wife|1971|4 March|PhD|Born|Education|the|'s|İß|é
|died|won|Prize|+44 20 7946 0958|jo@post.example|…|"|I am a""".replace("\n|", "|").split("|")
texts = st.lists(st.sampled_from([*PIECES, "\n"]), max_size=30).map(" ".join)
values = st.recursive(
    st.none() | st.integers() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["name", "@id", "@type", "address"]), inner, max_size=2)
    ),
    max_leaves=5,
)


def sources_of(result):
    facts = (fact for person in result.people for own in person.profile.values() for fact in own)
    return [source for fact in facts for source in fact.sources]


@settings(max_examples=300)
@given(texts, texts)
def test_every_fact_is_quoted_from_its_page(result_of, title, text):
    result = result_of({"title": f"Dana Whitlock {title}", "text": f"Dana Whitlock {text}"})
    (page,) = result.pages
    written = " ".join(f"{page.title} {page.text}".split())
    for source in sources_of(result):
        assert source.text.strip() and source.text in source.quote
        assert source.quote.strip("…") in written
    assert all(person.label and set(person.profile) <= set(KEYS) for person in result.people)


@settings(max_examples=150)
@given(texts, texts)
def test_contacts_never_show_by_default(result_of, title, text):
    result = result_of({"title": title, "text": f"Dana Whitlock {text}"}, contacts=False)
    shown = json.dumps(result.to_dict())
    assert "7946" not in shown and "jo@" not in shown
    assert all(PRIVATE_KEYS.isdisjoint(person.profile) for person in result.people)


@settings(max_examples=60)
@given(st.dictionaries(st.sampled_from(["birthDate", "worksFor", "address", "email"]), values))
def test_any_json_ld_gives_printable_facts(result_of, properties):
    data = json.dumps({"@type": "Person", "name": "Dana Whitlock", **properties})
    result = result_of({"html": f'<script type="application/ld+json">{data}</script>'})
    assert all(source.quote.isprintable() for source in sources_of(result))
