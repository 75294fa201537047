"""A grid of settings: read from text, checked, and turned into one method for each point."""

import dataclasses
import math
from collections.abc import Mapping, Sequence
from decimal import Decimal
from itertools import product
from typing import Any, get_args, get_type_hints

from namesakes.clusters import Method
from namesakes.errors import InputError
from namesakes.settings import Tunable

Grid = Mapping[str, Sequence[Any]]
"""The values to try for each setting."""

MAX_POINTS = 1000
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_KIND_NAMES = {bool: "true or false", int: "whole numbers", float: "numbers"}


def parse_grid(method: Method, axes: Sequence[str]) -> dict[str, list[Any]]:
    """Each axis is `SETTING=A,B,C` or, for numbers, `SETTING=FIRST:LAST:STEP`."""
    grid: dict[str, list[Any]] = {}
    for axis in axes:
        written, _, values = axis.partition("=")
        name = written.strip().replace("-", "_")
        if not values.strip():
            raise InputError(f"a sweep is SETTING=A,B,C or SETTING=FIRST:LAST:STEP, not {axis!r}")
        _check_setting(method, name)
        hint = get_type_hints(type(method))[name]
        kind = next(iter(get_args(hint)), hint)
        kind = kind if isinstance(kind, type) else type(kind)  # a Literal holds values, not types
        parts = (part.strip() for part in values.split(",") if part.strip())
        found = [value for part in parts for value in _values(name, kind, part)]
        grid[name] = list(dict.fromkeys([*grid.get(name, ()), *found]))
    return grid


def variants(method: Method, grid: Grid) -> list[tuple[dict[str, Any], Method]]:
    """Every combination of values, with its method. A value out of range is refused here."""
    for name in grid:
        _check_setting(method, name)
    size = math.prod(map(len, grid.values()))
    if not 1 <= size <= MAX_POINTS:
        raise InputError(f"a sweep must have from 1 to {MAX_POINTS} points, not {size}")
    points = [dict(zip(grid, values, strict=True)) for values in product(*grid.values())]
    tunable: Any = method
    return [(point, dataclasses.replace(tunable, **point)) for point in points]


def _check_setting(method: Method, name: str) -> None:
    known = method.declared() if isinstance(method, Tunable) else {}
    if name not in known:
        raise InputError(
            f"the {method.name} method has no setting {name!r}; it has {', '.join(known) or 'none'}"
        )


def _values(name: str, kind: type, written: str) -> list[Any]:
    try:
        if kind is bool:
            return [_TRUTHS[written.lower()]]
        steps = _steps(written) if kind in (int, float) and ":" in written else [written]
        return [kind(step) for step in steps]
    except InputError:
        raise
    except (KeyError, ValueError, ArithmeticError) as error:
        raise InputError(f"{name} takes {_KIND_NAMES[kind]}, not {written!r}") from error


def _steps(written: str) -> list[str]:
    """Decimal arithmetic, so that 1.1:1.2:0.05 gives 1.15 and ends at 1.2."""
    bounds = [Decimal(part) for part in written.split(":")]
    if len(bounds) == 3 and bounds[2] > 0:
        first, last, step = bounds
        if 0 <= (steps := (last - first) / step) < MAX_POINTS:
            return [str(first + number * step) for number in range(int(steps) + 1)]
    raise InputError(
        f"a range is FIRST:LAST:STEP, rising in at most {MAX_POINTS} values, not {written!r}"
    )
