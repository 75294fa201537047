"""Caches for work on single pages. A step is handed one, and no result depends on what it holds."""

import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

Input = TypeVar("Input")
Output = TypeVar("Output")


def _as_json(value: Any) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def _from_json(item: Any, stored: bytes) -> Any:
    return json.loads(stored)


@dataclass(frozen=True)
class CachedStep(Generic[Input, Output]):
    """A computation whose values may be cached. `name` and `key` hold all that they depend on."""

    name: str
    compute: Callable[[Sequence[Input]], Sequence[Output]]
    key: Callable[[Input], str]
    dump: Callable[[Output], bytes] = _as_json
    load: Callable[[Input, bytes], Output] = _from_json


class Cache:
    """This one keeps nothing."""

    def run(self, step: CachedStep[Input, Output], items: Sequence[Input]) -> list[Output]:
        return list(step.compute(items))


NO_CACHE = Cache()


class _KeyedCache(Cache, ABC):
    def run(self, step: CachedStep[Input, Output], items: Sequence[Input]) -> list[Output]:
        keys = [digest([step.name, step.key(item)]) for item in items]
        item_of = dict(zip(keys, items, strict=True))
        values = self._get(step, item_of)
        if new := {key: item for key, item in item_of.items() if key not in values}:
            computed = dict(zip(new, step.compute(list(new.values())), strict=True))
            self._put(step, computed)
            values |= computed
        return [values[key] for key in keys]

    @abstractmethod
    def _get(
        self, step: CachedStep[Input, Output], items: Mapping[str, Input]
    ) -> dict[str, Output]: ...

    @abstractmethod
    def _put(self, step: CachedStep[Input, Output], values: Mapping[str, Output]) -> None: ...


class MemoryCache(_KeyedCache):
    """Keeps the values themselves, for as long as it lives."""

    def __init__(self) -> None:
        self._values: dict[str, Any] = {}

    def _get(
        self, step: CachedStep[Input, Output], items: Mapping[str, Input]
    ) -> dict[str, Output]:
        return {key: self._values[key] for key in items if key in self._values}

    def _put(self, step: CachedStep[Input, Output], values: Mapping[str, Output]) -> None:
        self._values.update(values)


class StoredCache(_KeyedCache):
    """Keeps the values as bytes, wherever a subclass puts them."""

    @abstractmethod
    def load(self, keys: Sequence[str]) -> Mapping[str, bytes]:
        """The values that it has for these keys."""

    @abstractmethod
    def save(self, values: Mapping[str, bytes]) -> None: ...

    def _get(
        self, step: CachedStep[Input, Output], items: Mapping[str, Input]
    ) -> dict[str, Output]:
        return {key: step.load(items[key], value) for key, value in self.load(list(items)).items()}

    def _put(self, step: CachedStep[Input, Output], values: Mapping[str, Output]) -> None:
        self.save({key: step.dump(value) for key, value in values.items()})


def digest(parts: Iterable[object]) -> str:
    """32 hexadecimal digits that change with any part."""
    hashed = hashlib.blake2b(digest_size=16)
    for part in parts:
        data = part if isinstance(part, bytes) else str(part).encode(errors="surrogatepass")
        hashed.update(b"%d:" % len(data) + data)
    return hashed.hexdigest()
