"""What an agent's author would write instead: multilingual MiniLM and average link, kept warm.

Each line of its input is a JSON list of hits. It answers with the seconds taken, and their labels
at each cut that the arguments give.
"""

import json
import sys
import time

from sentence_transformers import SentenceTransformer
from sklearn.cluster import AgglomerativeClustering

model = SentenceTransformer("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2")
linkages = [
    AgglomerativeClustering(None, metric="cosine", linkage="average", distance_threshold=float(cut))
    for cut in sys.argv[1:] or [0.5]
]
for line in sys.stdin:
    hits, start = json.loads(line), time.perf_counter()
    texts = [" ".join(hit.get(key) or "" for key in ("title", "snippet", "text")) for hit in hits]
    vectors = model.encode(texts)
    labels = [linkage.fit_predict(vectors).tolist() for linkage in linkages]
    print(json.dumps({"labels": labels, "seconds": time.perf_counter() - start}), flush=True)
