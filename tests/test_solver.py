import pytest
from support import clue, clues_for, yardstick

from wordle.core.game import TRIES
from wordle.core.hard_mode import check_hard_mode
from wordle.core.letters import LENGTHS
from wordle.core.lexicon import Grade, closed_weights, make_lexicon
from wordle.core.record import Vocabulary
from wordle.solver.solver import Solver
from wordle.system import bundled


def solver(hard=False, length=5):
    return Solver(bundled.lexicon(Vocabulary(length)), hard)


def assert_all_won(games, secrets, hard):
    assert sorted(game[-1] for game in games) == sorted(secrets)
    assert [game for game in games if len(game) > TRIES] == []
    for game in games if hard else []:
        clues = clues_for(game[-1], *game)
        assert not any(check_hard_mode(guess, clues[:turn]) for turn, guess in enumerate(game))


@pytest.mark.parametrize(
    ("opener", "hard", "optimum", "most"),
    [("salet", False, 7920, 7920), ("salet", True, 8122, 8135), ("slate", False, 7928, 7932)],
)
def test_the_original_lists(opener, hard, optimum, most):
    answers = yardstick("answers_2315.txt").read_text().split()
    guesses = yardstick("guesses_12972.txt").read_text().split()
    lexicon = bundled.lexicon(Vocabulary(5, own_words=tuple(answers)), guesses)
    games = list(Solver(lexicon, hard, opener).play(answers))
    assert_all_won(games, answers, hard)
    assert optimum <= sum(map(len, games)) <= most


def test_the_original_answers_without_knowing_them():
    secrets = yardstick("answers_2315.txt").read_text().split()
    games = list(solver().play(secrets))
    assert_all_won(games, secrets, hard=False)
    assert sum(map(len, games)) / len(games) <= 3.52


@pytest.mark.parametrize("hard", [False, True])
def test_no_bundled_answer_is_lost(hard):
    games = list(solver(hard).play(bundled.answers(5)))
    assert_all_won(games, bundled.answers(5), hard)


def test_a_candidate_gives_exactly_those_colours():
    candidates = solver().candidates((clue("speed", "BBYBY"),))
    assert "abide" in candidates and "elide" not in candidates


def test_common_words_come_first():
    candidates = solver().candidates(())
    assert candidates.index("about") < candidates.index("terms") < candidates.index("soare")


def test_of_equally_good_guesses_the_commoner_is_offered():
    answers, probes = ["bill", "fill", "hill", "mill"], ["bfhx", "bfhy", "bfhz"]
    for common in probes:
        lexicon = make_lexicon(closed_weights(answers, probes), {common: Grade(10, False)})
        assert Solver(lexicon).advise(()).suggestions[0].word == common


def test_near_the_end_winning_outranks_the_mean():
    # Guessing BILL at once is quickest on average, but with two tries left it can lose.
    lexicon = make_lexicon({"bill": 20, "fill": 1, "hill": 1, "bfzz": 0}, {})
    for wasted, word in ((0, "bill"), (4, "bfzz")):
        advice = Solver(lexicon).advise((clue("yyyy", "BBBB"),) * wasted)
        assert advice.suggestions[0].word == word


def test_offensive_words_are_not_volunteered():
    advice = solver().advise((clue("ditch", "BGGGG"),))
    assert "bitch" in advice.candidates
    assert "bitch" not in advice.likeliest + [suggestion.word for suggestion in advice.suggestions]


def test_a_slur_in_the_players_list_waits_until_nothing_else_is_left():
    slur = min(word for word in bundled.labelled("slurs") if len(word) == 5)
    own = Solver(bundled.lexicon(Vocabulary(5, own_words=(slur, "zebra", "zesty"))))
    assert slur not in [suggestion.word for suggestion in own.advise(()).suggestions]
    assert next(own.play([slur]))[-1] == slur


def test_playing_alone_follows_the_advice():
    [game] = solver().play(["mummy"])
    clues = clues_for("mummy", *game)
    assert [solver().advise(clues[:n]).suggestions[0].word for n in range(len(game))] == game


@pytest.mark.parametrize("length", LENGTHS)
def test_the_stored_openers_are_what_the_search_says(length):
    for hard, openers in bundled.openers(length).items():
        word, expected = next(iter(openers.items()))
        rated = solver(hard, length).compare((), word)[1]
        assert rated.expected_guesses == pytest.approx(expected, abs=1e-4), "derive them again"
