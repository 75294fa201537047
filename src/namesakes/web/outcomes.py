"""What a job must tell of the pages that it has gathered."""

from collections import Counter
from collections.abc import Iterator, Sequence

from namesakes.errors import SourceError
from namesakes.output.html.rendering import counted
from namesakes.pages import Page
from namesakes.web.wording import for_the_app

_MOST_NAMED = 3


def check_readable(pages: Sequence[Page]) -> None:
    """A case of nothing but unreadable files would only stand in the way of the next try."""
    if any(page.text or page.snippet or page.title or page.url for page in pages):
        return
    causes = [f"{page.id}: {for_the_app(page.problem) or 'it is empty'}" for page in pages]
    if more := causes[_MOST_NAMED:]:
        causes[_MOST_NAMED:] = [f"and {len(more):,} more"]
    raise SourceError(f"there is nothing to read ({'; '.join(causes)})")


def download_warnings(pages: Sequence[Page]) -> Iterator[str]:
    addressed = [page for page in pages if page.url]
    if failed := Counter(page.problem for page in addressed if page.problem and not page.text):
        cause, count = failed.most_common(1)[0]
        share = "none" if failed.total() == len(addressed) else len(addressed) - failed.total()
        yield (
            f"{share} of {counted(len(addressed), 'page')} could be downloaded and used; "
            f"{'all are' if share == 'none' else 'the rest are'} judged by title, snippet and "
            f"address alone. The cause for {count:,}: {cause.removeprefix('not downloaded: ')}"
        )
