"""Words, stems and vectors in any language."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import namesakes
from namesakes.language.embedding import embed, pieces_of
from namesakes.language.stems import stem_and_rarity, tokens
from namesakes.values.local_places import local_name

SURGEON = {"surgeon": 1, "hospital": 1, "patients": 1}
FOOTBALL = {"goalkeeper": 1, "football": 1, "league": 1}
SURGERY = {
    "de": "chirurg krankenhaus patienten",
    "ru": "хирург больница пациенты",
    "zh": "外科 医院 病人",
    "ja": "外科 病院 患者",
    "ar": "جراح مستشفى المرضى",
    "th": "ศัลยแพทย์ โรงพยาบาล ผู้ป่วย",
}


def cosine(one, other):
    return one @ other / np.linalg.norm(one) / np.linalg.norm(other)


@pytest.mark.parametrize("language", SURGERY)
def test_a_subject_is_nearest_to_itself_in_english(language):
    vector = embed(dict.fromkeys(SURGERY[language].split(), 1), language)
    assert cosine(vector, embed(SURGEON, "en")) > cosine(vector, embed(FOOTBALL, "en")) + 0.3


def test_two_subjects_are_not_alike_for_their_language():
    one, other = (
        embed(dict.fromkeys(text.split(), 1), "ru")
        for text in (SURGERY["ru"], "вратарь футбол чемпионат")
    )
    assert abs(cosine(one, other)) < 0.25


def test_unknown_words_add_nothing():
    assert not embed({"zzqxv": 1}, "en").any()
    assert np.array_equal(embed(SURGEON | {"zzqxv": 9}, "en"), embed(SURGEON, "en"))


@given(st.text("医院外科大学的。aб", max_size=30))
def test_pieces_make_up_their_text(text):
    assert "".join(pieces_of(text)) == text


def test_chinese_is_cut_into_words_in_either_script():
    assert tokens("他是醫院的醫生", "zh") == tokens("他是医院的医生", "zh")
    assert {"医院", "医生"} <= set(tokens("他是医院的医生", "zh"))


@pytest.mark.parametrize(
    ("language", "forms", "common"),
    [("ru", "больница больницы больнице", "и"), ("pl", "szpital szpitala szpitalu", "się")],
)
def test_endings_share_a_stem_and_common_words_weigh_nothing(language, forms, common):
    ((_, rarity),) = {stem_and_rarity(word, language) for word in forms.split()}
    assert rarity > 0.15 and stem_and_rarity(common, language)[1] == 0


def test_a_nickname_in_english_is_no_towns_name():
    assert local_name("Google", "de") is None and local_name("Mailand", "de").country == "IT"


def test_the_work_that_a_chinese_text_names_parts_two_actors():
    snippets = (
        "电视剧《雾港来信》正在热播，这部剧由赵斌、彭海岩、王若松等人主演，讲述了一名律师的故事。",
        "赵斌和彭海岩在电视剧《雾港来信》中再次合作，赵斌饰演一名神秘的律师。",
        "由金小晨、赵斌、张凯宁等人主演的校园剧《跳高少年》今日开播，讲述了田径队的故事。",
        "《跳高少年》里，赵斌饰演热爱跳高的少年，和金小晨饰演的田径教练一起训练。",
    )
    result = namesakes.disambiguate(
        "赵斌", [{"id": n, "snippet": s} for n, s in enumerate(snippets)]
    )
    assert sorted(person.positions for person in result.people) == [[0, 1], [2, 3]]
