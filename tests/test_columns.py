from hypothesis import given
from hypothesis import strategies as st

from namesakes.output.columns import text_table


def test_the_widest_column_wraps_and_wide_characters_stay_in_line():
    rows = [("王伟", "7", "a vet in Leeds\n  born 1970"), ("Ine\u0301s", "12", "abcdefghijklmno")]
    assert text_table(("Who", "N", "Label"), rows, right={1}, width=21).splitlines() == [
        "Who    N  Label",
        "─" * 21,
        "王伟   7  a vet in",
        "          Leeds",
        "            born 1970",
        "Ine\u0301s  12  abcdefghijk",
        "          lmno",
    ]


@given(st.lists(st.tuples(st.text("ab \n"), st.text("12 \n"))), st.integers(6, 30))
def test_no_line_is_too_long_and_no_character_is_lost(rows, width):
    table = text_table(("x", "y"), rows, width=width)
    assert max(map(len, table.splitlines())) <= width
    for column, letters in enumerate(("ab", "12")):
        given_text = "".join(row[column] for row in rows)
        assert [c for c in table if c in letters] == [c for c in given_text if c in letters]
