"""Par: its table, its model, and how near they come to real players."""

import subprocess
import sys

import numpy as np
import pytest
from outside import ROOT
from support import public_list_path

from wordle.difficulty.estimate import LOSS, PLAYERS, TABLE_PATH, Par, par
from wordle.difficulty.model import result_counts
from words import fit_par

HEADER = "word\tin_1\tin_2\tin_3\tin_4\tin_5\tin_6\tlost\n"


@pytest.fixture(scope="module")
def table():
    lines = TABLE_PATH.read_text(encoding="utf-8").splitlines()
    rows = [line.split() for line in lines if not line.startswith("#")]
    return {word: [int(count) for count in counts] for word, *counts in rows}


def test_the_table_has_a_whole_distribution_for_every_answer(table):
    assert list(table) == fit_par.table_words()
    for word, counts in table.items():
        assert (len(counts), sum(counts)) == (LOSS, PLAYERS), word
        assert min(counts) >= 0, word


def test_the_table_agrees_with_the_model(table):
    for word in [*list(table)[::100], "adieu"]:
        assert result_counts(word, PLAYERS) == table[word], "run words.fit_par --write-table"
        assert par(word).distribution == tuple(count / PLAYERS for count in table[word])


def test_a_word_in_the_table_needs_no_numpy():
    program = (
        "import sys; from wordle.difficulty.estimate import par; "
        "par('judge'); print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT).strip() == b"False"


@pytest.mark.parametrize("word", ["tears", "parer", "xylyl", "qajaq", "zzzzz"])
def test_a_word_outside_the_table_is_calculated(word, table):
    assert word not in table
    distribution = par(word).distribution
    assert len(distribution) == LOSS
    assert min(distribution) >= 0
    assert sum(distribution) == pytest.approx(1)


@pytest.mark.parametrize(
    ("easier", "harder"),
    [("train", "judge"), ("plant", "mummy"), ("chair", "catch"), ("house", "xylyl")],
)
def test_rare_letters_repeats_and_lookalikes_make_a_word_harder(easier, harder):
    assert par(easier).mean + 0.5 < par(harder).mean


def test_case_does_not_matter():
    assert par("JUDGE") == par("judge")


@pytest.mark.parametrize("text", ["", "four", "longer", "naïve", "ab de", "judge\n"])
def test_anything_but_five_letters_is_refused(text):
    with pytest.raises(ValueError, match="five letters"):
        par(text)


def test_a_loss_counts_as_seven_and_a_tie_as_half():
    estimate = Par((0, 0.1, 0.2, 0.3, 0.2, 0.1, 0.1))
    assert estimate.mean == 4.3
    assert [estimate.beat(guesses) for guesses in (1, 4, 6, LOSS)] == [1, 0.55, 0.15, 0.05]
    for guesses in (0, 8):
        with pytest.raises(ValueError, match="1 to 6"):
            estimate.beat(guesses)


def test_par_is_near_to_real_results():
    # The model was fitted to these words. words/fit_par.py gives the cross-validated figures.
    words, real = fit_par.read_results(public_list_path("players_2022.tsv"))
    estimated = np.array([par(word).distribution for word in words])
    correlation, error, variation = fit_par.accuracy(estimated, real)
    assert correlation >= 0.88
    assert error <= 0.15
    assert variation <= 0.075


@pytest.mark.parametrize("row", ["jugde 0 2 16 39 29 12 2", "judge 0 2 16 39 29 38 2"])
def test_a_mistyped_result_is_not_fitted(row, tmp_path):
    path = tmp_path / "results.tsv"
    path.write_text(HEADER + row.replace(" ", "\t"))
    with pytest.raises(ValueError, match=row[:5]):
        fit_par.read_results(path)
