"""How the pages group: a disc for each person, a dot for each page, look-alikes side by side."""

import math
from dataclasses import dataclass

import numpy as np

from namesakes.output.html.dossiers import Dossier, Member
from namesakes.output.html.report import Report

_STEP = 10.0
"""The distance between dots."""
_GAP = 8.0
_ASPECT = 1.25
_PULL = 1.5
"""How much more a disc wants to be near its look-alike than near the middle."""
_LEAST_WIDTH = 260.0


@dataclass(frozen=True)
class Disc:
    dossier: Dossier
    x: float
    y: float
    radius: float
    label_size: float
    dots: list[tuple[float, float, Member]]


@dataclass(frozen=True)
class Picture:
    view_box: str
    discs: list[Disc]
    lines: list[tuple[float, float, float, float]]


def picture_of(report: Report) -> Picture:
    dossiers = sorted(report.people + report.things, key=lambda d: -len(d.person.pages))
    spots = [_rings(len(dossier.members)) for dossier in dossiers]
    radii = [max(math.hypot(*spot) for spot in own) + 0.7 * _STEP for own in spots]
    place = {dossier.id: number for number, dossier in enumerate(dossiers)}
    pairs = {
        (min(ends), max(ends))
        for dossier in dossiers
        for alike in report.look_alikes[dossier.id]
        for ends in [(place[dossier.id], place[alike.other.id])]
    }
    # Lines to every look-alike would cross the discs, so each is joined to its largest alone.
    beside = {later: first for first, later in sorted(pairs, reverse=True)}
    centres = _packed(radii, beside)
    discs = [
        Disc(d, x, y, round(radius, 1), _label_size(d), _dots(d, own))
        for d, (x, y), radius, own in zip(dossiers, centres, radii, spots, strict=True)
    ]
    lines = [_line(discs[first], discs[later]) for later, first in beside.items()]
    return Picture(_view_box(discs), discs, lines)


def _line(one: Disc, other: Disc) -> tuple[float, float, float, float]:
    """From rim to rim."""
    start, end = complex(one.x, one.y), complex(other.x, other.y)
    direction = (end - start) / abs(end - start)
    start, end = start + direction * one.radius, end - direction * other.radius
    return round(start.real, 1), round(start.imag, 1), round(end.real, 1), round(end.imag, 1)


def _hole(pages: int) -> float:
    """The radius of the innermost ring, which leaves room for the person's id."""
    return _STEP * max(1.5, 0.33 * math.sqrt(pages))


def _label_size(dossier: Dossier) -> float:
    pages = len(dossier.members)
    return round(_hole(pages) * 2 / max(3, len(dossier.id)), 1) if pages > 1 else 0


def _rings(count: int) -> list[tuple[float, float]]:
    if count == 1:
        return [(0.0, 0.0)]
    spots: list[tuple[float, float]] = []
    radius = _hole(count)
    while left := count - len(spots):
        on_ring = min(left, int(math.tau * radius / _STEP))
        angles = (math.tau * number / on_ring for number in range(on_ring))
        spots += [(radius * math.sin(angle), -radius * math.cos(angle)) for angle in angles]
        radius += _STEP
    return spots


def _dots(dossier: Dossier, spots: list[tuple[float, float]]) -> list[tuple[float, float, Member]]:
    """The weakest pages lie at the rim."""
    members = reversed(dossier.members)
    return [(round(x, 1), round(y, 1), m) for (x, y), m in zip(spots, members, strict=True)]


def _packed(radii: list[float], beside: dict[int, int]) -> list[tuple[float, float]]:
    """Each disc in turn takes the free point of a grid that is nearest to where it belongs."""
    if not radii:
        return []
    # Wide enough for any order: the discs so far cannot cover it, even grown by the next radius.
    reach = 1.2 * math.sqrt(sum((2 * radius + _GAP) ** 2 for radius in radii))
    axis = np.linspace(-reach, reach, 241)
    points = (axis[:, None] + 1j * axis[None, :]).ravel()
    from_middle = np.hypot(points.real / _ASPECT, points.imag)
    room = np.full(len(points), np.inf)
    centres: list[complex] = []
    for number, radius in enumerate(radii):
        cost = from_middle
        if number in beside:
            cost = cost + _PULL * np.abs(points - centres[beside[number]])
        centres.append(complex(points[np.where(room >= radius + _GAP, cost, np.inf).argmin()]))
        np.minimum(room, np.abs(points - centres[-1]) - radius, out=room)
    return [(round(centre.real, 1), round(centre.imag, 1)) for centre in centres]


def _view_box(discs: list[Disc]) -> str:
    left = min((disc.x - disc.radius for disc in discs), default=0) - _GAP
    right = max((disc.x + disc.radius for disc in discs), default=0) + _GAP
    top = min((disc.y - disc.radius for disc in discs), default=0) - _GAP
    bottom = max((disc.y + disc.radius for disc in discs), default=0) + _GAP
    width = max(right - left, _LEAST_WIDTH)
    return f"{(left + right - width) / 2:.0f} {top:.0f} {width:.0f} {bottom - top:.0f}"
