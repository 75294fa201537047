"""Tell apart the people who share a name in a set of search results."""

from namesakes.errors import NamesakesError
from namesakes.methods.evidence import Evidence
from namesakes.methods.keyphrase import Keyphrase
from namesakes.methods.markov import Markov
from namesakes.pages import Page
from namesakes.people import Person, Result
from namesakes.pipeline import disambiguate, read
from namesakes.retrieval import download, search
from namesakes.sources.download import Downloader

__all__ = [
    "Downloader",
    "Evidence",
    "Keyphrase",
    "Markov",
    "NamesakesError",
    "Page",
    "Person",
    "Result",
    "disambiguate",
    "download",
    "read",
    "search",
]
