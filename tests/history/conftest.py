"""The fixtures that the tests of the history share."""

from contextlib import contextmanager

import pytest


@pytest.fixture
def on_computer(monkeypatch, tmp_path):
    """Return a context manager inside which the named computer's history is used."""

    @contextmanager
    def use_computer(name):
        with monkeypatch.context() as patch:
            patch.setenv("WORDLE_HOME", str(tmp_path / name))
            yield

    return use_computer
