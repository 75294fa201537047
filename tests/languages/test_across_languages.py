"""One thing in two languages or scripts. "@pl" gives the language of the page."""

import pytest

import namesakes
from namesakes.lookup.query import criteria_in
from namesakes.statements import parse_value
from namesakes.values.date import Date
from namesakes.values.name import name_from

SAME = {
    "affiliation": """Яндекс = Yandex; Яндексе = Yandex; Яндекса = Яндексе; Тинькофф = Tinkoff
        Альфа-Банка = Alfa-Bank; Гугл = Google; Майкрософт = Microsoft; Budmaru@pl = Budmar
        Лаборатории Касперского = Kaspersky Lab; ООО «Уралмет» = Uralmet LLC
        Московского государственного университета = Moscow State University
        Technischen Universität München = Technical University of Munich
        Universität zu Köln = University of Cologne; Universidad de Jaén = University of Jaen
        ACEITES VALDEOLMO SL = Aceites Valdeolmo; Budmar sp. z o.o. = Budmar
        Uniwersytetu Warszawskiego@pl = University of Warsaw
        江岚大学化学学院 = Jianglan University; 深圳市澜海科技有限公司 = 瀾海科技
        北京大学 = Peking University; 上海交通大学 = Shanghai Jiao Tong University
        東京大学 = University of Tokyo; パナソニック = Panasonic; 한빛바이오 = Hanbit Bio
        جامعة الملك سعود = King Saud University; أرامكو = Aramco""",
    "location": """Москве = Moscow; Нижнем Новгороде = Nizhny Novgorod; Орле = Oryol
        Ростове-на-Дону = Rostov-on-Don; Warszawie@pl = Warsaw; Praze@cs = Prague
        Pécsen@hu = Pecs; Helsingissä@fi = Helsinki; Kieler@de = Kiel; Genève = Geneva
        Esslingen am Neckar = Esslingen; Bayern = Munich; Köln = Cologne
        北京 = Beijing; 大阪府 = Osaka
        河北省石家庄市 = Shijiazhuang; 부산광역시 = Busan; القاهرة = Cairo; Αθήνα = Athens""",
    "nationality": "Deutschland = DE; alemán = German; российская = RU; США = USA; 美国 = US",
    "occupation": """Rechtsanwältin = attorney; Geschäftsführer = CEO; chanteuse = singer
        directora financiera = CFO; Orthopäde = doctor; médico = Arzt; okulistą@pl = ophthalmologist
        генеральный директор = general director; врач-кардиолог = cardiologist
        董事长 = chairman; 导演 = film director; 弁護士 = lawyer; 배우 = actress
        طبيبة = physician""",
}
DIFFERENT = {
    "affiliation": """Яндекс = Индекс; Авито = Aviva; Мамба = Mambo; Газпром = Газпромбанк
        Банк Москвы = Moscow State University; Вектор = Victor; Polimex@pl = Polimer
        Universität Stuttgart = Klinikum Stuttgart; Hochschule Bremen = Universität Bremen
        江岚大学 = 江南大学; 南京大学 = 南京师范大学; 澜海科技 = 蓝海银行; 한빛바이오 = Hanmi Bio
        جامعة الملك سعود = King Fahd University""",
    "location": "Томске = Omsk; Москве = Казань; 南京 = Beijing; Praze@cs = Praia; Soul = Seoul",
    "occupation": "abogado = dentist; 律师 = 医生; 弁護士 = nurse; Zahnarzt = Tierarzt",
}


def pairs(table):
    for prop, text in table.items():
        for pair in text.replace("\n", ";").split(";"):
            yield pytest.param(prop, *pair.strip().split(" = "), id=pair.strip())


def values(prop, *texts):
    return [parse_value(prop, *text.split("@")) for text in texts]


@pytest.mark.parametrize(("prop", "first", "second"), list(pairs(SAME)))
def test_one_thing_agrees_and_is_found_by_blocking(prop, first, second):
    one, other = values(prop, first, second)
    assert one.compare(other).agrees and one.compare(other) == other.compare(one)
    assert set(one.blocking_keys) & set(other.blocking_keys) - {""}


@pytest.mark.parametrize(("prop", "first", "second"), list(pairs(DIFFERENT)))
def test_two_things_do_not_agree(prop, first, second):
    one, other = values(prop, first, second)
    assert not one.compare(other).agrees


@pytest.mark.parametrize(
    "text",
    [
        *("3. Mai 1974", "03.05.1974", "3. 5. 1974", "3° maggio 1974"),
        *("3 de mayo del 1974", "1974. május 3.", "1974.05.03", "生于1974年5月3日"),
        *("1974년 5월 3일", "٣ مايو ١٩٧٤", "3 במאי 1974", "3 мая 1974 года"),
    ],
)
def test_dates(text):
    assert Date.parse(text).isoformat() == "1974-05-03"


@pytest.mark.parametrize(
    ("known", "expected"),
    [
        ("Herzchirurg in Kiel", "occupation Herzchirurg; location Kiel"),
        ("nicht der Arzt, Maler", "not occupation Arzt; occupation Maler"),
        ("хирург, не из Омска", "occupation хирург; not origin Омска"),
    ],
)
def test_known_text(known, expected):
    found = criteria_in(known, name_from("Ann Lee"))
    assert "; ".join(f"{'not ' * c.denied}{c.field} {c.text}" for c in found) == expected


def test_an_english_record_finds_a_russian_page():
    snippets = [
        "Иван Сомов родился 5 мая 1981 года в Омске. Он работает юристом в Яндексе.",
        "Иван Сомов (род. 3 марта 1950, Тверь) — врач-кардиолог.",
    ]
    pages = [{"id": number, "snippet": text} for number, text in enumerate(snippets)]
    record = namesakes.Record(born="1981-05-05", occupation="lawyer", affiliation="Yandex")
    finding = namesakes.find("Ivan Somov", pages, known=record)
    assert {one.page: one.verdict for one in finding.verdicts} == {"0": "match", "1": "other"}
