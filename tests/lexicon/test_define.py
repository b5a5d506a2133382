"""Definitions of words, from `wordle define` and at the end of a game."""

from outside import COMMAND
from support import encode, invoke, play


def definition_of(word):
    """Return the line that `wordle define` prints."""
    return invoke("define", word).stdout.strip()


def test_define_prints_the_meaning_of_a_word_in_any_case():
    assert definition_of("Abide").startswith("ABIDE: to put up with")


def test_define_explains_which_words_have_a_definition():
    assert "only English answers" in invoke("define", "qwxyz", status=1).stderr


def test_line_mode_shows_the_definition_only_when_the_game_ends():
    definition = definition_of("abide")
    assert definition not in play("abide", "crane").stdout
    assert definition in play("abide", "abide").stdout


def test_live_screen_shows_the_definition_when_the_game_ends(window):
    terminal = window(*COMMAND, "play", encode("abide")).wait_for("hint")
    terminal.type("abide\r").wait_for(definition_of("abide"))
