"""Tell apart the people who share a name in a set of search results."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

# Each name is imported when it is first used, so that the command starts quickly.
_HOMES = {
    "Case": "cases",
    "Contradiction": "corrections",
    "Correction": "corrections",
    "Downloader": "sources.download",
    "Evidence": "methods.evidence",
    "Fact": "facts",
    "Finding": "findings",
    "Keyphrase": "methods.keyphrase",
    "Markov": "methods.markov",
    "NamesakesError": "errors",
    "Page": "pages",
    "Person": "people",
    "Record": "record",
    "Result": "people",
    "disambiguate": "pipeline",
    "download": "retrieval",
    "find": "lookup",
    "read": "pipeline",
    "run_batch": "batch",
    "run_screening": "batch",
    "search": "retrieval",
}

if TYPE_CHECKING:
    from namesakes.batch import run_batch as run_batch
    from namesakes.batch import run_screening as run_screening
    from namesakes.cases import Case as Case
    from namesakes.corrections import Contradiction as Contradiction
    from namesakes.corrections import Correction as Correction
    from namesakes.errors import NamesakesError as NamesakesError
    from namesakes.facts import Fact as Fact
    from namesakes.findings import Finding as Finding
    from namesakes.lookup import find as find
    from namesakes.methods.evidence import Evidence as Evidence
    from namesakes.methods.keyphrase import Keyphrase as Keyphrase
    from namesakes.methods.markov import Markov as Markov
    from namesakes.pages import Page as Page
    from namesakes.people import Person as Person
    from namesakes.people import Result as Result
    from namesakes.pipeline import disambiguate as disambiguate
    from namesakes.pipeline import read as read
    from namesakes.record import Record as Record
    from namesakes.retrieval import download as download
    from namesakes.retrieval import search as search
    from namesakes.sources.download import Downloader as Downloader
else:
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *_HOMES})
