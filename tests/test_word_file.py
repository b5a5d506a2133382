import os
import subprocess
import sys

import pytest
from outside import run

from wordle.system.problem import Problem
from wordle.system.text_file import SIZE_LIMIT_MIB
from wordle.system.word_file import read_words

WORDS = ("apple", "berry", "eclat")
PLAIN = "apple\nberry\néclat\n"
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX devices and pipes")


def read(path, length=None):
    notices = []
    return read_words(str(path), length, notices.append), notices


@pytest.mark.parametrize(
    "content",
    [
        PLAIN,
        "APPLE\r\nBerry\r\nÉCLAT",
        "apple\rberry\re\u0301clat\r",
        *(PLAIN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        *(PLAIN.encode(name) for name in ("utf-32", "cp1252")),
        "# words, three of them\n\n  apple  \n\nberry # fruit\neclat\napple\nAPPLE\n",
        "apple, berry, eclat",
        "apple,berry,\neclat\n",
        "apple berry eclat\n",
        "apple;berry\teclat\x1a",
        "1. apple\n2. berry\n- eclat\n",
        '["apple", "berry", "\\u00e9clat"]',
        '// exported\n[\n  "apple",\n  "berry",\n  "eclat"\n]\n',
        '[{"word": "apple", "clue": "fruit"}, {"word": "berry"}, {"word": "eclat"}]',
        '{"title": "fruit", "words": ["apple", "berry", "eclat"]}',
        '{"apple": 3, "berry": 2, "eclat": 1}',
        "apple 120\nberry 7\neclat 1\n",
        "apple\t1,200\nberry\t7.5\neclat\t1\n",
        "word,count\napple,3\nberry,2\neclat,1\n",
        "lemma count\napple 3\nberry 2\neclat 1\n",
        "Words\napple\nberry\neclat\n",
        '"Entry";"Score"\n"apple";3\n"berry";2\n"eclat";1\n',
        'Spelling list\n\n#,word,notes\n1,apple,"crisp, green"\n2,berry,small\n3,eclat,\n',
        "Details,Values\nword,count\napple,3\nberry,2\neclat,1\n",
    ],
)
def test_the_same_words_however_they_were_saved(write, content):
    assert read(write(content)) == (WORDS, [])


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("words", ("words",)),
        ("apple\nwords\nberry\n", ("apple", "berry", "words")),
        ("words,9\napple,3\n", ("apple", "words")),
        ("apple,n/a\nberry,3\n", ("apple", "berry")),
    ],
)
def test_a_word_is_not_mistaken_for_a_header(write, content, words):
    assert read(write(content))[0] == words


def test_what_cannot_be_used_is_counted_in_one_notice(write):
    words, [notice] = read(write(PLAIN + "banana\nox\ncan't\nice cream\nслово\n"))
    assert words == WORDS
    assert "2 of other lengths" in notice and "3 not of the letters" in notice


def test_the_length_is_five_or_else_the_commonest(write):
    assert read(write("banana\ncherry\napple"))[0] == ("apple",)
    assert read(write("banana\ncherry\npear\nox\nax\nex"))[0] == ("banana", "cherry")
    assert read(write("banana\ncherry\npear"), 4)[0] == ("pear",)
    with pytest.raises(Problem, match=r"no 7-letter words.* 4, 6"):
        read(write("banana\npear"), 7)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("\ufeff \n", "empty"),
        ("# nothing\nox\n", "no words of 4 to 8"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (bytes(range(1, 256)), "binary"),
        ('["apple", ', "not valid JSON"),
        pytest.param("[" * 100_000, "not valid JSON", id="deep"),
    ],
)
def test_a_bad_file_names_the_cause(write, content, cause):
    with pytest.raises(Problem, match=cause):
        read(write(content))


def test_missing_files_folders_and_huge_files(tmp_path, write):
    huge = write(b"apple\n" * (SIZE_LIMIT_MIB * 2**20 // 6 + 1))
    for path, cause in ((tmp_path / "no", "No such"), (tmp_path, "Cannot read"), (huge, "32 MiB")):
        assert cause in run("play", "--words", path, status=1).stderr


@posix
def test_endless_files(tmp_path):
    os.mkfifo(tmp_path / "silent")
    for path, cause in (("/dev/zero", "binary"), (tmp_path / "silent", "endless")):
        with pytest.raises(Problem, match=cause):
            read(path)


@posix
def test_a_pipe_that_ends_is_read():
    with subprocess.Popen(["echo", "apple"], stdout=subprocess.PIPE) as writer:
        assert read(f"/dev/fd/{writer.stdout.fileno()}") == (("apple",), [])


def test_a_file_of_one_unknown_word_plays(write):
    assert "2/6" in run("play", "--words", write("Qwxyzz"), typed="banana,qwxyzz").stdout


def test_neither_a_files_name_nor_its_text_reaches_the_terminal_as_codes(write):
    assert "\x1b" not in run("play", "--words", "no\x1b[2Jfile", status=1).stderr
    notice = run("play", "--words", write("apple\nberry\n\x1b[2Jx")).stderr
    assert "passed over" in notice and "\x1b" not in notice
