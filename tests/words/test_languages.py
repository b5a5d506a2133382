"""Every bundled language's data, and how it folds."""

import hashlib
import unicodedata
from random import Random

import pytest
from support import solver

from wordle.solver.simulate import play_games
from wordle.system.languages import FOLDER, all_languages, find_language

LANGS = [language.alphabet.lang for language in all_languages()]
# Of each language's letters, whose order codes rely on, and of its daily schedule.
FROZEN = {
    "de": "bdc06ff82713",
    "en": "504bf92e2d8b",
    "es": "44fd62ac324d",
    "fr": "ecdcd29e20de",
    "nl": "5a8f2f23b5c3",
    "pl": "e7a0c452890a",
    "pt": "7e6103cd3f04",
    "ru": "16d456a40d91",
    "sv": "4b4db5428cdf",
    "tr": "81a39b580ef7",
}


@pytest.mark.parametrize("lang", LANGS)
def test_letters_and_schedule_are_frozen(lang):
    language = find_language(lang)
    frozen = " ".join([language.alphabet.letters, *language.schedule()])
    assert hashlib.sha256(frozen.encode()).hexdigest()[:12] == FROZEN[lang]


@pytest.mark.parametrize("lang", LANGS)
def test_the_folder_is_whole(lang):
    language = find_language(lang)
    alphabet, answers, guesses = language.alphabet, language.answers(5), language.guesses(5)
    schedule = list(map(alphabet.fold, language.schedule()))
    assert len(set(schedule)) == len(schedule) >= 730 and set(schedule) <= guesses.keys()
    assert len(answers) >= 730 and answers.keys() <= guesses.keys() and len(guesses) > 5900
    assert all(len(word) == 5 and alphabet.spells(word) for word in guesses)
    assert not answers.keys() & (
        language.labelled_words("unfair") | language.labelled_words("offensive")
    )
    assert not guesses.keys() & language.labelled_words("slurs")
    assert sorted("".join(language.keyboard)) == sorted(alphabet.letters)
    assert "opyright" in (FOLDER / lang / "NOTICE.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("lang", LANGS)
def test_any_case_and_any_normal_form_give_the_same_tiles(lang):
    rng, language = Random(1), find_language(lang)
    alphabet = language.alphabet
    made_up = ("".join(rng.choices(alphabet.letters, k=5)) for _ in range(200))
    for tiles, spelling in (language.answers(5) | {word: word for word in made_up}).items():
        mixed = "".join(rng.choice([letter, alphabet.upper(letter)]) for letter in spelling)
        for written in (spelling, alphabet.upper(spelling), mixed):
            for form in ("NFC", "NFD", "NFKD"):
                assert alphabet.fold(unicodedata.normalize(form, written)) == tiles
        assert len(alphabet.upper(tiles)) == 5


@pytest.mark.parametrize(
    ("lang", "text", "tiles"),
    [
        ("en", "Sueño", "sueno"),
        ("es", "SUEÑO árbol pingüino", "sueño arbol pinguino"),
        ("fr", "Cœur façon", "coeur facon"),
        ("de", "Käfig Gruß GRUẞ café", "käfig gruss gruss cafe"),
        ("nl", "ĳsje reëel", "ijsje reeel"),
        ("pl", "ŻÓŁTY", "żółty"),
        ("sv", "Åsido idé", "åsido ide"),
        ("tr", "SINIR SİNİR kâğıt millî", "sınır sinir kağıt milli"),
        ("ru", "РАЙОН ещё о́блако", "район еще облако"),
    ],
)
def test_each_language_keeps_its_own_letters(lang, text, tiles):
    assert find_language(lang).alphabet.fold(text) == tiles


@pytest.mark.parametrize("lang", LANGS)
def test_the_solver_finds_the_answers(lang):
    games = [[answer] for answer in list(find_language(lang).answers(5))[::150]]
    played = sorted(play_games(solver(lang), games))
    assert [[guesses[-1]] for _, guesses in played] == games
    assert max(len(guesses) for _, guesses in played) <= 6
