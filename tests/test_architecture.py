"""The rules in docs/architecture.md: what each layer may import, and what loads at start-up."""

import ast
import subprocess
import sys

import pytest
from outside import ROOT

PACKAGE = ROOT / "wordle"
SOURCE_FILES = sorted(PACKAGE.rglob("*.py"))

# The layers that each layer may import, besides itself.
ALLOWED_LAYERS = {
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
# The third-party libraries that each layer may import.
ALLOWED_LIBRARIES = {
    "solver": {"numpy"},
    "system": {"chardet", "colorama", "enchant"},
    "wordfile": {"openpyxl"},
    "store": {"platformdirs", "tomlkit"},
    "cli": {"click"},
}

# These layers do no input or output, so they may use only these parts of the standard library.
PURE_LAYERS = {"core", "solver", "views"}
PURE_STANDARD_MODULES = {
    "bisect",
    "calendar",
    "collections",
    "contextlib",
    "copy",
    "dataclasses",
    "datetime",
    "enum",
    "functools",
    "gettext",
    "itertools",
    "math",
    "operator",
    "random",
    "re",
    "textwrap",
    "typing",
    "unicodedata",
}
IMPURE_FUNCTIONS = {"open", "print", "input", "date.today", "datetime.now"}


def layer_of(name_parts):
    """Return the layer of a module, given the parts of its name that follow "wordle"."""
    if name_parts[:2] == ["ui", "views"]:
        return "views"
    return name_parts[0]


def layer_of_file(path):
    """Return the layer of a source file."""
    return layer_of(list(path.relative_to(PACKAGE).with_suffix("").parts))


def syntax_nodes(path):
    """Return every node in the syntax tree of a source file."""
    return ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def imported_names(path):
    """Yield the parts of each name that a file imports, such as ["wordle", "core", "game"]."""
    for node in syntax_nodes(path):
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield alias.name.split(".")
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                yield [*node.module.split("."), alias.name]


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


# Layers


def test_each_layer_imports_only_the_layers_and_libraries_that_it_is_allowed():
    for path in SOURCE_FILES:
        layer = layer_of_file(path)
        allowed_layers = ALLOWED_LAYERS[layer] | {layer}
        standard = PURE_STANDARD_MODULES if layer in PURE_LAYERS else sys.stdlib_module_names
        allowed_packages = standard | ALLOWED_LIBRARIES.get(layer, set())
        for package, *name_parts in imported_names(path):
            if package == "wordle":
                assert layer_of(name_parts) in allowed_layers, path
            else:
                assert package in allowed_packages, path


def test_pure_layers_do_no_input_or_output_and_do_not_read_the_clock():
    for path in SOURCE_FILES:
        if layer_of_file(path) not in PURE_LAYERS:
            continue
        for node in syntax_nodes(path):
            if isinstance(node, ast.Call):
                assert ast.unparse(node.func) not in IMPURE_FUNCTIONS, path


def test_words_are_capitalised_only_by_the_alphabet():
    # `str.upper` is wrong for some languages, such as Turkish, so `Alphabet.upper` must be used.
    files = [path.name for path in SOURCE_FILES if ".upper()" in path.read_text(encoding="utf-8")]
    # options.py uses it only for the region in a language tag.
    assert files == ["options.py", "alphabet.py"]


def test_every_source_folder_has_a_test_folder():
    for path in SOURCE_FILES:
        test_folder = ROOT / "tests" / path.parent.relative_to(PACKAGE)
        assert test_folder.is_dir()


# Slow imports, which must wait until they are needed


def test_importing_the_package_loads_no_slow_library():
    assert modules_loaded_by("import wordle") & {"numpy", "enchant", "click", "sqlite3"} == set()


@pytest.mark.parametrize(
    "command", ["play --code CK6J3JA", "daily", "stats", "--help", "play --adversary"]
)
def test_common_commands_load_neither_numpy_nor_the_file_libraries(command):
    assert modules_loaded_by_command(command) & {"numpy", "chardet", "openpyxl", "tomlkit"} == set()


def test_starting_a_game_does_not_load_the_solvers_result_types():
    assert "wordle.core.advice" not in modules_loaded_by("import wordle.cli.play, wordle.ui.live")
