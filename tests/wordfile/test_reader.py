import os
import re
import subprocess
import sys
from contextlib import suppress
from itertools import product
from pathlib import Path
from random import Random

import openpyxl
import pytest
from outside import FIXTURES
from support import invoke, invoke_json, skip_or_fail

from wordle.core.alphabet import ENGLISH
from wordle.errors import WordleError
from wordle.system.textfile import SIZE_LIMIT_MIB
from wordle.wordfile import reader
from wordle.wordfile.selection import select_words, selection_notice

WORDS = ("apple", "berry", "eclat")
PLAIN = "apple\nberry\néclat\n"
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX devices and pipes")


def read(path, length=None, column=None):
    """Return the words that a game would use, and the notices that it would give."""
    file = reader.read_word_file(str(path), column, show_words=True)
    selection = select_words(file, ENGLISH, length and [length])
    notice = selection_notice(selection)
    return tuple(sorted(selection.words)), [notice] if notice else []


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
        "apple;berry\teclat",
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
        "apple a round fruit\nberry the fruit of a bush\neclat a great success",
        "1. apple - a fruit\n2. berry - small, sweet\n3. eclat - show",
        "- **apple**: a fruit\n- **berry**: a fruit too\n- **eclat**: great show",
        "apple (n.) a fruit\nberry (n.) small, sweet\neclat (n.) show",
        "a round, red fruit\tapple\na small one\tberry\ngreat show\t<b>eclat</b>",
        "Week 1: apple, berry\nWeek 2: eclat",
        "Week 1,Week 2\napple,eclat\nberry,",
        "Monday apple\nTuesday berry\nFriday eclat",
        "Friday, June 18: APPLE\nSunday, June 20: BERRY\nMonday, June 21: ECLAT",
        "Date,Answer,Guess 1\n1/2,apple,slate\n1/3,berry,moist\n1/4,eclat,crane",
        "Vocabulary\napple: a fruit\nberry: a small one\neclat: great show",
        "apple,3\nberry,small\neclat,4",
        "word,count\napple,3\nberry,2\neclat,1\ntotal,6",
        "1,apple\nberry\n3,eclat",
        '["apple", "berry", "eclat",]',
        "export const WORDS: string[] = [\n 'apple', // it's first\n 'berry', 'eclat'\n]",
        'import java.util.*;\nString[] words = {"apple", "berry", "eclat"};',
        "const answers = ['apple', 'berry', 'eclat'];\nconst guesses = ['aahed'];",
        "{'apple': 'a fruit', 'berry': 'a small one', 'eclat': 'great show'}",
        '{"fruit": ["apple", "berry"], "other": ["eclat"]}',
        '{"apple": {"is": "fruit"}, "berry": {"is": "small"}, "eclat": {"is": "show"}}',
        '[["apple", "a fruit"], ["berry", "a small one"], ["eclat", "great show"]]',
        '{"2021-06-19": "apple", "2021-06-20": "berry", "2021-06-21": "eclat"}',
        "Details,Values\nword,count\napple,3\nberry,2\neclat,1\n",
    ],
)
def test_the_same_words_however_they_were_saved(write, content):
    assert read(write(content))[0] == WORDS


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("words", ("words",)),
        ("front\napple\n", ("apple", "front")),
        ("word,count\napple,3\ntotal,2\n", ("apple", "total")),
        ("apple\nwords\nberry\n", ("apple", "berry", "words")),
        ("words,9\napple,3\n", ("apple", "words")),
        ("apple,n/a\nberry,3\n", ("apple", "berry")),
    ],
)
def test_a_word_is_not_mistaken_for_a_header(write, content, words):
    assert read(write(content))[0] == words


SAMPLES = FIXTURES / "word-files"
EXPECTED = dict(
    line.split("\t")[:2] for line in (SAMPLES / "expected.tsv").read_text().splitlines()[1:]
)


@pytest.mark.parametrize(
    "name", sorted(EXPECTED.keys() - {"title.txt", "rich.rtf", "stray-byte.txt"})
)
def test_files_as_people_keep_them(name):
    assert read(SAMPLES / name)[0] == tuple(EXPECTED[name].split())


def test_a_file_that_mixes_two_encodings_loses_the_garbled_entries_with_a_notice():
    words, [notice] = read(SAMPLES / "stray-byte.txt")
    assert words == ("abide",) and "Skipped 2" in notice


def test_a_game_names_the_column_but_never_a_word(write):
    notice = invoke("play", "--words", SAMPLES / "diary.csv").stderr
    assert "column 2 (Solution)" in notice
    assert not any(word in notice.lower() for word in ("crane", "abide", "moist"))
    assert invoke("play", "--words", write("apple\nberry\n")).stderr == ""


def test_the_preview_shows_every_word_and_what_was_skipped(write):
    path = write("word,count\nbrave,1\nisland,2\nox,3\n")
    preview = invoke_json("words", path)
    assert preview["words"] == ["brave", "island"] and preview["skipped"] == 1
    assert invoke_json("words", path, "--length", 6)["words"] == ["island"]
    text = invoke("words", path).stdout.lower()
    assert "brave" in text and "column 1" in text and "ox" in text


IN_OTHER_FORMS = [
    ("de-articles.tsv", "de", "apfel blume kissen laufen eltern vogel"),
    ("word-then-sentences.txt", None, "brisk ledge thrift"),
    ("anki-ipa.txt", None, "brave climb frost harbor spend"),
    ("tr-cp1254.txt", "tr", "ışık şeker kaşık yağmur çiçek doğum"),
    ("pl-cp1250.txt", "pl", "książka żółty łąka świat mięso kości"),
    ("ru-cp1251.txt", "ru", "книга океан линия дерево школа"),
    ("ru-utf16-no-bom.txt", "ru", "книга океан линия дерево школа"),
    ("words.xlsx", None, "brave island knife rhythm"),
]


@pytest.mark.parametrize(("name", "lang", "words"), IN_OTHER_FORMS)
def test_other_encodings_workbooks_and_vocabulary_lists(name, lang, words):
    options = ["--lang", lang] if lang else []
    assert sorted(invoke_json("words", SAMPLES / name, *options)["words"]) == sorted(words.split())


def test_every_quoted_word_of_nested_arrays_is_read():
    path = SAMPLES / "nested-arrays.js"
    quoted = set(re.findall(r"[\"']([a-z]{3,11})[\"']", path.read_text()))
    assert set(invoke_json("words", path)["words"]) == quoted


def test_an_error_names_at_most_three_columns(write):
    rows = ["apple,lemon,peach,mango,melon,grape", "chair,table,couch,shelf,bench,stool"]
    error = invoke("words", write("a,b,c,d,e,f\n" + "\n".join(rows)), "--column", "z", status=1)
    assert len(re.findall(r"column \d", error.stderr)) <= 3


def test_only_the_first_sheet_is_read_and_the_preview_says_so(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active.title = "Autumn"
    for word in ("apple", "berry"):
        workbook.active.append([word])
    workbook.create_sheet("Spring").append(["lemon"])
    workbook.save(path := tmp_path / "terms.xlsx")
    assert invoke_json("words", path)["words"] == ["apple", "berry"]
    assert "the first of 2 sheets" in invoke("words", path).stdout


def test_a_broken_workbook_is_named(write):
    half = (SAMPLES / "words.xlsx").read_bytes()[:2000]
    assert "workbook" in invoke("words", write(half, "half.xlsx"), status=1).stderr


@pytest.mark.parametrize(
    ("lang", "name", "word"),
    [
        ("en", "en_US", "house"),
        ("de", "de_DE", "apfel"),
        ("es", "es_ES", "perro"),
        ("fr", "fr", "chien"),
        ("nl", "nl", "fiets"),
        ("pl", "pl_PL", "mięso"),
        ("pt", "pt_BR", "praia"),
        ("ru", "ru_RU", "книга"),
        ("sv", "sv_SE", "flicka"),
        ("tr", "tr_TR", "şeker"),
    ],
)
def test_debians_hunspell_dictionaries_give_their_headwords(lang, name, word):
    path = Path("/usr/share/hunspell") / f"{name}.dic"
    if not path.exists():
        skip_or_fail(f"the Hunspell dictionary {name}")
    words = invoke_json("words", path, "--lang", lang, "--length", len(word))["words"]
    assert word in words and len(words) > 1000


def test_a_document_must_be_saved_as_text():
    with pytest.raises(WordleError, match="as plain text"):
        read(SAMPLES / "rich.rtf")


@pytest.mark.parametrize("top", ["", "English,Spanish\n"])
def test_two_likely_columns_are_named_and_either_can_be_chosen(write, top):
    path = write(top + "apple,manzana\nlemon,limon\npeach,durazno\n")
    with pytest.raises(WordleError, match=r"column 1.*apple.* or column 2.*manzana.*--column"):
        read(path)
    assert read(path, column="1")[0] == ("apple", "lemon", "peach")
    assert read(path, column="spanish" if top else "2")[0] == ("limon",)
    assert read(path, column="all")[0] == ("apple", "lemon", "limon", "peach")
    with pytest.raises(WordleError, match=r"no column '3'.*column 2"):
        read(path, column="3")


def test_a_hunspell_file_is_read_in_its_affix_files_encoding(write):
    write("SET ISO8859-2\n", "pl.aff")
    assert read(write("2\nżycie/A\nPolak/B\n".encode("iso8859-2"), "pl.dic"))[0] == ("zycie",)


def test_rows_past_the_sample_are_read_in_the_same_way(write):
    words = ["".join(letters) for letters in product("abcde", repeat=5)]
    text = "".join(f"{n};{word};a thing\n" for n, word in enumerate(words))
    assert read(write(text))[0] == tuple(words)


def test_too_many_words_are_refused(write, monkeypatch):
    monkeypatch.setattr(reader, "WORD_LIMIT", 3)
    assert read(write(PLAIN + "APPLE\nberry"))[0] == WORDS
    with pytest.raises(WordleError, match="too many words: the limit is 3"):
        read(write(PLAIN + "lemon"))


def test_any_text_gives_words_or_a_message(write):
    rng = Random(6)
    parts = [*"\n\n\n\t,;:|=#-()[]{}/'\" 1", "apple", "Word", "total", "to", "x = ", "²"]
    for _ in range(1500):
        with suppress(WordleError):
            assert read(write("".join(rng.choices(parts, k=rng.randint(1, 25)))))[0]


def test_what_cannot_be_used_is_counted_in_one_notice(write):
    words, [notice] = read(write(PLAIN + "banana\nox\ncan't\nice cream\nслово\n"))
    assert words == WORDS
    assert "2 of other lengths" in notice and "A to Z" in notice


def test_the_length_is_five_or_else_the_commonest(write):
    assert read(write("banana\ncherry\napple"))[0] == ("apple",)
    assert read(write("banana\ncherry\npear\nfig\nnut\nyam"))[0] == ("banana", "cherry")
    assert read(write("banana\ncherry\npear"), 4)[0] == ("pear",)
    with pytest.raises(WordleError, match=r"no 7-letter words.* 3, 4, 6, 9"):
        read(write("banana\npear\nfig\nnectarine"), 7)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("\ufeff \n", "empty"),
        ("# nothing\nox\n", "no words of 3 to 11"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (bytes(range(1, 256)), "binary"),
        ("word,count\n", "no words"),
        ("слово\nрайон\n".encode("cp1251"), "--lang"),
        ('["apple", ', "not valid JSON"),
        pytest.param("[" * 100_000, "not valid JSON", id="deep"),
    ],
)
def test_a_bad_file_names_the_cause(write, content, cause):
    with pytest.raises(WordleError, match=cause):
        read(write(content))


def test_missing_files_folders_and_huge_files(tmp_path, write):
    huge = write(b"apple\n" * (SIZE_LIMIT_MIB * 2**20 // 6 + 1))
    for path, cause in ((tmp_path / "no", "No such"), (tmp_path, "Cannot read"), (huge, "32 MiB")):
        assert cause in invoke("play", "--words", path, status=1).stderr


@posix
def test_endless_files(tmp_path):
    os.mkfifo(tmp_path / "silent")
    for path, cause in (("/dev/zero", "too large"), (tmp_path / "silent", "endless")):
        with pytest.raises(WordleError, match=cause):
            read(path)


@posix
def test_a_pipe_that_ends_is_read():
    with subprocess.Popen(["echo", "apple"], stdout=subprocess.PIPE) as writer:
        assert read(f"/dev/fd/{writer.stdout.fileno()}")[0] == ("apple",)


def test_a_file_of_one_unknown_word_plays(write):
    assert "2/6" in invoke("play", "--words", write("Qwxyzz"), typed="banana,qwxyzz").stdout


def test_neither_a_files_name_nor_its_text_reaches_the_terminal_as_codes(write):
    assert "\x1b" not in invoke("play", "--words", "no\x1b[2Jfile", status=1).stderr
    path = write("apple\nberry\n" * 20 + "\x1b[2Jx")
    notice = invoke("play", "--words", path).stderr
    assert "Skipped 1" in notice and "\x1b" not in notice + invoke("words", path).stdout


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_line_break_inside_a_quoted_cell_does_not_start_a_row(write, newline):
    text = 'Word,Meaning\napple,"a fruit\nround"\nberry,"small, ""sweet"""\neclat,show\n'
    assert read(write(text.replace("\n", newline)))[0] == WORDS
