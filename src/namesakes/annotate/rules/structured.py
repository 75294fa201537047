"""Facts from schema.org data, which pages give as JSON-LD or microdata."""

from collections.abc import Iterator
from typing import Any

from namesakes.entries import Entry
from namesakes.language.words import words
from namesakes.privacy.marks import marked, private_in
from namesakes.statements import SURE, Statement, parse_value
from namesakes.values.name_forms import forms_of

_PROPERTIES_OF_KEY = {
    "date_of_birth": "birthDate",
    "date_of_death": "deathDate",
    "birthplace": "birthPlace",
    "other_name": "alternateName",
    "occupation": "jobTitle hasOccupation",
    "affiliation": "worksFor affiliation memberOf",
    "award": "award awards",
    "school": "alumniOf",
    "degree": "hasCredential",
    "nationality": "nationality",
    "relatives": "spouse children parent parents sibling siblings relatedTo",
    "phone": "telephone",
    "fax": "faxNumber",
    "email": "email",
    "website": "url sameAs",
    "location": "homeLocation workLocation address",
}
_KEY_OF_PROPERTY = {p: key for key, names in _PROPERTIES_OF_KEY.items() for p in names.split()}
_KIN = frozenset(_PROPERTIES_OF_KEY["relatives"].split())
_DEEPEST, _MOST_VALUES, _LONGEST_VALUE = 12, 20, 200


def structured_statements(entry: Entry) -> Iterator[Statement]:
    """From the objects with this name. If they are several people, none can be chosen."""
    if entry.listing or not entry.page.json_ld:
        return
    nodes = list(_objects(entry.page.json_ld))
    by_id = {
        node["@id"]: node for node in nodes if isinstance(node.get("@id"), str) and "name" in node
    }
    people = [node for node in nodes if _is_bearer(node, entry)]
    for telling in ("birthDate", "jobTitle", "worksFor", "address"):
        if len({repr(person[telling]) for person in people if telling in person}) > 1:
            return
    for person in people:
        for name, value in person.items():
            for text in _texts(value, by_id) if name in _KEY_OF_PROPERTY else ():
                key = _KEY_OF_PROPERTY[name]
                if (text := _value(key, text)) and (typed := parse_value(key, text)):
                    quote = f"{name}: {text}"
                    redacted = marked(quote, private_in(quote, entry.name))
                    yield Statement(key, typed, text, SURE, None, quote, redacted)


def _objects(data: Any, depth: int = 0) -> Iterator[dict[str, Any]]:
    """Not those under a key of kinship: a father may have his son's name."""
    if isinstance(data, dict):
        yield data
        data = [value for key, value in data.items() if key not in _KIN]
    if isinstance(data, list | tuple) and depth < _DEEPEST:
        for item in data:
            yield from _objects(item, depth + 1)


def _is_bearer(node: dict[str, Any], entry: Entry) -> bool:
    typed = any(kind in str(node.get("@type")) for kind in ("Person", "Physician"))
    if not (typed or "birthDate" in node):
        return False
    name = str(node.get("name") or f"{node.get('givenName')} {node.get('familyName')}")
    return len(words(name)) > bool(entry.name.given) and forms_of(entry.name).is_name(name)


def _texts(value: Any, by_id: dict[str, Any], depth: int = 0) -> Iterator[str]:
    if depth > 3:
        return
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value[:_MOST_VALUES]:
            yield from _texts(item, by_id, depth + 1)
    elif isinstance(value, dict):
        node = by_id.get(str(value.get("@id")), {}) | value
        for key in (
            "name",
            "@value",
            "addressLocality",
            "address",
            "worksFor",
            "alumniOf",
            "memberOf",
        ):
            if key in node:
                yield from _texts(node[key], by_id, depth + 1)
                return


def _value(key: str, text: str) -> str:
    text = (
        " ".join("".join(c if c.isprintable() else " " for c in text).split())
        .removeprefix("mailto:")
        .removeprefix("tel:")
    )
    if len(text) > _LONGEST_VALUE:
        return ""
    if key.startswith("date"):
        return text.partition("T")[0] if text[:4].isdigit() else text
    if key == "website" and not text.startswith(("http://", "https://")):
        return ""
    # A street address is no place of residence, and more than a profile should give.
    return "" if key == "location" and text[:1].isdigit() else text
