import json
import random
import re
from dataclasses import replace
from itertools import combinations

import pytest

from namesakes import Case, demo
from namesakes.cases import edits, undoing
from namesakes.cases.about import About
from namesakes.cases.analysis import Analysis
from namesakes.cases.contents import Contents, Stored
from namesakes.cases.state import settle
from namesakes.clusters import Clustering
from namesakes.entries import Entry
from namesakes.methods import DEFAULT_METHOD, METHODS
from namesakes.pages import Page
from namesakes.sets import Sets
from namesakes.values.name import parse_name

NAME = parse_name("Ann Lee")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("NAMESAKES_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def rows():
    return [json.loads(line) for line in demo.PAGES.read_text(encoding="utf-8").splitlines()]


@pytest.fixture
def case(rows):
    return Case.create("robin", demo.NAME, rows)


@pytest.fixture
def people():
    return lambda result: {p.id: {page.id for page in p.pages} for p in result.people}


def by_trade(method, entries, cache=None):
    """Groups by the codes in a text: "t1a" is trade 1, branch a. A page with two joins them."""
    width = {-1: 1, 0: 2, 1: 3}[method.strictness]
    sets, first = Sets(), {}
    for position, entry in enumerate(entries):
        for code in re.findall(r"\bt\d[a-z]\b", entry.page.text):
            sets.join(first.setdefault(code[:width], position), position)
    groups = {}
    for position in range(len(entries)):
        groups.setdefault(sets.root(position), []).append(position)
    return Clustering(tuple(map(tuple, groups.values())))


@pytest.fixture
def plain(monkeypatch):
    """Cases group by `by_trade`. It gives a function from "a=t1a b=t1a,t2a" to such pages."""
    monkeypatch.setattr(METHODS[DEFAULT_METHOD], "cluster", by_trade)

    def pages(words):
        return [
            {"id": id, "url": f"https://{id}.example/", "text": f"Ann Lee works at {codes} ({id})."}
            for id, codes in (word.split("=") for word in words.split())
        ]

    return pages


class Toy:
    """A case without a file or a method. Each character is a page, and each word a group.

    A page in several words is a list, and `_` never names anyone.
    """

    def __init__(self, words, links=None, copies=()):
        ids = sorted(set(words) - {" "} | {"_"})
        pages = [Page(id=id, key=f"key {id}", text=f"{id}: one two six ten") for id in ids]
        about = About("toy", NAME.written, "evidence", {}, "", "")
        self.contents = Contents(about, tuple(Stored(page.id, page) for page in pages))
        self.regroup(words, links, copies)

    def regroup(self, words, links=None, copies=()):
        """As if the method had changed its mind. `links` is like {"ab": 0.9}, or a seed."""
        pages = {page.id: page for page in self.contents.pages}
        entries, groups = [], []
        for word in words.split():
            groups.append(tuple(range(len(entries), len(entries) + len(word))))
            for id in word:
                start = 3 + 4 * sum(entry.page.id == id for entry in entries)
                item = Entry(pages[id], NAME, (), start, start + 3, listing="people")
                whole = Entry(pages[id], NAME, (), 0, len(pages[id].text))
                entries.append(item if words.count(id) > 1 else whole)
        order = words.replace(" ", "")
        if isinstance(links, dict):
            affinities = {tuple(sorted(map(order.index, pair))): w for pair, w in links.items()}
        else:
            chance = random.Random(links)
            pairs = combinations(range(len(order)), 2)
            affinities = {
                pair: chance.random() for pair in pairs if links and chance.random() < 0.4
            }
        copied = tuple(tuple(map(order.index, same)) for same in copies)
        clustering = Clustering(tuple(groups), affinities, copies=copied)
        self.analysis = Analysis("", NAME, tuple(entries), clustering)
        return self._become(settle(self.contents, self.analysis))

    def switch(self, setting, *grouping):
        """As if another strictness gave this grouping."""
        about = replace(self.contents.about, settings={"strictness": setting} if setting else {})
        self.contents = replace(self.contents, about=about)
        return self.regroup(*grouping)

    def _become(self, state):
        self.state, self.contents = state, state.contents
        return self

    def say(self, *sentences):
        for sentence in sentences:
            kind, *ids = sentence.split()
            label = ids.pop() if kind == "rename" else ""
            contents, _ = edits.correct(self.state, kind, ids, label)
            self._become(edits.accepted(self.state, settle(contents, self.analysis)))
        return self

    def undo(self, number=None, dependents=False):
        return self._become(settle(undoing.undo(self.state, number, dependents)[0], self.analysis))

    def redo(self, number=None):
        contents, _ = undoing.redo(self.state, number)
        return self._become(edits.accepted(self.state, settle(contents, self.analysis)))

    @property
    def labels(self):
        """Those that a human gave, by the person's pages."""
        state = self.state
        ids = {group: state.ids[group] for group in state.corrected.renames}
        return {self.people[id]: state.corrected.label(group, id) for group, id in ids.items()}

    @property
    def people(self):
        corrected = self.state.corrected
        page_of = corrected.rules.layout.page_of
        words = ("".join(sorted(set(map(page_of, group)))) for group in corrected.groups)
        return dict(zip(self.state.ids, words, strict=True))

    def __str__(self):
        return " ".join(sorted(self.people.values()))

    def result(self):
        return replace(self.state, results={}).result(contacts=True)


@pytest.fixture(scope="session")
def toy():
    return Toy
