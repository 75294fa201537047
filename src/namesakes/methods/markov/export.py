"""Writes the graph that MCL clusters, self-loops included, as GraphML or as mcl's `.abc`."""

import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from namesakes.clusters import Method
from namesakes.errors import InputError
from namesakes.methods.markov import Markov
from namesakes.people import Result
from namesakes.redaction import Redaction

if TYPE_CHECKING:
    from namesakes.methods.markov.graph import Graph

Edge = tuple[int, int, float]
_ENDINGS = (".graphml", ".abc")
_NODE_FIELDS = ("kind", "label", "title", "person")


def check_graph_file(path: Path, method: Method) -> Markov:
    """Refuses, before the run, a graph that could not be written after it."""
    if not isinstance(method, Markov):
        raise InputError(f"only the markov method has a graph to write, not {method.name}")
    if path.suffix.lower() not in _ENDINGS:
        raise InputError(f"cannot write {path}: a graph must end in {' or '.join(_ENDINGS)}")
    return method


def write_graph(
    result: Result, method: Method, file: str | os.PathLike[str], *, contacts: bool = False
) -> None:
    """`method` is the one that gave `result`.

    Unless this call or that run asks for `contacts`, an address shows only its domain, and a node
    that names a relative only its number.
    """
    path = Path(file)
    markov = check_graph_file(path, method)
    nodes: list[dict[str, str]] = []
    edges: list[Edge] = []
    if result.entries:
        graph = markov.graph(result.entries)
        nodes, edges = (
            list(_nodes(graph, result, Redaction() if contacts else result.redact)),
            edges_of(graph),
        )
    text = _abc(nodes, edges) if path.suffix.lower() == ".abc" else _graphml(nodes, edges)
    try:
        path.write_bytes(text.encode())
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error


def edges_of(graph: "Graph") -> list[Edge]:
    """Each edge once, and each node's loop."""
    from scipy.sparse import diags_array, triu

    upper = triu(graph.edges + diags_array(graph.loops), format="csr").tocoo()
    return list(zip(upper.row.tolist(), upper.col.tolist(), upper.data.tolist(), strict=True))


def _nodes(graph: "Graph", result: Result, redact: Redaction) -> Iterator[dict[str, str]]:
    owners = {number: person.id for person in result.people for number in person.group}
    names = (label for kind, label in graph.nodes if kind == "person")
    shown = set(redact.terms(names, result.pages))
    for number, (kind, label) in enumerate(graph.nodes):
        fields = {"kind": kind, "label": label}
        if kind == "page":
            title = redact(result.entries[number].page.title)
            fields |= {"title": title, "person": owners.get(number, "")}
        elif label not in shown if kind == "person" else redact(label) != label:
            domain = f"@{label.rpartition('@')[2]}" if kind == "email" else ""
            fields["label"] = f"hidden-{number}{domain}"
        yield {name: _printable(value) for name, value in fields.items()}


def _printable(text: str) -> str:
    """A link may hold tabs or control codes, which neither format can."""
    return "".join(char if char.isprintable() else quote(char, errors="replace") for char in text)


def _abc(nodes: Sequence[Mapping[str, str]], edges: Sequence[Edge]) -> str:
    names = [f"{node['kind']}:{node['label']}" for node in nodes]
    return "".join(f"{names[a]}\t{names[b]}\t{weight:.8g}\n" for a, b, weight in edges)


def _graphml(nodes: Sequence[Mapping[str, str]], edges: Sequence[Edge]) -> str:
    root = Element("graphml", xmlns="http://graphml.graphdrawing.org/xmlns")
    keys = [*((name, "node", "string") for name in _NODE_FIELDS), ("weight", "edge", "double")]
    for name, owner, kind in keys:
        SubElement(root, "key", {"id": name, "for": owner, "attr.name": name, "attr.type": kind})
    graph = SubElement(root, "graph", edgedefault="undirected")
    for number, fields in enumerate(nodes):
        node = SubElement(graph, "node", id=f"n{number}")
        for name, value in fields.items():
            SubElement(node, "data", key=name).text = value
    for a, b, weight in edges:
        edge = SubElement(graph, "edge", source=f"n{a}", target=f"n{b}")
        SubElement(edge, "data", key="weight").text = f"{weight:.8g}"
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'
