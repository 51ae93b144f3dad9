import json
import os
from pathlib import Path

import hypothesis
import pytest

hypothesis.settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=40
)
hypothesis.settings.load_profile("seeded")


def _folder(variable):
    if variable not in os.environ:
        pytest.skip(f"set {variable} to run this")
    return Path(os.environ[variable])


@pytest.fixture
def public():
    """The data folder of github.com/mleyvaz/neutrosophic-llm-logic."""
    return _folder("PLITHOGENIC_TEST_DATA")


@pytest.fixture
def cases():
    return _folder("PLITHOGENIC_TEST_CASES")


@pytest.fixture
def command(capsys, monkeypatch):
    """Runs the command in this process, and returns its status, output and errors."""
    from plithogenic.cli import main

    monkeypatch.setenv("COLUMNS", "132")

    def run(*arguments):
        status = main(list(map(str, arguments)))
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def report(command):
    def run(*arguments):
        status, out, errors = command("report", *arguments, "--json")
        assert status == 0, errors
        return json.loads(out)

    return run
