"""The message catalogues, and the game in each language."""

import ast
import gettext
import re
from datetime import datetime

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po
from outside import COMMAND, FIXTURES, ROOT
from support import WRONG_GUESSES, daily, invoke, invoke_json, play

import wordle
from wordle.system.languages import CATALOGUE_DOMAIN, CATALOGUE_FOLDER

LANGS = sorted(set(wordle.languages()) - {"en"})
MESSAGES = {message for _file, _line, message, *_rest in extract_from_dir(ROOT / "wordle")}
REFUSAL = {"es": "no está en el diccionario", "de": "steht nicht im", "en": "is not a word"}


def read_catalogue(lang):
    with (CATALOGUE_FOLDER / lang / "LC_MESSAGES" / f"{CATALOGUE_DOMAIN}.po").open("rb") as file:
        return read_po(file)


def placeholders(text):
    return set(re.findall(r"\{[^}]*\}?", text))


@pytest.mark.parametrize("lang", LANGS)
def test_a_catalogue_is_complete_and_compiled(lang):
    catalogue = read_catalogue(lang)
    compiled = gettext.translation(CATALOGUE_DOMAIN, CATALOGUE_FOLDER, [lang])
    messages = [message for message in catalogue if message.id]
    assert {message.id for message in messages} == MESSAGES
    for message in messages:
        assert not message.fuzzy, message.id
        if message.pluralizable:
            english, forms = message.id[1], message.string
            assert len(forms) == catalogue.num_plurals, english
            assert {compiled.ngettext(*message.id, count) for count in range(9)} == set(forms)
        else:
            english, forms = message.id, [message.string]
            assert compiled.gettext(english) == message.string
        for form in forms:
            assert form and placeholders(form) == placeholders(english), english


def test_no_message_is_inside_an_f_string_where_babel_would_miss_it():
    for path in (ROOT / "wordle").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.FormattedValue):
                assert not re.search(r"\b(_|ngettext)\(['\"]", ast.unparse(node)), path


@pytest.mark.parametrize(
    ("env", "setting", "lang"),
    [
        ({"LANG": "es_MX.UTF-8"}, None, "es"),
        ({"LANG": "es_ES.UTF-8", "LC_MESSAGES": "de_AT@euro"}, None, "de"),
        ({"LC_ALL": "C", "LC_MESSAGES": "de_DE"}, None, "en"),
        ({"LANG": "es_ES.UTF-8", "LANGUAGE": "fi:de:en"}, None, "de"),
        ({"LANG": "es_ES.UTF-8", "LANGUAGE": "en_GB:es"}, None, "en"),
        ({"LANG": "es_ES.UTF-8"}, "en", "en"),
        ({"LANG": "ja_JP.UTF-8"}, "de", "de"),
        ({"WORDLE_MESSAGES": "es"}, "de", "es"),
        ({"WORDLE_MESSAGES": "../../etc"}, None, "en"),
    ],
)
def test_the_language_of_messages(env, setting, lang):
    if setting:
        invoke("config", "messages", setting)
    assert REFUSAL[lang] in play("abide", "qqqqq", env=env).stdout


def test_json_share_text_and_help_are_the_same_in_every_locale():
    play("abide", "/hint,crane,abide")
    for command in ("stats --json", "history --json", "share --no-copy", "--help", "play --help"):
        translated = invoke(*command.split(), env={"LANG": "ru_RU.UTF-8"})
        assert translated.stdout == invoke(*command.split()).stdout
    assert invoke_json("review", env={"LANG": "ru_RU.UTF-8"}) == invoke_json("review")


def test_the_python_api_is_english_in_every_locale(monkeypatch):
    monkeypatch.setenv("WORDLE_MESSAGES", "es")
    refusal = wordle.Game(wordle.Puzzle("abide")).play("qqqqq", wordle.is_word)
    assert REFUSAL["en"] in wordle.refusal_text(refusal)


@pytest.mark.parametrize("lang", LANGS)
def test_every_report_is_translated_and_fits_80_by_24(lang, write):
    env = {"WORDLE_MESSAGES": lang, "FORCE_COLOR": "1"}
    daily(*WRONG_GUESSES, now=datetime.now())
    few_words = ["--words", write("abide aside alive alike amide glide pride")]
    commands = [
        ["calendar"],
        ["history"],
        ["review", *WRONG_GUESSES, "--answer", "abide", *few_words],
        ["solve", "crane=bbybg", *few_words],
        ["league", FIXTURES / "chats" / "chat-android.txt"],
        ["spell", FIXTURES / "word-files" / "spelling-week.csv", "--report"],
    ]
    for command in commands:
        output = invoke(*command, env=env).stdout
        lines = re.sub(r"\x1b\[[0-9;]*m", "", output).splitlines()
        assert len(lines) <= 24 and max(map(len, lines)) <= 80, output
        assert not re.search(r"\b(the|were|streak|Skill|Played|missed|learned)\b", output), output


def test_the_home_screen_offers_the_locales_language_until_one_is_saved(window):
    spanish = {"LANGUAGE": "es"}
    shown = (
        window(*COMMAND, env=spanish)
        .wait_for("Jugar en Español")
        .type("l")
        .wait_for("Intento 1 de 6")
    )
    assert "Ñ" in shown.text
    invoke("config", "lang", "en")
    assert "Jugar en" not in window(*COMMAND, env=spanish).wait_for("salir").text


@pytest.mark.parametrize("lang", ["de", "pt", "ru"])
def test_the_end_of_a_game_and_the_stats_fit_a_terminal(window, lang):
    env = {"WORDLE_MESSAGES": lang}
    shown = window(*COMMAND, "play", "CK6J3JA", "--no-animation", env=env).wait_for("Ctrl-C")
    assert all(f" {key} " in shown.text for key in "?!+*")
    shown.type("abide\r").wait_for("X │").wait_for(" Q ")
    assert all(f" {key} " in shown.text.rstrip().splitlines()[-1] for key in "CNRQ")
    stats = window(*COMMAND, "stats", env=env)
    assert stats.wait_for_exit() == 0 and stats.text.count("1 │") == stats.text.count("X │") == 2
