"""Turns the methods' settings into options, so that no command lists them."""

import functools
import inspect
from collections.abc import Callable
from typing import Annotated, Any, get_type_hints

import typer

from namesakes.methods import DEFAULT_METHOD, METHODS, method_named


def with_method_options(command: Callable[..., None]) -> Callable[..., None]:
    """The command's `method` parameter gets a method built from `--method` and its settings."""
    settings = _setting_parameters()

    @functools.wraps(command)
    def run(*, method: str, **arguments: Any) -> None:
        values = {name: arguments.pop(name) for name in settings}
        given = {name: value for name, value in values.items() if value is not None}
        command(method=method_named(method, **given), **arguments)

    own = [p for p in inspect.signature(command).parameters.values() if p.name != "method"]
    choice = _option("method", str, DEFAULT_METHOD, f"One of {', '.join(METHODS)}.")
    parameters = [*own, choice, *settings.values()]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def _setting_parameters() -> dict[str, inspect.Parameter]:
    """Methods that use the same name for a setting share its option."""
    types: dict[str, Any] = {}
    helps: dict[str, list[str]] = {}
    for method in METHODS.values():
        hints = get_type_hints(method)
        for name, setting in method.declared().items():
            types[name] = hints[name]
            default = getattr(method, name)
            among = f" One of {', '.join(setting.among)}." if setting.among else ""
            shown = "" if default is None else f" [default: {default}]"
            helps.setdefault(name, []).append(f"{method.name}: {setting.help}{among}{shown}")
    return {name: _option(name, types[name] | None, None, " ".join(helps[name])) for name in types}


def _option(name: str, kind: Any, default: Any, help: str) -> inspect.Parameter:
    annotation = Annotated[kind, typer.Option(help=help)]
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation
    )
