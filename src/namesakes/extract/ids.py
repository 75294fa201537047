"""Page ids: unique within a run, and independent of the order in which pages arrive."""

from collections.abc import Iterable
from dataclasses import replace

from namesakes.pages import Page


def with_unique_ids(pages: Iterable[Page]) -> list[Page]:
    """The pages in their given order. Of those that share an id, all but one get "-2", "-3"…"""
    unique = list(pages)
    taken = {page.id for page in unique}
    last_number: dict[str, int] = {}
    for position in sorted(range(len(unique)), key=lambda index: content_order(unique[index])):
        page = unique[position]
        number = last_number.get(page.id, 0) + 1
        if number > 1:
            while f"{page.id}-{number}" in taken:
                number += 1
            unique[position] = replace(page, id=f"{page.id}-{number}")
            taken.add(unique[position].id)
        last_number[page.id] = number
    return unique


def content_order(page: Page) -> tuple[object, ...]:
    """A sort key under which only interchangeable pages tie."""
    content = (page.url, page.title, page.snippet, page.text, page.links, page.emails, page.problem)
    return (page.key, *content, page.date, page.id)
