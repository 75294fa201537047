"""A method's settings, declared once: for validation, the command line and the JSON output."""

import dataclasses
import os
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from namesakes.errors import InputError

T = TypeVar("T")


@dataclass(frozen=True)
class Setting:
    help: str
    within: tuple[float, float] | None = None
    among: tuple[str, ...] | None = None
    whole: bool = False
    switch: bool = False

    def check(self, name: str, value: Any) -> None:
        if self.switch and value not in (True, False):
            raise InputError(f"{name} must be true or false, not {value!r}")
        if self.whole and not isinstance(value, int):
            raise InputError(f"{name} must be a whole number, not {value!r}")
        if self.within:
            low, high = self.within
            if not (isinstance(value, int | float) and low <= value <= high):
                raise InputError(f"{name} must be from {low:g} to {high:g}, not {value!r}")
        if self.among and value not in self.among:
            raise InputError(f"{name} must be one of {', '.join(self.among)}, not {value!r}")


def setting(
    default: T,
    help: str,
    *,
    within: tuple[float, float] | None = None,
    among: tuple[str, ...] | None = None,
) -> T:
    """A dataclass field that becomes a command-line option of the same name."""
    declared = Setting(
        help, within, among, whole=type(default) is int, switch=type(default) is bool
    )
    return dataclasses.field(default=default, metadata={"setting": declared})


@dataclass(frozen=True, kw_only=True)
class Tunable:
    """Base of the method classes: refuses a setting out of range as soon as it is given."""

    def __post_init__(self) -> None:
        for name, declared in self.declared().items():
            declared.check(name, getattr(self, name))

    @classmethod
    def declared(cls) -> dict[str, Setting]:
        fields = dataclasses.fields(cls)
        return {field.name: field.metadata["setting"] for field in fields if field.metadata}

    @property
    def settings(self) -> Mapping[str, Any]:
        values = {name: getattr(self, name) for name in self.declared()}
        return {
            name: os.fspath(value) if isinstance(value, os.PathLike) else value
            for name, value in values.items()
            if value is not None
        }
