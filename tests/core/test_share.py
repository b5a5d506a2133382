"""The text with coloured squares that a player shares after a game."""

from dataclasses import replace
from datetime import date

from support import WRONG_GUESSES, game

from wordle.core.share import share_text

DAY = date(2026, 12, 25)
HARD_DAILY = game("abide", "crane", "abide", hard=True, day=DAY)


def test_hard_daily_has_its_date_an_asterisk_and_a_row_for_each_guess():
    assert share_text(HARD_DAILY) == "Wordle 2026-12-25 2/6*\n\n⬛⬛🟨⬛🟩\n🟩🟩🟩🟩🟩"


def test_high_contrast_squares_are_blue_and_orange():
    assert share_text(HARD_DAILY, contrast=True).endswith("⬛⬛🟦⬛🟧\n🟧🟧🟧🟧🟧")


def test_title_counts_the_hints():
    with_hint = replace(HARD_DAILY, hints=(0,))
    assert "2/6* (1 hint)\n" in share_text(with_hint)


def test_lost_challenge_has_its_code_and_an_x():
    lost = replace(game("abide", *WRONG_GUESSES), hints=(0, 1))
    assert share_text(lost).startswith("Wordle CK6J3JA X/6 (2 hints)\n\n⬛⬛🟨⬛🟩\n")


def test_title_marks_strict_mode():
    strict_game = game("abide", "abide", strict=True)
    assert " 1/6**\n" in share_text(strict_game)


def test_several_boards_are_laid_out_in_pairs():
    three_boards = game("abide", "moist", "abide", others=("moist", "plumb"), day=DAY)
    assert share_text(three_boards).split("\n") == [
        "Wordle 2026-12-25 2,1,?/8",
        "",
        "⬛⬛🟩⬛⬛ 🟩🟩🟩🟩🟩",
        "🟩🟩🟩🟩🟩",
        "",
        "🟨⬛⬛⬛⬛",
        "⬛🟨⬛⬛⬛",
    ]


def test_solved_left_board_is_padded_with_white_squares():
    two_boards = game("crane", "crane", "moist", others=("abide",))
    assert "\n⬜⬜⬜⬜⬜ ⬛⬛🟩⬛⬛" in share_text(two_boards)
