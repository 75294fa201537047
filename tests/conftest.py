import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def data():
    """The folder of unpacked public corpora."""
    folder = os.environ.get("NAMESAKES_DATA")
    if not folder:
        pytest.skip("set NAMESAKES_DATA to the folder of corpora to run the corpus tests")
    return Path(folder)


@pytest.fixture(scope="session")
def run():
    """Runs the real command in its own process."""

    def run(*arguments, env=None):
        command = [sys.executable, "-m", "namesakes", *map(str, arguments)]
        environment = os.environ | {"COLUMNS": "100"} | (env or {})
        return subprocess.run(command, capture_output=True, encoding="utf-8", env=environment)

    return run
