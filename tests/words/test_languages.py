"""Every bundled language's data, and how it folds."""

import hashlib
import unicodedata
from datetime import date, datetime, timedelta
from random import Random

import pytest
from support import daily, invoke_json, practice, solver, sql

from wordle import Rules, daily_puzzle
from wordle.solver.simulate import play_games
from wordle.system.languages import FOLDER, all_languages, find_language
from words.labels import read_words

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
    frozen = " ".join([language.alphabet.letters, *language.lines("daily.txt")])
    assert hashlib.sha256(frozen.encode()).hexdigest()[:12] == FROZEN[lang]


@pytest.mark.parametrize("lang", LANGS)
def test_the_folder_is_whole(lang):
    language = find_language(lang)
    alphabet, answers, guesses = language.alphabet, language.answers(5), language.guesses(5)
    schedule = list(map(alphabet.fold, language.lines("daily.txt")))
    assert len(set(schedule)) == len(schedule) >= 730 and set(schedule) <= guesses.keys()
    assert len(answers) >= 730 and answers.keys() <= guesses.keys() and len(guesses) > 5900
    assert all(len(word) == 5 and alphabet.spells(word) for word in guesses)
    assert not answers.keys() & (set(read_words(language, "unfair")) | language.offensive_words())
    assert not guesses.keys() & language.slurs()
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


def daily_answers(lang, day, boards=1):
    return daily_puzzle(day, Rules(alphabet=find_language(lang).alphabet, boards=boards)).answers


@pytest.mark.parametrize("lang", LANGS)
def test_only_the_unfair_dailies_change_and_only_from_february_2027(lang):
    language = find_language(lang)
    fold, frozen = language.alphabet.fold, language.lines("daily.txt")
    assert language.schedule(date(2027, 1, 31)) == frozen
    schedule = language.schedule(date(2027, 2, 1))
    assert len(set(schedule)) == len(frozen)
    changes = [(old, new) for old, new in zip(frozen, schedule, strict=True) if old != new]
    assert len(changes) == len(language.lines("daily-replacements.txt"))
    for unfair, fair in changes:
        assert fold(unfair) not in language.answers(5) and fair not in frozen
    assert set(map(fold, schedule)) <= language.answers(5).keys()


def test_a_replaced_word_is_gone_from_dailies_on_any_number_of_boards():
    days = [date(2027, 2, 1) + timedelta(days=number) for number in range(1100)]
    for boards in (1, 8):
        words = {word for day in days for word in daily_answers("es", day, boards)}
        assert "mamut" in words and not words & {"dante", "silva", "ojete"}


def test_a_stored_game_keeps_a_word_that_has_left_the_lists():
    practice("terns", adversary=True, length=5)
    sql("UPDATE games SET answer = 'qqqqq', guesses = 'terns'")
    assert "qqqqq" in practice(adversary=True).game.puzzle.held
    daily("fuzzy", now=datetime(2027, 3, 1))
    sql("UPDATE games SET answer = 'qqqqq' WHERE kind = 'daily'")
    assert daily(now=datetime(2027, 3, 1)).game.puzzle.answer == "qqqqq"


def test_no_form_of_an_obscenity_is_named_while_another_word_fits():
    offensive = find_language("ru").offensive_words()
    advice = invoke_json("solve", "--lang", "ru", "шлюзы=gggbb")
    assert offensive & set(advice["candidates"])
    assert not offensive & {suggestion["word"] for suggestion in advice["suggestions"]}


def test_no_form_of_a_slur_is_a_guess():
    assert not {"cwelu", "cwelo", "żydku"} & find_language("pl").guesses(5).keys()


@pytest.mark.parametrize("lang", LANGS)
def test_offensive_words_come_after_every_other_word(lang):
    words = solver(lang).words.words
    offensive = find_language(lang).offensive_words().intersection(words)
    assert offensive and set(words[-len(offensive) :]) == offensive


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("es", "email sushi koala"),
        ("ru", "селфи чипсы квест"),
        ("tr", "emoji vegan"),
        ("pt", "emoji vegan"),
        ("nl", "fotos"),
        ("en", "covid"),
    ],
)
def test_everyday_modern_words_are_guesses(lang, words):
    assert set(words.split()) <= find_language(lang).guesses(5).keys()


def test_a_turkish_answer_is_revealed_with_its_circumflex():
    assert find_language("tr").answers(5)["kağıt"] == "kâğıt"
