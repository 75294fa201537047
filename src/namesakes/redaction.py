"""What keeps contact details and relatives out of a text."""

from collections.abc import Iterable

from namesakes.pages import Page


class Redaction:
    """Call it on any text or URL from a page before that is shown, and before it is shortened.

    This one, for runs with `contacts`, hides nothing. `privacy.redactor` has the one that hides.
    """

    redacts = False

    def __call__(self, text: str) -> str:
        return text

    def on(self, page: Page) -> "Redaction":
        """For one page's texts. It also hides a lone May or Hope, if they are relatives there."""
        return self

    def words(self, found: set[str], private: Iterable[str]) -> set[str]:
        """Of words cut out of a page with these private texts, those that may be shown."""
        return found

    def terms(self, terms: Iterable[str], pages: Iterable[Page]) -> tuple[str, ...]:
        """Of words and phrases cut out of these pages, those that may be shown."""
        return tuple(terms)
