"""Rebuilds the word frequencies from wordfreq's small lists: python -m training.frequencies"""

import gzip

import wordfreq

from namesakes.language.frequencies import FOLDER


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for language in wordfreq.available_languages("small"):
        bands = wordfreq.get_frequency_list(language, "small")
        lines = (" ".join(word for word in band if word.split() == [word]) for band in bands)
        packed = gzip.compress("\n".join(lines).encode(), mtime=0)
        (FOLDER / f"{language}.txt.gz").write_bytes(packed)


if __name__ == "__main__":
    main()
