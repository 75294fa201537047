"""Random corrections of random groupings, with lists, copies and pages that name nobody."""

import json
import random
from contextlib import suppress
from itertools import combinations

import pytest

from namesakes.cases.records import as_json
from namesakes.cases.register import Holder
from namesakes.cases.state import settle
from namesakes.corrections import KINDS, Contradiction
from namesakes.corrections.active_learning.ranking import best_questions
from namesakes.errors import InputError

PLAIN = "abcdefghij"


def grouping(chance):
    words = [""] * chance.randint(2, 6)
    for page in PLAIN:
        words[chance.randrange(len(words))] += page
    for page in "LM":
        for number in chance.sample(range(len(words)), 2):
            words[number] += page
    copies = [word[:2] for word in words if word[2:] and word[:2].islower()][:1]
    return " ".join(words), chance.randint(1, 999), copies


def sentence(chance, case):
    kind = chance.choice([*KINDS, "same", "different", "different"])
    page, other = chance.sample(f"{PLAIN}LM_", 2)
    person, second = chance.choices([*case.people, other], k=2)
    ids = {
        "confirm": [page],
        "reject": chance.choice([[page], [page, person]]),
        "split": chance.choice([[page], [page, person]]),
        "move": [page, person],
        "several": chance.choice([[page], [page, person, second]]),
        "not-a-person": [page],
        "rename": [person, "Label"],
    }
    return " ".join([kind, *ids.get(kind, [page, other])])


def check(case):
    corrected, words = case.state.corrected, case.people.values()
    positions = [position for group in corrected.groups for position in group]
    assert len(positions) == len(set(positions))
    assert set("".join(words)) | corrected.reasons.keys() >= set(f"{PLAIN}LM")
    assert settle(case.contents, case.analysis).ids == case.state.ids
    assert not corrected.rules.contradictions
    page_of = corrected.rules.layout.page_of
    for claims in corrected.rules.claims.values():
        for same, *places, correction in claims:
            held = ({*group, *map(page_of, group)} for group in corrected.groups)
            assert any(own.issuperset(places) for own in held) == same, correction
    for correction in corrected.rules.in_force:
        pages = set(correction.page_ids)
        together = any(pages <= set(word) for word in words)
        if correction.kind in ("same", "different"):
            assert together == (correction.kind == "same"), correction
        elif correction.kind == "not-a-person":
            assert not together, correction


def play(toy, seed):
    chance = random.Random(seed)
    case, earlier = toy(*grouping(chance)), []
    for _ in range(12):
        before, said = case.people, sentence(chance, case)
        try:
            case.say(said)
        except Contradiction as refusal:
            assert refusal.chain
        except InputError:
            pass
        else:
            earlier.append(before)
            check(case)
    return chance, case, earlier


@pytest.mark.parametrize("seeds", [range(start, start + 25) for start in range(0, 100, 25)])
def test_corrections_hold_whatever_the_method_says_next(toy, seeds):
    for seed in seeds:
        chance, case, _ = play(toy, seed)
        for _ in range(3):
            check(case.regroup(*grouping(chance)))


def test_undoing_restores_the_people_and_their_ids(toy):
    for seed in range(100, 160):
        _, case, earlier = play(toy, seed)
        for people in reversed(earlier):
            assert case.undo().people == people


def test_every_pair_can_be_explained(toy):
    for seed in range(160, 180):
        _, case, _ = play(toy, seed)
        result = case.result()
        for pair in combinations(f"{PLAIN}LM_", 2):
            together = any(set(pair) <= set(word) for word in case.people.values())
            assert result.explain(*pair).same_person == together


def wander(toy, seed):
    """A corrected case, and the groupings of five settings. It starts at any of them."""
    chance, case, _ = play(toy, seed)
    views = dict(enumerate(grouping(chance) for _ in range(5)))
    for _ in range(chance.randint(1, 4)):
        with suppress(InputError):
            case.say(sentence(chance, case))
        setting = chance.randrange(5)
        case.switch(setting, *views[setting])
    return chance, case, views, setting


def test_each_setting_shows_the_same_ids_whenever_it_comes_back(toy):
    for seed in range(200, 300):
        chance, case, views, start = wander(toy, seed)
        shown = {start: case.people}
        for setting in chance.choices(range(5), k=10):
            people = case.switch(setting, *views[setting]).people
            assert people == shown.setdefault(setting, people), seed
            assert len(people) == len(case.state.ids)


def test_no_switch_leads_an_id_to_someone_without_any_of_its_pages(toy):
    for seed in range(300, 400):
        chance, case, views, _ = wander(toy, seed)
        shown = set(case.people.items())
        for setting in chance.choices(range(5), k=10):
            people, state = case.switch(setting, *views[setting]).people, case.state
            shown.update(people.items())
            for id, pages in shown:
                if id in state.group_of:
                    assert set(pages) & set(people[state.ids[state.group_of[id]]]), seed
                else:
                    assert set(pages) & {*"LM_", *state.corrected.reasons}, seed
            assert settle(case.contents, case.analysis).group_of == state.group_of


def test_the_register_is_the_same_when_it_is_read_back(toy):
    for seed in range(400, 420):
        _, case, _, _ = wander(toy, seed)
        register = case.contents.register
        assert (
            tuple(Holder.from_record(json.loads(as_json(h.record()))) for h in register) == register
        )
        assert settle(case.contents, case.analysis).contents.register == register


def test_undoing_after_a_switch_and_back_restores_the_ids(toy):
    for seed in range(500, 600):
        chance, case, views, start = wander(toy, seed)
        before = case.people
        with suppress(InputError):
            case.say(sentence(chance, case))
            for setting in (*chance.choices(range(5), k=2), start):
                case.switch(setting, *views[setting])
            assert case.undo().people == before, seed


@pytest.mark.parametrize("seed", range(40))
def test_the_queue_ends_and_takes_any_answer_to_a_question_that_it_has_not_asked_before(toy, seed):
    chance = random.Random(seed)
    case, asked = toy(*grouping(chance)), []
    for _ in range(seed % 5):
        with suppress(InputError):
            case.say(sentence(chance, case))
    while questions := best_questions(case.state.corrected, 3):
        question = chance.choice(questions)
        pair = {question.first, question.second}
        assert pair not in asked
        assert question.together == any(pair <= set(word) for word in case.people.values())
        asked.append(pair)
        case.say(f"{chance.choice(['same', 'different', 'unsure'])} {' '.join(sorted(pair))}")
        check(case)
    assert asked
