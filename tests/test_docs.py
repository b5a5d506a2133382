import doctest
import re
import shlex
import subprocess
import sys

import click
import pytest
from outside import COMMAND, ROOT, run
from support import invoke, require_tools

import wordle
from wordle.cli.main import COMMANDS
from wordle.cli.main import wordle as group

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)


def blocks(language, text=MANUAL):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def command(name):
    return group.get_command(click.Context(group), name)


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_and_option_is_documented(name):
    assert f"| `wordle {name}" in MANUAL
    rows = re.findall(r"^\| (`--.*?) \| (.*?) \|", MANUAL, re.MULTILINE)
    documented = " ".join(flags for flags, users in rows if name in users.split(", "))
    options = [option for option in command(name).params if isinstance(option, click.Option)]
    flags = {flag for option in options for flag in (*option.opts, *option.secondary_opts)}
    assert set(re.findall(r"--[a-z-]+", documented)) == flags
    for option in options:
        assert option.help and f"`{option.envvar or ''}" in MANUAL
        assert all(f"`{choice}`" in MANUAL for choice in getattr(option.type, "choices", ()))


def test_the_public_api_is_documented():
    assert [name for name in wordle.__all__ if f"| `{name}" not in MANUAL] == []


@pytest.mark.parametrize("block", blocks("console"), ids=lambda block: block.split("\n")[0][:40])
def test_shell_examples_print_what_is_shown(block, tmp_path):
    require_tools("sh")
    for line, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
        script = f'wordle() {{ {shlex.join(COMMAND)} "$@"; }}; {line} 2>&1'
        result = subprocess.run(
            ["sh", "-c", script], cwd=tmp_path, input="", capture_output=True, encoding="utf-8"
        )
        assert result.returncode == 0
        assert re.fullmatch(".*".join(map(re.escape, shown.split("..."))), result.stdout, re.DOTALL)


def test_python_examples():
    examples = doctest.DocTestParser().get_doctest("".join(blocks("pycon")), {}, "docs", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted and not failed


@pytest.mark.parametrize("number", [0, 1], ids=["chat bot", "strategy"])
def test_whole_programs_print_what_is_shown(number):
    page = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    program, shown = blocks("python", page)[number], blocks("text", page)[number]
    result = subprocess.run(
        [sys.executable, "-"], input=program, capture_output=True, encoding="utf-8"
    )
    assert (result.stdout, result.stderr) == (shown, "")


@pytest.mark.parametrize("lang", wordle.languages())
def test_the_table_of_languages_has_the_true_counts(lang):
    counts = f"| {len(wordle.answers(lang)):,} | {len(wordle.guesses(lang)):,} |"
    assert counts in re.search(rf"^\| `{lang}` .*", MANUAL, re.MULTILINE)[0]


@pytest.mark.parametrize("name", COMMANDS)
def test_the_examples_in_the_help_parse(name):
    assert command(name).get_short_help_str(60).endswith(".")
    for example in re.findall(
        r"^ +wordle (\S+(?: \S+)*)", invoke(name, "--help").stdout, re.MULTILINE
    ):
        used, *arguments = example.split()
        assert command(used).make_context(used, arguments).args == []


def test_links_lead_somewhere():
    for page in PAGES:
        for path, anchor in re.findall(
            r"\]\(([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")
        ):
            target = page.parent / path if path else page
            assert target.exists()
            if anchor:
                assert (
                    f"# {anchor.replace('-', ' ')}\n" in target.read_text(encoding="utf-8").lower()
                )


def test_the_help_the_version_and_a_usage_error():
    assert "wordle play " in invoke().stdout
    version = invoke("--version").stdout.split()[-1]
    assert f"## {version}\n" in (ROOT / "CHANGELOG.md").read_text()
    assert "\x1b" not in invoke("stats", "\x1b[2J", status=2).stderr


def test_shell_completion():
    env = {"_WORDLE_COMPLETE": "bash_complete", "COMP_WORDS": "wordle play --ha", "COMP_CWORD": "2"}
    assert "--hard" in run(env=env).stdout
