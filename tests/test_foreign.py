import pytest

from namesakes.language.foreign import foreign_common_words


@pytest.mark.parametrize(
    ("text", "common", "telling"),
    [
        ("Ann Lee ist Anwältin in Köln und berät Firmen.", "nicht", "anwaltin"),
        ("Ann Lee es una abogada de Madrid.", "pero", "abogada"),
        ("Анна Ли говорит, что это её работа в Казани.", "kogda", "kazani"),
    ],
)
def test_another_languages_common_words_are_known(text, common, telling):
    found = foreign_common_words(text)
    assert common in found and telling not in found


def test_a_script_without_spaces_is_foreign():
    assert foreign_common_words("李安是一位住在台北的導演。") is not None


@pytest.mark.parametrize(
    "text",
    ["", "Ann Lee - Analyst - Acme", "Ann Lee sang at the Teatro de la Zarzuela in the spring."],
)
def test_english_is_not(text):
    assert foreign_common_words(text) is None
