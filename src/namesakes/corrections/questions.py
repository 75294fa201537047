"""The questions whose answers are expected to change the grouping most."""

from dataclasses import dataclass

from namesakes.corrections.merging import Merger
from namesakes.corrections.outcome import Corrected


@dataclass(frozen=True)
class Question:
    """Are these two pages about the same person?"""

    first: str
    second: str
    together: bool
    """Whether they are under one person now."""
    pages: int
    """About how many pages would move if that is wrong."""

    @property
    def text(self) -> str:
        """What an answer would change."""
        pages = "1 page" if self.pages == 1 else f"{self.pages} pages"
        if self.together:
            return f"They are under one person. If they are two, about {pages} would split off."
        return f"They are under two people. If they are one, {pages} would join the others."


def best_questions(corrected: Corrected, limit: int) -> list[Question]:
    page_of, found = corrected.rules.layout.page_of, []
    for group in corrected.groups:
        for larger, smaller, strength in Merger(
            group, corrected.links, corrected.rules.ties
        ).merges():
            question = Question(page_of(larger[0]), page_of(smaller[0]), True, len(smaller))
            if question.first != question.second:
                found.append((len(smaller) / strength, question))
    return [question for _, question in sorted(found, key=lambda pair: -pair[0])[:limit]]
