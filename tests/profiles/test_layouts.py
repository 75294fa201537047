import json

import pytest

INFOBOX = """<title>Dana Whitlock - Encyclopedia</title><h1>Dana Whitlock</h1><table>
<tr><th>Born<td>Dana Marie Whitlock<br>March 4, 1971 (age 55)<br><a href=/d>Dayton, Ohio</a>
<tr><th><a href=/a>Alma&nbsp;mater</a><td>Oberlin College (BA)<br>Yale University (PhD)
<tr><th>Occupations<td><ul><li>Historian<li>luthier</ul>
<tr><th>Spouse(s)<td>Peter Lindqvist (m. 1999)<tr><th>Awards<td>Bancroft Prize (2012)
<tr><th>Institutions<td>Duke University<tr><th>Doctoral advisor<td>Edmund Sayers
<tr><th>Website<td>danawhitlock.example</table>"""
PERSON = {
    "@type": "Person",
    "name": "Dana Whitlock",
    "jobTitle": "Architect",
    "worksFor": {"@id": "#studio"},
    "birthDate": "1980-02-03T00:00:00Z",
    "faxNumber": "+44 20 7946 0000",
    "url": "javascript:alert(1)",
    "spouse": {"@type": "Person", "name": "Sam Reyes", "jobTitle": "Chef"},
}


def json_ld(*objects):
    data = json.dumps({"@graph": objects})
    return {"html": f'<script type="application/ld+json">{data}</script><p>Dana Whitlock'}


def test_an_infobox(facts_of):
    assert facts_of({"html": INFOBOX}) == {
        "other_name": ["Dana Marie Whitlock"],
        "occupation": ["Historian", "luthier"],
        "affiliation": ["Duke University"],
        "date_of_birth": ["March 4, 1971"],
        "birthplace": ["Dayton, Ohio"],
        "school": ["Oberlin College", "Yale University"],
        "degree": ["BA", "PhD"],
        "mentor": ["Edmund Sayers"],
        "award": ["Bancroft Prize"],
        "website": ["danawhitlock.example"],
        "relatives": ["Peter Lindqvist"],
    }


def test_an_infobox_on_someone_elses_page_is_theirs(facts_of):
    page = "<h1>Peter Lindqvist</h1><table><tr><th>Spouse<td>Dana Whitlock<tr><th>Occupation"
    assert facts_of({"html": f"{page}<td>Chef<tr><th>Nationality<td>Swedish</table>"}) == {}


def test_a_profile_sites_title_and_snippet(facts_of):
    hit = {
        "title": "Dana Whitlock - Senior Data Scientist - Spotify | LinkedIn",
        "snippet": "Experience: Spotify · Education: Reed College · Location: Brooklyn · 500+",
    }
    assert facts_of(hit) == {
        "occupation": ["Senior Data Scientist"],
        "affiliation": ["Spotify"],
        "location": ["Brooklyn"],
        "school": ["Reed College"],
    }


@pytest.mark.parametrize("site", ["Google Scholar", "Penguin Group", "The Daily Times"])
def test_the_name_of_a_site_is_no_fact(facts_of, site):
    assert facts_of({"title": f"Dana Whitlock - {site}"}) == {}


@pytest.mark.parametrize("tag", ["h3", "p"])
def test_a_staff_list_gives_each_their_own_lines(facts_of, tag):
    staff = [
        ("Priya Nair", "Managing Partner", "0101"),
        ("Dana Whitlock", "Senior Associate", "0102"),
        ("Tom Baxter", "Paralegal", "0103"),
    ]
    cards = (f"<{tag}>{n}</{tag}><p>{role}<p>Tel: 020 7946 {line}</p>" for n, role, line in staff)
    facts = facts_of({"html": "".join(cards)})
    assert facts == {"occupation": ["Senior Associate"], "phone": ["020 7946 0102"]}


def test_a_role_between_two_names_is_left_alone(facts_of):
    rows = "<tr><td>Treasurer<td>Dana Whitlock<tr><td>Secretary<td>Tom Baxter"
    assert facts_of({"html": f"<table>{rows}</table>"}) == {}


def test_a_staff_page_ends_where_its_students_and_footer_start(facts_of):
    page = """<title>Dana Whitlock | Physics</title><h1>Dana Whitlock</h1>
    <dl><dt>Email<dd><a href="mailto:dwhitlock@uo.example">write</a></dl>
    <h2>Education</h2><ul><li>Ph.D., Physics, Stanford University, 2008</ul>
    <h3>Tom Baxter</h3><p>Education: Rice University<p>tbaxter@uo.example
    <footer>Phone: 541-555-0000</footer>"""
    assert facts_of({"html": page}) == {
        "school": ["Stanford University"],
        "degree": ["Ph.D."],
        "major": ["Physics"],
        "email": ["dwhitlock@uo.example"],
    }


def test_json_ld(facts_of):
    assert facts_of(json_ld(PERSON, {"@id": "#studio", "name": "Foster Studio"})) == {
        "occupation": ["Architect"],
        "affiliation": ["Foster Studio"],
        "date_of_birth": ["1980-02-03"],
        "relatives": ["Sam Reyes"],
        "fax": ["+44 20 7946 0000"],
    }


def test_json_ld_about_others_or_about_two_namesakes_gives_nothing(facts_of):
    assert facts_of(json_ld(PERSON | {"name": "Greg Whitlock"})) == {}
    assert facts_of(json_ld(PERSON, PERSON | {"jobTitle": "Vet"})) == {}


def test_microdata(facts_of):
    page = """<div itemscope itemtype="https://schema.org/Article">
    <div itemprop=author itemscope itemtype="https://schema.org/Person">
    <b itemprop=name>Dana Whitlock</b><meta itemprop=jobTitle content="Glass Blower">
    <div itemprop=address itemscope><meta itemprop=addressLocality content=Ghent>"""
    assert facts_of({"html": page}) == {"occupation": ["Glass Blower"], "location": ["Ghent"]}


def test_a_page_of_frames_is_read_by_its_fallback(facts_of):
    page = "<frameset><noframes><body><p><b>Dana Whitlock</b> is a potter.</noframes></frameset>"
    assert facts_of({"html": page}) == {"occupation": ["potter"]}


def test_an_endless_date_is_no_fact(facts_of):
    person = f'"@type": "Person", "name": "Dana Whitlock", "birthDate": "{"9" * 5000}"'
    html = f'<script type="application/ld+json">{{{person}}}</script><p>Dana Whitlock'
    assert facts_of({"html": html}) == {}
