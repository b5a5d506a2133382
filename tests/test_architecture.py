import ast
import subprocess
import sys

import pytest
from outside import ROOT

import wordle

# What each layer may import, besides itself.
BELOW = {
    "core": set(),
    "solver": {"core"},
    "system": {"core"},
    "session": {"core", "solver", "system"},
    "ui": {"core", "solver", "system", "session"},
    "cli": {"core", "solver", "system", "session", "ui", "__version__"},
    "__init__": {"core"},
    "__main__": {"cli"},
}
LIBRARIES = {
    "solver": {"numpy"},
    "system": {"enchant", "platformdirs"},
    "ui": {"colorama"},
    "cli": {"click", "colorama"},
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def test_imports_run_downward_only():
    for path in (ROOT / "wordle").rglob("*.py"):
        layer = path.relative_to(ROOT / "wordle").parts[0].removesuffix(".py")
        for package, *rest in imports(path):
            if package == "wordle":
                assert rest[0] in BELOW[layer] | {layer}, path
            else:
                assert package in sys.stdlib_module_names | LIBRARIES.get(layer, set()), path


def loaded_by(code):
    script = f"import sys\ntry:\n {code}\nfinally:\n print(*sys.modules, file=sys.stderr)"
    done = subprocess.run([sys.executable, "-c", script], input=b"abide\n", capture_output=True)
    assert done.returncode == 0
    return set(done.stderr.decode().split())


def test_importing_wordle_loads_only_the_rules():
    assert not loaded_by("import wordle") & {"numpy", "enchant", "click", "sqlite3"}


@pytest.mark.parametrize("command", ["play --code CK6J3JA", "daily", "stats", "--help"])
def test_only_the_solver_loads_numpy(command):
    code = f"sys.argv[1:] = {command.split()}; from wordle.__main__ import main; main()"
    assert "numpy" not in loaded_by(code)


def test_the_public_api_lasts():
    released = {"Clue", "Game", "Mark", "Puzzle", "Reason", "Refusal", "score"}
    assert released <= set(wordle.__all__) <= set(vars(wordle))
    assert [(mark.name, mark) for mark in wordle.Mark] == [
        ("ABSENT", 0),
        ("PRESENT", 1),
        ("CORRECT", 2),
    ]
