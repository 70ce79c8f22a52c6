"""These test the installed package, so run them with `make test-python`."""

import subprocess
import sysconfig
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def scripts():
    return Path(sysconfig.get_path("scripts"))


@pytest.fixture(scope="session")
def command(scripts):
    """Runs the `sendmore` command that came with the package, and returns its output."""

    def run(*arguments):
        done = subprocess.run([scripts / "sendmore", *arguments], capture_output=True, check=True)
        return done.stdout.decode()

    return run
