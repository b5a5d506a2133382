import ast
import subprocess
import sys

import pytest
from outside import ROOT

# What each folder may import, besides itself.
BELOW = {
    "errors": set(),
    "core": {"errors"},
    "solver": {"errors", "core"},
    "system": {"errors", "core"},
    "wordfile": {"errors", "core", "system"},
    "store": {"errors", "core", "system"},
    "app": {"errors", "core", "solver", "system", "store", "__version__"},
    "views": {"core"},
    "ui": {"errors", "core", "solver", "system", "app", "views"},
    "cli": {
        "errors",
        "core",
        "solver",
        "system",
        "wordfile",
        "store",
        "app",
        "views",
        "ui",
        "__version__",
    },
    "api": {"errors", "core", "solver", "system", "app"},
    "__init__": {"core", "api"},
    "__main__": {"cli"},
}
LIBRARIES = {
    "solver": {"numpy"},
    "system": {"chardet", "colorama", "enchant"},
    "wordfile": {"openpyxl"},
    "store": {"platformdirs", "tomlkit"},
    "cli": {"click"},
}
# All of the standard library that pure code may use. None of it reaches the outside.
PURE = """bisect collections contextlib dataclasses datetime enum functools itertools math random re
    textwrap typing unicodedata calendar copy operator gettext"""
SOURCES = sorted((ROOT / "wordle").rglob("*.py"))


def layer_of(parts):
    parts = [part.removesuffix(".py") for part in parts]
    return "views" if parts[:2] == ["ui", "views"] else parts[0]


def nodes(path):
    return ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def imports(path):
    for node in nodes(path):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def test_imports_run_downward_only_and_pure_code_does_no_io():
    for path in SOURCES:
        layer = layer_of(path.relative_to(ROOT / "wordle").parts)
        pure = layer in ("core", "solver", "views")
        standard = set(PURE.split()) if pure else sys.stdlib_module_names
        for package, *rest in imports(path):
            if package == "wordle":
                assert layer_of(rest) in BELOW[layer] | {layer}, path
            else:
                assert package in standard | LIBRARIES.get(layer, set()), path
        called = {ast.unparse(node.func) for node in nodes(path) if isinstance(node, ast.Call)}
        assert not (pure and called & {"open", "print", "input", "date.today", "datetime.now"})


def test_only_an_alphabet_capitalises():
    users = [path.name for path in SOURCES if ".upper()" in path.read_text(encoding="utf-8")]
    assert users == ["options.py", "alphabet.py"]  # The first for a language tag's region.


def test_the_tests_folders_mirror_the_sources():
    folders = {path.parent.relative_to(ROOT / "wordle") for path in SOURCES}
    assert [folder for folder in folders if not (ROOT / "tests" / folder).is_dir()] == []


def loaded_by(code):
    script = f"import sys\ntry:\n {code}\nfinally:\n print(*sys.modules, file=sys.stderr)"
    result = subprocess.run([sys.executable, "-c", script], input=b"abide\n", capture_output=True)
    assert result.returncode == 0
    return set(result.stderr.decode().split())


def test_importing_wordle_loads_only_the_rules():
    assert not loaded_by("import wordle") & {"numpy", "enchant", "click", "sqlite3"}


@pytest.mark.parametrize(
    "command", ["play --code CK6J3JA", "daily", "stats", "--help", "play --adversary"]
)
def test_only_the_solver_loads_numpy(command):
    code = f"sys.argv[1:] = {command.split()}; from wordle.__main__ import main; main()"
    assert "numpy" not in loaded_by(code)


@pytest.mark.parametrize("command", ["play --code CK6J3JA", "daily", "stats"])
def test_the_file_libraries_do_not_load_at_start_up(command):
    code = f"sys.argv[1:] = {command.split()}; from wordle.__main__ import main; main()"
    assert not loaded_by(code) & {"chardet", "openpyxl", "tomlkit"}


def test_the_solvers_results_do_not_load_with_the_game():
    assert "wordle.core.advice" not in loaded_by("import wordle.cli.play, wordle.ui.live")
