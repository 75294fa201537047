"""Forked helpers change no result, hide no error and are never left running."""

import os
import signal
import sys
import time

import pytest

from namesakes import disambiguate, read
from namesakes.demo import NAME, PAGES
from namesakes.errors import InputError
from namesakes.portions import InPortions, on_all_cores
from namesakes.progress import reporting_to

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks"),
    pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning"),
]
ITEMS = list(range(101))
SQUARES = [item**2 for item in ITEMS]


@pytest.fixture(autouse=True)
def helpers(monkeypatch):
    """The ids of those that are forked, on what seems a machine of three cores."""
    forked, fork = [], os.fork
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1, 2})
    monkeypatch.setattr(os, "fork", lambda: forked.append(fork()) or forked[-1])
    yield forked
    for helper in forked:
        with pytest.raises(ChildProcessError):
            os.waitpid(helper, os.WNOHANG)


def squares(helpers, in_helper=lambda item: None, meanwhile=None):
    """The parent waits for the helpers to end, so that they get all that they can do."""
    parent, own = os.getpid(), []

    def square(item):
        (own.append if os.getpid() == parent else in_helper)(item)
        return item**2

    def wait():
        for helper in helpers:
            os.waitid(os.P_PID, helper, os.WEXITED | os.WNOWAIT)

    work = InPortions(
        "Squaring",
        lambda some: list(map(square, some)),
        lambda value: b"%d" % value,
        lambda _, dumped: int(dumped),
        meanwhile or wait,
    )
    with on_all_cores():
        return work(ITEMS), own


def test_helpers_deliver_in_order_and_progress_ends_at_the_total(helpers):
    seen = []
    with reporting_to(lambda *step: seen.append(step)):
        assert squares(helpers) == (SQUARES, [])
    assert len(helpers) == 2
    assert seen[-1] == ("Squaring", 101, 101)


@pytest.mark.parametrize("fail", [lambda: 1 / 0, lambda: os.kill(os.getpid(), signal.SIGKILL)])
def test_the_parent_does_what_a_helper_fails_at(helpers, fail, capfd):
    assert squares(helpers, lambda item: item == 52 and fail()) == (SQUARES, [50, 51, 52, 53, 54])
    assert capfd.readouterr() == ("", "")


def test_an_error_is_raised_in_the_parent():
    def refuse(some):
        if 70 in some:
            raise InputError("not 70")
        return some

    with on_all_cores(), pytest.raises(InputError, match="not 70"):
        InPortions("Refusing", refuse, bytes, lambda item, _: item)(ITEMS)


def test_ctrl_c_ends_busy_helpers_at_once(helpers):
    # Not the signal itself, which a job that was started in the background ignores.
    def interrupt():
        raise KeyboardInterrupt

    start = time.monotonic()
    with pytest.raises(KeyboardInterrupt):
        squares(helpers, lambda _: time.sleep(60), interrupt)
    assert helpers and time.monotonic() - start < 30


def test_the_parent_works_alone_if_it_may_not_fork(monkeypatch):
    def refuse():
        raise BlockingIOError

    monkeypatch.setattr(os, "fork", refuse)
    assert squares([]) == (SQUARES, ITEMS)


def test_the_library_never_forks_and_helpers_give_the_same_result(helpers):
    rows = [
        {"url": f"{page.url}/{copy}", "title": page.title, "text": f"{page.snippet}\n{page.text}"}
        for page in read(PAGES)
        for copy in range(3)
    ]
    alone = disambiguate(NAME, rows)
    assert not helpers
    with on_all_cores():
        helped = disambiguate(NAME, rows)
    assert helpers
    assert (helped.entries, helped.to_dict()) == (alone.entries, alone.to_dict())
    assert [page.given for page in helped.pages] == [page.given for page in alone.pages]
