"""What a user would write instead: BeautifulSoup with lxml, TF-IDF and average link.

    python tfidf.py CUT[,CUT...] FOLDER...

For each folder and cut, it prints a line of JSON that gives each file's cluster.
"""

import json
import sys
from pathlib import Path

from bs4 import BeautifulSoup
from sklearn.cluster import AgglomerativeClustering
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics.pairwise import cosine_distances


def text_of(file: Path) -> str:
    page = BeautifulSoup(file.read_bytes(), "lxml")
    for noise in page(["script", "style"]):
        noise.decompose()
    return page.get_text(" ")


for folder in sys.argv[2:]:
    files = sorted(Path(folder).iterdir())
    vectors = TfidfVectorizer(stop_words="english", sublinear_tf=True).fit_transform(
        map(text_of, files)
    )
    distances = cosine_distances(vectors)
    for cut in map(float, sys.argv[1].split(",")):
        linkage = AgglomerativeClustering(
            None, metric="precomputed", linkage="average", distance_threshold=cut
        )
        labels = linkage.fit_predict(distances).tolist()
        print(json.dumps(dict(zip((file.name for file in files), labels, strict=True))))
