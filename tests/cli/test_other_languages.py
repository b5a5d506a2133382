"""Other languages, through the real command."""

import re

import pytest
from outside import COMMAND
from support import encode, invoke, invoke_json

from wordle.system.languages import find_language


def code(lang, *words):
    return invoke("challenge", "--lang", lang, *words).stdout.strip()


def play(lang, word, typed, *arguments):
    return invoke(
        "play", code(lang, word), *arguments, typed=typed, env={"PYTHONIOENCODING": "utf-8"}
    ).stdout


@pytest.mark.parametrize(
    ("lang", "answer", "guess", "squares"),
    [
        ("es", "sueño", "sueno", "🟩🟩🟩⬛🟩"),
        ("tr", "sınır", "sinir", "🟩⬛🟩⬛🟩"),
        ("de", "schön", "schon", "🟩🟩🟩⬛🟩"),
        ("ru", "район", "радио", "🟩🟩⬛⬛🟨"),
    ],
)
def test_a_languages_own_letters_are_tiles_of_their_own(no_enchant, lang, answer, guess, squares):
    capitals = find_language(lang).alphabet.upper(answer)
    assert f"2/6\n\n{squares}\n🟩🟩🟩🟩🟩" in play(lang, answer, f"{guess},{capitals}")


def test_the_end_shows_the_true_spelling():
    assert "You got ÁRBOL" in play("es", "arbol", "arbol")
    assert "The word was KÄFIG" in play("de", "Käfig", "blume,/giveup")


def test_each_language_has_a_daily_and_stats_of_its_own(no_enchant):
    word = find_language("ru").lines("daily.txt")[0]
    result = invoke("daily", "2026-01-01", "--lang", "ru", typed=word)
    assert "Wordle ru 2026-01-01 1/6\n" in result.stdout and result.stderr == ""
    assert "/6" not in invoke("daily", "2026-01-01").stdout
    played = [
        invoke_json("stats", "--lang", lang)["practice"]["played"] for lang in ("ru_RU", "es")
    ]
    assert played == [1, 0]


def test_every_way_to_play_works_in_another_language():
    boards = invoke(
        "play", code("pl", "żółty", "życie"), "--screen-reader", typed="życie,/hint,/hint,żółty"
    )
    assert "Życie, board 1: Ż in place" in boards.stdout and "Try Ż" in boards.stdout
    assert invoke_json("review")["answers"] == ["żółty", "życie"]
    assert (
        "es adversary X/∞"
        in invoke("play", "--lang", "es", "--adversary", typed="sueño,/giveup").stdout
    )
    assert "the word has no İ" in play("tr", "sınır", "sihir,sinir", "--strict")
    assert "sınır" in invoke_json("solve", "--lang", "tr", "SİNİR=gbgbg")["candidates"]
    assert invoke_json("bench", "--lang", "sv", "--games", 3)["lost"] == 0


def test_enchant_adds_guesses_in_the_language(tmp_path, use_provider):
    folder = tmp_path / "enchant" / "hunspell"
    folder.mkdir()
    (folder / "de_DE.aff").write_text("SET UTF-8\n")
    (folder / "de_DE.dic").write_text("1\nQwörz\n", encoding="utf-8")
    use_provider("hunspell", "de_DE")
    output = play("de", "Vögel", "qwörz,glyph,lesen,vögel", "--lang", "de-de")
    assert re.findall(r"(\w+) is not a word", output) == ["GLYPH"] and "3/6" in output


def test_a_short_code_keeps_a_to_z_and_the_next_game_is_in_the_language(window):
    command = [*COMMAND, "play", encode("schon"), "--lang", "de_DE", "--dictionary", "builtin"]
    shown = window(*command).wait_for("hint").type("käfig\r").wait_for_row("KAFIG").type("schön\r")
    shown.wait_for("in 2/6").wait_for("review").type("n").wait_for_row("QWERTZUIOPÜ")
    shown.type("glyph\r").wait_for("GLYPH is not a word")


@pytest.mark.parametrize(
    ("lang", "answer", "keys", "row", "keyboard"),
    [
        ("es", "sueño", "ár\x7f\x7fSUEn\u0303\x7f~n´o", "SUEÑO", "ASDFGHJKLÑ"),
        ("tr", "sınır", "İqw\x7fSInıR", "SINIR", "ASDFGHJKLŞİ"),
        ("ru", "ёршик", "zЕ\u0308рши\u0306\x7fик", "ЕРШИК", "ЙЦУКЕНГШЩЗХЪ"),
    ],
)
def test_typing_on_the_live_screen(window, lang, answer, keys, row, keyboard):
    shown = window(*COMMAND, "play", code(lang, answer)).wait_for_row(keyboard)
    shown.type(keys).wait_for_row(row).type("\r").wait_for("in 1/6")


def test_letters_of_another_script_get_a_line_that_names_lang(window):
    window(*COMMAND, "play").wait_for("hint").type("с").wait_for("--lang ru")
    assert "--lang ru" in invoke("play", typed="слово").stdout
    assert "--lang ru" in invoke("challenge", "слово", status=2).stderr


def test_a_list_in_another_language_names_lang(write):
    result = invoke(
        "play", "--words", write("sueño\nsueno\nárbol\n"), "--dictionary", "builtin", typed="perro"
    )
    assert "same tiles" in result.stderr and "--lang" in result.stderr
    assert re.search("PERRO is not a word.*--lang", result.stdout)
    preview = invoke("words", write("papas papás"), "--lang", "es").stdout
    assert "same tiles" in preview and "papás" in preview.lower()


def test_any_alphabet_plays_from_a_list(write):
    finnish = ["--lang", "fi", "--words", write("potku\npöytä\n")]
    assert invoke_json("solve", "pöytä=gbbyb", *finnish)["candidates"] == ["potku"]
    output = invoke(
        "play", "--words", write("λόγος"), "--dictionary", "none", typed="αβγδε,ΛΟΓΟΣ"
    ).stdout
    assert "You got ΛΌΓΟΣ in 2/6" in output
    shared = re.search(r"Wordle (\w+) 2/6", output)[1]
    assert "1/6 (replay)" in invoke("play", shared, typed="λογος").stdout


@pytest.mark.parametrize(
    ("word", "reason"), [("שלום", "right to left"), ("ひらがな", "two columns")]
)
def test_scripts_that_tiles_cannot_show_are_refused(write, word, reason):
    assert reason in invoke("play", "--words", write(word), status=1).stderr


@pytest.mark.parametrize("arguments", [[], ["doctor"]])
def test_the_locales_language_is_mentioned(arguments):
    assert "wordle play --lang pt" in invoke(*arguments, env={"LC_MESSAGES": "pt_BR.UTF-8"}).stdout
    assert "To play in" not in invoke(*arguments, env={"LC_MESSAGES": "en_GB.UTF-8"}).stdout
