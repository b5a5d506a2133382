"""The examples, figures and links in the README, the pages in docs/ and the help are true."""

import doctest
import re
import shlex
import subprocess
import sys

import click
import pytest
from outside import COMMAND, ROOT
from support import invoke, require_tools

import wordle
from wordle.cli import COMMANDS
from wordle.cli import wordle as command_group

pytestmark = pytest.mark.slow

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
ALL_DOCS = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)

# A shell example is a line that starts with "$ ", and then its output up to the next such line.
SHELL_EXAMPLE = re.compile(r"^\$ (?P<command>.*)\n(?P<output>(?:(?!\$ ).*\n)*)", re.MULTILINE)
# An example in the help is an indented command. Two spaces separate it from its description.
HELP_EXAMPLE = re.compile(r"^ +wordle (\S+(?: \S+)*)", re.MULTILINE)
# A link ends with ](path#anchor), in which either part may be missing.
MARKDOWN_LINK = re.compile(r"\]\((?P<path>[^)#]*)#?(?P<anchor>[^)]*)\)")


def code_blocks(language, markdown=ALL_DOCS):
    """Return the contents of the fenced code blocks that are marked with this language."""
    return re.findall(rf"^```{language}\n(.*?)^```", markdown, re.DOTALL | re.MULTILINE)


def find_command(name):
    """Return the click command with this name."""
    return command_group.get_command(click.Context(command_group), name)


# Facts and links


def test_changelog_has_a_section_for_the_current_version():
    version = invoke("--version").stdout.split()[-1]
    assert f"## {version}\n" in (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("lang", wordle.languages())
def test_table_of_languages_has_the_correct_word_counts(lang):
    row = re.search(rf"^\| `{lang}` .*", ALL_DOCS, re.MULTILINE)[0]
    assert f"| {len(wordle.answers(lang)):,} | {len(wordle.guesses(lang)):,} |" in row


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_point_to_files_and_headings_that_exist(page):
    for link in MARKDOWN_LINK.finditer(page.read_text(encoding="utf-8")):
        target = page.parent / link["path"] if link["path"] else page
        assert target.exists()
        if link["anchor"]:
            heading = link["anchor"].replace("-", " ")
            assert f"# {heading}\n" in target.read_text(encoding="utf-8").lower()


# Examples


@pytest.mark.parametrize(
    "block", code_blocks("console"), ids=lambda block: block.split("\n")[0][:40]
)
def test_shell_examples_print_the_documented_output(block, tmp_path):
    require_tools("sh")
    # This shell function makes `wordle` run the code under test.
    define_wordle = f'wordle() {{ {shlex.join(COMMAND)} "$@"; }}'
    for example in SHELL_EXAMPLE.finditer(block):
        script = f"{define_wordle}; {example['command']} 2>&1"
        result = subprocess.run(
            ["sh", "-c", script], cwd=tmp_path, input="", capture_output=True, encoding="utf-8"
        )
        assert result.returncode == 0, result.stdout
        # In the documented output, "..." matches any text.
        pattern = ".*".join(re.escape(part) for part in example["output"].split("..."))
        assert re.fullmatch(pattern, result.stdout, re.DOTALL), result.stdout


def test_interactive_python_examples_pass_as_doctests():
    source = "".join(code_blocks("pycon"))
    examples = doctest.DocTestParser().get_doctest(
        source, globs={}, name="docs", filename=None, lineno=0
    )
    results = doctest.DocTestRunner().run(examples)
    assert results.attempted > 0
    assert results.failed == 0


@pytest.mark.parametrize("index", [0, 1], ids=["chat bot", "strategy"])
def test_python_programs_print_the_documented_output(index):
    page = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    program = code_blocks("python", page)[index]
    expected_output = code_blocks("text", page)[index]
    result = subprocess.run(
        [sys.executable, "-"], input=program, capture_output=True, encoding="utf-8"
    )
    assert result.stderr == ""
    assert result.stdout == expected_output


@pytest.mark.parametrize("name", COMMANDS)
def test_examples_in_the_help_have_valid_arguments(name):
    for example in HELP_EXAMPLE.findall(invoke(name, "--help").stdout):
        example_name, *arguments = example.split()
        # This parses the arguments without running the command, and raises if they are invalid.
        context = find_command(example_name).make_context(example_name, arguments)
        assert context.args == []
