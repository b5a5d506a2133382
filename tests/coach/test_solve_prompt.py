"""The prompt of `wordle solve`, when the other game refuses a word."""

import pytest
from support import invoke

# Of the words in the list below, only LEMON and MELON fit this turn.
FIRST_TURN = "crane=bbbyy"


@pytest.fixture
def solve(write):
    """Return a function that types lines at the prompt, and returns the output."""
    words = write("apple grape lemon mango melon peach")

    def type_lines(*lines, options=()):
        return invoke("solve", "--words", words, *options, typed=",".join(lines)).stdout

    return type_lines


def test_refusing_the_last_possible_word_names_it_and_asks_for_no_retyping(solve):
    output = solve(FIRST_TURN, "r", "r")
    assert "Refusing MELON leaves no word" in output
    assert "type it again" not in output


def test_with_nudges_refusing_asks_for_the_word_first(solve):
    output = solve("r", options=["--nudge"])
    assert "First type the word that your game refuses" in output
    assert "CRANE bbybg" not in output


def test_with_nudges_a_word_that_was_typed_can_be_refused_and_restored(solve):
    output = solve(FIRST_TURN, "lemon", "r", "u", options=["--nudge"])
    assert "1 common word fits" in output
    assert "LEMON can be suggested again" in output


def test_refusing_a_word_again_is_not_a_step_of_its_own(solve):
    output = solve(FIRST_TURN, "r", "lemon", "r", "u", "u")
    assert output.count("LEMON can be suggested again") == 1


def test_a_rating_leaves_out_the_words_that_were_refused(solve):
    output = solve(FIRST_TURN, "r", "melon")
    assert "MELON: 1.00 guesses expected from here, as good as any" in output


def test_a_mistyped_word_is_not_taken_for_colours(solve):
    assert "CRXNE is not a word" in solve("crxne")


def test_there_may_be_spaces_around_the_comma_between_boards(write):
    typed = b"bbbyy , bbbbb\n"
    result = invoke("solve", "--boards", 2, "--opener", "crane", typed=typed)
    assert "needs 5 colours" not in result.stdout
    assert "(N)(E)" in result.stdout
