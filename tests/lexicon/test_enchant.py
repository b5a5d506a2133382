"""The advice that is given when enchant or one of its dictionaries is missing."""

import sys

import pytest

from wordle.errors import WordleError
from wordle.lexicon import enchant

LANGUAGE_WITHOUT_A_PACKAGE = "zu"


@pytest.fixture(autouse=True)
def debian(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(enchant, "_linux_distributions", lambda: ["debian"])


def test_the_advice_installs_a_missing_library_even_if_the_language_has_no_package(monkeypatch):
    monkeypatch.setitem(sys.modules, "enchant", None)  # This makes importing it fail.
    with pytest.raises(WordleError, match="library is missing") as raised:
        enchant.open_spell_checker(LANGUAGE_WITHOUT_A_PACKAGE)
    assert "sudo apt install libenchant-2-2" in str(raised.value)
    assert "Hunspell files" in str(raised.value)


def test_the_advice_is_only_about_hunspell_files_if_the_library_is_installed():
    advice = enchant.install_advice(LANGUAGE_WITHOUT_A_PACKAGE, has_library=True)
    assert "Hunspell files" in advice
    assert "apt install" not in advice
