"""Work that need not be done twice. Stages ask through `remembered`; a case supplies the store.

What is kept depends on one page at most, and a result must not change with what is kept.
"""

import hashlib
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Protocol, TypeVar

Item = TypeVar("Item")
Value = TypeVar("Value")


class Memory(Protocol):
    def load(self, keys: Sequence[bytes]) -> Mapping[bytes, bytes]:
        """The values that it has for these keys."""

    def save(self, values: Mapping[bytes, bytes]) -> None: ...


class Notepad(dict[bytes, bytes]):
    """A memory that is never written to a file."""

    def load(self, keys: Sequence[bytes]) -> Mapping[bytes, bytes]:
        return {key: self[key] for key in keys if key in self}

    def save(self, values: Mapping[bytes, bytes]) -> None:
        self.update(values)


_memory: ContextVar[Memory | None] = ContextVar("memory", default=None)


@contextmanager
def remembering_in(memory: Memory) -> Iterator[None]:
    token = _memory.set(memory)
    try:
        yield
    finally:
        _memory.reset(token)


def _as_json(value: Any) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def remembered(
    step: str,
    items: Sequence[Item],
    compute: Callable[[Sequence[Item]], Sequence[Value]],
    *,
    key: Callable[[Item], str] = str,
    dump: Callable[[Value], bytes] = _as_json,
    load: Callable[[bytes], Value] = json.loads,
) -> list[Value]:
    """`compute(items)`, run only on those that are new. `key` holds all that a value depends on."""
    return recalled(step, items, compute, key=key, dump=dump, load=lambda _, stored: load(stored))


def recalled(
    step: str,
    items: Sequence[Item],
    compute: Callable[[Sequence[Item]], Sequence[Value]],
    *,
    key: Callable[[Item], str],
    dump: Callable[[Value], bytes],
    load: Callable[[Item, bytes], Value],
) -> list[Value]:
    """As `remembered`, for a value that refers to its item: `load` is given the item too."""
    memory = _memory.get()
    if memory is None:
        return list(compute(items))
    keys = [_digest(f"{step}\0{key(item)}") for item in items]
    item_of = dict(zip(keys, items, strict=True))
    stored = memory.load(list(item_of))
    values = {digest: load(item_of[digest], value) for digest, value in stored.items()}
    if new := {digest: item for digest, item in item_of.items() if digest not in values}:
        computed = dict(zip(new, compute(list(new.values())), strict=True))
        memory.save({digest: dump(value) for digest, value in computed.items()})
        values |= computed
    return [values[digest] for digest in keys]


def _digest(text: str) -> bytes:
    return hashlib.blake2b(text.encode(errors="surrogatepass"), digest_size=16).digest()
