"""Many names in one run."""


def run_batch() -> None:
    raise NotImplementedError
