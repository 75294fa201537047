"""What a user would write instead: BeautifulSoup with lxml, TF-IDF and average link.

    python tfidf.py CUT[,CUT...] TABLE...

A table is JSONL with `id` and `html`. For each table and cut, it prints a line of JSON that gives
each page's cluster.
"""

import json
import sys
from pathlib import Path

from bs4 import BeautifulSoup
from sklearn.cluster import AgglomerativeClustering
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics.pairwise import cosine_distances


def text_of(row: dict[str, str]) -> str:
    page = BeautifulSoup(row["html"], "lxml")
    for noise in page(["script", "style"]):
        noise.decompose()
    return page.get_text(" ")


for table in sys.argv[2:]:
    rows = list(map(json.loads, Path(table).read_text().splitlines()))
    vectors = TfidfVectorizer(stop_words="english", sublinear_tf=True).fit_transform(
        map(text_of, rows)
    )
    distances = cosine_distances(vectors)
    for cut in map(float, sys.argv[1].split(",")):
        linkage = AgglomerativeClustering(
            None, metric="precomputed", linkage="average", distance_threshold=cut
        )
        labels = linkage.fit_predict(distances).tolist()
        print(json.dumps(dict(zip((row["id"] for row in rows), labels, strict=True))))
