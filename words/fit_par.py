"""Fit the model behind par to real results, measure its error, and write its files.

    python -m words.fit_par [DATA] [--write-frequencies] [--write-table]

DATA is a tab-separated file with the columns word, in_1 to in_6 and lost, in percent. The fitted
numbers are printed, to be copied into wordle/difficulty/model.py, and the table is built with the
ones there. docs/par.md has the steps.
"""

import argparse
import csv
from functools import cache
from pathlib import Path
from random import Random

import numpy as np

from wordle.difficulty import model
from wordle.difficulty.estimate import LOSS, PLAYERS, TABLE_PATH
from wordle.difficulty.model import Parameters
from wordle.difficulty.words import MIN_FREQUENCY
from wordle.lexicon.languages import Language, find_language
from wordle.solver.patterns import FloatArray, IntArray

_COLUMNS = ("in_1", "in_2", "in_3", "in_4", "in_5", "in_6", "lost")
# Every fit starts from these round numbers, so that none starts from a fit to its own test words.
_START = Parameters(0.5, 0.5, 0.5, -1, 0, 0, 0.5, 0.5, 0.75, 0, 0, 0)
# How far each parameter is moved to measure its effect: enough to outweigh the sampling noise.
_NUDGES = np.array(Parameters(0.2, 0.2, 0.3, 0.5, 0.3, 0.3, 0.2, 0.15, 0.05, 0.1, 0.05, 0.02))
_STEPS = 5
_DAMPING = 0.005
_OUTLIER_ERROR = 0.2  # A word with a larger error counts for less, as in Huber's loss.
_FOLDS = 5
_REPEATS = 3

_FREQUENCIES_HEADER = """\
# Each word's Zipf frequency, rounded, from wordfreq 3.1.1 by Robyn Speer.
# This file is under CC BY-SA 4.0. FREQUENCY-NOTICE.txt has the licence and the sources.
"""
_TABLE_HEADER = f"""\
# How many of {PLAYERS} players are estimated to need 1 to 6 guesses, and to lose.
# These are the model's figures, not real results. `python -m words.fit_par --write-table` wrote it.
"""


def read_results(path: Path) -> tuple[list[str], FloatArray]:
    """Return the words of a data file, and a row of seven shares for each."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    words = [row["word"].strip().lower() for row in rows]
    percentages = np.array([[float(row[column]) for column in _COLUMNS] for row in rows])
    totals = percentages.sum(axis=1)
    for word, total in zip(words, totals, strict=True):
        # Seven rounded percentages can be out by 3 in all.
        if word not in _english().guesses(5) or abs(total - 100) > 3:
            raise ValueError(f"the row for {word!r} has no known word, or does not add up to 100")
    return words, percentages / totals[:, None]


def accuracy(estimated: FloatArray, real: FloatArray) -> tuple[float, float, float]:
    """Return the means' correlation and mean absolute error, and the mean total variation."""
    guesses = np.arange(1, LOSS + 1)
    return (
        np.corrcoef(estimated @ guesses, real @ guesses)[0, 1],
        np.abs((estimated - real) @ guesses).mean(),
        np.abs(estimated - real).sum(axis=1).mean() / 2,
    )


class Fitter:
    """Fits the parameters to some of the words' results, by damped Gauss-Newton steps."""

    def __init__(self, words: list[str], real: FloatArray) -> None:
        self._words = words
        self._real = real
        # The slopes are slow to measure, so every step of every fit uses those at the start. They
        # depend on no results.
        everything = np.arange(len(words))
        slopes = [
            _compared(self.estimate(everything, _START + nudge))
            - _compared(self.estimate(everything, _START - nudge))
            for nudge in np.diag(_NUDGES)
        ]
        self._slopes = np.stack(slopes, axis=2) / 2

    def estimate(self, rows: IntArray, values: FloatArray) -> FloatArray:
        """Return the seven shares of each of these words, with these values of the parameters."""
        parameters = Parameters(*values)
        # The calibration does not affect the simulation, which can then come from the cache.
        simulated = parameters._replace(scale=0, shift=0, shift_per_turn=0, usual_spelling=0)
        words = [self._words[row] for row in rows]
        won_by = [model.calibrate(word, _simulate(word, simulated), parameters) for word in words]
        return np.diff(won_by, prepend=0, append=1)

    def fit(self, rows: IntArray) -> FloatArray:
        """Return the values that suit these words best."""
        values = np.array(_START)
        for _ in range(_STEPS):
            errors = _compared(self._real[rows]) - _compared(self.estimate(rows, values))
            weights = np.minimum(1, _OUTLIER_ERROR / np.linalg.norm(errors, axis=1))
            slopes = self._slopes[rows]
            curvature = np.einsum("w,wki,wkj->ij", weights, slopes, slopes)
            gradient = np.einsum("w,wki,wk->i", weights, slopes, errors)
            damping = _DAMPING * np.eye(len(values))
            values = values + _NUDGES * np.linalg.solve(curvature + damping, gradient)
        return values

    def estimate_unseen(self, rows: IntArray) -> FloatArray:
        """Return the shares of these words, from a fit to all the others."""
        return self.estimate(rows, self.fit(np.setdiff1d(np.arange(len(self._words)), rows)))

    def cross_validate(self, seed: int) -> tuple[float, float, float]:
        """Return the accuracy when each fold of the words is estimated from the other folds."""
        rng = Random(seed)
        order = np.argsort([rng.random() for _ in self._words])
        estimated = [self.estimate_unseen(fold) for fold in np.array_split(order, _FOLDS)]
        return accuracy(np.vstack(estimated), self._real[order])


_simulate = cache(model.simulate)


def _compared(shares: FloatArray) -> FloatArray:
    """Return what a fit tries to match: the share who have won by each turn, and their sum.

    The sum is 7 minus the mean, so it makes an error in the mean count for more.
    """
    won_by = shares.cumsum(axis=1)[:, :-1]
    return np.column_stack([won_by, 0.7 * won_by.sum(axis=1)])


def report(words: list[str], real: FloatArray) -> None:
    """Print the fitted parameters, and the model's accuracy on words that it was not fitted to."""
    fitter = Fitter(words, real)
    print(Parameters(*fitter.fit(np.arange(len(words))).round(2).tolist()), flush=True)
    figures = "correlation {:.3f}, mean absolute error {:.3f}, total variation {:.3f}"
    repeats = [fitter.cross_validate(seed) for seed in range(_REPEATS)]
    print("Cross-validated:", figures.format(*np.mean(repeats, axis=0)))


def write_frequencies() -> None:
    """Write the frequency of each guess that is not among the rarest."""
    from wordfreq import zipf_frequency  # Only this step needs the `words` extra.

    frequencies = {word: round(zipf_frequency(word, "en"), 1) for word in _english().guesses(5)}
    lines = [f"{word} {zipf}\n" for word, zipf in frequencies.items() if zipf > MIN_FREQUENCY]
    path = _english().folder / "frequencies.txt"
    path.write_text(_FREQUENCIES_HEADER + "".join(lines), encoding="utf-8", newline="\n")


def table_words() -> list[str]:
    """Return every bundled guess, and the daily words of any date."""
    english = _english()
    replacements = [line.split()[-1] for line in english.read_lines("daily-replacements.txt")]
    return sorted({*english.guesses(5), *english.read_lines("daily.txt"), *replacements})


def write_table() -> None:
    """Write the model's estimate for each of the table's words."""
    rows = [(word, *model.result_counts(word, PLAYERS)) for word in table_words()]
    lines = [" ".join(map(str, row)) + "\n" for row in rows]
    TABLE_PATH.write_text(_TABLE_HEADER + "".join(lines), encoding="utf-8", newline="\n")


def _english() -> Language:
    english = find_language("en")
    assert english is not None
    return english


def main() -> None:
    """Do the steps that the command line asks for."""
    parser = argparse.ArgumentParser(description="Fit the model behind par, and write its files.")
    parser.add_argument("data", nargs="?", type=Path, help="real results to fit the model to")
    parser.add_argument("--write-frequencies", action="store_true", help="write frequencies.txt")
    parser.add_argument("--write-table", action="store_true", help="write par.txt")
    options = parser.parse_args()
    if not (options.data or options.write_frequencies or options.write_table):
        parser.error("give a data file, or a file to write")

    if options.write_frequencies:
        write_frequencies()
    if options.data:
        try:
            words, real = read_results(options.data)
        except KeyError as error:
            parser.error(f"{options.data} has no column {error}")
        except (OSError, ValueError) as error:
            parser.error(f"cannot read {options.data}: {error}")
        report(words, real)
    if options.write_table:
        write_table()


if __name__ == "__main__":
    main()
