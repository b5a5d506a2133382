"""Which guesses count as words, with each enchant provider and with no enchant at all.

A process loads enchant and its configuration only once. A test that chooses a provider, or hides
the library, must therefore start a new process with `run`.
"""

import re

import pytest
from outside import run
from support import decode, english, invoke, play

from wordle.lexicon import enchant


def rejected_guesses(typed, *arguments, runner=run):
    """Type these guesses into a new game, and return those that are rejected as not words."""
    result = play("abide", typed, "--new", *arguments, runner=runner)
    return re.findall(r"(\w+) is not a word", result.stdout)


# With enchant


def test_default_dictionary_accepts_everyday_words_but_not_names(provider):
    rejected = rejected_guesses("stale,donut,ramen,snuck,tokyo,ascii,xxxxq")
    assert rejected == ["TOKYO", "ASCII", "XXXXQ"]


def test_dictionary_option_chooses_enchant_the_bundled_list_or_both(provider, tmp_path):
    # Only enchant knows the player's personal word, and only the bundled list knows SOARE.
    (tmp_path / "enchant" / "en_US.dic").write_text("qwxyz\n")
    assert rejected_guesses("qwxyz,soare", "--dictionary", "auto") == []
    assert rejected_guesses("qwxyz,soare", "--dictionary", "enchant") == ["SOARE"]
    assert rejected_guesses("qwxyz,soare", "--dictionary", "builtin") == ["QWXYZ"]


def test_answer_and_custom_words_are_accepted_even_if_enchant_lacks_them(provider, write):
    options = ["--dictionary", "enchant", "--words", write("qwxyz\n")]
    result = play("zzzzq", "qwxyz,zzzzq", *options, runner=run)
    assert "2/6" in result.stdout


def test_random_answer_is_a_word_that_enchant_knows(provider, tmp_path):
    # The player's exclusion list hides two thirds of the answers from enchant. If enchant were
    # ignored, all seven games would get one of the other words only once in 2,187 runs.
    answers = list(english.answers(5))
    allowed = set(answers[::3])
    excluded = [word for word in answers if word not in allowed]
    (tmp_path / "enchant" / "en_US.exc").write_text("\n".join(excluded) + "\n")
    for _ in range(7):
        # The output begins with "Wordle: Game CODE".
        code = run("play").stdout.split()[2]
        assert decode(code) in allowed


def test_doctor_names_the_provider(provider):
    assert f"enchant ({provider}, en_US)" in run("doctor").stdout


def test_language_without_a_dictionary_accepts_only_the_custom_words(provider, write):
    result = run("play", "--lang", "zz_ZZ", "--words", write("apple"), typed="crane,apple")
    assert "no zz_ZZ dictionary" in result.stderr
    assert "--dictionary none" in result.stderr
    assert "CRANE is not a word" in result.stdout
    assert "1/6" in result.stdout


def test_dictionary_without_common_words_is_reported_as_broken(tmp_path, use_provider):
    folder = tmp_path / "enchant" / "hunspell"
    folder.mkdir()
    (folder / "en_US.aff").write_text("SET UTF-8\n")
    (folder / "en_US.dic").write_text("1\nqqqqq\n")
    use_provider("hunspell")
    assert "knows no word" in run("doctor").stdout
    assert "knows no word" in run("play", "--dictionary", "enchant", status=1).stderr


# Without enchant


def test_missing_enchant_falls_back_to_the_bundled_list_with_one_warning(no_enchant):
    # TOKYO and QQQQQ are rejected, so the game takes two tries.
    result = play("abide", "tokyo,donut,qqqqq,abide", runner=run)
    assert "2/6" in result.stdout
    assert result.stderr.count("\n") == 1
    assert "wordle doctor" in result.stderr


def test_missing_enchant_is_not_mentioned_with_the_builtin_dictionary(no_enchant):
    # A guess is needed, because the dictionary is not loaded until there is a word to check.
    result = play("abide", "qqqqq", "--dictionary", "builtin", runner=run)
    assert result.stderr == ""


def test_missing_enchant_is_an_error_with_the_enchant_dictionary(no_enchant):
    assert "install" in run("play", "--dictionary", "enchant", status=1).stderr


def test_doctor_says_how_to_install_enchant(no_enchant):
    assert "install" in run("doctor").stdout


@pytest.mark.parametrize(
    ("lang", "package"), [("tr", "hunspell-tr"), ("nb_NO", "aspell-no"), ("de", "aspell-de")]
)
def test_install_advice_names_the_debian_package(monkeypatch, lang, package):
    monkeypatch.setattr(enchant.sys, "platform", "linux")
    monkeypatch.setattr(enchant, "_linux_distributions", lambda: ["ubuntu", "debian"])
    assert enchant.install_advice(lang).endswith(f" {package}")


def test_dictionary_none_accepts_any_letters():
    assert rejected_guesses("qwxyz,xxxxq", "--dictionary", "none", runner=invoke) == []


# Languages that cannot be played


def test_invalid_language_tag_is_rejected():
    assert "language tag" in invoke("play", "--lang", "../x", status=2).stderr


@pytest.mark.parametrize("command", ["play", "daily"])
def test_language_that_is_not_bundled_needs_a_word_file(command):
    assert "must come from a file" in invoke(command, "--lang", "fi", status=2).stderr
