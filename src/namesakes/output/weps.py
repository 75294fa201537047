"""The answer format of the WePS campaigns."""

from xml.etree import ElementTree

from namesakes.people import Result


def answer_clusters(result: Result) -> list[list[str]]:
    """Each page set aside is a cluster, since the official scorer lumps missing pages together."""
    people = [[page.id for page in person.pages] for person in result.people]
    return people + [[aside.page.id] for aside in result.set_aside]


def as_weps(result: Result) -> str:
    root = ElementTree.Element("clustering", searchString=result.name)
    for number, cluster in enumerate(answer_clusters(result), 1):
        entity = ElementTree.SubElement(root, "entity", id=str(number))
        for page_id in cluster:
            ElementTree.SubElement(entity, "doc", rank=page_id)
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'
