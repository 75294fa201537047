"""Generated search results about private people: profiles, registers, local news and notices."""

import datetime
import random
from dataclasses import dataclass

from namesakes.pages import Capture
from training.evidence.invented import employer, someone, town, word
from training.evidence.pseudo_names import GIVEN, NAME, SURNAME

# Job titles; kinds of employer; what the work is about.
_TRADES = """
nurse, ward manager, midwife; Hospital, Health Trust; night shifts, patient care, staffing, wards
solicitor, lawyer, partner; Law, Solicitors LLP; conveyancing, wills, divorce cases, appeals
realtor, estate agent, broker; Realty, Homes; listings, first-time buyers, house prices, open houses
teacher, head teacher, tutor; High School, Academy; pupils, exam results, classrooms, reading
software engineer, developer, architect; Systems, Labs; cloud services, databases, testing, outages
accountant, auditor, finance director; & Co, Advisory; tax returns, audits, payroll, small firms
chef, restaurant owner, cook; Kitchen, Grill; tasting menus, local produce, diners, seafood
builder, carpenter, contractor; Construction, Joinery Ltd; extensions, roofing, permits, renovations
guitarist, singer, songwriter; Band, Records; the new album, live shows, folk songs, the tour
coach, goalkeeper, midfielder; United, Rovers FC; the cup final, promotion, training, the season
physician, surgeon, doctor; Clinic, Medical Center; knee surgery, waiting lists, diabetes, patients
professor, lecturer, researcher; University, Institute; soil chemistry, grants, fieldwork, students
"""
_PASTIMES = ("Harriers", "Rotary Club", "Choral Society", "Sailing Club", "Food Bank")
_LARGE_SITES = ("dailycourier", "newsnation", "recordfinder")
_OFFENCES = ("drink driving", "assault", "fraud", "theft", "speeding")
# A title and a snippet. Each gives only a few of the person's details.
_RESULTS = """
{name} - {Role} - {firm} | LinkedIn ~ Experience: {firm} · Education: {school} · Location: {town}
{name} - {firm} | LinkedIn ~ {Role} with a passion for {work} · Experience: {firm} · {place}
Our team | {firm} ~ {name}, {Role}. {given} joined us from {earlier} and looks after {work}.
{name} | {firm} ~ {given} has {years} years of experience of {work} and {more}.
{name}, {Role} in {town} ~ Read reviews of {name}, who helps people with {work} and {more}.
{firm} expands ~ {date} — "We are busier than ever with {work}," said {name}, {role} at {firm}.
{town} {role} honoured ~ {date} — {name}, {age}, of {town}, was thanked for years given to {work}.
Worries over {work} ~ {date} — {Role} {name} told a meeting in {town} that {more} had suffered.
New {role} at {firm} ~ {date} — {name} joins {firm} from {earlier}, said {colleague}.
Talk on {work} ~ {date} — ... with {colleague} and {name} ({firm}), who spoke about {more} ...
{name} - officer ~ Date of birth {born}. {FIRM}. Role Director. Occupation {Role}.
{town} resident in court ~ {date} — {name}, {age}, of {town}, pleaded guilty to {offence}.
{club} news ~ {date} — Thanks go to {name} and {friend}, who raised money for {club} in {town}.
{name} to lead {club} ~ {date} — {name}, a {role} at {firm}, takes over from {friend}.
{name}, {place} ~ {name}, age {age}, lives in {place}. View phone numbers and public records.
Five questions on {work} ~ {name} explains what most people get wrong about {work} and {more}.
"""


@dataclass
class _Life:
    trade: list[list[str]]
    details: dict[str, str]
    born: datetime.date


def result_list(seed: int) -> list[list[Capture]]:
    """4 to 60 people, of whom up to two thirds share one trade."""
    rng = random.Random(seed)
    trades = [[part.split(", ") for part in line.split("; ")] for line in _TRADES.split("\n")[1:-1]]
    crowded, share = rng.choice(trades), rng.choice((0.0, 0.3, 0.65))
    people = []
    for rank in range(1, rng.choice((4, 8, 14, 25, 60)) + 1):
        life = _life(crowded if rng.random() < share else rng.choice(trades), rng)
        forms = rng.sample(_RESULTS.split("\n")[1:-1], max(1, int(rng.randint(3, 9) / rank**0.7)))
        # One person has one profile, so only the first of the two may be drawn.
        forms = [
            form
            for n, form in enumerate(forms)
            if "LinkedIn" not in form or "LinkedIn" not in "".join(forms[:n])
        ]
        people.append([_result(form, life, rng) for form in forms])
    return people


def _life(trade: list[list[str]], rng: random.Random) -> _Life:
    place = town(rng)
    firm, earlier = (f"{word(rng)} {rng.choice(trade[1])}" for _ in range(2))
    details = {"place": place, "town": place.partition(",")[0], "firm": firm, "earlier": earlier}
    details |= {
        "school": f"University of {word(rng)}",
        "club": f"{word(rng)} {rng.choice(_PASTIMES)}",
    }
    details |= {"colleague": someone(rng), "friend": someone(rng), "role": rng.choice(trade[0])}
    return _Life(trade, details, datetime.date(rng.randint(1950, 2000), rng.randint(1, 12), 15))


def _site(form: str, details: dict[str, str], rng: random.Random) -> str:
    """Strangers meet on the large newspapers and registers."""
    if "LinkedIn" in form:
        return "linkedin.com"
    if "| {firm}" in form:
        return details["firm"].split()[0].lower() + ".example"
    return f"{rng.choice(_LARGE_SITES) if rng.random() < 0.5 else word(rng).lower()}.example"


def _result(form: str, life: _Life, rng: random.Random) -> Capture:
    day = datetime.date(rng.randint(2019, 2026), rng.randint(1, 12), rng.randint(1, 28))
    details = dict(life.details)
    if rng.random() < 0.3:
        details["role"] = rng.choice(life.trade[0])
    if rng.random() < 0.12:  # the page is from an earlier job
        details |= {"firm": details["earlier"], "earlier": employer(rng)}
    if rng.random() < 0.08:
        details["place"] = town(rng)
        details["town"] = details["place"].partition(",")[0]
    work, more = rng.sample(life.trade[2], 2)
    title, snippet = form.format(
        **details,
        name=NAME,
        given=GIVEN,
        Role=details["role"].title(),
        FIRM=details["firm"].upper(),
        date=f"{day:%b} {day.day}, {day.year}",
        age=(day - life.born).days // 365,
        born=f"{life.born:%B %Y}",
        years=rng.randint(3, 30),
        offence=rng.choice(_OFFENCES),
        work=work,
        more=more,
    ).split(" ~ ")
    url = f"https://{_site(form, details, rng)}/{rng.choice((SURNAME.lower(), 'news', 'people'))}"
    url += f"/{rng.randrange(10**6)}"
    return Capture(url=url, title=title, snippet=snippet)
