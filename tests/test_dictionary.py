import re

import pytest
from outside import run
from support import play

from wordle.core.codes import decode
from wordle.system.bundled import answers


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
    excluded = answers(5)[::2]
    (tmp_path / "enchant" / "en_US.exc").write_text("\n".join(excluded) + "\n")
    picks = {decode(run("play").stdout.split()[2]) for _ in range(10)}
    assert picks <= set(answers(5)) - set(excluded)


def test_doctor_names_the_provider(provider):
    assert f"enchant ({provider}, en_US)" in run("doctor").stdout


def test_without_enchant_auto_plays_on_with_one_pointer(no_enchant):
    done = play("abide", "tokyo,donut,qqqqq,abide")
    assert "2/6" in done.stdout
    assert done.stderr.count("\n") == 1 and "wordle doctor" in done.stderr
    assert "install" in run("doctor").stdout
    assert play("abide", "", "--dictionary", "builtin").stderr == ""


@pytest.mark.parametrize("option", [("--dictionary", "enchant"), ("--lang", "en_US")])
def test_without_enchant_asking_for_it_fails_with_advice(no_enchant, option):
    assert "install" in run("play", *option, status=1).stderr


def test_a_language_that_is_not_installed_fails_with_advice(provider, write):
    error = run("play", "--lang", "zz_ZZ", "--words", write("apple"), status=1).stderr
    assert "no zz_ZZ dictionary" in error and "install" in error
    assert "language tag" in run("play", "--lang", "../x", status=2).stderr


@pytest.fixture
def german(tmp_path, use_provider):
    folder = tmp_path / "enchant" / "hunspell"
    folder.mkdir()
    (folder / "de_DE.aff").write_text("SET UTF-8\n")
    (folder / "de_DE.dic").write_text("3\nBlume\nschön\nlesen\n", encoding="utf-8")
    use_provider("hunspell", "de_DE")


def test_another_language_uses_no_english_words(german, write):
    arguments = ("play", "--lang", "de-de", "--words", write("Vögel"))
    output = run(*arguments, typed="crane,blume,schön,lesen,/hint,/hint,vögel").stdout
    assert re.findall(r"(\w+) is not a word", output) == ["CRANE"]
    assert "Try VOGEL" in output and "4/6" in output


@pytest.mark.parametrize("command", ["play", "daily"])
def test_another_language_needs_a_file(german, command):
    assert "must come from a file" in run(command, "--lang", "de_DE", status=2).stderr
