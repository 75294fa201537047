"""Draws the manual's table of recipes.

python -m benchmarks.speed.plot docs/measurements.md docs/speed.png
"""

import re
import sys
from pathlib import Path

from matplotlib.figure import Figure

_ROW = re.compile(r"^\| (.+?) \| ([\d.]+) s \| ([\d.]+) s \| \S+x \| ([\d.]+) s \|", re.MULTILINE)
_WAYS = {"namesakes": "#1b6ca8", "TF-IDF": "#8d99a6", "Embedding": "#c3cad1"}


def main(page: str, picture: str) -> None:
    rows = _ROW.findall(Path(page).read_text(encoding="utf-8"))
    figure = Figure((7, 2.8), layout="constrained")
    axes = figure.subplots()
    for turn, (way, colour) in enumerate(_WAYS.items()):
        places = [row + (turn - 1) * 0.28 for row in range(len(rows))]
        bars = axes.barh(
            places, [float(row[turn + 1]) for row in rows], 0.26, color=colour, label=way
        )
        axes.bar_label(bars, fmt="%.1f", padding=3)
    axes.set_yticks(range(len(rows)), [row[0] for row in rows])
    axes.set_xlabel("Seconds for 100 raw pages, whole process")
    axes.invert_yaxis()
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside upper center", ncols=len(_WAYS), frameon=False)
    figure.savefig(picture, dpi=100)


if __name__ == "__main__":
    main(*sys.argv[1:])
