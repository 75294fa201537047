"""No regular expression of the package takes more than linear time.

A slow text nearly matches, repeats a part, and then fails. So a match is drawn from the pattern's
own syntax tree, and parts of it are repeated. The measure is processor time, to which other work
adds little, and a verdict needs three times the growth of a linear pattern, three times over.

To mend a pattern, bound its repeat (`{1,40}`), make it possessive (`++`), or let it start only
where the run starts (`(?<!\\w)`). NAMESAKES_PATTERN_TEXTS sets the number of texts for each.
"""

import os
import pickle
import random
import re
import signal
import subprocess
import sys
import time
from collections import deque
from functools import cache
from pathlib import Path
from re import _compiler, _parser

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it needs a processor-time alarm")

_TEXTS = int(os.environ.get("NAMESAKES_PATTERN_TEXTS", "80"))
_ALPHABET = "aaAA11  ..--\n(,'_@/:\"[*<\téя\u0301王"
_ENDS = ("\0", "!", "\n\0")
_SPELLED = ("LITERAL", "RANGE")
_SHORT, _LONG, _FACTOR = 3_000, 5_000, 8
_PATIENCE_SECONDS = 0.3


def _parts(tree, chance, alphabet):
    """A text that the tree is likely to match, in the parts that its nodes give."""
    for operation, value in tree:
        match operation.name:
            case "LITERAL":
                yield chr(value)
            case "IN" | "ANY" | "NOT_LITERAL":
                members = tuple(value) if operation.name == "IN" else value
                yield chance.choice(_characters(operation, members, alphabet))
            case "BRANCH":
                yield from _parts(chance.choice(value[1]), chance, alphabet)
            case "SUBPATTERN" | "ATOMIC_GROUP":
                inner = value[-1] if operation.name == "SUBPATTERN" else value
                yield from _parts(inner, chance, alphabet)
            case "MAX_REPEAT" | "MIN_REPEAT" | "POSSESSIVE_REPEAT":
                least, most, body = value
                for _ in range(min(most, max(least, chance.choice((0, 1, 1, 2))))):
                    yield from _parts(body, chance, alphabet)
            case "ASSERT" if value[0] < 0 or chance.random() < 0.5:
                yield from _parts(value[1], chance, alphabet)


@cache
def _characters(operation, members, alphabet):
    """What one node accepts. A small alphabet makes it likely that its neighbour does too."""
    listed = list(members) if operation.name == "IN" else []
    state = _parser.State()
    state.flags = re.UNICODE
    node = _compiler.compile(_parser.SubPattern(state, [(operation, listed or members)]))
    own = [v if kind.name == "LITERAL" else v[0] for kind, v in listed if kind.name in _SPELLED]
    return list(filter(node.match, [*alphabet, *map(chr, own[:8])])) or ["a"]


def _candidates(pattern, count, seed):
    """Each is a start, a part to repeat, and an end."""
    chance, tree = random.Random(seed), _parser.parse(pattern.pattern, pattern.flags)
    found = {("", character, "\0") for character in _ALPHABET}
    for _ in range(count):
        parts = list(_parts(tree, chance, _ALPHABET)) or [" "]
        first = chance.choice((0, chance.randrange(len(parts)), chance.randrange(len(parts))))
        last = first + chance.choice((1, 1, 2, chance.randint(1, len(parts) - first)))
        found.add(("".join(parts[:first]), "".join(parts[first:last]), chance.choice(_ENDS)))
    return sorted(found)


def _give_up(*_):
    raise TimeoutError


def _seconds(pattern, method, candidate, length, patience=_PATIENCE_SECONDS):
    start, part, end = candidate
    text = start + part * (length // len(part)) + end
    text = text.encode() if isinstance(pattern.pattern, bytes) else text
    began = time.thread_time()
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, patience)
        if method == "findall":
            deque(pattern.finditer(text), 0)
        else:
            getattr(pattern, method)(text)
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    except TimeoutError:
        return float("inf")
    return time.thread_time() - began


def _grows_too_fast(pattern, method, candidate, length):
    if (before := _seconds(pattern, method, candidate, length)) == float("inf"):
        return True
    allowed = 3 * _FACTOR * before + 0.01
    return _seconds(pattern, method, candidate, _FACTOR * length, allowed) > allowed


def slow_text(pattern, method):
    """The start, repeated part and end of a text that shows it, or None."""
    handler = signal.signal(signal.SIGVTALRM, _give_up)
    try:
        timed = []
        for candidate in _candidates(pattern, _TEXTS, seed=0):
            timed.append((_seconds(pattern, method, candidate, _SHORT), candidate))
            if timed[-1][0] > _PATIENCE_SECONDS:
                break
        for seconds, candidate in sorted(timed, reverse=True)[:3]:
            length = _LONG if seconds < 0.005 else _LONG // 5  # a slow one shows it sooner
            if all(_grows_too_fast(pattern, method, candidate, length) for _ in range(3)):
                return candidate
        return None
    finally:
        signal.signal(signal.SIGVTALRM, handler)


@pytest.fixture(scope="module")
def sites():
    script = Path(__file__).with_name("inventory.py")
    return pickle.loads(subprocess.check_output([sys.executable, script]))


def test_every_call_to_re_gives_its_pattern(sites):
    assert len(sites) > 200
    unseen = [site for site, uses in sites.items() if not uses]
    assert not unseen, "compile these in their module, or reach them in `read_some_pages`"


def test_no_pattern_is_worse_than_linear(sites):
    places = {use: site for site, uses in sites.items() for use in uses}
    slow = [
        f"{site}: {text} in {use[0].pattern!r:.150}"
        for use, site in places.items()
        if (text := slow_text(*use))
    ]
    if slow:
        pytest.fail("\n".join(["slow on (start, repeated part, end):", *slow]), pytrace=False)


@pytest.mark.parametrize(
    ("slow", "mended"),
    [
        (r"\d(?:[ (]{1,3}|\d){5,60}\d", r"\d(?:[ (]{1,3}+\d|\d){5,60}\d"),
        (r"\w+@", r"(?<!\w)\w++@"),
        (r"\bborn .*, in", r"\bborn .{0,40}, in"),
        (r"(?: and| or)+$", r"(?: and| or){1,9}$"),
    ],
)
def test_a_slow_pattern_is_told_from_its_mended_form(slow, mended):
    assert slow_text(re.compile(slow), "findall")
    assert not slow_text(re.compile(mended), "findall")
