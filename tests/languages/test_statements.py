"""Model-written sentences. Each must state exactly what is listed, and nothing more."""

import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import namesakes
from namesakes.annotate.entries import annotate
from namesakes.annotate.rules.multilingual.tagging import tagged
from namesakes.annotate.segments import Segment
from namesakes.extract.page import parse
from namesakes.language.glossary import LISTS
from namesakes.language.lexicon import statement_languages, statement_words
from namesakes.pages import TEXT, Capture
from namesakes.statements import LIKELY
from namesakes.values.name import name_from

SHORT = {"date_of_birth": "born", "date_of_death": "died", "birthplace": "from", "age": "age"}
SHORT |= {"occupation": "job", "affiliation": "at", "location": "in", "school": "school"}
SHORT |= {"nationality": "nation"}


def entry_of(name, text, title=""):
    capture = Capture(id="1", title=title, body=text, media_type=TEXT, date="2025-06-01")
    return annotate([parse(capture)], name_from(name))[0][0]


def stated(name, text, title=""):
    found = entry_of(name, text, title).stated(*SHORT)
    return {f"{SHORT[s.prop]} {s.text}" for s in found if s.confidence >= LIKELY}


def cases(table):
    """A name, a text and its statements on lines of their own, and a blank line between cases."""
    for block in table.strip().split("\n\n"):
        name, text, *facts = block.split("\n")
        expected = {fact for line in facts for fact in line.split("; ")}
        yield pytest.param(name, text.replace("¶", "\n"), expected, id=text[:40])


TOLD = """
Karl Obermann
Karl Obermann (* 3. Mai 1921 in Kassel; † 14. Juni 1990 in Bonn) war ein deutscher Maler.
born 3. Mai 1921; from Kassel; died 14. Juni 1990; nation deutscher; job Maler

Karl Obermann
Seit 2010 ist Karl Obermann Professor für Physik an der Universität Ulm. Er lebt in Freising.
job Professor; at Universität Ulm; in Freising

Karl Obermann
Karl Obermann arbeitet als Senior Software Engineer bei Zalando in Berlin.
job Senior Software Engineer; at Zalando; in Berlin

Karl Obermann
Der 47-jährige Herzchirurg Karl Obermann aus Fulda wurde gestern festgenommen.
age 47; job Herzchirurg; in Fulda

Karl Obermann
Karl Obermann¶Geburtsdatum¶3. Mai 1961¶Beruf¶Rechtsanwalt, Notar¶Ehefrau: Eva¶Geboren: 1965
born 3. Mai 1961; job Rechtsanwalt; job Notar

Karl Obermann
Unser Team¶Dr. Petra Weiß¶Zahnärztin¶Karl Obermann¶Steuerberater¶Hans Quast¶Notar
job Steuerberater

Marie Delorme
Marie Delorme, née le 1er avril 1956 à Lyon et morte le 3 janvier 2020, est une actrice.
born 1er avril 1956; from Lyon; died 3 janvier 2020; job actrice

Marie Delorme
Marie Delorme, 56 ans, dirigeante d’Armor Conserves, a été condamnée par le tribunal.
age 56; job dirigeante; at Armor Conserves

Lucía Barrena
Lucía Barrena (Lorca, Murcia; 3 de mayo de 1980) es una política y abogada española.
born 3 de mayo de 1980; from Lorca, Murcia; job política; job abogada; nation española

Lucía Barrena
Lucía Barrena, de 49 años, vecina de Getafe, trabaja como enfermera en el Hospital de la Vega.
age 49; in Getafe; job enfermera; at Hospital de la Vega

João Seixas
O empresário João Seixas, de 52 anos, dono da construtora Vale Verde, foi preso em Curitiba.
job empresário; age 52; job dono; at Vale Verde

Paolo Venturi
Paolo Venturi (Bologna, 5 giugno 1931 – Roma, 2 ottobre 2004) è stato un regista italiano.
born 5 giugno 1931; from Bologna; died 2 ottobre 2004; job regista; nation italiano

Иван Сомов
Иван Сомов (род. 5 мая 1961, Нижний Новгород) — физик, профессор Казанского университета.
born 5 мая 1961; from Нижний Новгород; job физик; job профессор; at Казанского университета

Ivan Somov
Суд арестовал Ивана Сомова, гендиректора «Уралмета», по делу о мошенничестве.
job гендиректора; at Уралмета

Иван Сомов
Иван Сомов работает разработчиком в Яндексе и живёт в Твери. В 2005 году окончил МГУ.
job разработчиком; at Яндексе; in Твери; school МГУ

Іван Сомик
Іван Сомик (нар. 3 травня 1974, Львів) — підприємець, засновник компанії «Агросвіт».
born 3 травня 1974; from Львів; job підприємець; job засновник; at Агросвіт

Jan Wolny
Jan Wolny (ur. 12 marca 1960 w Krakowie) – historyk, profesor Uniwersytetu Warszawskiego.
born 12 marca 1960; from Krakowie; job historyk; job profesor; at Uniwersytetu Warszawskiego

Petr Dvořák
Petr Dvořák (* 12. března 1960 Brno) je český lékař, který žije v Praze.
born 12. března 1960; from Brno; nation český; job lékař; in Praze

Иван Сомов
Изпълнителният директор на „Топлофикация“ Иван Сомов бе задържан след проверката.
job Изпълнителният директор; at Топлофикация

Jan de Wit
Jan de Wit (Utrecht, 4 juli 1968) is een schrijver. Hij werkt bij de Volkskrant.
born 4 juli 1968; from Utrecht; job schrijver; at Volkskrant

Erik Lund
Erik Lund, 47, är läkare på Karolinska Institutet och bor i Stockholm med sin familj.
age 47; job läkare; at Karolinska Institutet; in Stockholm

Szentgáli Gábor
Szentgáli Gábor (Győr, 1974. május 3. –) magyar zongoraművész.
born 1974. május 3.; from Győr; job zongoraművész

Mehmet Kaya
Gözaltına alınan 45 yaşındaki iş adamı Mehmet Kaya ile avukatı bir açıklama yaptı.
age 45; job iş adamı

李明
李明，男，1975年生，江岚大学化学学院教授。1996年毕业于北京大学。
born 1975年; at 江岚大学化学学院; job 教授; school 北京大学

李明
姓名：李明 出生日期：1975年5月 工作单位：澜海科技有限公司 职务：董事长
born 1975年5月; at 澜海科技有限公司; job 董事长

山田太郎
山田太郎（やまだ たろう、1975年3月5日 - ）は、日本の弁護士、政治家。大阪府出身。
born 1975年3月5日; job 弁護士; job 政治家; from 大阪府

山田太郎
警視庁は会社員の山田太郎容疑者（34）を逮捕した。
job 会社員; age 34

김민준
김민준(45) 삼성전자 부사장은 서울에서 기자들과 만났다.
age 45; at 삼성전자; job 부사장

أحمد منصور
ولد أحمد منصور عام ١٩٦٨ في الإسكندرية ويعمل أستاذا في جامعة الملك سعود.
born ١٩٦٨; from الإسكندرية; job أستاذا; at جامعة الملك سعود

Matti Virtanen
Matti Virtanen (s. 3. toukokuuta 1961 Tampere) on suomalainen lääkäri, joka on myös kirjailija.
born 3. toukokuuta 1961; from Tampere

Janez Novak
Janez Novak (Maribor, 11. julij 1976) je slovenski politik, ki je bil tudi na čelu vlade.
born 11. julij 1976; from Maribor
"""

SAID_OF_OTHERS = """
Karl Obermann
Der Anwalt von Karl Obermann, Peter Schmitz, ist Strafverteidiger in Köln.

Karl Obermann
Karl Obermanns Tochter Anna ist Ärztin in Bonn. Sie wurde 1990 geboren.

Karl Obermann
Karl Obermann traf den Arzt Hans Quast in der Klinik. Er ist Chirurg in Bonn.

Karl Obermann
Anwesend waren der Bürgermeister, Karl Obermann, der Pfarrer und die Presse.

Karl Obermann
Unser Team¶Zahnärztin¶Dr. Petra Weiß¶Steuerberater¶Karl Obermann¶Notar¶Hans Quast

Marie Delorme
Le fils de Marie Delorme, né en 1985, est avocat à Lille.

Marie Delorme
Marie Delorme n'est pas avocate, selon le juge qui la poursuit à Nantes.

Marie Delorme
Le juge convoque Marie Delorme pour une audience dans la semaine.

Marie Delorme
Marie Delorme a un avocat à Lyon. Marie Delorme a 20 ans d'expérience dans la banque.

Marie Delorme
Marie Delorme, alors âgée de 16 ans, est appelée dans la sélection pour les Jeux.

Marie Delorme
Marie Delorme¶Décès¶En décembre 2010, elle annonce qu'elle est atteinte d'un cancer.

Lucía Barrena
Lucía Barrena y el abogado de la familia llegaron al juzgado de Sevilla.

Lucía Barrena
Según Lucía Barrena, el alcalde miente sobre las obras de la ciudad.

Lucía Barrena
La víctima de Lucía Barrena, de 23 años, era enfermera en el hospital.

Paolo Venturi
Paolo Venturi (2001–2006) non ha voluto rispondere alle domande del giudice.

Иван Сомов
Адвокат Ивана Сомова заявил, что подаст жалобу в Москве.

Иван Сомов
Сын Ивана Сомова, 2001 года рождения, работает в Яндексе.

Иван Сомов
Директор уволил Ивана Сомова за прогулы.

Иван Сомов
Иван Сомов, Пётр Кузин, министр финансов, и другие прибыли на форум.

Jan Wolny
Obrońca Jana Wolnego, adwokat Piotr Kruk, złożył zażalenie do sądu w Łodzi.

Mehmet Kaya
Mehmet Kaya'nın avukatı bir açıklama yaptı ve bu karar için itiraz edildi.

李明
李明的律师表示，李明的父亲是上海的一名医生。

李明
2016年10月17日，38岁的李明第一次参加了比赛。

山田太郎
山田太郎は弁護士と東京で会った。山田太郎は医師ではない。

김민준
김민준의 변호사는 혐의를 부인했다. 김민준은 의사가 아니다.

أحمد منصور
أكد محامي أحمد منصور أن موكله بريء.
"""


@pytest.mark.parametrize(("name", "text", "expected"), [*cases(TOLD), *cases(SAID_OF_OTHERS)])
def test_what_is_stated_of_the_bearer(name, text, expected):
    assert stated(name, text) == expected


def test_a_profile_s_title_and_labels():
    title = "Karl Obermann – Geschäftsführer – Talwerk Maschinenbau GmbH | LinkedIn"
    text = "Karl Obermann · Ausbildung: Universität Stuttgart · Ort: Esslingen · 500+ Kontakte"
    assert stated("Karl Obermann", text, title) == {
        *("job Geschäftsführer", "at Talwerk Maschinenbau GmbH"),
        *("school Universität Stuttgart", "in Esslingen"),
    }


def test_each_line_of_a_mixed_page_is_read_in_its_own_language():
    english = "Ivan Somov is a lawyer and he has written about the law of the sea for the press."
    text = f"{english}\n{english}\nИван Сомов живёт в Омске."
    assert stated("Ivan Somov", text) == {"job lawyer", "in Омске"}


def test_a_job_that_has_been_left_is_past():
    text = "Karl Obermann war Geschäftsführer der Talwerk GmbH und arbeitet heute als Berater."
    jobs = entry_of("Karl Obermann", text).stated("occupation")
    assert {job.text: job.past for job in jobs} == {"Geschäftsführer": True, "Berater": False}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Karl Obermann", "Nach dem Unfall dankte Karl Obermann der Mannschaft für ihre Geduld."),
        ("Иван Сомов", "Отставка Кузина удивила всех, как сказал Иван Сомов. Дело закрыто."),
        ("李明", "李明说，公司正在合作，也会帮助中小型公司。"),
    ],
)
def test_ordinary_words_are_no_names(name, text):
    assert not entry_of(name, text).stated("person", "organisation", "place", "coauthor")


@pytest.mark.parametrize(
    ("name", "text", "small_words"),
    [
        ("Karl Obermann", "Warum Karl Obermann nicht mehr über Kajaks spricht", "warum nicht über"),
        ("Иван Сомов", "Почему Иван Сомов также против байдарок", "почему также против"),
        ("李明", "因为李明已经在那里了，所以我们没有去", "因为 已经 所以 没有"),
    ],
)
def test_labels_show_no_function_words(name, text, small_words):
    label = namesakes.disambiguate(name, [{"snippet": text}]).people[0].label.lower()
    assert not any(word in label for word in small_words.split())


@settings(max_examples=300)
@given(st.data(), st.sampled_from(statement_languages()))
def test_chunks_are_in_order_and_statements_lie_in_the_text(data, language):
    listed = [word for name in LISTS.values() for word in statement_words(language, name)[:6]]
    pieces = [
        *listed,
        *'(),.:-"|*†\n',
        "Ann Lee",
        "1974",
        "47",
        "Berlin",
        "Acme",
        "北京",
        "𫄺",
        "²",
    ]
    parts = data.draw(st.lists(st.sampled_from(pieces), min_size=1, max_size=20))
    text = data.draw(st.sampled_from([" ", ""])).join(parts)
    chunks = tagged(Segment(text, language=language))
    bounds = [bound for term in chunks.terms for bound in term[:2]]
    assert bounds == sorted(bounds) and len(chunks.kinds) == len(chunks.terms)
    page = parse(Capture(id="1", snippet=f"Ann Lee {text}"))
    object.__setattr__(page, "language", language)
    for entry in annotate([page], name_from("Ann Lee"))[0]:
        for statement in (one for one in entry.stated(*SHORT) if one.span):
            assert entry.text_of(statement.span).replace("\n", " ") == statement.text


@pytest.mark.parametrize("piece", ["Иван Сомов, ", "в Москве Банк ", "(1974 ", "«врач-", "大学的"])
def test_a_long_page_takes_no_longer_than_its_first_lines(piece):
    def seconds(repeats):
        start = time.process_time()
        entry_of("Иван Сомов", f"Иван Сомов — это врач, который {piece * repeats}")
        return time.process_time() - start

    seconds(5)
    assert seconds(2000) < 10 * seconds(200) + 0.5
