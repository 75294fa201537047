"""The methods that were published for English must not take a language for a person."""

import pytest

import namesakes

# Model-written. In each language, two pages are about a vet, and the others about strangers.
PAGES = {
    "pl": [
        "jest lekarzem weterynarii w lecznicy Pod Żubrem w Białowieży, gdzie leczy żubry i rysie.",
        "leczy żubry oraz rysie w lecznicy Pod Żubrem w Białowieży jako lekarz weterynarii.",
        "gra na klarnecie w filharmonii.",
        "buduje mosty kolejowe.",
        "wypieka pierniki i rogale.",
    ],
    "ru": [
        "работает ветеринаром в клинике Белый Зубр в Приокске, где лечит зубров и рысей.",
        "лечит зубров и рысей в клинике Белый Зубр в Приокске, он там служит ветеринаром.",
        "играет на кларнете в филармонии.",
        "проектирует мосты.",
        "печёт пряники и калачи.",
    ],
    "de": [
        "ist Tierarzt in der Praxis Wisenthof in Damerow, wo er Wisente und Luchse behandelt.",
        "behandelt als Tierarzt Wisente und Luchse in der Praxis Wisenthof in Damerow.",
        "spielt Klarinette in der Philharmonie.",
        "entwirft Eisenbahnbrücken.",
        "backt Lebkuchen und Brezeln.",
    ],
}
SMALL_TALK = {
    "pl": "Powiedział, że w tym roku nie będzie to już tak bardzo ważne, ale jeszcze może być",
    "ru": "Он сказал, что в этом году это будет уже не так важно, но всё ещё может быть очень",
    "de": "Er sagte, dass es in diesem Jahr nicht viel Zeit und Geld für die Arbeit geben wird",
}


@pytest.mark.parametrize("method", ["markov", "keyphrase"])
@pytest.mark.parametrize("language", PAGES)
def test_strangers_are_not_joined_by_the_common_words_of_their_language(method, language):
    texts = [f"Roman Kaufman {text} {SMALL_TALK[language]}." for text in PAGES[language]]
    texts += [f"Roman Kaufman is a {job}." for job in ("florist", "welder", "jockey", "potter")]
    pages = [{"id": str(number), "text": text} for number, text in enumerate(texts)]
    result = namesakes.disambiguate("Roman Kaufman", pages, method=method)
    groups = [sorted(page.id for page in person.pages) for person in result.people]
    assert [group for group in groups if group[1:]] == [["0", "1"]] and not result.set_aside
