"""How well the solver plays, and which words it suggests."""

from random import Random

import pytest
from support import clues_for, english, public_list_path, solver

from wordle import Clue
from wordle.core.constraints import hard_mode_refusal
from wordle.core.rules import Rules, Strictness
from wordle.core.scoring import clues_for_answer
from wordle.core.weights import WordGrade, equal_weights, make_weighted_words
from wordle.files.paths import cache_folder
from wordle.solver import tuning
from wordle.solver.simulate import play_game, play_games
from wordle.solver.solver import Solver
from words.derive_openers import derive

pytestmark = pytest.mark.slow

NORMAL, HARD, STRICT = Strictness
ANSWERS = list(english.answers(5))
ORIGINAL_LISTS = ("answers_2315", "guesses_12972")
NEW_YORK_TIMES_LISTS = ("answers_3158", "guesses_14855")
NO_CLUES = [()]  # This is one board at the start of a game.


def public_list(name):
    return public_list_path(f"{name}.txt").read_text().split()


def play_all(player, answers):
    """Have a solver play each answer, check that it obeys the mode, and return the games."""
    numbered_games = sorted(play_games(player, [[answer] for answer in answers]))
    games = [guesses for _number, guesses in numbered_games]
    assert [guesses[-1] for guesses in games] == list(answers)

    strictness = player.rules.strictness
    if strictness is not NORMAL:
        for guesses in games:
            clues = clues_for(guesses[-1], *guesses)
            for turn, guess in enumerate(guesses):
                assert hard_mode_refusal(guess, clues[:turn], strictness) is None
    return games


def total_guesses_to_win(player, answers):
    """Like `play_all`, but also check that every game is won, and count the guesses."""
    games = play_all(player, answers)
    assert [guesses for guesses in games if not player.rules.allows(len(guesses))] == []
    return sum(map(len, games))


# Strength


@pytest.mark.parametrize(
    ("lists", "opener", "strictness", "best_known", "most_allowed"),
    [
        (ORIGINAL_LISTS, "salet", NORMAL, 7920, 7920),
        (ORIGINAL_LISTS, None, NORMAL, 7920, 7923),
        (ORIGINAL_LISTS, None, HARD, 8122, 8130),
        (NEW_YORK_TIMES_LISTS, None, NORMAL, 11219, 11225),
        (NEW_YORK_TIMES_LISTS, None, HARD, 11627, 11700),
    ],
)
def test_the_public_lists_take_close_to_the_fewest_guesses(
    lists, opener, strictness, best_known, most_allowed
):
    answers, guesses = map(public_list, lists)
    player = solver(None, answers, guesses, opener, strictness=strictness)
    assert best_known <= total_guesses_to_win(player, answers) <= most_allowed


def test_hard_mode_finds_a_safe_opener_where_the_usual_ones_lose():
    answers = Random(1).sample(public_list("answers_3158"), 2600)
    player = solver(None, answers, public_list("guesses_14855"), strictness=HARD)
    assert total_guesses_to_win(player, answers) / len(answers) < 3.65


def test_the_original_answers_are_found_with_only_the_bundled_lists():
    answers = public_list("answers_2315")
    assert total_guesses_to_win(solver(), answers) / len(answers) <= 3.49


@pytest.mark.parametrize("strictness", [NORMAL, HARD])
def test_no_bundled_answer_is_lost(strictness):
    games = play_all(solver(strictness=strictness), ANSWERS)
    assert max(map(len, games)) <= 6


def test_in_strict_mode_every_guess_could_be_the_answer():
    answers = ANSWERS[::40]
    assert len(play_all(solver(strictness=STRICT, opener="crane"), answers)) == len(answers)


def test_a_list_with_more_guesses_than_the_limit_is_still_solved(monkeypatch):
    monkeypatch.setattr(tuning, "MAX_GUESSES", 500)
    games = play_all(solver(), ["abide", "mummy"])
    assert max(map(len, games)) <= 6


@pytest.mark.parametrize("answers", [["mummy"], ["mummy", "abide"]])
def test_the_solver_plays_what_it_advises(answers):
    guesses = play_game(solver(boards=len(answers)), answers)
    for turn, guess in enumerate(guesses):
        boards = [clues_for_answer(answer, guesses[:turn]) for answer in answers]
        assert solver(boards=len(answers)).advise(boards).suggestions[0].word == guess


# First guesses


def test_the_first_guess_for_a_small_list_is_the_best_of_all():
    answers = ANSWERS[::37]
    totals = {
        opener: total_guesses_to_win(solver(None, answers, answers, opener), answers)
        for opener in answers
    }

    best = solver(custom_words=answers, custom_guesses=answers).best_guess(NO_CLUES)

    assert totals[best.word] == min(totals.values()) < max(totals.values())
    assert best.expected_guesses == pytest.approx(totals[best.word] / len(answers))


def test_the_first_guess_is_cached_and_a_damaged_cache_changes_nothing(monkeypatch):
    answers = ANSWERS[::9]
    first_advice = solver(custom_words=answers).advise(NO_CLUES)
    [cache_file] = cache_folder().iterdir()

    with monkeypatch.context() as patch:
        patch.setattr(Solver, "openers_to_suggest", None)  # Searching again would now fail.
        assert solver(custom_words=answers).advise(NO_CLUES) == first_advice

    for damaged_text in ("", '[["\\u001b", 3]]', "[3]"):
        cache_file.write_text(damaged_text)
        assert solver(custom_words=answers).advise(NO_CLUES) == first_advice

    solver(custom_words=answers, strictness=HARD).advise(NO_CLUES)
    assert len(list(cache_folder().iterdir())) == 2


def test_the_bundled_openers_are_those_that_the_search_finds():
    bundled = solver(length=10).advise(NO_CLUES).suggestions
    derived = derive(english, Rules(length=10))[: len(bundled)]

    advice = "run python -m words.derive_openers"
    assert [opener.word for opener in bundled] == [opener.word for opener in derived], advice
    assert bundled[0].expected_guesses == pytest.approx(derived[0].expected_guesses, abs=1e-4)


# Which words are suggested


def test_a_candidate_gives_exactly_the_colours_of_the_clue():
    candidates = solver().candidates((Clue("speed", "bbyby"),))
    assert "abide" in candidates
    assert "elide" not in candidates  # Both Es of SPEED would be yellow.


def test_common_words_come_before_plurals_and_rare_words():
    candidates = solver().candidates(())
    assert candidates.index("about") < candidates.index("terms") < candidates.index("soare")


@pytest.mark.parametrize("common_word", ["bfhx", "bfhy", "bfhz"])
def test_of_equally_good_guesses_the_commonest_is_suggested(common_word):
    weights = equal_weights(["bill", "fill", "hill", "mill"], ["bfhx", "bfhy", "bfhz"])
    words = make_weighted_words(weights, {common_word: WordGrade(level=10, inflected=False)})
    assert Solver(words, Rules(length=4)).best_guess(NO_CLUES).word == common_word


@pytest.mark.parametrize(("tries", "best_word"), [(6, "bill"), (2, "bfzz")])
def test_winning_matters_more_than_the_mean(tries, best_word):
    # Guessing BILL at once is quickest on average, but with two tries left it can lose.
    words = make_weighted_words({"bill": 20, "fill": 1, "hill": 1, "bfzz": 0}, {})
    assert Solver(words, Rules(length=4, tries=tries)).best_guess(NO_CLUES).word == best_word


def test_an_offensive_word_is_a_candidate_but_is_not_shown():
    advice = solver().advise([(Clue("ditch", "bgggg"),)])
    [board] = advice.boards
    assert "bitch" in board.candidates
    assert "bitch" not in (*board.familiar, *board.rare)
    assert "bitch" not in [suggestion.word for suggestion in advice.suggestions]


def test_a_slur_in_the_players_list_is_guessed_only_when_nothing_else_is_left():
    slur = min(word for word in english.slurs() if len(word) == 5)
    player = solver(custom_words=(slur, "zebra", "zesty"))
    assert slur not in [suggestion.word for suggestion in player.advise(NO_CLUES).suggestions]
    assert play_game(player, [slur])[-1] == slur


def test_a_familiar_guess_is_offered_exactly_when_the_best_one_is_obscure():
    player = solver()
    familiar_guesses = []
    for answer in ANSWERS[::120]:
        advice = player.advise([clues_for(answer, "crane")])
        assert (advice.familiar is None) == player.is_familiar(advice.suggestions[0].word)
        if advice.familiar is not None:
            familiar_guesses.append(advice.familiar.word)

    assert familiar_guesses
    assert all(english.guesses(5)[word].level <= 50 for word in familiar_guesses)


def test_on_several_boards_an_obscure_word_that_must_be_played_is_not_called_familiar():
    guesses = ["azine", "abide"]
    advice = solver(boards=2).advise([clues_for("azide", *guesses), clues_for("moist", *guesses)])
    assert advice.suggestions[0].word == "azide"
    assert advice.familiar is None
