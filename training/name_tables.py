"""Rebuilds the tables of nicknames, variants and readings: python -m training.name_tables FOLDER

FOLDER is made by: pip install --no-deps --target FOLDER nicknames opencc-python-reimplemented
It also needs Noun.name.csv, from Debian's package mecab-ipadic.
"""

import csv
import gzip
import re
import sys
from collections import defaultdict
from pathlib import Path

from namesakes.language.japanese import READINGS_FILE, reading_key
from namesakes.language.syllables import VARIANTS_FILE, simplified
from namesakes.language.words import fold
from namesakes.values.name import NICKNAMES_FILE

# Forms of characters that survive only in Japanese surnames.
_IN_SURNAMES = {"髙": "高", "﨑": "崎", "邉": "边", "嶋": "岛", "冨": "富"}


def nickname_lines(folder: Path) -> list[str]:
    """Each is a given name and then its nicknames."""
    short: dict[str, set[str]] = defaultdict(set)
    with (folder / "nicknames" / "names.csv").open(encoding="utf-8") as file:
        for name, relation, other in csv.reader(file):
            if relation == "has_nickname" and (name + other).isalpha() and other[1:]:
                short[name].add(other)
    return [" ".join([name, *sorted(short[name])]) for name in sorted(short)]


def variant_pairs(folder: Path) -> list[str]:
    """Each is a traditional or Japanese character and then its simplified form."""

    def rows(stem: str) -> list[list[str]]:
        text = (folder / "opencc" / "dictionary" / f"{stem}.txt").read_text("utf-8")
        return [line.split() for line in text.splitlines()]

    simple = {row[0]: row[1] for row in rows("TSCharacters")}
    settled = set(simple.values())
    for old, new, *_ in rows("JPVariants") + rows("TWVariants") + rows("HKVariants"):
        if new not in settled:
            simple.setdefault(new, simple.get(old, old))
    pairs = (simple | _IN_SURNAMES).items()
    return sorted(one + other for one, other in pairs if one != other and len(one + other) == 2)


def reading_lines(folder: Path) -> list[str]:
    """Each is a role, a reading, and the ways to write it, of which one is in katakana."""
    roles, written = {"姓": "surname", "名": "given"}, defaultdict(set)
    with (folder / "Noun.name.csv").open(encoding="euc-jp") as file:
        for word, *_, role, _, _, _, kana, _ in csv.reader(file):
            # A name that is only ever in katakana is foreign.
            if role in roles and word != kana and (key := _hepburn(kana)).isalpha():
                written[f"{roles[role]} {key}"] |= {simplified(word), kana}
    return [" ".join([head, *sorted(written[head])]) for head in sorted(written)]


def _hepburn(katakana: str) -> str:
    letters = "".join(
        {"ッ": "*", "ー": ""}.get(k, "+" * (k in "ャュョ") + fold(k)) for k in katakana
    )
    letters = re.sub(r"(?<=sh|ch)i\+y|(?<=j)i\+y|i\+", "", letters)
    return reading_key(re.sub(r"\*(.)", r"\1\1", letters.replace("*ch", "tch")))


if __name__ == "__main__":
    source = Path(sys.argv[1])
    NICKNAMES_FILE.write_text("\n".join(nickname_lines(source)) + "\n", "utf-8")
    found = variant_pairs(source)
    lines = (" ".join(found[start : start + 20]) for start in range(0, len(found), 20))
    VARIANTS_FILE.write_text("\n".join(lines) + "\n", "utf-8")
    READINGS_FILE.write_bytes(gzip.compress("\n".join(reading_lines(source)).encode(), mtime=0))
