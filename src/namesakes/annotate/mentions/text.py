"""Finds the name in a text, under its aliases and in other scripts too."""

import re
from collections.abc import Iterator

from namesakes.annotate.mentions import unspaced
from namesakes.annotate.mentions.matcher import Matcher, Rival
from namesakes.entries import Mention
from namesakes.pages import Page
from namesakes.statements import Field
from namesakes.values.name import Name
from namesakes.values.name_forms import NameForms, forms_of

_NEXT_WORD = re.compile(r"(?:-| | [dy]e? )(\w)")


def hits_in(page: Page, name: Name) -> list[Mention | Rival]:
    """Those of the title, the snippet and the text, in that order."""
    language = page.language
    fields: dict[Field, str] = {"title": page.title, "snippet": page.snippet, "text": page.text}
    return [hit for key, text in fields.items() for hit in find_mentions(name, text, key, language)]


def find_mentions(name: Name, text: str, field: Field, language: str = "") -> list[Mention | Rival]:
    """In their order, and then the rivals. `language` decides which case endings count."""
    own = forms_of(name)
    hits = list(_hits(own, text, field, language)) if text else []
    for forms, form in own.others if text else ():
        for hit in _hits(forms, text, field, language):
            if form is None:
                hits.append(hit if isinstance(hit, Rival) else _as_alias(hit, forms))
            # Half a surname with another half added, or misspelt, is loose twice over.
            elif (
                isinstance(hit, Mention)
                and _ends_name(hit, text)
                and {form, hit.form} != {"variant"}
            ):
                loose = "variant" if hit.form == "variant" else form
                hits.append(hit._replace(form=loose, middle=name.middle, given=""))
    mentions = _apart([hit for hit in hits if isinstance(hit, Mention)])
    return [*mentions, *(hit for hit in hits if isinstance(hit, Rival))]


def _hits(forms: NameForms, text: str, field: Field, language: str) -> Iterator[Mention | Rival]:
    if forms.characters:
        yield from unspaced.in_own_script(forms.characters, text, field)
        yield from unspaced.in_latin_letters(forms.characters, text, field)
        return
    hits = list(Matcher(forms, text, field, language).hits())
    seen = {hit.form for hit in hits if isinstance(hit, Mention)}
    # A text that spells the name right means someone else by a near spelling.
    doubtful = "variant" if "full" in seen else ""
    yield from (hit for hit in hits if isinstance(hit, Rival) or hit.form != doubtful)
    if forms.script == "latin":
        yield from unspaced.in_syllables(forms.name, text, field)


def _as_alias(mention: Mention, alias: NameForms) -> Mention:
    """The alias's own words are no sign of another person."""
    middle = tuple(part for part in mention.middle if part not in alias.words)
    return mention._replace(middle=middle, given="")


def _ends_name(mention: Mention, text: str) -> bool:
    """Inés Valcárcel Ruiz is not Inés Valcárcel Otero with a surname left out."""
    following = _NEXT_WORD.match(text, mention.end)
    goes_on = following and (following[1].isupper() or following[0][0] == "-")
    return mention.form in ("full", "nickname", "variant") and not goes_on


def _apart(mentions: list[Mention]) -> Iterator[Mention]:
    """Without those that lie within another."""
    covered = 0
    for mention in sorted(mentions, key=lambda m: (m.start, -m.end, m.weak, m.form == "variant")):
        if mention.end > covered:
            covered = mention.end
            yield mention
