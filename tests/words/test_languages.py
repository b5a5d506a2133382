"""Every bundled language's data, how its words become tiles, and the scripts that build it."""

import hashlib
import sys
import unicodedata
from datetime import date, datetime, timedelta
from importlib.util import find_spec
from random import Random

import pytest
from support import daily, invoke_json, practice, skip_or_fail, solver, sql

from wordle import Rules, daily_puzzle
from wordle.lexicon.languages import WORDS_FOLDER, all_languages, find_language
from wordle.solver.simulate import play_games
from words import build, derive_openers
from words.labels import Labels, read_words

pytestmark = pytest.mark.slow

DAYS_IN_TWO_YEARS = 730
LANGS = [language.alphabet.lang for language in all_languages()]
# Each of these is the start of a digest of a language's letters and daily words. Neither may ever
# change: codes rely on the order of the letters, and past dailies on the order of the words.
RELEASED_DIGESTS = {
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
    letters_and_dailies = " ".join([language.alphabet.letters, *language.read_lines("daily.txt")])
    digest = hashlib.sha256(letters_and_dailies.encode()).hexdigest()
    assert digest.startswith(RELEASED_DIGESTS[lang])


@pytest.mark.parametrize("lang", LANGS)
def test_the_dailies_are_valid_guesses_and_do_not_repeat_for_two_years(lang):
    language = find_language(lang)
    dailies = [language.alphabet.fold(word) for word in language.read_lines("daily.txt")]
    assert len(dailies) >= DAYS_IN_TWO_YEARS
    assert len(set(dailies)) == len(dailies)
    assert set(dailies) <= language.guesses(5).keys()


@pytest.mark.parametrize("lang", LANGS)
def test_the_answers_are_valid_guesses_and_are_neither_unfair_nor_offensive(lang):
    language = find_language(lang)
    answers = set(language.answers(5))
    assert len(answers) >= DAYS_IN_TWO_YEARS
    assert answers <= language.guesses(5).keys()
    assert not answers & set(read_words(language, "unfair"))
    assert not answers & language.offensive_words()


@pytest.mark.parametrize("lang", LANGS)
def test_the_guesses_are_five_tiles_long_and_are_not_slurs(lang):
    language = find_language(lang)
    guesses = set(language.guesses(5))
    assert len(guesses) > 5900  # Dutch has the fewest, with a few more than this.
    assert all(len(word) == 5 for word in guesses)
    assert all(language.alphabet.spells(word) for word in guesses)
    assert not guesses & language.slurs()


@pytest.mark.parametrize("lang", LANGS)
def test_the_keyboard_has_each_letter_once(lang):
    language = find_language(lang)
    assert sorted("".join(language.keyboard)) == sorted(language.alphabet.letters)


@pytest.mark.parametrize("lang", LANGS)
def test_the_sources_copyright_notice_is_included(lang):
    notice = (WORDS_FOLDER / lang / "NOTICE.txt").read_text(encoding="utf-8")
    assert "copyright" in notice.lower()


@pytest.mark.parametrize("lang", LANGS)
def test_any_case_and_any_normal_form_give_the_same_tiles(lang):
    rng = Random(1)
    language = find_language(lang)
    alphabet = language.alphabet
    spellings_by_tiles = dict(language.answers(5))
    for _ in range(200):
        made_up_word = "".join(rng.choices(alphabet.letters, k=5))
        spellings_by_tiles[made_up_word] = made_up_word

    for tiles, spelling in spellings_by_tiles.items():
        mixed_case = "".join(rng.choice([letter, alphabet.upper(letter)]) for letter in spelling)
        for written in (spelling, alphabet.upper(spelling), mixed_case):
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
    some_answers = list(find_language(lang).answers(5))[::150]
    one_board_games = [[answer] for answer in some_answers]
    results = sorted(play_games(solver(lang), one_board_games))
    for answer, (_index, guesses) in zip(some_answers, results, strict=True):
        assert guesses[-1] == answer
        assert len(guesses) <= 6


@pytest.mark.parametrize("lang", LANGS)
def test_only_the_unfair_dailies_change_and_only_from_february_2027(lang):
    language = find_language(lang)
    fold = language.alphabet.fold
    answers = language.answers(5)
    original = language.read_lines("daily.txt")
    assert language.schedule(date(2027, 1, 31)) == original

    revised = language.schedule(date(2027, 2, 1))
    assert len(set(revised)) == len(original)
    assert all(fold(word) in answers for word in revised)
    changes = [(old, new) for old, new in zip(original, revised, strict=True) if old != new]
    assert len(changes) == len(language.read_lines("daily-replacements.txt"))
    for unfair_word, replacement in changes:
        assert fold(unfair_word) not in answers
        assert replacement not in original


@pytest.mark.parametrize("boards", [1, 8])
def test_a_replaced_word_is_gone_from_dailies_on_any_number_of_boards(boards):
    rules = Rules(alphabet=find_language("es").alphabet, boards=boards)
    words = set()
    for day_number in range(1100):  # This is long enough to go through the whole schedule.
        day = date(2027, 2, 1) + timedelta(days=day_number)
        words.update(daily_puzzle(day, rules).answers)
    assert "mamut" in words
    assert not words & {"dante", "silva", "ojete"}


def test_a_stored_adversary_game_keeps_a_word_that_has_left_the_lists():
    practice("terns", adversary=True, length=5)
    sql("UPDATE games SET answer = 'qqqqq', guesses = 'terns'")
    assert "qqqqq" in practice(adversary=True).game.puzzle.words


def test_a_stored_daily_keeps_a_word_that_has_left_the_lists():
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
    assert offensive
    last_words = words[-len(offensive) :]
    assert set(last_words) == offensive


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


@pytest.mark.parametrize("script", [build, derive_openers])
def test_the_scripts_refuse_an_unknown_language(script, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["script", "xx"])
    with pytest.raises(SystemExit) as exit_info:
        script.main()
    assert exit_info.value.code == 2
    assert "unknown language 'xx'" in capsys.readouterr().err


def test_a_word_labelled_both_fair_and_unfair_is_not_an_answer(write, monkeypatch):
    if not all(find_spec(name) for name in ("pymorphy3", "simplemma", "wordfreq")):
        skip_or_fail("the libraries that build the word lists")
    from words import from_dictionaries

    labels = Labels(
        slurs=frozenset(),
        offensive=frozenset(),
        unfair=frozenset({"blume"}),
        fair={"apfel": "apfel", "blume": "blume"},
    )
    monkeypatch.setattr(from_dictionaries, "read_labels", lambda language, forms_of: labels)
    recipe = {"list": write("Apfel\nBlume\n"), "endings": [], "min_answer_frequency": 3}
    files = from_dictionaries.build(find_language("de"), recipe)
    assert files["answers-5.txt"] == ["apfel"]
