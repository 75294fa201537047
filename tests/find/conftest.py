import pytest

import namesakes

# Fictional people. The id's letters say who the page is about.
SNIPPETS = {
    "ohio1": "Michael Clark is a pro boxer from Columbus, Ohio, who fights at lightweight.",
    "ohio2": "Columbus lightweight Michael Clark won a title bout by knockout in Houston, Texas.",
    "ohio3": "Boxing: Michael Clark of Columbus, OH defends his lightweight title on Saturday.",
    "ohio4": "Boxer Michael Clark, the lightweight champion, opened a gym in Columbus.",
    "shef1": "Michael Clark is a lecturer at the University of Sheffield, in text retrieval.",
    "shef2": "Michael Clark (Sheffield University) spoke on text retrieval and search engines.",
    "shef3": "Image retrieval across languages, by Michael Clark, Univ. of Sheffield.",
    "malta1": "Michael Clark, lecturer in anthropology at the University of Malta, on trade.",
    "malta2": "Anthropology of trade in West Africa: Michael Clark, University of Malta.",
    "ibm1": "Michael Clark is a software engineer at IBM, where he builds compilers.",
    "ibm2": "Patent on compilers, assigned to International Business Machines by Michael Clark.",
    "ibm3": "Michael Clark of IBM ran the charity marathon in three hours.",
    "dent1": "Michael R. Clark, DDS, is a dentist in Austin, Texas. He fits implants.",
    "dent2": "Dentist Michael R. Clark offers implants and crowns at Lakeway Dental in Austin, TX.",
    "dance1": "Michael Clark (born 1962) is a Scottish dancer and choreographer trained in ballet.",
    "dance2": "Choreographer Michael Clark brings ballet to the Barbican with pianist Tom Brand.",
    "dance3": "Review: the ballet rebel Michael Clark dances again at the Barbican.",
    "chef1": "Chef Michael Clark serves oysters at the Harbour Grill. P.O. Box 12, Galway.",
    "ship1": "The SS Michael Clark was a cargo steamer that sank off Galway in 1931.",
    "none1": "Clarks shoes are on sale this week.",
}


@pytest.fixture(scope="session")
def hits():
    return [
        {"id": page, "url": f"https://site{number}.example/a", "snippet": snippet}
        for number, (page, snippet) in enumerate(SNIPPETS.items())
    ]


@pytest.fixture(scope="session", params=["evidence", "markov", "keyphrase"])
def grouped(request, hits):
    return namesakes.disambiguate("Michael Clark", hits, method=request.param)
