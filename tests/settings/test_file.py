"""How the settings file is divided into lines when it is read and changed."""

import pytest

from wordle.settings.file import read_settings, write_setting


def accept_any_text(_key, text):
    return text


@pytest.mark.parametrize("separator", ["\u2028", "\u2029", "\x85"])
def test_a_unicode_line_separator_in_a_comment_does_not_end_the_line(tmp_path, separator):
    path = tmp_path / "config.toml"
    template = '# before{0}after\ntheme = "{1}" # before{0}after\n'
    path.write_bytes(template.format(separator, "mono").encode())

    write_setting(path, "theme", "contrast")

    assert path.read_bytes().decode() == template.format(separator, "contrast")
    assert read_settings(path, accept_any_text, warn=pytest.fail) == {"theme": "contrast"}


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_adding_a_setting_keeps_the_line_endings_and_blank_lines(tmp_path, newline):
    path = tmp_path / "config.toml"
    original = f"# A comment{newline}{newline}"
    path.write_bytes(original.encode())

    write_setting(path, "theme", "mono")

    assert path.read_bytes().decode() == f'{original}theme = "mono"{newline}'
