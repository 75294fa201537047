"""What a caller gives a case, checked and in the form that the case works with."""

import os
from collections.abc import Iterable
from dataclasses import replace

from namesakes.cases.about import About
from namesakes.cases.database import Database
from namesakes.cases.location import file_of, tidy
from namesakes.errors import InputError
from namesakes.pages import Capture, Page
from namesakes.pipeline import PageLike, captures_in, checked

Pages = Iterable[PageLike] | str | os.PathLike[str]


def database_of(case: str) -> Database:
    return Database(tidy(case), file_of(case))


def given_pages(pages: Pages, name: str) -> list[Page | Capture]:
    if isinstance(pages, str | os.PathLike):
        return list(captures_in(pages, name=name))
    return [replace(page, given=()) for page in checked(pages)]


def given_names(name: str, aliases: Iterable[str]) -> tuple[str, tuple[str, ...]]:
    from namesakes.values.name import parse_name

    if isinstance(aliases, str):
        raise InputError("aliases must be a list of names")
    own, *others = dict.fromkeys(parse_name(written).written for written in (name, *aliases))
    return own, tuple(others)


def check_name(about: About, name: str) -> None:
    from namesakes.values.name import parse_name

    own, given = parse_name(about.name), parse_name(name)
    if replace(given, written=own.written) != own:
        raise InputError(
            f"case {about.case!r} is about {own.written}, not {given.written}; "
            "give the new case another name"
        )
