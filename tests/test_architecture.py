"""The rules in docs/architecture.md that import-linter cannot check."""

import ast
import subprocess
import sys

import pytest
from outside import ROOT

pytestmark = pytest.mark.slow

PACKAGE = ROOT / "wordle"
IMPURE_FUNCTIONS = {"open", "print", "input", "date.today", "datetime.now"}


def modules_loaded_by(statement):
    """Run a line of code in a new process, and return the names of the modules that it loads."""
    script = f"""
import sys
try:
    {statement}
finally:
    print(*sys.modules, file=sys.stderr)
"""
    # The input is a guess, for the commands that start a game.
    result = subprocess.run([sys.executable, "-c", script], input=b"abide\n", capture_output=True)
    assert result.returncode == 0, result.stderr
    return set(result.stderr.decode().split())


def modules_loaded_by_command(command):
    """Return the names of the modules that a `wordle` command loads."""
    return modules_loaded_by(
        f"sys.argv[1:] = {command.split()}; from wordle.__main__ import main; main()"
    )


def test_the_core_the_solver_and_the_views_do_no_input_or_output_and_do_not_read_the_clock():
    paths = [*PACKAGE.glob("core/*.py"), *PACKAGE.glob("solver/*.py"), *PACKAGE.glob("*/*view.py")]
    assert paths
    for path in paths:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call):
                assert ast.unparse(node.func) not in IMPURE_FUNCTIONS, path


def test_words_are_capitalised_only_by_the_alphabet():
    # `str.upper` is wrong for some languages, such as Turkish, so `Alphabet.upper` must be used.
    files = {p.name for p in PACKAGE.rglob("*.py") if ".upper()" in p.read_text(encoding="utf-8")}
    # options.py uses it only for the region in a language tag.
    assert files == {"options.py", "alphabet.py"}


def test_importing_the_package_loads_no_slow_library():
    assert modules_loaded_by("import wordle") & {"numpy", "enchant", "click", "sqlite3"} == set()


@pytest.mark.parametrize(
    "command", ["play --code CK6J3JA", "daily", "stats", "--help", "play --adversary"]
)
def test_common_commands_load_neither_numpy_nor_the_file_libraries(command):
    assert modules_loaded_by_command(command) & {"numpy", "chardet", "openpyxl", "tomlkit"} == set()


@pytest.mark.parametrize("command", ["daily", "play"])
def test_the_first_frame_imports_no_other_feature(command, window):
    script = f"""
import sys
from wordle.cli import run
from wordle.play.game_mode import GameMode

# `begin` is the first thing that is called after the first frame.
GameMode.begin = lambda mode: sys.exit(" ".join(name for name in sys.modules if "wordle" in name))
run([{command!r}])
"""
    terminal = window(sys.executable, "-c", script, size=(4000, 24))
    terminal.wait_for_exit()
    loaded = set(terminal.text.split())
    assert "wordle.play" in loaded
    features = ("coach", "solver", "difficulty", "spell", "league", "train")
    assert loaded.isdisjoint(f"wordle.{name}" for name in features)
