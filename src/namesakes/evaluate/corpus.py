"""Scores a method, or another system's answers, on every name of a corpus."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from statistics import fmean

from namesakes.clusters import Clustering, Method
from namesakes.entries import Entry
from namesakes.errors import SourceError
from namesakes.evaluate.attributes import Tally, tally
from namesakes.evaluate.labelled import LabelledName, labelled_names
from namesakes.evaluate.measures import Clusters, Score, score
from namesakes.output.weps import answer_clusters
from namesakes.pages import Page
from namesakes.pipeline import disambiguate, parse_all
from namesakes.progress import track
from namesakes.sources import weps

Topic = weps.Topic | LabelledName
"""One name of a corpus, with its pages and gold."""

MEASURES: dict[str, Callable[[Score], float]] = {
    "precision": lambda s: s.precision,
    "recall": lambda s: s.recall,
    "f": lambda s: s.f(0.5),
    "f_0.2": lambda s: s.f(0.2),
    "purity": lambda s: s.purity,
    "inverse_purity": lambda s: s.inverse_purity,
    "purity_f": lambda s: s.purity_f(0.5),
    "purity_f_0.2": lambda s: s.purity_f(0.2),
}


@dataclass(frozen=True)
class Scores:
    by_name: Mapping[str, Score]
    attributes: Mapping[str, Tally] = field(default_factory=dict)
    """For the names that have attribute gold."""

    def values(self, measure: str) -> list[float]:
        return [MEASURES[measure](one) for one in self.by_name.values()]

    def mean(self, measure: str = "f") -> float:
        return fmean(self.values(measure))

    @property
    def stranger_share(self) -> float:
        """Of all people found with three pages or more, the share who hold a stranger's page."""
        files = sum(one.files for one in self.by_name.values())
        return sum(one.files_with_stranger for one in self.by_name.values()) / max(files, 1)


def open_corpus(root: Path) -> list[Topic]:
    if not root.exists():
        raise SourceError(f"{root}: no such folder")
    found: list[Topic] = [*weps.topics(root)] or [*labelled_names(root)]
    if found:
        return found
    raise SourceError(
        f"{root}: not a WePS corpus (web_pages with description_files or metadata), "
        "and no NAME.jsonl with NAME.gold.json"
    )


def topic_pages(topic: Topic, snippets_only: bool = False) -> list[Page]:
    """Every page of the name, also those that the gold discards."""
    captures = topic.captures()
    return parse_all(
        [replace(c, body=None, problem="") for c in captures] if snippets_only else captures
    )


def answer_of(
    entries: Sequence[Entry], clustering: Clustering, page_ids: Iterable[str]
) -> Clusters:
    """As `answer_clusters` gives it, without the cost of labels: an unplaced page stands alone."""
    people = [{entries[index].page.id for index in group} for group in clustering.groups]
    placed = set().union(*people)
    return people + [{page_id} for page_id in page_ids if page_id not in placed]


def score_corpus(corpus: list[Topic], answer: Callable[[Topic], Clusters]) -> Scores:
    """A name whose pages are all discarded has nothing to score, and is left out."""
    golds = [(topic, gold) for topic in corpus if (gold := topic.gold())]
    if not golds:
        raise SourceError(f"{corpus[0].listing.parent.parent}: its gold files hold no people")
    names = track(golds, "Scoring names", len(golds))
    return Scores({title_of(topic, corpus): score(answer(topic), gold) for topic, gold in names})


def title_of(topic: Topic, corpus: Sequence[Topic]) -> str:
    """Its name, or its file's where two sets are about one name."""
    return topic.name if sum(other.name == topic.name for other in corpus) == 1 else topic.stem


def score_method(corpus: list[Topic], method: Method, snippets_only: bool = False) -> Scores:
    attributes: dict[str, Tally] = {}

    def answer(topic: Topic) -> Clusters:
        pages = topic_pages(topic, snippets_only)
        result = disambiguate(topic.name, pages, method=method, contacts=True)
        if gold := topic.attribute_gold():
            attributes[topic.name] = tally(result, gold)
        return answer_clusters(result)

    return replace(score_corpus(corpus, answer), attributes=attributes)


def score_answers(corpus: list[Topic], folder: Path) -> Scores:
    """`folder` holds NAME.xml or NAME.clust.xml for each name, in any letter case."""
    if not folder.is_dir():
        raise SourceError(f"{folder}: no such folder")
    files = {file.name.lower().replace(" ", "_"): file for file in sorted(folder.iterdir())}

    def answer(topic: Topic) -> Clusters:
        for ending in (".xml", ".clust.xml"):
            if file := files.get(topic.stem.lower() + ending):
                return weps.read_clustering(file)
        raise SourceError(f"{folder}: no answer for {topic.name}; expected {topic.stem}.xml")

    return score_corpus(corpus, answer)
