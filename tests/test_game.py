from dataclasses import replace
from datetime import date

import pytest
from support import MISSES, game

from wordle import Game, Puzzle, Reason, Refusal
from wordle.core.game import merge, take_hint
from wordle.core.share import ASCII_SQUARES, CONTRAST_SQUARES, SQUARES, share_text


@pytest.mark.parametrize("typed", ["crane", "crane ", "CRANE", "crane\r\n", "cráne"])
def test_typing_habits_give_the_same_guess(typed):
    assert game("abide").play(typed).guesses == ("crane",)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", Reason.WRONG_LENGTH),
        ("cranes", Reason.WRONG_LENGTH),
        ("12345", Reason.NOT_LETTERS),
        ("ab-cd", Reason.NOT_LETTERS),
        ("слово", Reason.NOT_LETTERS),
        ("CRANE", Reason.ALREADY_TRIED),
        ("tokyo", Reason.NOT_A_WORD),
    ],
)
def test_refusals(typed, reason):
    assert game("abide", "crane").play(typed, lambda word: word != "tokyo").reason is reason


def test_the_answer_is_always_a_word():
    assert game("abide").play("abide", lambda word: False).won


def test_six_tries():
    five = game("abide", *MISSES[:5])
    assert not five.over
    assert five.play("abide").won
    lost = five.play(MISSES[5])
    assert lost.over and not lost.won
    assert lost.play("abide").reason is Reason.GAME_OVER


@pytest.mark.parametrize("answer", ["abc", "CRANE", "ab-cd", "abcdefghi"])
def test_a_puzzle_checks_its_answer(answer):
    with pytest.raises(ValueError, match="4 to 8 lower-case letters"):
        Puzzle(answer)


@pytest.mark.parametrize(
    ("answer", "earlier", "refusal"),
    [
        ("cynic", ["cecum"], Refusal(Reason.LETTER_MISSING, "candy", "c", count=2)),
        ("abide", ["crane"], Refusal(Reason.LETTER_MOVED, "moist", "e", position=4)),
        ("abide", ["crane"], Refusal(Reason.LETTER_MOVED, "beast", "e", position=4)),
        ("abide", ["crane"], Refusal(Reason.LETTER_MISSING, "slide", "a", count=1)),
        ("abide", ["crane", "fuzzy"], Refusal(Reason.LETTER_MISSING, "slide", "a", count=1)),
    ],
)
def test_hard_mode_names_the_broken_rule(answer, earlier, refusal):
    assert game(answer, *earlier, hard=True).play(refusal.guess) == refusal
    assert isinstance(game(answer, *earlier).play(refusal.guess), Game)


@pytest.mark.parametrize(
    ("earlier", "guess"),
    [(["speed"], "shred"), (["speed", "shred"], "dream"), (["crane"], "brake")],
)
def test_hard_mode_is_not_too_strict(earlier, guess):
    assert game("abide", *earlier, hard=True).play(guess).guesses[-1] == guess


def test_a_third_hint_in_one_turn_is_free():
    hinted = take_hint(take_hint(take_hint(game("abide"))))
    assert take_hint(hinted.play("crane")).hints == (0, 0, 1)


def test_merging_keeps_saved_moves_and_the_six_tries():
    saved = replace(game("abide", *MISSES[:5]), hints=(0,))
    merged = merge(saved, replace(game("abide", "crane", "speed", "abide"), hints=(0, 1)))
    assert (merged.guesses, merged.hints) == ((*MISSES[:5], "speed"), (0, 1))
    assert merge(merged, replace(game("abide"), given_up=True)) == merged


def test_share_text():
    won = game("abide", "crane", "abide", hard=True, day=date(2026, 12, 25))
    assert share_text(won, SQUARES) == "Wordle 2026-12-25 2/6*\n\n⬛⬛🟨⬛🟩\n🟩🟩🟩🟩🟩"
    assert share_text(won, CONTRAST_SQUARES).endswith("⬛⬛🟦⬛🟧\n🟧🟧🟧🟧🟧")
    assert "2/6* (1 hint)\n" in share_text(replace(won, hints=(0,)), SQUARES)
    lost = replace(game("abide", *MISSES), hints=(0, 1))
    assert share_text(lost, ASCII_SQUARES).startswith("Wordle CK6J3JA X/6 (2 hints)\n\n--Y-G\n")
