"""Peak memory and time of `namesakes train keyphrases` on multiples of a dump.

python benchmarks/keyphrase_training.py DUMP COPIES...

Plain copies would bring no new phrases, so each copy swaps some letters in its own way.
"""

import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.sax.saxutils import escape

from namesakes.sources.mediawiki import read_articles

# Letters that are not in the markup for footnotes, files and categories.
SWAPPED = ("cjkquwxz", "ADGHJKMOPTUVW")


def write_copies(dump: Path, copies: int, path: Path) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.write("<mediawiki>")
        for copy in range(copies):
            shuffled = ("".join(random.Random(copy).sample(s, len(s))) for s in SWAPPED)
            swap = str.maketrans("".join(SWAPPED), "".join(shuffled))
            for article in read_articles(dump):
                title, text = escape(article.title), escape(article.wikitext.translate(swap))
                file.write(f"<page><title>{title} {copy}</title><ns>0</ns>")
                file.write(f"<revision><text>{text}</text></revision></page>\n")
        file.write("</mediawiki>")


def measure(dump: Path, copies: int) -> str:
    with tempfile.TemporaryDirectory() as folder:
        large, model = Path(folder, "dump.xml"), Path(folder, "model.npz")
        write_copies(dump, copies, large)
        command = ["-m", "namesakes", "train", "keyphrases", str(large), "-o", str(model)]
        _, status, usage = os.wait4(subprocess.Popen([sys.executable, *command]).pid, 0)
        if status:
            sys.exit("training failed")
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        return (
            f"{copies} times: {large.stat().st_size / 1e6:.0f} MB of XML, "
            f"{usage.ru_utime + usage.ru_stime:.0f} s of CPU, peak memory {peak / 1e6:.0f} MB, "
            f"model {model.stat().st_size / 1e6:.1f} MB"
        )


if __name__ == "__main__":
    for times in sys.argv[2:]:
        print(measure(Path(sys.argv[1]), int(times)), flush=True)
