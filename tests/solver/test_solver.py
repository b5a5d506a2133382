from random import Random

import pytest
from support import clues_for, english, public_list_path, solver

from wordle import Clue
from wordle.core.constraints import hard_mode_refusal
from wordle.core.rules import Rules, Strictness
from wordle.core.scoring import clues_for_answer
from wordle.core.weights import WordGrade, equal_weights, make_weighted_words
from wordle.solver import tuning
from wordle.solver.simulate import play_games
from wordle.solver.solver import Solver
from wordle.store.paths import cache_folder
from words.derive_openers import derive

NORMAL, HARD, STRICT = Strictness


def total_if_all_won(player, answers):
    games = [guesses for _, guesses in sorted(play_games(player, [[answer] for answer in answers]))]
    assert [game[-1] for game in games] == list(answers)
    assert [game for game in games if not player.rules.allows(len(game))] == []
    assert_legal(games, player.rules.strictness)
    return sum(map(len, games))


def assert_legal(games, strictness):
    for game in games if strictness else []:
        clues = clues_for(game[-1], *game)
        assert not any(
            hard_mode_refusal(guess, clues[:n], strictness) for n, guess in enumerate(game)
        )


def listed(name):
    return public_list_path(f"{name}.txt").read_text().split()


@pytest.mark.parametrize(
    ("lists", "opener", "strictness", "optimum", "most"),
    [
        ((2315, 12972), "salet", NORMAL, 7920, 7920),
        ((2315, 12972), None, NORMAL, 7920, 7923),
        ((2315, 12972), None, HARD, 8122, 8130),
        ((3158, 14855), None, NORMAL, 11219, 11225),
        ((3158, 14855), None, HARD, 11627, 11700),
    ],
)
def test_the_published_lists(lists, opener, strictness, optimum, most):
    answers, guesses = listed(f"answers_{lists[0]}"), listed(f"guesses_{lists[1]}")
    player = solver(None, answers, guesses, opener, strictness=strictness)
    assert optimum <= total_if_all_won(player, answers) <= most


def test_hard_mode_finds_a_safe_opener_where_the_best_splitters_may_lose():
    answers = Random(1).sample(listed("answers_3158"), 2600)
    player = solver(None, answers, listed("guesses_14855"), strictness=HARD)
    assert total_if_all_won(player, answers) / len(answers) < 3.65


def test_the_first_guess_is_remembered_and_forgetting_it_loses_nothing(monkeypatch):
    answers = list(english.answers(5))[::9]
    first = solver(custom_words=answers).advise([()])
    [kept] = cache_folder().iterdir()
    with monkeypatch.context() as patch:
        patch.setattr(Solver, "find_openers", None)
        assert solver(custom_words=answers).advise([()]) == first
    for spoiled in ("", '[["\\u001b", 3]]', "[3]"):
        kept.write_text(spoiled)
        assert solver(custom_words=answers).advise([()]) == first
    solver(custom_words=answers, strictness=HARD).advise([()])
    assert len(list(cache_folder().iterdir())) == 2


def test_the_original_answers_without_knowing_them():
    secrets = listed("answers_2315")
    assert total_if_all_won(solver(), secrets) / len(secrets) <= 3.49


@pytest.mark.parametrize("strictness", [NORMAL, HARD])
def test_no_bundled_answer_is_lost(strictness):
    assert total_if_all_won(solver(strictness=strictness), english.answers(5))


def test_in_strict_mode_every_guess_could_be_the_answer():
    games = [[answer] for answer in list(english.answers(5))[::40]]
    played = [
        guesses for _, guesses in play_games(solver(strictness=STRICT, opener="crane"), games)
    ]
    assert len(played) == len(games)
    assert_legal(played, STRICT)


def test_a_candidate_gives_exactly_those_colours():
    candidates = solver().candidates((Clue("speed", "BBYBY"),))
    assert "abide" in candidates and "elide" not in candidates


def test_common_words_come_first():
    candidates = solver().candidates(())
    assert candidates.index("about") < candidates.index("terms") < candidates.index("soare")


def test_of_equally_good_guesses_the_commoner_is_offered():
    answers, probes = ["bill", "fill", "hill", "mill"], ["bfhx", "bfhy", "bfhz"]
    for common in probes:
        odds = make_weighted_words(equal_weights(answers, probes), {common: WordGrade(10, False)})
        assert Solver(odds, Rules(length=4)).best_guess([()]).word == common


def test_near_the_end_winning_outranks_the_mean():
    # Guessing BILL at once is quickest on average, but with two tries left it can lose.
    odds = make_weighted_words({"bill": 20, "fill": 1, "hill": 1, "bfzz": 0}, {})
    for tries, word in ((6, "bill"), (2, "bfzz")):
        assert Solver(odds, Rules(length=4, tries=tries)).best_guess([()]).word == word


def test_offensive_words_are_not_volunteered():
    advice = solver().advise([(Clue("ditch", "BGGGG"),)])
    [board] = advice.boards
    assert "bitch" in board.candidates
    assert "bitch" not in [*board.likeliest, *(offer.word for offer in advice.suggestions)]


def test_a_slur_in_the_players_list_waits_until_nothing_else_is_left():
    slur = min(word for word in english.slurs() if len(word) == 5)
    own = solver(custom_words=(slur, "zebra", "zesty"))
    assert slur not in [suggestion.word for suggestion in own.advise([()]).suggestions]
    assert next(play_games(own, [[slur]]))[1][-1] == slur


@pytest.mark.parametrize("answers", [["mummy"], ["mummy", "abide"]])
def test_playing_alone_follows_the_advice(answers):
    [(_, game)] = play_games(solver(boards=len(answers)), [answers])
    for turn, guess in enumerate(game):
        boards = [clues_for_answer(answer, game[:turn]) for answer in answers]
        assert solver(boards=len(answers)).advise(boards).suggestions[0].word == guess


def test_a_list_too_large_to_plan_on_is_still_solved(monkeypatch):
    monkeypatch.setattr(tuning, "MAX_GUESSES", 500)
    assert total_if_all_won(solver(), ["abide", "mummy"])


def test_the_first_guess_offered_is_the_best_of_all():
    answers = list(english.answers(5))[::37]
    player = solver(custom_words=answers, custom_guesses=answers)
    totals = {
        word: total_if_all_won(solver(None, answers, answers, word), answers) for word in answers
    }
    best = player.best_guess([()])
    assert totals[best.word] == min(totals.values()) < max(totals.values())
    assert best.expected_guesses == pytest.approx(totals[best.word] / len(answers))


def test_the_stored_openers_are_the_best_that_the_search_finds():
    stored = solver(length=10).advise([()]).suggestions
    derived = derive(english, Rules(length=10))[: len(stored)]
    assert [it.word for it in stored] == [it.word for it in derived], "derive them again"
    assert stored[0].expected_guesses == pytest.approx(derived[0].expected_guesses, abs=1e-4)


def test_an_obscure_best_guess_has_the_best_familiar_one_beside_it():
    player, obscure = solver(), 0
    for answer in list(english.answers(5))[::120]:
        advice = player.advise([clues_for(answer, "crane")])
        assert (advice.familiar is None) == player.is_familiar(advice.suggestions[0].word)
        if advice.familiar:
            obscure += 1
            assert english.guesses(5)[advice.familiar.word].level <= 50
    assert obscure
