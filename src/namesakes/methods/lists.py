"""What becomes of the items of search pages that join nobody."""

from collections.abc import Collection, Sequence

from namesakes.entries import Entry

Groups = tuple[tuple[int, ...], ...]


def without_stray_results(
    groups: Groups, entries: Sequence[Entry], page_ids: Sequence[Collection[str]] = ()
) -> Groups:
    """Search results that met no real page are no person, unless their list would be lost.

    `page_ids` gives the pages that each entry stands for, if it stands for copies too.
    """
    pages = page_ids or [(entry.page.id,) for entry in entries]
    real = [group for group in groups if any(entries[n].listing != "results" for n in group)]
    placed = {page for group in real for n in group for page in pages[n]}
    for group in sorted(set(groups).difference(real), key=lambda group: (-len(group), group)):
        if needed := tuple(n for n in group if not placed.issuperset(pages[n])):
            real.append(needed)
            placed.update(page for n in needed for page in pages[n])
    return tuple(real)
