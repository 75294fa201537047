"""Library functions stand in for readers, as the other process must be able to import them."""

import os
import zlib
from concurrent.futures import ThreadPoolExecutor

import pytest

from namesakes import limits
from namesakes.isolation import Stopped, isolated


def process_id():
    return isolated(eval, b"__import__('os').getpid()")


def test_one_other_process_serves_every_call():
    assert process_id() == process_id() != os.getpid()


def test_what_a_reader_raises_is_raised():
    with pytest.raises(zlib.error, match="header"):
        isolated(zlib.decompress, b"not compressed")


def test_what_a_reader_prints_is_no_part_of_its_reply():
    assert isolated(eval, b"print('noise', flush=True) or 7") == 7


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (b"while True: pass", "more than 1 s"),
        (b"held = b'x' * 150_000_000\nwhile True: pass", "more than 100 MB"),
        (b"import os; os.abort()", "crashes its reader"),
    ],
)
def test_a_reader_is_stopped_and_replaced(monkeypatch, code, cause):
    monkeypatch.setattr(limits, "reader_seconds", lambda _: 1 if "1 s" in cause else 20)
    monkeypatch.setattr(limits, "reader_memory", lambda _: 100 * limits.MB)
    with pytest.raises(Stopped, match=cause):
        isolated(exec, code)
    assert isolated(len, b"abc") == 3


def test_threads_get_their_own_replies():
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda n: isolated(len, b"x" * n), range(40))) == list(range(40))
