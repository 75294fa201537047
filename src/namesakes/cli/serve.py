"""`namesakes serve`."""


def serve() -> None:
    """Start the review app."""
    raise NotImplementedError
