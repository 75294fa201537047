"""The clustering methods. Importing one is cheap: each loads its libraries when it first runs."""

from typing import Any

from namesakes.clusters import Method
from namesakes.errors import InputError
from namesakes.methods.evidence import Evidence
from namesakes.methods.keyphrase import Keyphrase
from namesakes.methods.markov import Markov

METHODS: dict[str, type[Evidence | Markov | Keyphrase]] = {
    "evidence": Evidence,
    "markov": Markov,
    "keyphrase": Keyphrase,
}
DEFAULT_METHOD = "evidence"


def method_named(name: str, /, **settings: Any) -> Method:
    if name not in METHODS:
        raise InputError(f"method must be one of {', '.join(METHODS)}, not {name!r}")
    for unknown in sorted(settings.keys() - METHODS[name].declared()):
        raise InputError(f"the {name} method has no setting {unknown!r}")
    return METHODS[name](**settings)
