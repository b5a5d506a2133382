"""Playing with the words and alphabets of other languages.

The translations of the program's messages are tested in tests/test_translations.py.
"""

import re

import pytest
from outside import COMMAND, run
from support import encode, invoke, invoke_json, play

from wordle import Rules
from wordle.core.translation import _
from wordle.lexicon.languages import all_languages, find_language
from wordle.play.help_page import help_page
from wordle.terminal.theme import Style

BACKSPACE = "\x7f"
COMBINING_TILDE = "\N{COMBINING TILDE}"
COMBINING_DIAERESIS = "\N{COMBINING DIAERESIS}"
COMBINING_BREVE = "\N{COMBINING BREVE}"


def challenge_code(lang, *answers):
    """Return the code that `wordle challenge` makes for these answers in a language."""
    return invoke("challenge", "--lang", lang, *answers).stdout.strip()


def play_in(lang, answer, typed, *arguments, runner=invoke):
    """Play a challenge in a language, in line mode."""
    return runner("play", challenge_code(lang, answer), *arguments, typed=typed)


# Letters and accents


@pytest.mark.parametrize(
    ("lang", "answer", "guess", "squares"),
    [
        ("es", "sueño", "sueno", "🟩🟩🟩⬛🟩"),
        ("tr", "sınır", "sinir", "🟩⬛🟩⬛🟩"),
        ("de", "schön", "schon", "🟩🟩🟩⬛🟩"),
        ("ru", "район", "радио", "🟩🟩⬛⬛🟨"),
    ],
)
def test_special_letters_are_distinct_from_similar_letters(lang, answer, guess, squares):
    answer_in_capitals = find_language(lang).alphabet.upper(answer)
    result = play_in(lang, answer, f"{guess},{answer_in_capitals}", "--dictionary", "builtin")
    assert f"2/6\n\n{squares}\n🟩🟩🟩🟩🟩" in result.stdout


def test_answer_is_shown_with_its_accents_when_the_game_ends():
    assert "You got ÁRBOL" in play_in("es", "arbol", "arbol").stdout
    assert "The word was KÄFIG" in play_in("de", "Käfig", "blume,/giveup").stdout


@pytest.mark.parametrize(
    ("lang", "answer", "keys", "tiles", "keyboard_row"),
    [
        # An accent can arrive as part of a letter, after the letter, or before it from a dead key.
        (
            "es",
            "sueño",
            f"ár{BACKSPACE}{BACKSPACE}SUEn{COMBINING_TILDE}{BACKSPACE}~n´o",
            "SUEÑO",
            "ASDFGHJKLÑ",
        ),
        # Turkish has no Q or W, and its capital I is the dotless ı.
        ("tr", "sınır", f"İqw{BACKSPACE}SInıR", "SINIR", "ASDFGHJKLŞİ"),
        # The Latin z is ignored. Ё is played as Е, but Й is a different letter from И.
        (
            "ru",
            "ёршик",
            f"zЕ{COMBINING_DIAERESIS}рши{COMBINING_BREVE}{BACKSPACE}ик",
            "ЕРШИК",
            "ЙЦУКЕНГШЩЗХЪ",
        ),
    ],
    ids=["es", "tr", "ru"],
)
def test_special_letters_can_be_typed_on_the_live_screen(
    window, lang, answer, keys, tiles, keyboard_row
):
    terminal = window(*COMMAND, "play", challenge_code(lang, answer)).wait_for_row(keyboard_row)
    terminal.type(keys).wait_for_row(tiles)
    terminal.type("\r").wait_for("in 1/6")


def test_a_code_is_refused_with_another_language():
    refusal = invoke("play", encode("schon"), "--lang", "de_DE", status=2).stderr
    assert "That code is for --lang en" in refusal


# Commands and game modes


def test_each_language_has_its_own_daily_and_stats(no_enchant):
    # This date gets the first word of the schedule.
    answer = find_language("ru").read_lines("daily.txt")[0]
    # Only English games warn that enchant is missing. Hiding enchant needs a new process.
    result = run("daily", "2026-01-01", "--lang", "ru", typed=answer)
    assert "Wordle ru 2026-01-01 1/6\n" in result.stdout
    assert result.stderr == ""

    # The English daily for the same date has no score yet.
    assert "/6" not in invoke("daily", "2026-01-01", "--dictionary", "builtin").stdout
    assert invoke_json("stats", "--lang", "ru_RU")["practice"]["played"] == 1
    assert invoke_json("stats", "--lang", "es")["practice"]["played"] == 0


@pytest.mark.parametrize(("name", "tag"), [("español", "es"), ("German", "de"), ("русский", "ru")])
def test_language_can_be_given_by_name(name, tag):
    by_name = invoke("daily", "2026-01-01", "--lang", name)
    by_tag = invoke("daily", "2026-01-01", "--lang", tag)
    assert by_name == by_tag


@pytest.mark.slow
def test_two_boards_with_hints_and_a_review_in_polish():
    code = challenge_code("pl", "żółty", "życie")
    result = invoke("play", code, "--screen-reader", typed="życie,/hint,/hint,żółty")
    assert "Życie, board 1: Ż in place" in result.stdout
    assert "Try Ż" in result.stdout
    assert invoke_json("review")["answers"] == ["żółty", "życie"]


def test_adversary_in_spanish():
    result = invoke("play", "--lang", "es", "--adversary", typed="sueño,/giveup")
    assert "es adversary X/∞" in result.stdout


def test_strict_mode_in_turkish():
    assert "the word has no İ" in play_in("tr", "sınır", "sihir,sinir", "--strict").stdout


def test_solve_in_turkish():
    assert "sınır" in invoke_json("solve", "--lang", "tr", "SİNİR=gbgbg")["candidates"]


def test_bench_in_swedish():
    assert invoke_json("bench", "--lang", "sv", "--games", 3)["lost"] == 0


def test_enchant_dictionary_of_the_language_adds_allowed_guesses(tmp_path, use_provider):
    # This German dictionary has one invented noun, which is capitalised as German nouns are.
    folder = tmp_path / "enchant" / "hunspell"
    folder.mkdir()
    (folder / "de_DE.aff").write_text("SET UTF-8\n")
    (folder / "de_DE.dic").write_text("1\nQwörz\n", encoding="utf-8")
    use_provider("hunspell", "de_DE")

    # The choice of provider takes effect only in a new process.
    result = play_in("de", "Vögel", "qwörz,glyph,lesen,vögel", "--lang", "de-de", runner=run)
    assert re.findall(r"(\w+) is not a word", result.stdout) == ["GLYPH"]
    assert "3/6" in result.stdout


# Suggesting --lang


def test_russian_letter_on_the_live_screen_suggests_lang_ru(window):
    terminal = window(*COMMAND, "play").wait_for("hint")
    terminal.type("\N{CYRILLIC SMALL LETTER ES}").wait_for("--lang ru")


def test_russian_word_in_an_english_game_or_challenge_suggests_lang_ru():
    assert "--lang ru" in invoke("play", typed="слово").stdout
    assert "--lang ru" in invoke("challenge", "слово", status=2).stderr


def test_spanish_word_list_played_as_english_suggests_lang(write):
    # In the English alphabet, SUEÑO and SUENO are the same word.
    word_file = write("sueño\nsueno\nárbol\n")
    result = invoke("play", "--words", word_file, "--dictionary", "builtin", typed="perro")
    assert "same tiles" in result.stderr
    assert "--lang" in result.stderr
    assert re.search("PERRO is not a word.*--lang", result.stdout)


@pytest.mark.parametrize("arguments", [[], ["doctor"]])
def test_help_and_doctor_suggest_the_language_of_a_non_english_locale(arguments):
    assert "wordle play --lang pt" in invoke(*arguments, env={"LC_MESSAGES": "pt_BR.UTF-8"}).stdout
    assert "To play in" not in invoke(*arguments, env={"LC_MESSAGES": "en_GB.UTF-8"}).stdout


# Custom word lists


def test_words_command_reports_words_that_differ_only_by_an_accent(write):
    result = invoke("words", write("papas papás"), "--lang", "es")
    assert "same tiles" in result.stdout
    assert "papás" in result.stdout.lower()


def test_solve_works_with_a_list_in_a_language_that_is_not_bundled(write):
    advice = invoke_json("solve", "pöytä=gbbyb", "--lang", "fi", "--words", write("potku\npöytä\n"))
    assert advice["candidates"] == ["potku"]


def test_greek_list_can_be_played_and_its_code_works_without_the_list(write):
    result = invoke("play", "--words", write("λόγος"), "--dictionary", "none", typed="αβγδε,ΛΟΓΟΣ")
    assert "You got ΛΌΓΟΣ in 2/6" in result.stdout
    code = re.search(r"Wordle (\w+) 2/6", result.stdout)[1]
    assert "1/6 (replay)" in invoke("play", code, typed="λογος").stdout


@pytest.mark.parametrize(
    ("word", "message"), [("שלום", "right to left"), ("ひらがな", "two columns")]
)
def test_list_in_a_script_that_tiles_cannot_show_is_rejected(write, word, message):
    assert message in invoke("play", "--words", write(word), status=1).stderr


# A player whose messages are not in English

SPANISH_MESSAGES = {"WORDLE_MESSAGES": "es"}
SWITCH_TO_SPANISH = "wordle config lang es"


@pytest.mark.parametrize("guess", ["perro", "niños"])
def test_a_word_of_the_players_language_is_answered_with_how_to_play_in_it(guess):
    assert SWITCH_TO_SPANISH in play("abide", guess, env=SPANISH_MESSAGES).stdout
    assert SWITCH_TO_SPANISH not in play("abide", guess).stdout


def test_a_typing_slip_gets_no_advice_about_languages():
    assert SWITCH_TO_SPANISH not in play("abide", "qqqqq", env=SPANISH_MESSAGES).stdout


def test_a_game_says_that_its_words_are_english_unless_its_messages_are(window):
    in_english = play("abide", "", env=SPANISH_MESSAGES).stdout
    in_spanish = invoke("play", challenge_code("es", "perro"), env=SPANISH_MESSAGES).stdout
    sentence, label = _("The words are English."), _("in English")  # These are now in Spanish.
    assert sentence in in_english
    assert sentence not in in_spanish
    assert "English" not in play("abide", "").stdout
    window(*COMMAND, "play", env=SPANISH_MESSAGES).wait_for(label)


@pytest.mark.parametrize("language", all_languages(), ids=lambda language: language.name)
def test_the_help_page_explains_the_colours_with_words_of_the_game(language):
    page = "\n".join(help_page(Rules(alphabet=language.alphabet), [], {}, "", 78, Style()))
    words = re.search(r"If the word were (\w+), (\w+) would get", page).groups()
    assert all(language.alphabet.fold(word) in language.answers(5) for word in words)
    assert re.search(r"\[\w\] is in the right .*\n\(\w\) is elsewhere .*\n-\w- is not in", page)
