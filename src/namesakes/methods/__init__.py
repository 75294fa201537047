"""The clustering methods. Importing one is cheap: each loads its libraries when it first runs."""

import importlib
import pkgutil
from typing import Any

from namesakes.clusters import Method
from namesakes.errors import InputError

METHODS: dict[str, Any] = {
    found.name: getattr(importlib.import_module(f"{__name__}.{found.name}"), found.name.title())
    for found in pkgutil.iter_modules(__path__)
    if found.ispkg
}
DEFAULT_METHOD = "evidence"


def method_named(name: str, /, **settings: Any) -> Method:
    if name not in METHODS:
        raise InputError(f"method must be one of {', '.join(METHODS)}, not {name!r}")
    for unknown in sorted(settings.keys() - METHODS[name].declared()):
        raise InputError(f"the {name} method has no setting {unknown!r}")
    method: Method = METHODS[name](**settings)
    return method
