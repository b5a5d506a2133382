"""A language's labels: the files in its `labels` folder, which correct what the sources give.

Each file is a list of words, and its name says what they have in common, as in `slurs.txt`.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from wordle.lexicon.languages import Language


@dataclass(frozen=True)
class Labels:
    """The labelled words, spelled as tiles.

    Attributes:
        slurs: Every form of the slurs. They are left out of all lists.
        offensive: Every form of the obscene words. They are guesses, but never answers.
        unfair: Guesses that must not be answers, such as names.
        fair: Words that must be answers although the builder's rules miss them, each with its
            spelling. A word that also has one of the other labels is still not an answer.
    """

    slurs: frozenset[str]
    offensive: frozenset[str]
    unfair: frozenset[str]
    fair: dict[str, str]

    def forbids_as_answer(self, word: str) -> bool:
        """Return whether any label keeps this word from being an answer."""
        return word in self.slurs or word in self.offensive or word in self.unfair


def read_words(language: Language, label: str) -> list[str]:
    """Return the words of the file `labels/LABEL.txt`, as they are written there."""
    return " ".join(language.read_lines(f"labels/{label}.txt")).split()


def read_labels(language: Language, forms_of: Callable[[str], Iterable[str]]) -> Labels:
    """Read the labels. `forms_of` expands the headword of a slur or an obscenity to its forms."""
    fold = language.alphabet.fold
    # Some forms of a rude headword are also everyday words, such as COCKED. They are not rude.
    everyday_words = {fold(word) for word in read_words(language, "innocent")}

    def all_forms(label: str) -> frozenset[str]:
        forms = set()
        for headword in read_words(language, label):
            forms.add(fold(headword))
            forms.update(fold(form) for form in forms_of(headword))
        return frozenset(forms - everyday_words)

    slurs = all_forms("slurs")
    return Labels(
        slurs=slurs,
        offensive=all_forms("offensive") - slurs,
        unfair=frozenset(fold(word) for word in read_words(language, "unfair")),
        fair={fold(word): word for word in read_words(language, "fair")},
    )
