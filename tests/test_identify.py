import pytest

from namesakes.language.identify import common_words, language_of


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Ann Lee is a lawyer in Leeds.", "en"),
        ("Ann Lee sang at the Teatro de la Zarzuela in the spring.", "en"),
        ("Ann Lee (李安) is a director who lives in Taipei.", "en"),
        ("Ann Lee ist Anwältin in Köln und berät Firmen.", "de"),
        ("Ann Lee es una abogada que vive en Madrid.", "es"),
        ("Ann Lee est avocate à Lyon depuis dix ans.", "fr"),
        ("Ann Lee jest prawniczką i od lat pracuje w Gdańsku.", "pl"),
        ("Az ügyészség költségvetési csalással vádolja Ann Leet, az ügyvezetőt.", "hu"),
        ("Анна Ли говорит, что это её работа в Казани.", "ru"),
        ("Анна Ли, Senior Java Developer, работает в Казани.", "ru"),
        ("Анна Лі працює в Києві.", "uk"),
        ("Анна Ли каза, че ще се върне от София.", "bg"),
        ("李安是一位住在台北的導演。", "zh"),
        ("山田太郎は東京に住む弁護士です。", "ja"),
        ("김민수(金敏洙)는 서울에 사는 변호사이다.", "ko"),
        ("تعمل آن لي محامية في القاهرة.", "ar"),
        ("آن لی وکیلی است که در تهران زندگی می‌کند.", "fa"),
        ("Η Άννα Λι είναι δικηγόρος.", "el"),
        ("", ""),
        ("Ann Lee - Analyst - Acme", ""),
        ("Ann Lee https://example.com/de/la/que/una ann@uni.de", ""),
    ],
)
def test_the_language_of_a_line(text, language):
    assert language_of(text) == language


@pytest.mark.parametrize(
    ("language", "common", "telling"),
    [("de", "nicht", "anwaltin"), ("es", "pero", "abogada"), ("ru", "kogda", "kazani")],
)
def test_a_languages_common_words_are_folded(language, common, telling):
    assert common in common_words(language) and telling not in common_words(language)


@pytest.mark.parametrize("language", ["en", "", "th"])
def test_english_and_unlisted_languages_have_none(language):
    assert common_words(language) == frozenset()
