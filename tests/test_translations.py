"""The translations of the program's messages: the catalogues, choosing one, and the layout."""

import ast
import re
from datetime import datetime

import click
import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po
from outside import COMMAND, ROOT
from support import WRONG_GUESSES, daily, encode, invoke, play

import wordle
from wordle.lexicon.languages import CATALOGUE_DOMAIN, CATALOGUE_FOLDER

TRANSLATED_LANGS = sorted(set(wordle.languages()) - {"en"})

# Part of the message for a guess that is not a word, which shows which language is in use.
NOT_A_WORD = {"es": "no está en el diccionario", "de": "steht nicht im", "en": "is not a word"}


@pytest.fixture(scope="module")
def source_messages():
    """Return every message that is marked for translation in the source code."""
    return {message for _file, _line, message, *_rest in extract_from_dir(ROOT / "wordle")}


def read_catalogue(lang):
    """Parse a language's .po file, which is the one that translators edit."""
    path = CATALOGUE_FOLDER / lang / "LC_MESSAGES" / f"{CATALOGUE_DOMAIN}.po"
    with path.open("rb") as file:
        return read_po(file)


def messages_in(catalogue):
    """Return a catalogue's messages without its header, which is stored with an empty ID."""
    return [message for message in catalogue if message.id]


def placeholders(text):
    """Return the placeholders in a message, such as "{count}", including any unclosed one."""
    return set(re.findall(r"\{[^}]*\}?", text))


# The catalogues


@pytest.mark.parametrize("lang", TRANSLATED_LANGS)
def test_catalogue_translates_every_message_and_keeps_its_placeholders(lang, source_messages):
    catalogue = read_catalogue(lang)
    messages = messages_in(catalogue)
    assert source_messages - {message.id for message in messages} == set()

    for message in messages:
        assert not message.fuzzy, message.id
        if message.pluralizable:
            _singular, english = message.id
            translations = message.string
            assert len(translations) == catalogue.num_plurals, english
        else:
            english = message.id
            translations = [message.string]
        for translation in translations:
            assert translation, english
            assert placeholders(translation) == placeholders(english), english


@pytest.mark.slow
def test_no_message_is_inside_an_f_string():
    # Babel would not find such a message, so it would never be translated.
    for path in (ROOT / "wordle").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.FormattedValue):
                assert not re.search(r"\b(_|ngettext)\(['\"]", ast.unparse(node)), path


# Choosing the language


@pytest.mark.parametrize(
    ("env", "setting", "expected_lang"),
    [
        ({"LANG": "es_MX.UTF-8"}, None, "es"),
        ({"LANG": "es_ES.UTF-8", "LC_MESSAGES": "de_AT@euro"}, None, "de"),
        ({"LC_ALL": "C", "LC_MESSAGES": "de_DE"}, None, "en"),
        # LANGUAGE is a list of preferences, and there is no Finnish catalogue.
        ({"LANG": "es_ES.UTF-8", "LANGUAGE": "fi:de:en"}, None, "de"),
        ({"LANG": "es_ES.UTF-8", "LANGUAGE": "en_GB:es"}, None, "en"),
        ({"LC_ALL": "C", "LANGUAGE": "de"}, None, "en"),
        ({"LANG": "POSIX", "LANGUAGE": "de"}, None, "en"),
        ({"LANG": "C", "LC_MESSAGES": "es_ES", "LANGUAGE": "de"}, None, "de"),
        # The setting overrides the locale, and WORDLE_MESSAGES overrides the setting.
        ({"LANG": "es_ES.UTF-8"}, "en", "en"),
        ({"LANG": "ja_JP.UTF-8"}, "de", "de"),
        ({"WORDLE_MESSAGES": "es"}, "de", "es"),
        ({"WORDLE_MESSAGES": "../../etc"}, None, "en"),
    ],
)
def test_message_language_follows_the_environment_and_the_setting(env, setting, expected_lang):
    if setting:
        invoke("config", "messages", setting)
    assert NOT_A_WORD[expected_lang] in play("abide", "qqqqq", env=env).stdout


def test_json_share_text_and_help_are_not_translated(write):
    # The short word list makes the hint and the reviews quick.
    play("abide", "/hint,crane,abide", "--words", write("abide alive aside crane"))
    commands = [
        ["stats", "--json"],
        ["history", "--json"],
        ["review", "--json"],
        ["share", "--no-copy"],
        ["--help"],
        ["play", "--help"],
    ]
    for command in commands:
        russian_result = invoke(*command, env={"LANG": "ru_RU.UTF-8"})
        english_result = invoke(*command)
        assert russian_result.stdout == english_result.stdout, command


def test_python_api_is_not_translated(monkeypatch):
    monkeypatch.setenv("WORDLE_MESSAGES", "es")
    refusal = wordle.Game(wordle.Puzzle("abide")).play("qqqqq", wordle.is_word)
    assert NOT_A_WORD["en"] in wordle.refusal_text(refusal)


# Layout, since translations are often longer than the English


@pytest.mark.slow
@pytest.mark.parametrize("lang", TRANSLATED_LANGS)
def test_reports_are_translated_and_fit_an_80_by_24_terminal(lang, write):
    daily(*WRONG_GUESSES, now=datetime.now())
    small_list = ["--words", write("abide aside alive alike amide glide pride")]
    commands = [
        ["calendar"],
        ["history"],
        ["review", *WRONG_GUESSES, "--answer", "abide", *small_list],
        ["solve", "crane=bbybg", *small_list],
    ]
    english_words = r"\b(the|were|streak|Skill|Played|missed|learned)\b"
    for command in commands:
        output = invoke(*command, env={"WORDLE_MESSAGES": lang, "FORCE_COLOR": "1"}).stdout
        text = click.unstyle(output)
        lines = text.splitlines()
        assert len(lines) <= 24, text
        assert max(len(line) for line in lines) <= 80, text
        assert not re.search(english_words, text), text


@pytest.mark.parametrize("lang", ["de", "pt", "ru"])
def test_live_screen_has_room_for_every_shortcut_key(window, lang):
    env = {"WORDLE_MESSAGES": lang}
    terminal = window(*COMMAND, "play", encode("abide"), "--no-animation", env=env)
    terminal.wait_for("Ctrl-C")
    for key in "?!+*":
        assert f" {key} " in terminal.text

    # The end of the game shows the histogram, whose last row is X, and a line of different keys.
    terminal.type("abide\r").wait_for("X │").wait_for(" Q ")
    last_line = terminal.text.rstrip().splitlines()[-1]
    for key in "CNRQ":
        assert f" {key} " in last_line


@pytest.mark.parametrize("lang", ["de", "pt", "ru"])
def test_both_histograms_of_the_stats_fit_the_terminal(window, lang):
    play("abide", "abide")
    terminal = window(*COMMAND, "stats", env={"WORDLE_MESSAGES": lang})
    assert terminal.wait_for_exit() == 0
    # A histogram's first row is labelled 1, and its last row X.
    assert terminal.text.count("1 │") == 2
    assert terminal.text.count("X │") == 2


@pytest.mark.parametrize(
    "command",
    [
        "plya",
        "--bogus",
        "play --hrad",
        "play --boards",
        "play --boards 99",
        "play --new=yes",
        "play --theme pink",
        "play --boards 2 --hard",
        "history --limit 0",
        "bench --seed x",
        "daily soon",
        "define",
        "define one two",
        "config hard maybe",
    ],
)
def test_errors_in_the_command_line_follow_the_setting(command):
    english_lines = invoke(*command.split(), status=2).stderr.splitlines()
    invoke("config", "messages", "ru")
    russian = invoke(*command.split(), status=2).stderr
    assert english_lines[0].startswith("Error: ")
    english_words = set(re.findall(r"\b[A-Za-z]+\b", " ".join(english_lines)))
    assert english_words & {"is", "must", "are", "needs", "takes"}
    assert not re.search(r"\b(is|must|are|needs|takes|for|Error)\b", russian), russian
