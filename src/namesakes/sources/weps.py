"""The corpora of the WePS-1 and WePS-2 campaigns, and their XML for clusterings."""

from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree import ElementTree

from namesakes.errors import SourceError
from namesakes.language.decoding import decode
from namesakes.language.words import words
from namesakes.pages import TEXT, Capture
from namesakes.sources.files import page_file, read_bytes

_WEPS1_LISTS, _WEPS2_LISTS = "description_files", "metadata"


@dataclass(frozen=True)
class AttributeGold:
    values: list[tuple[str, str, str]]
    """Page, attribute as the annotator spelled it, and value."""
    unscored: set[str]


@dataclass(frozen=True)
class Topic:
    """One name of a corpus, found by its list of results."""

    listing: Path

    @property
    def stem(self) -> str:
        return self.listing.stem

    @property
    def name(self) -> str:
        return self.stem.replace("_", " ")

    @property
    def _root(self) -> Path:
        return self.listing.parent.parent

    @property
    def _weps1(self) -> bool:
        return self.listing.parent.name == _WEPS1_LISTS

    def gold(self) -> list[set[str]]:
        """The pages of each person. Discarded pages are in no cluster."""
        if self._weps1:
            return read_clustering(self._root / "truth_files" / f"{self.stem}.clust.xml")
        return read_clustering(self._root / "gold_standard" / f"{self.stem}.xml")

    def attribute_gold(self) -> "AttributeGold | None":
        """None for a name whose attributes were not annotated."""
        values, excluded = (
            self._root / "attributes" / part / f"{self.stem}.txt" for part in ("values", "excluded")
        )
        if not values.is_file():
            return None
        stated = [(page, name, v) for page, name, *own in _rows(values) for v in own if v]
        skipped = _rows(excluded) if excluded.is_file() else []
        # A page marked "No Value" was annotated, and has none.
        unscored = {page for page, why, *_ in skipped if words(why) != ["no", "value"]}
        return AttributeGold(stated, unscored)

    def captures(self) -> list[Capture]:
        results = _parse(self.listing).iter("doc")
        return [self._capture(doc) for doc in results if doc.get("inWepsCorpus", "yes") == "yes"]

    def _capture(self, doc: ElementTree.Element) -> Capture:
        rank = _rank(doc, self.listing)
        title, snippet = doc.get("title", ""), doc.findtext("snippet", "")
        if self._weps1:  # its lists have the two swapped
            title, snippet = snippet, title
        capture = Capture(id=rank, url=doc.get("url", ""), title=title, snippet=snippet)
        folder, padded = self._root / "web_pages" / self.stem, rank.zfill(3)
        if self._weps1:
            return page_file(folder / "raw" / padded / "index.html", capture)
        if (plain := folder / f"{padded}.txt").exists():
            return page_file(plain, replace(capture, media_type=TEXT))
        return page_file(folder / f"{padded}.html", capture)


def topics(root: Path) -> list[Topic]:
    """Every name of the corpus at `root`; none if it is not a WePS corpus."""
    if not (root / "web_pages").is_dir():
        return []
    folders = (root / _WEPS1_LISTS, root / _WEPS2_LISTS)
    return [Topic(listing) for folder in folders for listing in sorted(folder.glob("[!.]*.xml"))]


def topic_at(path: Path, name: str | None) -> Topic | None:
    """The topic that a path means: a corpus with `name`, one name's folder, or its result list."""
    if within := topics(path):
        if name is None:
            raise SourceError(f"{path}: a WePS corpus holds many names; give web_pages/NAME")
        for topic in within:
            if words(topic.name) == words(name):
                return topic
        raise SourceError(f"{path}: this WePS corpus has no pages for {name!r}")
    path = path.resolve()
    if path.parent.name not in ("web_pages", _WEPS1_LISTS, _WEPS2_LISTS):
        return None
    stem = path.name.removesuffix(".xml")
    return next((topic for topic in topics(path.parent.parent) if topic.stem == stem), None)


def read_clustering(path: Path) -> list[set[str]]:
    root = _parse(path)
    if root.tag != "clustering":
        raise SourceError(f"{path}: expected <clustering>, found <{root.tag}>")
    clusters = ({_rank(doc, path) for doc in entity.iter("doc")} for entity in root.iter("entity"))
    return [cluster for cluster in clusters if cluster]


def _rank(doc: ElementTree.Element, path: Path) -> str:
    rank = doc.get("rank", "").strip()
    if not rank:
        raise SourceError(f"{path}: a <doc> has no rank")
    return _page_id(rank)


def _page_id(rank: str) -> str:
    return (rank.lstrip("0") or "0") if rank.isdecimal() else rank


def _rows(path: Path) -> list[list[str]]:
    """The cells of each line that starts with a rank."""
    lines = (
        [cell.strip() for cell in line.split("\t")]
        for line in decode(read_bytes(path)).splitlines()
    )
    rows = [[_page_id(rank), *(cells or [""])] for rank, *cells in lines if rank.isdecimal()]
    if not rows and read_bytes(path).strip():
        raise SourceError(f"{path}: no line starts with a rank and a tab")
    return rows


def _parse(path: Path) -> ElementTree.Element:
    try:
        return ElementTree.fromstring(read_bytes(path))
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise SourceError(f"{path}: not XML ({error})") from error
