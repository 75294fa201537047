"""`namesakes find`."""


def find() -> None:
    """Pick out the pages of one person, by something known about them."""
    raise NotImplementedError
