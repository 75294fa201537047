"""Each way of writing a number, an address or a relative, and what only looks like one."""

import re
import time
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import namesakes

LINES = Path(__file__).with_name("phrasings.txt").read_text("utf-8").splitlines()
PHRASINGS = [line for line in LINES if line and not line.startswith("#")]
MARK = re.compile(r"\[(?:phone|fax|e-mail|relative)\]")
PIECES = sorted({piece for line in PHRASINGS for piece in re.findall(r"\w+|[^\w⟦⟧]", line)})


@pytest.fixture(scope="module")
def redact():
    return namesakes.disambiguate("Ann Lee", ["Ann Lee is a vet."]).redact


@pytest.mark.parametrize("line", PHRASINGS)
def test_exactly_the_private_parts_are_hidden(redact, line):
    shown = redact(re.sub("[⟦⟧]", "", line))
    assert MARK.sub("⟦⟧", shown) == re.sub("⟦.*?⟧", "⟦⟧", line)
    assert redact(shown) == shown


@given(st.lists(st.sampled_from([*PIECES, *[" "] * 300]), max_size=30).map("".join))
def test_what_is_not_hidden_is_the_texts_own(redact, text):
    kept = MARK.split(redact(text))
    assert re.fullmatch(".+".join(map(re.escape, kept)), text)


@pytest.mark.parametrize(
    "unit",
    [
        *("1 ", "1-", "(1", "0.1 ", "a@", "a at ", "a.", "a dot ", "five ", "call ", "x.co/"),
        *("her son ", "her son, a ", "son of Tom, ", "married ", "HER SON ", "Spouse: ", "丈夫王"),
        *("Tom, ", "Aa", "a-", " "),
    ],
)
def test_time_grows_with_the_length_alone(redact, unit):
    def seconds(length):
        text, start = f"her son {unit * (length // len(unit))} @ wife", time.process_time()
        redact(text)
        return time.process_time() - start

    seconds(100)
    assert any(seconds(32_000) < 24 * seconds(4_000) + 0.05 for _ in range(3))
