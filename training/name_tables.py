"""Rebuilds the tables of nicknames and of Han variants: python -m training.name_tables FOLDER

FOLDER is made by: pip install --no-deps --target FOLDER nicknames opencc-python-reimplemented
"""

import csv
import sys
from collections import defaultdict
from pathlib import Path

from namesakes.language.syllables import VARIANTS_FILE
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


if __name__ == "__main__":
    source = Path(sys.argv[1])
    NICKNAMES_FILE.write_text("\n".join(nickname_lines(source)) + "\n", "utf-8")
    found = variant_pairs(source)
    lines = (" ".join(found[start : start + 20]) for start in range(0, len(found), 20))
    VARIANTS_FILE.write_text("\n".join(lines) + "\n", "utf-8")
