"""The rules of play: guesses, hard and strict mode, several boards, the adversary and hints."""

from dataclasses import replace
from random import Random

import pytest
from support import WRONG_GUESSES, clues_for, colours, english, game, public_list_path

from wordle import Game, Puzzle, Reason, Refusal, refusal_text, score
from wordle.core.constraints import hard_mode_refusal
from wordle.core.game import merge_games, record_hint, restore_held_words, reveal_letter
from wordle.core.rules import Rules, Strictness
from wordle.core.share import share_text


def empty_dictionary(word):
    """Act as an `is_word` function that rejects every word."""
    return False


def adversary_game(words, *guesses):
    """Return a game against an adversary that starts with these words, after these guesses."""
    rules = Rules(length=len(words[0]), adversary=True)
    current = Game(Puzzle.under(rules, words))
    for guess in guesses:
        current = current.play(guess)
    return current


# Guesses and tries


@pytest.mark.parametrize("typed", ["crane", "crane ", "CRANE", "crane\r\n", "cráne"])
def test_guess_ignores_case_whitespace_and_accents(typed):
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
def test_invalid_guess_is_refused_with_a_reason(typed, reason):
    refusal = game("abide", "crane").play(typed, is_word=lambda word: word != "tokyo")
    assert refusal.reason is reason


def test_answer_is_accepted_even_if_the_dictionary_lacks_it():
    assert game("abide").play("abide", empty_dictionary).won


def test_game_can_be_won_on_the_sixth_try():
    after_five_guesses = game("abide", *WRONG_GUESSES[:5])
    assert not after_five_guesses.over
    assert after_five_guesses.play("abide").won


def test_game_is_lost_after_six_wrong_guesses():
    lost = game("abide", *WRONG_GUESSES[:5]).play(WRONG_GUESSES[5])
    assert lost.over
    assert not lost.won
    assert lost.play("abide").reason is Reason.GAME_OVER


@pytest.mark.parametrize("tries", [1, 20])
def test_game_ends_after_a_custom_number_of_tries(tries):
    current = game("abide", tries=tries)
    for letter in "bcdefghijklmnopqrstu"[:tries]:
        assert not current.over
        current = current.play(letter * 5)
    assert current.over
    assert f" X/{tries}\n" in share_text(current)


@pytest.mark.parametrize("answer", ["a", "CRANE", "ab-cd", "a" * 21])
def test_puzzle_rejects_an_invalid_answer(answer):
    with pytest.raises(ValueError, match=r"2 to 20|5 lower-case letters"):
        Puzzle(answer)


@pytest.mark.parametrize(
    "rule_fields",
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
def test_impossible_rules_are_rejected(rule_fields):
    with pytest.raises(ValueError, match=r"board|tries|length"):
        Rules(**rule_fields)


# Hard and strict mode


@pytest.mark.parametrize(
    ("answer", "earlier_guesses", "refusal"),
    [
        ("cynic", ["cecum"], Refusal(Reason.LETTER_MISSING, "candy", "c", count=2)),
        ("abide", ["crane"], Refusal(Reason.LETTER_MOVED, "moist", "e", position=4)),
        ("abide", ["crane"], Refusal(Reason.LETTER_MOVED, "beast", "e", position=4)),
        ("abide", ["crane"], Refusal(Reason.LETTER_MISSING, "slide", "a", count=1)),
        ("abide", ["crane", "fuzzy"], Refusal(Reason.LETTER_MISSING, "slide", "a", count=1)),
    ],
)
def test_hard_mode_refuses_a_guess_that_normal_mode_accepts(answer, earlier_guesses, refusal):
    hard_game = game(answer, *earlier_guesses, hard=True)
    normal_game = game(answer, *earlier_guesses)
    assert hard_game.play(refusal.guess) == refusal
    assert isinstance(normal_game.play(refusal.guess), Game)


@pytest.mark.parametrize(
    ("earlier_guesses", "guess"),
    [(["speed"], "shred"), (["speed", "shred"], "dream"), (["crane"], "brake")],
)
def test_hard_mode_allows_grey_letters_and_unmoved_yellow_letters(earlier_guesses, guess):
    hard_game = game("abide", *earlier_guesses, hard=True)
    assert hard_game.play(guess).guesses[-1] == guess


@pytest.mark.parametrize(
    ("answer", "first_guess", "second_guess", "explanation"),
    [
        ("abide", "crane", "stale", "A is not 3rd"),
        ("rally", "array", "spray", "R is not 3rd"),
        ("abide", "crane", "aerie", "the word has no R"),
        ("abide", "speed", "eider", "E is not 4th"),
        ("abide", "speed", "eelde", "the word has only one E"),
        ("abide", "crane", "moist", "the 5th letter must be E"),
    ],
)
def test_strict_mode_explains_a_refusal(answer, first_guess, second_guess, explanation):
    strict_game = game(answer, first_guess, strict=True)
    refusal = strict_game.play(second_guess)
    assert isinstance(refusal, Refusal)
    assert refusal_text(refusal, strict_game.rules) == f"Strict mode: {explanation}."


def test_strict_mode_accepts_a_guess_that_fits_every_clue():
    assert isinstance(game("abide", "crane", strict=True).play("ample"), Game)


@pytest.mark.slow
def test_strict_mode_accepts_exactly_the_words_that_could_be_the_answer():
    rng = Random(7)
    # With only four letters, every word repeats one, and repeats are the difficult case.
    words = ["".join(rng.choices("abcd", k=5)) for _ in range(300)]
    for _ in range(60):
        answer, *guesses = rng.sample(words, rng.randint(2, 4))
        clues = clues_for(answer, *guesses)
        for word in words:
            could_be_answer = all(score(clue.guess, word) == clue.marks for clue in clues)
            is_accepted = hard_mode_refusal(word, clues, Strictness.STRICT) is None
            assert is_accepted == could_be_answer


# Several boards


def test_solved_board_gets_no_more_clues_while_the_others_continue():
    three_boards = game("abide", "crane", "abide", "moist", others=("moist", "plumb"))
    assert [len(clues) for clues in three_boards.boards] == [2, 3, 3]
    assert three_boards.rules.tries == 8
    assert not three_boards.over
    assert three_boards.play("plumb", empty_dictionary).won_in == 4


# The adversary, which has no fixed answer and keeps as many words as it can after each guess


def test_adversary_gives_the_same_replies_as_absurdle():
    words = public_list_path("answers_2315.txt").read_text().split()

    after_one_guess = adversary_game(words, "terns")
    assert len(after_one_guess.puzzle.words) == 256
    assert colours(after_one_guess.clues[0].marks) == "BBBBB"

    won = adversary_game(words, "erase", "doubt", "glyph", "filmy", "icily")
    assert share_text(won).startswith("Wordle adversary 5/∞\n")


@pytest.mark.parametrize(
    ("words", "kept"),
    [
        pytest.param(["azz", "bzz", "cbx", "cby"], ["cbx", "cby"], id="largest group"),
        pytest.param(["azz", "bca"], ["bca"], id="then fewest greens"),
        pytest.param(["bcz", "zza"], ["zza"], id="then fewest yellows"),
        pytest.param(["azz", "zzc"], ["zzc"], id="then lowest colours from the left"),
        pytest.param(["abc", "abz"], ["abz"], id="avoids the guess itself"),
    ],
)
def test_which_words_the_adversary_keeps(words, kept):
    # The order of the word list must make no difference.
    for ordered_words in (words, words[::-1]):
        assert sorted(adversary_game(ordered_words, "abc").puzzle.words) == kept


def test_adversary_allows_unlimited_tries_and_never_changes_a_clue():
    words = [f"{letter}ill" for letter in "bdfghkmpstw"]
    after_ten_guesses = adversary_game(words, *words[:10])
    assert not after_ten_guesses.over
    assert {colours(clue.marks) for clue in after_ten_guesses.clues} == {"BGGG"}
    assert after_ten_guesses.play(words[10]).won_in == 11


# Hints


def test_third_hint_in_one_turn_is_not_counted():
    current = game("abide")
    for _ in range(3):
        current = record_hint(current)
    current = record_hint(current.play("crane"))
    # Each hint is recorded as the number of guesses that came before it.
    assert current.hints == (0, 0, 1)


def test_letter_hint_reveals_the_first_unknown_letter():
    # The guess ABOUT has already found the A and the B of ABIDE.
    first_hint = reveal_letter(game("abide", "about", others=("moist",)))
    assert (first_hint.board, first_hint.position, first_hint.letter) == (0, 2, "i")
    second_hint = reveal_letter(first_hint.game)
    assert second_hint.position == 3


def test_letter_hint_skips_a_solved_board():
    hint = reveal_letter(game("abide", "about", "abide", others=("moist",)))
    assert (hint.board, hint.position) == (1, 0)


def test_adversary_reveals_only_a_letter_that_all_its_words_share():
    assert reveal_letter(adversary_game(["bill", "fall"])).position == 2
    assert reveal_letter(adversary_game(["bill", "fame"])) is None


# Saved games


def test_merge_adds_our_guesses_to_the_saved_ones_until_the_tries_run_out():
    saved = replace(game("abide", *WRONG_GUESSES[:5]), hints=(0,))
    ours = replace(game("abide", "crane", "speed", "abide"), hints=(0, 1))
    merged = merge_games(saved, ours)
    # CRANE was already saved, SPEED takes the last try, and ABIDE comes too late.
    assert merged.guesses == (*WRONG_GUESSES[:5], "speed")
    assert merged.hints == (0, 1)


def test_merge_does_not_change_a_finished_game():
    saved = replace(game("abide", *WRONG_GUESSES), hints=(0, 1))
    ours = replace(game("abide"), given_up=True)
    assert merge_games(saved, ours) == saved


def as_stored(original):
    """Return an adversary game as the history stores it, with only one of the remaining words."""
    return replace(original, puzzle=Puzzle.under(original.rules, [original.puzzle.answer]))


def test_adversarys_words_are_restored_from_a_stored_game():
    words = list(english.answers(5))
    original = adversary_game(words, "terns")
    assert restore_held_words(as_stored(original), words) == original


def test_merge_accepts_an_adversary_game_only_if_it_continues_the_stored_one():
    words = list(english.answers(5))
    original = adversary_game(words, "terns")
    stored = as_stored(original)
    continued = original.play("could")
    diverged = adversary_game(words, "crane")
    assert merge_games(stored, continued) == continued
    assert merge_games(stored, diverged) == stored
