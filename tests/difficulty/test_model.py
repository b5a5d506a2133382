"""Par: its table, its model, and how near they come to real players."""

import numpy as np
import pytest
from support import english, public_list_path

from wordle.difficulty.estimate import LOSS, PLAYERS, TABLE_PATH, par
from wordle.difficulty.model import result_counts
from words import fit_par

pytestmark = pytest.mark.slow

HEADER = "word\tin_1\tin_2\tin_3\tin_4\tin_5\tin_6\tlost\n"


@pytest.fixture(scope="module")
def table():
    lines = TABLE_PATH.read_text(encoding="utf-8").splitlines()
    rows = [line.split() for line in lines if not line.startswith("#")]
    return {word: [int(count) for count in counts] for word, *counts in rows}


def test_the_table_has_a_whole_distribution_for_every_guess_and_daily(table):
    assert list(table) == sorted(table) == fit_par.table_words()
    assert {*english.guesses(5), *english.answers(5), *english.read_lines("daily.txt")} <= {*table}
    for word, counts in table.items():
        assert (len(counts), sum(counts)) == (LOSS, PLAYERS), word
        assert min(counts) >= 0, word


def test_the_table_agrees_with_the_model(table):
    for word in [*list(table)[::500], "adieu"]:
        assert result_counts(word, PLAYERS) == table[word], "run words.fit_par --write-table"
        assert par(word).distribution == tuple(count / PLAYERS for count in table[word])


@pytest.mark.parametrize(
    ("easier", "harder"),
    [("train", "judge"), ("plant", "mummy"), ("chair", "catch"), ("house", "xylyl")],
)
def test_rare_letters_repeats_and_lookalikes_make_a_word_harder(easier, harder):
    assert par(easier).mean + 0.5 < par(harder).mean


def test_par_is_near_to_real_results():
    # The model was fitted to these words. words/fit_par.py gives the cross-validated figures.
    words, real = fit_par.read_results(public_list_path("players_2022.tsv"))
    estimated = np.array([par(word).distribution for word in words])
    correlation, error, variation = fit_par.accuracy(estimated, real)
    assert correlation >= 0.90
    assert error <= 0.14
    assert variation <= 0.075


@pytest.mark.parametrize("row", ["jugde 0 2 16 39 29 12 2", "judge 0 2 16 39 29 38 2"])
def test_a_mistyped_result_is_not_fitted(row, tmp_path):
    path = tmp_path / "results.tsv"
    path.write_text(HEADER + row.replace(" ", "\t"))
    with pytest.raises(ValueError, match=row[:5]):
        fit_par.read_results(path)


def test_accuracy_compares_the_means_and_the_distributions():
    real = np.eye(LOSS)[[2, 3, 4]]  # Everyone needs 3 guesses for one word, 4 for the next, and 5.
    estimated = np.eye(LOSS)[[2, 3, 6]]
    assert fit_par.accuracy(estimated, real) == pytest.approx((0.961, 2 / 3, 1 / 3), abs=0.001)


def test_a_words_own_result_has_no_part_in_its_cross_validated_estimate(monkeypatch):
    monkeypatch.setattr(fit_par, "_STEPS", 1)
    words = ["train", "judge"]

    def estimate_of_judge(train_guesses, judge_guesses):
        real = np.eye(LOSS)[[train_guesses - 1, judge_guesses - 1]] / 2 + 1 / 14
        return fit_par.Fitter(words, real).estimate_unseen(np.array([1])).tolist()

    assert estimate_of_judge(3, 4) == estimate_of_judge(3, 6) != estimate_of_judge(4, 4)
