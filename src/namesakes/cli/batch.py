"""`namesakes batch`."""


def batch() -> None:
    """Run many names."""
    raise NotImplementedError
