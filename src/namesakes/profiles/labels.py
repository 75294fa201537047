"""A one-line label for each person: the words near their name that set them apart."""

import math
import re
from collections import Counter
from collections.abc import Sequence

from namesakes.entries import Entry, Mention
from namesakes.language.stock_words import STOCK_WORDS
from namesakes.language.urls import URL, host
from namesakes.language.words import fold, rarity

_WORDS_IN_LABEL = 4
_REACH = 120
_MENTIONS_READ = 8
_WORD = re.compile(r"[^\W\d_]{3,24}")
# A label wants telling words, but the very rarest are mostly surnames and typing errors.
_TOO_COMMON, _RARE_ENOUGH = 0.15, 0.5
_UNTELLING = STOCK_WORDS | {"www", "com", "org", "html", "page", "home", "site", "search", "posted"}


def label_groups(groups: Sequence[Sequence[Entry]]) -> list[str]:
    nearby = [[_words_near_name(entry) for entry in group] for group in groups]
    holders = Counter(word for group in nearby for word in set().union(*group))
    return [
        _label(words, holders, len(groups)) or host(group[0].page.url) or group[0].name.written
        for group, words in zip(groups, nearby, strict=True)
    ]


def _label(pages: list[dict[str, tuple[float, str]]], holders: Counter[str], people: int) -> str:
    scores: dict[str, float] = {}
    spellings: dict[str, Counter[str]] = {}
    for page in pages:
        for word, (nearness, written) in page.items():
            weight = min(rarity(word), _RARE_ENOUGH) * math.log(1 + people / holders[word])
            scores[word] = scores.get(word, 0.0) + nearness * weight
            spellings.setdefault(word, Counter())[written] += 1
    by_stem: dict[str, str] = {}
    for word in sorted(scores, key=lambda word: (-scores[word], word)):
        by_stem.setdefault(word.removesuffix("s")[:6], spellings[word].most_common(1)[0][0])
    return ", ".join(list(by_stem.values())[:_WORDS_IN_LABEL])


def _words_near_name(entry: Entry) -> dict[str, tuple[float, str]]:
    """Each folded word, with its nearness to a mention and its spelling there."""
    near: dict[str, tuple[float, str]] = {}
    own = set(entry.name.words)
    mentions = sorted((m for m in entry.mentions if m.field != "url"), key=lambda m: m.weak)
    own.update(fold(word) for mention in mentions for word in _WORD.findall(mention.written))
    for mention in mentions[:_MENTIONS_READ]:
        for distance, token in _tokens_around(entry, mention):
            for written in _WORD.findall(token):
                word, nearness = fold(written), 1 / (1 + distance / 12)
                if word not in own and word not in _UNTELLING and rarity(word) > _TOO_COMMON:
                    near[word] = max(near.get(word, (0.0, "")), (nearness, written))
    return near


def _tokens_around(entry: Entry, mention: Mention) -> list[tuple[int, str]]:
    """Each with its distance. Addresses, and what the window cuts in two, are left out."""
    text: str = getattr(entry.page, mention.field)
    first, last = (entry.start, entry.end) if mention.field == "text" else (0, len(text))
    start, end = max(first, mention.start - _REACH), min(last, mention.end + _REACH)
    before = text[start : mention.start].split()[1 if start > first else 0 :]
    after = text[mention.end : end].split()[: -1 if end < last else None]
    tokens = (*enumerate(after), *enumerate(reversed(before), 2))
    return [(n, token) for n, token in tokens if "@" not in token and not URL.match(token)]
