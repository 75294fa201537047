import itertools
import pickle

import pytest

import namesakes
from namesakes.methods.markov.export import write_graph
from namesakes.output import FORMATS

BIOGRAPHY = (
    "Dana Whitlock, a potter who can be reached at 541-555-0123 or kilnfire@post.example, lives in "
    "Portland with her husband, Tobias Brändvold. Dana Whitlock and Tobias Brändvold fire jugs."
)
PAGES = [
    {"id": "1", "url": "https://a.example/", "title": "Call 541-555-0123", "text": BIOGRAPHY},
    {
        "id": "2",
        "url": "https://b.example/?to=kilnfire%40post.example",
        "text": BIOGRAPHY[:-1],
    },
    {
        "id": "3",
        "url": "https://c.example/5415550123",
        "title": "Tobias Brändvold and Dana Whitlock",
        "snippet": "Jugs by Tobias Brändvold and potter Dana Whitlock, Portland. 541 555 0123",
    },
    {"id": "4", "url": "mailto:kilnfire@post.example", "title": "tel:+15415550123"},
]
SECRETS = ("0123", "kilnfire", "tobias", "ndvold")


@pytest.fixture(scope="module")
def redact(result_of):
    text = "Dana Whitlock thanked her daughter, Virginia, and her brother, Robert Whitlock."
    return result_of(text, contacts=False).redact


def everything_shown(result):
    pairs = itertools.combinations("1234", 2)
    shown = [write(result) for write in FORMATS.values()]
    shown += [repr(result), result._repr_html_(), repr(result.redact), repr(result.people)]
    shown += [f"{(why := result.explain(*pair))}{why!r}" for pair in pairs]
    return "".join(shown).lower()


@pytest.mark.parametrize("method", ["evidence", "markov", "keyphrase"])
def test_no_output_holds_contacts_or_relatives_unless_asked(method):
    result = namesakes.disambiguate("Dana Whitlock", PAGES, method=method)
    shown = everything_shown(result)
    assert "potter" in shown
    assert [secret for secret in SECRETS if secret in shown] == []
    asked = namesakes.disambiguate("Dana Whitlock", PAGES, method=method, contacts=True)
    assert all(secret in everything_shown(asked) for secret in SECRETS)
    assert {key for p in asked.people for key in p.profile} >= {"phone", "email", "relatives"}


@pytest.mark.parametrize("contacts", [False, True])
def test_the_graph_follows_the_run(tmp_path, contacts):
    method, file = namesakes.Markov(), tmp_path / "g.graphml"
    result = namesakes.disambiguate("Dana Whitlock", PAGES, method=method, contacts=contacts)
    write_graph(result, method, file)
    assert {secret in file.read_text("utf-8").lower() for secret in SECRETS} == {contacts}


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("+44 (0)20 7946 0958, fax 020 7946 0001", "[phone], fax [fax]"),
        ("(813) 555-0142 or 330.555.0177", "[phone] or [phone]"),
        ("Tél. 01 23 45 67 89", "Tél. [phone]"),
        ("Oregon (+1) 541 555 0123", "Oregon [phone]"),
        ("Phone: 6123 4567", "Phone: [phone]"),
        ("541-555-0123 541-555-0124", "[phone] [phone]"),
        ("Suite 12 541-555-0123", "Suite 12 [phone]"),
        ("Since 1998. 541-555-0123", "Since 1998. [phone]"),
        ("1-800-FLOWERS or 1-800-555-0199 ext. 12", "1-800-FLOWERS or [phone] ext. 12"),
        ("a.b+c@post.example", "[e-mail]"),
        ("jo [at] post [dot] example, jo at post dot example", "[e-mail], [e-mail]"),
        ("Email: jo at post.example", "Email: [e-mail]"),
        ("https://x.example/?mail=jo%40post.example", "https://x.example/?mail=[e-mail]"),
        ("https://x.example/dana-541-555-0123/", "https://x.example/dana-[phone]/"),
        ("x.example/find/%28541%29%20555-0123", "x.example/find/[phone]"),
        ("https://x.example/?q=541+555+0123&p=2", "https://x.example/?q=[phone]&p=2"),
        ("https://x.example/?to=%2B442079460958", "https://x.example/?to=[phone]"),
        ("https://x.example/phone-lookup/5415550123", "https://x.example/phone-lookup/[phone]"),
        ("https://wa.me/15415550123", "https://wa.me/[phone]"),
        ("HTTP://X.EXAMPLE/541-555-0123", "HTTP://X.EXAMPLE/[phone]"),
        ("Partner: Tom Day", "Partner: [relative]"),
        ("Partner: Jose\u0301 Garci\u0301a", "Partner: [relative]"),
        ("Spouse: राम कुमार", "Spouse: [relative]"),
        ("Born: 1970. Partner: Tom Day. Pets: 2", "Born: 1970. Partner: [relative]. Pets: 2"),
        ("Potter\nPartner:\nTom Day", "Potter\nPartner:\n[relative]"),
        ("Spouse: Tom Church", "Spouse: [relative]"),
        ("spouse: tom day\nSpouse\tAl Orr", "spouse: [relative]\nSpouse\t[relative]"),
        ("**Spouse:** Иван Петров; Spouse：王小明", "**Spouse:** [relative]; Spouse：[relative]"),
        ("Spouse: 1) Tom Day 2) Al Orr", "Spouse: 1) [relative] 2) [relative]"),
        ("Spouse/Partner: Tom van Dyk since 2001", "Spouse/Partner: [relative] since 2001"),
        ("Mother's maiden name: Eve Day", "Mother's maiden name: [relative]"),
        ("Next of kin: Al Orr | Cónyuge: Eva Paz", "Next of kin: [relative] | Cónyuge: [relative]"),
        ("his wife, actress Eve Day, sang", "his wife, actress [relative], sang"),
        ("Eve Day, his wife, sang", "[relative], his wife, sang"),
        ("my lovely wife called Amanda", "my lovely wife called [relative]"),
        ("This is Amanda my wife.", "This is [relative] my wife."),
        ("his wife, the Irish novelist Eve Day,", "his wife, the Irish novelist [relative],"),
        ("her father, a vet named Tom, came", "her father, a vet named [relative], came"),
        ("Whitlock's partner, Eve Day, said", "Whitlock's partner, [relative], said"),
        ("Whitlock's Husband Tom Day", "Whitlock's Husband [relative]"),
        ("“her husband Tom Church”", "“her husband [relative]”"),
        ("She and Tom Day married in 2004", "She and [relative] married in 2004"),
        ("Tom Day, whom she married", "[relative], whom she married"),
        ("Grandma of Zoe and Liam", "Grandma of [relative] and [relative]"),
        ("Related To Gary Day • Al Orr", "Related To [relative] • [relative]"),
        ("Spouses\nAl Orr (m. 1995)\nTom Day", "Spouses\n[relative] (m. 1995)\n[relative]"),
        ("Ihre Tochter Lena; su hijo Pablo", "Ihre Tochter [relative]; su hijo [relative]"),
        ("Sie ist mit Tom Roth verheiratet.", "Sie ist mit [relative] verheiratet."),
        ("Teléfono: 912 345 678, 电话13812345678", "Teléfono: [phone], 电话[phone]"),
        ("☎ 6123 4567, Phone (work): 2345 6789", "☎ [phone], Phone (work): [phone]"),
        ("p. 541-555-0123, 541·555·0124", "p. [phone], [phone]"),
        ("jo.day at post.example", "[e-mail]"),
        ("Mom to Ellie and Max", "Mom to [relative] and [relative]"),
        ("Relatives: Gary Day, Susan M Pratt", "Relatives: [relative], [relative]"),
        ("He married Eve Day in Leeds.", "He married [relative] in Leeds."),
        (
            "ROBERT WHITLOCK; Robert's car",
            "[relative]; [relative]'s car",
        ),
        ("robert whitlock", "[relative]"),
    ],
)
def test_what_is_hidden(redact, text, shown):
    assert redact(text) == shown == redact(shown)


@pytest.mark.parametrize(
    "text",
    [
        "1821-1889, 2024-05-17, 17.05.2024, pp. 995-1002, ISBN 0520207890, 12,500,000 fans",
        "https://news.example/2024/05/17/5550123456-story",
        "https://x.example/hotel/5415550123/978-201-555-0123-1/call-20240517/a%20200-300-40000",
        "Managing Partner: Tom Day; Partner: Acme Ltd; Partner | Tax; Partner: info desk is open",
        "Spouse: none; Spouse: Never Married",
        "JASIST 57(5): 697-708 (2006); 12: 995-1002; p. 1234-1256; 0-436-20527-0; ASIN: 0520207890",
        "in office 2001-2005 2009-2013; 09:00-17:00 01.02.2020 - 03.04.2021",
        "Wed, Apr 7: questions related to Ushaw Moor. Parents, Teachers and Students",
        "He moved with his parents to New York and survived Hurricane Katrina",
        "her business partner Tom Day; Partner\nTom Day; the grandson of General Whitlock",
        "Dana Robert Whitlock met Robert H. Brown and Robert O'Neil",
        "She works at acme.example; follow @dana.whitlock",
        "Warner Brothers Records, Father Brown and the Children's Hospital",
        "Dana Whitlock, daughter of Dana Whitlock, was born in Virginia",
        "Virginia Woolf, Robert Frost and the University of Virginia",
    ],
)
def test_what_stays(redact, text):
    assert redact(text) == text


def test_a_relatives_bare_surname_is_hidden(result_of):
    redact = result_of(BIOGRAPHY, contacts=False).redact
    assert redact("Then Brandvold spoke.") == "Then [relative] spoke."


def test_a_relatives_rank_is_not_hidden_elsewhere(result_of):
    text = "Dana Whitlock thanked her brother, General Ivo Prak."
    redact = result_of(text, contacts=False).redact
    assert redact("Said the General, to Ivo Prak") == "Said the General, to [relative]"


def test_an_infobox_partner_is_hidden_in_the_prose(result_of):
    box = "<h1>Dana Whitlock</h1><table><tr><th>Partner<td>Sam Okoro (2010–present)</table>"
    redact = result_of({"html": box}, contacts=False).redact
    assert redact("She toured with Sam Okoro.") == "She toured with [relative]."


def test_a_number_in_an_address_and_a_labelled_partner_are_in_no_output():
    text = "Dana Whitlock is a potter in Portland.\nPartner: Tobias Brändvold\nShe fires {}."
    pages = [
        {"id": id, "url": f"https://{id}.example/dana/541-555-0123", "text": text.format(ware)}
        for id, ware in zip("1234", ("jugs", "bowls", "tiles", "vases"), strict=True)
    ]
    shown = everything_shown(namesakes.disambiguate("Dana Whitlock", pages))
    assert "potter" in shown and [secret for secret in SECRETS if secret in shown] == []


def test_a_cut_quotation_still_hides_what_its_lost_start_showed(result_of):
    names = ", ".join(f"Zorb{letter}x" for letter in "abcdefghijklmnopqrstuvwxyz")
    text = f"With his children, {names} and Quux, Dana Whitlock, a potter, came to town early."
    (fact,) = result_of(text, contacts=False).people[0].profile["occupation"]
    assert fact.sources[0].quote.startswith("…") and "Zorb" not in fact.sources[0].quote


def test_clues_lose_what_only_a_far_part_of_the_page_shows_to_be_private(redact):
    (page,) = namesakes.disambiguate("Al Day", [{"text": "Sons: Ivo Prak. 020 7946 0958"}]).pages
    terms = ["ivo prak", "7946 0958", "prak", "virginia", "kiln"]
    assert pickle.loads(pickle.dumps(redact)).terms(terms, [page]) == ("kiln",)
