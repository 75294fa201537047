"""For a very common name: which groups are worth scoring together.

Each group's nearest groups are found cheaply, by embedding and by rare terms. The closest pairs are
then put in one block for as long as it has room, as in Kruskal's algorithm.
"""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from scipy.sparse import csr_array

from namesakes.methods.evidence import blocks
from namesakes.methods.evidence.blocks import Group, sample
from namesakes.methods.evidence.collection import Collection
from namesakes.methods.evidence.hashed import Table
from namesakes.methods.vectors import document_frequency, scale_columns, unit_rows

_NEIGHBOURS = 6
_KINDS = ("close words", "listing words", "page names", "links")
_MOST_HOLDERS = 100
_TERM_WEIGHT = 0.5
_LEAST_LIKENESS = 0.25
_GROUPS_AT_ONCE = 500


def candidate_blocks(
    collection: Collection, groups: Sequence[Group], wanted: Callable[[Group, Group], bool]
) -> list[list[Group]]:
    """Disjoint blocks. A group that is in no `wanted` pair of neighbours is in none."""
    sizes = [len(sample(collection, group)) for group in groups]
    block_of = [[number] for number in range(len(groups))]
    for _, one, other in sorted(_neighbours(collection, groups)):
        block, other_block = block_of[one], block_of[other]
        fits = (
            block is not other_block
            and sizes[block[0]] + sizes[other_block[0]] <= blocks.BLOCK_ROWS
        )
        if fits and wanted(groups[one], groups[other]):
            sizes[block[0]] += sizes[other_block[0]]
            block += other_block
            for number in other_block:
                block_of[number] = block
    packed: list[list[Group]] = []
    room = 0
    for number in sorted(range(len(groups)), key=lambda number: -sizes[number]):
        if block_of[number][0] == number and len(block_of[number]) > 1:
            # Small blocks share one, since each has a fixed cost.
            if sizes[number] > room:
                packed.append([])
                room = blocks.BLOCK_ROWS // 2
            packed[-1] += [groups[member] for member in block_of[number]]
            room -= sizes[number]
    return packed


def _neighbours(
    collection: Collection, groups: Sequence[Group]
) -> Iterator[tuple[float, int, int]]:
    """Minus the likeness, and the two groups."""
    rows = np.concatenate(groups)
    starts = np.cumsum([0, *map(len, groups)])
    members = csr_array((np.ones(len(rows)), rows, starts), (len(groups), len(collection.entries)))
    embeddings = (members @ collection.embeddings).astype(np.float32)
    embeddings /= np.maximum(np.linalg.norm(embeddings, axis=1, keepdims=True), 1e-6)
    terms = {kind: _rare_terms(collection, kind, members) for kind in _KINDS}
    for start in range(0, len(groups), _GROUPS_AT_ONCE):
        part = slice(start, start + _GROUPS_AT_ONCE)
        likeness = embeddings[part] @ embeddings.T
        for matrix in terms.values():
            shared = (matrix[part] @ matrix.T).tocoo()
            likeness[shared.row, shared.col] += shared.data * _TERM_WEIGHT
        np.fill_diagonal(likeness[:, part], 0)
        for _ in range(_NEIGHBOURS):
            own, nearest = np.arange(len(likeness)), likeness.argmax(axis=1)
            found = zip(likeness[own, nearest].tolist(), nearest.tolist(), strict=True)
            for one, (value, other) in enumerate(found, start):
                if value >= _LEAST_LIKENESS:
                    yield -value, one, other
            likeness[own, nearest] = 0


def _rare_terms(collection: Collection, kind: str, members: csr_array) -> csr_array:
    """Each group's terms as a unit vector, less those that would pair it with too many."""
    table = Table(collection.terms[kind])
    shape = len(table.lengths), len(table.column_counts)
    by_row = csr_array((table.terms["weight"], (table.rows, table.columns)), shape)
    by_group = unit_rows(members @ by_row)
    rare = scale_columns(by_group, np.where(document_frequency(by_group) > _MOST_HOLDERS, 0, 1.0))
    rare.eliminate_zeros()
    return rare
