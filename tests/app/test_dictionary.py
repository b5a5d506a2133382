import re

import pytest
from outside import run
from support import decode, english, play

from wordle.system import enchant


def refused(typed, *arguments, answer="abide"):
    output = play(answer, typed, "--new", *arguments).stdout
    return re.findall(r"(\w+) is not a word", output)


def test_auto_takes_everyday_words_and_no_names(provider):
    assert refused("stale,donut,ramen,snuck,tokyo,ascii,xxxxq") == ["TOKYO", "ASCII", "XXXXQ"]


def test_each_source_has_its_own_verdict(provider, tmp_path):
    # Only enchant knows the player's personal word, and only the bundled list knows SOARE.
    (tmp_path / "enchant" / "en_US.dic").write_text("qwxyz\n")
    assert refused("qwxyz,soare", "--dictionary", "auto") == []
    assert refused("qwxyz,soare", "--dictionary", "enchant") == ["SOARE"]
    assert refused("qwxyz,soare", "--dictionary", "builtin") == ["QWXYZ"]


def test_the_answer_and_own_words_are_accepted_whatever_enchant_says(provider, write):
    words = write("qwxyz\n")
    output = play("zzzzq", "qwxyz,zzzzq", "--dictionary", "enchant", "--words", words).stdout
    assert "2/6" in output


def test_enchant_confirms_the_random_pick(provider, tmp_path):
    # The player's exclusion list leaves enchant every second answer.
    excluded = list(english.answers(5))[::2]
    (tmp_path / "enchant" / "en_US.exc").write_text("\n".join(excluded) + "\n")
    picks = {decode(run("play").stdout.split()[2]) for _ in range(10)}
    assert picks <= set(english.answers(5)) - set(excluded)


def test_doctor_names_the_provider(provider):
    assert f"enchant ({provider}, en_US)" in run("doctor").stdout


def test_without_enchant_auto_plays_on_with_one_pointer(no_enchant):
    result = play("abide", "tokyo,donut,qqqqq,abide", runner=run)
    assert "2/6" in result.stdout
    assert result.stderr.count("\n") == 1 and "wordle doctor" in result.stderr
    assert "install" in run("doctor").stdout
    assert play("abide", "", "--dictionary", "builtin").stderr == ""


def test_without_enchant_asking_for_it_alone_fails_with_advice(no_enchant):
    assert "install" in run("play", "--dictionary", "enchant", status=1).stderr


def test_with_no_dictionary_any_letters_are_a_guess():
    assert refused("qwxyz,xxxxq", "--dictionary", "none") == []


def test_a_language_that_is_not_installed_plays_its_list_with_advice(provider, write):
    result = run("play", "--lang", "zz_ZZ", "--words", write("apple"), typed="crane,apple")
    assert "no zz_ZZ dictionary" in result.stderr and "--dictionary none" in result.stderr
    assert "CRANE is not a word" in result.stdout and "1/6" in result.stdout
    assert "language tag" in run("play", "--lang", "../x", status=2).stderr


@pytest.mark.parametrize("command", ["play", "daily"])
def test_a_language_that_is_not_bundled_needs_a_file(command):
    assert "must come from a file" in run(command, "--lang", "fi", status=2).stderr


def test_a_dictionary_that_knows_no_word_is_not_called_working(tmp_path, use_provider):
    folder = tmp_path / "enchant" / "hunspell"
    folder.mkdir()
    (folder / "en_US.aff").write_text("SET UTF-8\n")
    (folder / "en_US.dic").write_text("1\nqqqqq\n")
    use_provider("hunspell")
    assert "knows no word" in run("doctor").stdout
    assert "knows no word" in run("play", "--dictionary", "enchant", status=1).stderr


@pytest.mark.parametrize(
    ("lang", "package"), [("tr", "hunspell-tr"), ("nb_NO", "aspell-no"), ("de", "aspell-de")]
)
def test_the_advice_names_packages_that_debian_has(monkeypatch, lang, package):
    monkeypatch.setattr(enchant.sys, "platform", "linux")
    monkeypatch.setattr(enchant, "_linux_distributions", lambda: ["ubuntu", "debian"])
    assert enchant.install_advice(lang).endswith(f" {package}")
