"""Wrapping text to the width that it takes on a terminal."""

import pytest

from wordle.terminal.text import block_width, wrap


def test_text_wraps_between_words_and_not_at_hyphens():
    lines = wrap("a well-known word, and --no-animation", 16)
    assert lines == ["a well-known", "word, and", "--no-animation"]


@pytest.mark.parametrize("columns", [10, 11, 20, 31])
@pytest.mark.parametrize("text", ["我们每天早上都在学校里吃一个红苹果", "Clue: " + "사과 🍎 " * 6])
def test_wide_characters_are_wrapped_by_their_width(text, columns):
    lines = wrap(text, columns)
    assert block_width(lines) <= columns
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
