"""Running `wordle spell`, and reading its report."""

import os

import pytest
from support import invoke, invoke_json


@pytest.fixture
def spell():
    """Return a function that practises a list in the order of its file, typing these lines."""

    def run(path, *lines, options=(), **settings):
        typed = "".join(f"{line}\n" for line in lines).encode()
        return invoke("spell", path, "--in-order", *options, typed=typed, **settings)

    return run


@pytest.fixture
def report():
    """Return a function that gives the progress with each word of a list, by word."""

    def read(path, *options, **settings):
        entries = invoke_json("spell", path, "--report", *options, **settings)["words"]
        return {entry.pop("word"): entry for entry in entries}

    return read


@pytest.fixture
def learned(report):
    """Return a function that lists the words that are learned."""

    def read(path, *options, **settings):
        entries = report(path, *options, **settings)
        return [word for word, entry in entries.items() if entry["learned"]]

    return read


@pytest.fixture
def install_voice(tmp_path, monkeypatch):
    """Return a function that puts a shell script in the place of the system's voice."""

    def install(script):
        folder = tmp_path / "bin"
        folder.mkdir()
        for name in ("espeak-ng", "say"):
            (folder / name).write_text(f"#!/bin/sh\n{script}\n")
            (folder / name).chmod(0o755)
        monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")

    return install
