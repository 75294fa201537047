"""Turns the methods' settings into options, so that no command lists them."""

import functools
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import click

from namesakes.cli.results import PATH
from namesakes.clusters import Method
from namesakes.methods import DEFAULT_METHOD, METHODS, method_named

_Decorator = Callable[[Callable[..., None]], Callable[..., None]]


@dataclass(frozen=True)
class MethodChoice:
    """What the command line says of the method, and no more."""

    name: str | None
    settings: Mapping[str, Any]

    def over(self, kept: Method | None = None) -> Method:
        """What is not named comes from the method that a case has kept, or from the defaults."""
        if kept and self.name in (None, kept.name):
            return method_named(kept.name, **{**kept.settings, **self.settings})
        return method_named(DEFAULT_METHOD if self.name is None else self.name, **self.settings)


def with_method_options(command: Callable[..., None]) -> Callable[..., None]:
    """The command's `method` parameter gets `--method` and its settings.

    It gets them as a `MethodChoice` if that is its type, and otherwise as a method.
    """
    wants_choice = command.__annotations__["method"] is MethodChoice
    settings = _setting_options()

    @functools.wraps(command)
    def run(*, method: str | None, **arguments: Any) -> None:
        values = {name: arguments.pop(name) for name in settings}
        given = {name: value for name, value in values.items() if value is not None}
        choice = MethodChoice(method, given)
        command(method=choice if wants_choice else choice.over(), **arguments)

    methods = f"One of {', '.join(METHODS)}. [default: {DEFAULT_METHOD}]"
    decorated: Callable[..., None] = run
    for option in reversed([click.option("--method", help=methods), *settings.values()]):
        decorated = option(decorated)
    return decorated


def _setting_options() -> dict[str, _Decorator]:
    """Methods that use the same name for a setting share its option."""
    types: dict[str, Any] = {}
    helps: dict[str, list[str]] = {}
    for method in METHODS.values():
        types |= {field.name: field.type for field in fields(method)}
        for name, setting in method.declared().items():
            default = getattr(method, name)
            among = f" One of {', '.join(setting.among)}." if setting.among else ""
            shown = "" if default is None else f" [default: {default}]"
            helps.setdefault(name, []).append(f"{method.name}: {setting.help}{among}{shown}")
    return {name: _option(name, types[name], " ".join(helps[name])) for name in helps}


def _option(name: str, kind: Any, help: str) -> _Decorator:
    flag = name.replace("_", "-")
    if kind is bool:
        return click.option(f"--{flag}/--no-{flag}", default=None, help=help)
    return click.option(f"--{flag}", type=PATH if kind == Path | None else kind, help=help)
