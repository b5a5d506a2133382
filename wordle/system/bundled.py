"""The word lists that come with the game. Each is read when it is first needed."""

from collections.abc import Collection
from functools import cache
from pathlib import Path

from wordle.core.lexicon import Grade, Lexicon, closed_weights, make_lexicon, open_weights
from wordle.core.record import Vocabulary

# Installed, the lists are inside the package; in a checkout, beside it. Looking for them here
# spares every start-up the import of importlib.resources.
_PACKAGE = Path(__file__).parent.parent
_FOLDER = _PACKAGE / "words" if (_PACKAGE / "words").is_dir() else _PACKAGE.parent / "words"


def _read(name: str) -> str:
    return (_FOLDER / name).read_text(encoding="ascii")


def _lines(name: str) -> list[str]:
    return [line for line in _read(name).splitlines() if line and not line.startswith("#")]


def schedule() -> list[str]:
    return _read("daily.txt").split()


def answers(length: int) -> list[str]:
    return _read(f"answers-{length}.txt").split()


@cache
def guesses(length: int) -> dict[str, Grade]:
    rows = [line.partition(" ") for line in _lines(f"guesses-{length}.txt")]
    grades = {text: Grade(int(text[:2]), text.endswith("i")) for text in {row[2] for row in rows}}
    return {word: grades[text] for word, _, text in rows}


def labelled(label: str) -> set[str]:
    return {word for line in _lines(f"labels/{label}.txt") for word in line.split()}


def openers(length: int) -> dict[bool, dict[str, float]]:
    """For normal and hard mode: the first guesses to offer, with their expected guesses."""
    found: dict[bool, dict[str, float]] = {False: {}, True: {}}
    for mode, word, expected in map(str.split, _lines("openers.txt")):
        if len(word) == length:
            found[mode == "hard"][word] = float(expected)
    return found


def lexicon(vocabulary: Vocabulary, own_guesses: Collection[str] = ()) -> Lexicon:
    """The solver's words. The player's own lists stand in for the bundled ones."""
    length, own_words = vocabulary.length, vocabulary.own_words
    grades = guesses(length) if vocabulary.english else {}
    allowed = own_guesses or grades
    # The player has let in what their own files hold, but slurs are shunned even there.
    shunned = frozenset(
        labelled("slurs") | labelled("offensive").difference(own_words, own_guesses)
    )
    if own_words or not vocabulary.english:
        return make_lexicon(closed_weights(own_words, allowed), grades, shunned)
    found = make_lexicon(open_weights(answers(length), allowed, grades), grades, shunned)
    return found if own_guesses else found._replace(openers=openers(length))
