"""The answer format of the WePS campaigns."""

from namesakes.output.plain import printable
from namesakes.people import Result


def answer_clusters(result: Result) -> list[list[str]]:
    """A page that no one has is a cluster, as the official scorer lumps missing pages together."""
    people = [[page.id for page in person.pages] for person in result.people]
    placed = {page_id for pages in people for page_id in pages}
    return people + [[page.id] for page in result.pages if page.id not in placed]


def as_weps(result: Result) -> str:
    from xml.etree import ElementTree

    root = ElementTree.Element("clustering", searchString=printable(result.name))
    for number, cluster in enumerate(answer_clusters(result), 1):
        entity = ElementTree.SubElement(root, "entity", id=str(number))
        for page_id in cluster:
            ElementTree.SubElement(entity, "doc", rank=printable(page_id))
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'
