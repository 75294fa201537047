"""Web sites and the addresses in them."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple, Self

from namesakes.language.urls import canonical, host
from namesakes.language.vocabulary import PLATFORMS
from namesakes.values.comparison import UNKNOWN, Comparison, agreement

if TYPE_CHECKING:
    from publicsuffixlist import PublicSuffixList


class Site(NamedTuple):
    host: str
    path: str

    @classmethod
    def parse(cls, text: str) -> Self | None:
        name, _, path = canonical(text.lower()).partition("/")
        return cls(name, path) if host(text) else None

    @property
    def blocking_keys(self) -> tuple[str, ...]:
        return (registered_domain(self.host),)

    def holds(self, other: Self) -> bool:
        """Whether the other address lies in this site or folder."""
        if self.path:
            return self.host == other.host and f"{other.path}/".startswith(f"{self.path}/")
        return f".{other.host}".endswith(f".{self.host}")

    def compare(self, other: Self) -> Comparison:
        outer = self if self.holds(other) else other if other.holds(self) else None
        if outer is None:
            return UNKNOWN
        return agreement(1.0 if outer.path else 0.0 if is_platform(outer.host) else 0.7)

    def abbreviates(self, other: Self) -> bool:
        return False


def registered_domain(url: str) -> str:
    """The part of the host that one owner holds, by the Public Suffix List: u-tokyo.ac.jp."""
    return _domain_of(host(url))


def is_platform(url: str) -> bool:
    return registered_domain(url).partition(".")[0] in PLATFORMS


@lru_cache(maxsize=1 << 14)
def _domain_of(name: str) -> str:
    # The list takes a while to load, and most hosts need no look at it.
    if name.count(".") < 2 or name[-1].isdigit():
        return name
    return str(_suffixes().privatesuffix(name) or name)


@cache
def _suffixes() -> "PublicSuffixList":
    from publicsuffixlist import PublicSuffixList

    return PublicSuffixList(accept_encoded_idn=False)
