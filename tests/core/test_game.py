from dataclasses import replace
from datetime import date
from random import Random

import pytest
from support import WRONG_GUESSES, clues_for, colours, english, game, public_list_path

from wordle import Game, Puzzle, Reason, Refusal, score
from wordle.core.constraints import hard_mode_refusal
from wordle.core.game import merge_games, record_hint, restore_adversary_words, reveal_letter
from wordle.core.rules import Rules, Strictness
from wordle.core.share import ASCII_SQUARES, CONTRAST_SQUARES, SQUARES, share_text
from wordle.core.wording import refusal_text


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
    five = game("abide", *WRONG_GUESSES[:5])
    assert not five.over
    assert five.play("abide").won
    lost = five.play(WRONG_GUESSES[5])
    assert lost.over and not lost.won
    assert lost.play("abide").reason is Reason.GAME_OVER


@pytest.mark.parametrize("answer", ["a", "CRANE", "ab-cd", "a" * 21])
def test_a_puzzle_checks_its_answer(answer):
    with pytest.raises(ValueError, match="2 to 20 lower-case letters"):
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
    hinted = record_hint(record_hint(record_hint(game("abide"))))
    assert record_hint(hinted.play("crane")).hints == (0, 0, 1)


def test_merging_keeps_saved_moves_and_the_six_tries():
    saved = replace(game("abide", *WRONG_GUESSES[:5]), hints=(0,))
    merged = merge_games(saved, replace(game("abide", "crane", "speed", "abide"), hints=(0, 1)))
    assert (merged.guesses, merged.hints) == ((*WRONG_GUESSES[:5], "speed"), (0, 1))
    assert merge_games(merged, replace(game("abide"), given_up=True)) == merged


def test_share_text():
    won = game("abide", "crane", "abide", hard=True, day=date(2026, 12, 25))
    assert share_text(won, SQUARES) == "Wordle 2026-12-25 2/6*\n\n⬛⬛🟨⬛🟩\n🟩🟩🟩🟩🟩"
    assert share_text(won, CONTRAST_SQUARES).endswith("⬛⬛🟦⬛🟧\n🟧🟧🟧🟧🟧")
    assert "2/6* (1 hint)\n" in share_text(replace(won, hints=(0,)), SQUARES)
    lost = replace(game("abide", *WRONG_GUESSES), hints=(0, 1))
    assert share_text(lost, ASCII_SQUARES).startswith("Wordle CK6J3JA X/6 (2 hints)\n\n--Y-G\n")


@pytest.mark.parametrize(
    ("answer", "earlier", "guess", "text"),
    [
        ("abide", "crane", "stale", "A is not 3rd"),
        ("rally", "array", "spray", "R is not 3rd"),
        ("abide", "crane", "ample", None),
        ("abide", "crane", "aerie", "the word has no R"),
        ("abide", "speed", "eider", "E is not 4th"),
        ("abide", "speed", "eelde", "the word has only one E"),
        ("abide", "crane", "moist", "the 5th letter must be E"),
    ],
)
def test_strict_mode_names_the_broken_clue(answer, earlier, guess, text):
    strict = game(answer, earlier, strict=True)
    played = strict.play(guess)
    assert (text and f"Strict mode: {text}.") == (text and refusal_text(played, strict.rules))
    assert isinstance(played, Game) == (text is None)


def test_strict_mode_takes_just_the_words_that_could_be_the_answer():
    rng = Random(7)
    words = ["".join(rng.choices("abcd", k=5)) for _ in range(300)]
    for _ in range(60):
        clues = clues_for(*rng.sample(words, rng.randint(2, 4)))
        for word in words:
            fits = all(score(clue.guess, word) == clue.marks for clue in clues)
            assert (hard_mode_refusal(word, clues, Strictness.STRICT) is None) == fits


@pytest.mark.parametrize("tries", [1, 20])
def test_any_number_of_tries(tries):
    played = game("abide", tries=tries)
    for letter in "bcdefghijklmnopqrstu"[:tries]:
        assert not played.over
        played = played.play(letter * 5)
    assert played.over and f" X/{tries}\n" in share_text(played)


@pytest.mark.parametrize(
    "settings",
    [
        {"boards": 9},
        {"tries": 21},
        {"length": 1},
        {"boards": 4, "tries": 3},
        {"boards": 2, "adversary": True},
        {"boards": 2, "strictness": Strictness.HARD},
        {"adversary": True, "tries": 6},
    ],
)
def test_rules_that_cannot_be(settings):
    with pytest.raises(ValueError, match=r"board|tries|length"):
        Rules(**settings)


def test_a_solved_board_freezes_and_the_others_go_on():
    played = game("abide", "crane", "abide", "moist", others=("moist", "plumb"))
    assert [len(clues) for clues in played.boards] == [2, 3, 3]
    assert played.rules.tries == 8 and not played.over
    assert played.play("plumb", lambda word: False).won_in == 4


def test_the_share_text_of_several_boards():
    day = date(2026, 12, 25)
    played = game("abide", "moist", "abide", others=("moist", "plumb"), day=day)
    assert share_text(played, ASCII_SQUARES).split("\n") == [
        "Wordle 2026-12-25 2,1,?/8",
        *("", "--G-- GGGGG", "GGGGG"),
        *("", "Y----", "-Y---"),
    ]
    assert "\n⬜⬜⬜⬜⬜ ⬛⬛🟩⬛⬛" in share_text(
        game("crane", "crane", "moist", others=("abide",))
    )
    assert " 1/6** (replay)\n" in share_text(game("abide", "abide", strict=True), replay=True)


def duel(words, *guesses):
    played = Game(Puzzle.under(Rules(length=len(words[0]), adversary=True), words))
    for guess in guesses:
        played = played.play(guess)
    return played


def test_the_adversary_plays_as_absurdle_does():
    words = public_list_path("answers_2315.txt").read_text().split()
    assert len(duel(words, "terns").puzzle.held) == 256
    assert colours(duel(words, "terns").clues[0].marks) == "BBBBB"
    won = duel(words, "erase", "doubt", "glyph", "filmy", "icily")
    assert share_text(won).startswith("Wordle adversary 5/∞\n")


@pytest.mark.parametrize(
    ("words", "kept"),
    [
        ("azz bzz cbx cby", "cbx cby"),  # The largest group, however telling.
        ("azz bca", "bca"),  # Then the fewest greens.
        ("bcz zza", "zza"),  # Then the fewest yellows.
        ("azz zzc", "zzc"),  # Then the lowest colours from the left.
        ("abc abz", "abz"),
    ],
)
def test_the_adversarys_ties(words, kept):
    for order in (words.split(), words.split()[::-1]):
        assert sorted(duel(order, "abc").puzzle.held) == kept.split()


def test_the_adversary_has_no_limit_and_never_changes_a_clue():
    words = [f"{letter}ill" for letter in "bdfghkmpstw"]
    played = duel(words, *words[:-1])
    assert not played.over and {colours(clue.marks) for clue in played.clues} == {"BGGG"}
    assert played.play(words[-1]).won_in == 11


def test_a_stored_adversary_gets_its_words_back():
    words = list(english.answers(5))
    played = duel(words, "terns")
    stored = replace(played, puzzle=played.puzzle.holding([played.puzzle.answer]))
    assert restore_adversary_words(stored, words) == played
    assert merge_games(stored, played.play("could")) == played.play("could")
    assert merge_games(stored, duel(words, "crane")) == stored


def test_a_letter_hint_is_one_that_the_player_lacks():
    played = game("abide", "about", others=("moist",))
    first = reveal_letter(played)
    assert (first.board, first.position, first.letter) == (0, 2, "i")
    assert reveal_letter(first.game).position == 3
    assert reveal_letter(played.play("abide"))[1:3] == (1, 0)
    assert reveal_letter(duel(["bill", "fall"])).position == 2
    assert reveal_letter(duel(["bill", "fame"])) is None
