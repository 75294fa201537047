"""What a user would write instead: trafilatura, sentence-transformers' MiniLM and average link.

Its arguments and output are those of tfidf.py.
"""

import json
import sys
from pathlib import Path

import trafilatura
from sentence_transformers import SentenceTransformer
from sklearn.cluster import AgglomerativeClustering

model = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2")
for table in sys.argv[2:]:
    rows = list(map(json.loads, Path(table).read_text().splitlines()))
    vectors = model.encode([trafilatura.extract(row["html"]) or "" for row in rows])
    for cut in map(float, sys.argv[1].split(",")):
        linkage = AgglomerativeClustering(
            None, metric="cosine", linkage="average", distance_threshold=cut
        )
        labels = linkage.fit_predict(vectors).tolist()
        print(json.dumps(dict(zip((row["id"] for row in rows), labels, strict=True))))
