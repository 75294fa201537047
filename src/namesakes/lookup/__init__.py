"""Picks out one person by something known about them."""


def find() -> None:
    raise NotImplementedError
