"""Reading word files in the many forms in which people keep them."""

import os
import re
import subprocess
import sys
import zipfile
from contextlib import suppress
from itertools import product
from pathlib import Path
from random import Random

import openpyxl
import pytest
from outside import FIXTURES
from support import english, invoke, invoke_json, skip_or_fail

from wordle.core.alphabet import ENGLISH
from wordle.errors import WordleError
from wordle.files.textfile import SIZE_LIMIT_MIB
from wordle.lexicon.languages import all_languages
from wordle.lexicon.wordfile import formats, reader
from wordle.lexicon.wordfile.selection import select_words, selection_notice

WORDS = ("apple", "berry", "eclat")
ONE_WORD_A_LINE = "apple\nberry\néclat\n"
SAMPLES = FIXTURES / "word-files"

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX devices and pipes")


def select(path, length=None, column=None):
    file = reader.read_word_file(str(path), column, show_words=True)
    lengths = None if length is None else [length]
    return select_words(file, ENGLISH, lengths)


def read_words(path, length=None, column=None):
    """Return the words that a game would use, in alphabetical order."""
    return tuple(sorted(select(path, length, column).words))


def read_notice(path):
    """Return what a game would say about how the file was read."""
    return selection_notice(select(path))


def expected_words_by_sample():
    """Return the words in each sample file, by the file's name."""
    _header, *lines = (SAMPLES / "expected.tsv").read_text().splitlines()
    expected = {}
    for line in lines:
        name, words, *_other_right_results = line.split("\t")
        expected[name] = tuple(words.split())
    return expected


@pytest.mark.parametrize(
    "content",
    [
        ONE_WORD_A_LINE,
        "APPLE\r\nBerry\r\nÉCLAT",
        "apple\rberry\re\u0301clat\r",
        *(
            ONE_WORD_A_LINE.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
        ),
        *(ONE_WORD_A_LINE.encode(name) for name in ("utf-32", "cp1252")),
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
        'const w = {"apple":true,"berry":true,"eclat":false};',
        'seen = {"apple": True, "berry": None, "eclat": False}',
        'const options = {"sound": true};\nconst list = ["apple", "berry", "eclat"];',
        '{"apple":["a fruit"],"berry":"small fruit","eclat":"great show"}',
        '{"title": "Some fruit", "by": "A teacher", "data": ["apple", "berry", "eclat"]}',
        '{"about": {"version": 1}, "words": {"apple": 3, "berry": 2, "eclat": 1}}',
        "apple/berry/eclat",
        "APPLE / BERRY\nECLAT",
        "apple/DSG\nberry/s\neclat /eikla/",
        "Front,Score\napple,3\nberry,2\neclat,1",
        "front,notes\napple,round\nberry,small\neclat,showy",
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
        "apple (n.) berry eclat",
        "apple (n.) berry [beri]\neclat (n.)",
        "apple (n.) berry\neclat (n.) apple",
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
    assert read_words(write(content)) == WORDS


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("words", ("words",)),
        ("front\napple\n", ("apple", "front")),
        ("word,count\napple,3\ntotal,2\n", ("apple", "total")),
        (
            "Word,Type,Count\nApple,noun,5\nTotal,noun,7\nBerry,noun,9\n",
            ("apple", "berry", "total"),
        ),
        ("Word,Meaning,Count\nApple,fruit,5\nWhole,Total,3\n", ("apple", "whole")),
        ("apple\nwords\nberry\n", ("apple", "berry", "words")),
        ("words,9\napple,3\n", ("apple", "words")),
        ("apple,n/a\nberry,3\n", ("apple", "berry")),
        ("crane,score,level", ("crane", "level", "score")),
    ],
)
def test_a_word_is_not_mistaken_for_a_header(write, content, words):
    assert read_words(write(content)) == words


def test_words_that_are_also_labels_do_not_make_a_row_of_a_grid_its_header(write):
    path = write("crane,slate,house\nplant,score,level,mouse\ntrain,brick,stone")
    expected = "brick crane house level mouse plant score slate stone train"
    assert read_words(path) == tuple(expected.split())


def test_column_all_does_not_take_the_word_all_for_a_header(write):
    path = write("crane\nall\nslate")
    assert invoke_json("words", path, "--column", "all")["words"] == ["crane", "all", "slate"]


def test_a_key_called_words_can_be_one_of_the_words(write):
    path = write('{"crane":{"m":"x"},"words":{"m":"y"},"slate":{"m":"z"}}')
    assert read_words(path) == ("crane", "slate", "words")


def test_a_label_that_is_repeated_on_many_lines_is_skipped(write):
    assert read_words(write("words\n" * 1000 + ONE_WORD_A_LINE)) == WORDS


EXPECTED_WORDS = expected_words_by_sample()
# For these samples, expected.tsv or another test allows a different result.
SAMPLES_WITH_OTHER_RESULTS = {"title.txt", "rich.rtf", "stray-byte.txt"}


@pytest.mark.parametrize("name", sorted(EXPECTED_WORDS.keys() - SAMPLES_WITH_OTHER_RESULTS))
def test_files_as_people_keep_them(name):
    assert read_words(SAMPLES / name) == EXPECTED_WORDS[name]


def test_a_file_that_mixes_two_encodings_loses_the_garbled_entries_with_a_notice():
    path = SAMPLES / "stray-byte.txt"
    assert read_words(path) == ("abide",)
    assert "Skipped 2" in read_notice(path)


def test_a_game_names_the_column_but_never_a_word():
    notice = invoke("play", "--words", SAMPLES / "diary.csv").stderr
    assert "column 2 (Solution)" in notice
    for word in ("crane", "abide", "moist"):
        assert word not in notice.lower()


def test_a_game_says_nothing_about_a_file_that_has_only_words(write):
    assert invoke("play", "--words", write("apple\nberry\n")).stderr == ""


def test_the_preview_shows_every_word_and_what_was_skipped(write):
    path = write("word,count\nbrave,1\nisland,2\nox,3\n")
    preview = invoke_json("words", path)
    assert preview["words"] == ["brave", "island"]
    assert preview["skipped"] == 1
    assert invoke_json("words", path, "--length", 6)["words"] == ["island"]
    text = invoke("words", path).stdout.lower()
    assert "brave" in text
    assert "column 1" in text
    assert "ox" in text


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
    preview = invoke_json("words", SAMPLES / name, *options)
    assert sorted(preview["words"]) == sorted(words.split())


def test_every_quoted_word_of_nested_arrays_is_read():
    path = SAMPLES / "nested-arrays.js"
    quoted = set(re.findall(r"[\"']([a-z]{3,11})[\"']", path.read_text()))
    assert set(invoke_json("words", path)["words"]) == quoted


def test_an_error_names_at_most_three_columns(write):
    rows = ["apple,lemon,peach,mango,melon,grape", "chair,table,couch,shelf,bench,stool"]
    path = write("a,b,c,d,e,f\n" + "\n".join(rows))
    error = invoke("words", path, "--column", "z", status=1).stderr
    named_columns = re.findall(r"column \d", error)
    assert len(named_columns) <= 3


def test_only_the_first_sheet_is_read_and_the_preview_says_so(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active.title = "Autumn"
    for word in ("apple", "berry"):
        workbook.active.append([word])
    workbook.create_sheet("Spring").append(["lemon"])
    path = tmp_path / "terms.xlsx"
    workbook.save(path)
    assert invoke_json("words", path)["words"] == ["apple", "berry"]
    assert "the first of 2 sheets" in invoke("words", path).stdout


def test_a_broken_workbook_is_named(write):
    truncated = (SAMPLES / "words.xlsx").read_bytes()[:2000]
    path = write(truncated, "truncated.xlsx")
    assert "not an Excel workbook" in invoke("words", path, status=1).stderr


def test_a_workbook_with_too_many_cells_is_told_the_limit_on_cells(monkeypatch):
    monkeypatch.setattr(formats, "_MAX_SHEET_CELLS", 3)
    with pytest.raises(WordleError, match="too many cells: the limit is 3"):
        read_words(SAMPLES / "words.xlsx")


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
    assert word in words
    assert len(words) > 1000


def test_a_document_must_be_saved_as_text():
    with pytest.raises(WordleError, match="as plain text"):
        read_words(SAMPLES / "rich.rtf")


@pytest.mark.parametrize("header", ["", "English,Spanish\n"])
def test_two_likely_columns_are_named_and_either_can_be_chosen(write, header):
    path = write(header + "apple,manzana\nlemon,limon\npeach,durazno\n")
    with pytest.raises(WordleError, match=r"column 1.*apple.* or column 2.*manzana.*--column"):
        read_words(path)
    assert read_words(path, column="1") == ("apple", "lemon", "peach")
    second_column = "spanish" if header else "2"
    assert read_words(path, column=second_column) == ("limon",)
    assert read_words(path, column="all") == ("apple", "lemon", "limon", "peach")
    with pytest.raises(WordleError, match=r"no column '3'.*column 2"):
        read_words(path, column="3")


def test_a_hunspell_file_is_read_in_its_affix_files_encoding(write):
    write("SET ISO8859-2\n", "pl.aff")
    path = write("2\nżycie/A\nPolak/B\n".encode("iso8859-2"), "pl.dic")
    assert read_words(path) == ("zycie",)


def test_rows_past_the_sample_are_read_in_the_same_way(write):
    words = ["".join(letters) for letters in product("abcde", repeat=5)]
    text = "".join(f"{number};{word};a thing\n" for number, word in enumerate(words))
    assert read_words(write(text)) == tuple(words)


def test_too_many_words_are_refused(write, monkeypatch):
    monkeypatch.setattr(reader, "WORD_LIMIT", 3)
    assert read_words(write(ONE_WORD_A_LINE + "APPLE\nberry")) == WORDS
    with pytest.raises(WordleError, match="too many words: the limit is 3"):
        read_words(write(ONE_WORD_A_LINE + "lemon"))


@pytest.mark.slow
def test_any_text_gives_words_or_a_message(write):
    rng = Random(6)
    parts = [*"\n\n\n\t,;:|=#-()[]{}/'\" 1", "apple", "Word", "total", "to", "x = ", "²"]
    for _ in range(1500):
        text = "".join(rng.choices(parts, k=rng.randint(1, 25)))
        with suppress(WordleError):
            assert read_words(write(text))


def test_what_cannot_be_used_is_counted_in_one_notice(write):
    path = write(ONE_WORD_A_LINE + "banana\nox\ncan't\nice cream\nслово\n")
    assert read_words(path) == WORDS
    notice = read_notice(path)
    assert "2 of other lengths" in notice
    assert "3 not made of the letters A to Z" in notice


def test_the_length_is_five_or_else_the_commonest(write):
    assert read_words(write("banana\ncherry\napple")) == ("apple",)
    assert read_words(write("banana\ncherry\npear\nfig\nnut\nyam")) == ("banana", "cherry")


def test_a_length_can_be_chosen(write):
    assert read_words(write("banana\ncherry\npear"), length=4) == ("pear",)


def test_a_length_that_is_absent_is_answered_with_those_that_are_present(write):
    with pytest.raises(WordleError, match=r"no 7-letter words.* 3, 4, 6, 9"):
        read_words(write("banana\npear\nfig\nnectarine"), length=7)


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
        read_words(write(content))


def test_a_missing_file_is_refused(tmp_path):
    assert "No such" in invoke("play", "--words", tmp_path / "missing", status=1).stderr


def test_a_folder_is_refused(tmp_path):
    assert "Cannot read" in invoke("play", "--words", tmp_path, status=1).stderr


def test_a_file_just_over_the_size_limit_is_refused(write):
    line = b"apple\n"
    lines_that_fit = SIZE_LIMIT_MIB * 1024 * 1024 // len(line)
    path = write(line * (lines_that_fit + 1))
    assert "32 MiB" in invoke("play", "--words", path, status=1).stderr


@posix_only
def test_a_device_that_never_ends_is_refused():
    with pytest.raises(WordleError, match="too large"):
        read_words("/dev/zero")


@pytest.mark.slow
@posix_only
def test_a_pipe_that_nothing_writes_to_is_refused(tmp_path):
    path = tmp_path / "silent"
    os.mkfifo(path)
    with pytest.raises(WordleError, match="endless"):
        read_words(path)


@posix_only
def test_a_pipe_that_ends_is_read():
    with subprocess.Popen(["echo", "apple"], stdout=subprocess.PIPE) as writer:
        assert read_words(f"/dev/fd/{writer.stdout.fileno()}") == ("apple",)


def test_a_file_of_one_unknown_word_plays(write):
    assert "2/6" in invoke("play", "--words", write("Qwxyzz"), typed="banana,qwxyzz").stdout


def test_neither_a_files_name_nor_its_text_reaches_the_terminal_as_codes(write):
    assert "\x1b" not in invoke("play", "--words", "no\x1b[2Jfile", status=1).stderr
    path = write("apple\nberry\n" * 20 + "\x1b[2Jx")
    notice = invoke("play", "--words", path).stderr
    assert "Skipped 1" in notice
    assert "\x1b" not in notice
    assert "\x1b" not in invoke("words", path).stdout


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_line_break_inside_a_quoted_cell_does_not_start_a_row(write, newline):
    text = 'Word,Meaning\napple,"a fruit\nround"\nberry,"small, ""sweet"""\neclat,show\n'
    assert read_words(write(text.replace("\n", newline))) == WORDS


def test_a_row_of_totals_is_left_out_of_a_long_table(write):
    words = list(english.answers(5))[:1200]
    rows = [f"{word},1" for word in words]
    path = write("\n".join(["word,count", *rows, "Total,1200"]))
    assert invoke_json("words", path)["words"] == words


@pytest.mark.parametrize(
    "content",
    [
        "id,colour,word\n1,#ff0000,crane\n2,#aabbcc,slate\n",
        'crane,"slate" # not these, abide, moist\n',
        "crane,# not this\nslate #nor this\n",
    ],
)
def test_only_a_real_comment_is_removed_from_a_line(write, content):
    assert invoke_json("words", write(content))["words"] == ["crane", "slate"]


def test_a_header_may_start_with_a_number_sign_and_a_spaced_comma(write):
    path = write("#, word\n1, crane\n2, slate\n")
    assert invoke_json("words", path, "--column", "word")["words"] == ["crane", "slate"]


def test_words_of_any_length_may_each_have_a_note(write):
    path = write("fig (n.) banana (n.)\nrun (v.) quick (adj.)\n")
    assert invoke_json("words", path, "--column", "all")["words"] == [
        "fig",
        "banana",
        "run",
        "quick",
    ]


@pytest.mark.parametrize("change_case", [str.lower, str.upper, str.title])
def test_a_header_that_could_be_one_of_the_words_is_named(write, change_case):
    path = write(change_case("word\nworld\nwork\nworm\n"))
    notice = f'taken for a header ("{change_case("word")}")'
    assert notice in invoke("words", path).stdout
    assert notice in invoke("play", "--words", path).stderr
    assert invoke_json("words", path) == {"words": ["world", "work", "worm"], "skipped": 1}


def test_a_header_that_stands_out_is_not_counted_as_a_skipped_word(write):
    assert invoke_json("words", write("Word\nworld\nwork\n"))["skipped"] == 0


@pytest.mark.parametrize("encoding", ["cp1250", "iso8859-2"])
def test_a_short_polish_list_keeps_its_letters(write, encoding):
    path = write("łąka\r\nmąka\r\ndom\r\nkot\r\n".encode(encoding))
    assert invoke_json("words", path, "--lang", "pl")["words"] == ["łąka", "mąka", "dom", "kot"]


@pytest.mark.slow
@pytest.mark.parametrize("language", all_languages(), ids=lambda language: language.name)
def test_short_lists_are_read_in_each_encoding_of_their_language(write, language):
    rng = Random(1)
    spellings = list(language.answers(5).values())
    accented = [word for word in spellings if not word.isascii()] or spellings
    cases = [str.lower, language.alphabet.upper]
    for encoding, change_case, _ in product(language.encodings, cases, range(20)):
        words = [change_case(word) for word in rng.sample(accented, 1) + rng.sample(spellings, 3)]
        path = write("\r\n".join(words).encode(encoding))
        assert set(reader.read_word_file(str(path), None, language).words) == set(words)


@pytest.mark.parametrize("encoding", ["cp1251", "koi8-r"])
def test_a_russian_list_in_capitals_needs_no_language(write, encoding):
    path = write("ТЕРЕМ\nМЯТЕЖ\nОХОТА\n".encode(encoding))
    assert invoke_json("words", path)["words"] == ["терем", "мятеж", "охота"]


@pytest.mark.parametrize("first_word", ["BMW", "OTTO"])
def test_a_list_that_starts_like_a_binary_format_is_text(write, first_word):
    words = invoke_json("words", write(f"{first_word}\nAUDI\n"))["words"]
    assert words == [first_word.lower(), "audi"]


@pytest.mark.parametrize(
    ("affixes", "entries"),
    [
        ("NEEDAFFIX h", "apple/S berr/Sh lemon"),
        ("PSEUDOROOT h", "apple/S berr/Sh lemon"),
        ("NEEDAFFIX h\nSFX S 0 0 .\nSFX T 0 0/h .\n", "apple/Sh berr/Th lemon"),
        ("NEEDAFFIX h\nSFX S e e .\nSFX T r ry .\n", "apple/Sh berr/Th lemon"),
        ("AF 2\nAF S # 1\nAF Sh # 2\nNEEDAFFIX h", "apple/1 berr/2 lemon"),
        ("FLAG long\nFORBIDDENWORD !!\nAF 2\nAF S!!S\nAF Sa!!", "apple/1 berr/2 lemon"),
        ("FLAG num\nNEEDAFFIX 1\nAF 2\nAF 7,11\nAF 7,1", "apple/1 berr/2 lemon"),
    ],
)
def test_hunspell_entries_that_are_not_words_are_left_out(write, affixes, entries):
    write(affixes, "fruit.aff")
    path = write("\n".join(["3", *entries.split()]), "fruit.dic")
    assert invoke_json("words", path)["words"] == ["apple", "lemon"]


@pytest.fixture
def write_workbook(tmp_path):
    """Return a function that saves rows as a workbook, and may replace some text in its XML."""

    def save(rows, old=b"", new=b""):
        workbook = openpyxl.Workbook()
        for row in rows:
            workbook.active.append(row)
        workbook.save(tmp_path / "draft.xlsx")
        path = tmp_path / "words.xlsx"
        with zipfile.ZipFile(tmp_path / "draft.xlsx") as draft, zipfile.ZipFile(path, "w") as final:
            for name in draft.namelist():
                final.writestr(name, re.sub(old, new, draft.read(name)))
        return path

    return save


def test_excels_escaped_characters_are_decoded(write_workbook):
    assert (
        read_words(write_workbook([["apple_x000D_\n"], ["berry_x000D_"], ["_x00E9_clat"]])) == WORDS
    )


@pytest.mark.parametrize(
    "rows",
    [
        [['=LOWER("APPLE")']],
        [["apple"], ['=LOWER("BERRY")']],
        [["Word", "Meaning"], ['=LOWER("APPLE")', "fruit"]],
    ],
)
def test_words_from_formulas_with_no_saved_value_are_an_error(write_workbook, rows):
    assert "values were not saved" in invoke("words", write_workbook(rows), status=1).stderr


def test_formulas_beside_the_words_need_no_saved_value(write_workbook):
    rows = [["Word", "Length"], *([word, "=LEN(A2)"] for word in WORDS)]
    assert read_words(write_workbook(rows)) == WORDS


@pytest.mark.parametrize(("value", "words"), [(b"berry", ("apple", "berry")), (b"", ("apple",))])
def test_the_saved_value_of_a_formula_is_read(write_workbook, value, words):
    saved = b' t="str"><f>B1</f><v>%b</v>' % value
    path = write_workbook([["apple"], ["=B1"]], rb"><f>B1</f><v ?(/|></v)>", saved)
    assert read_words(path) == words


def test_strict_open_xml_is_named(write_workbook):
    usual = b"schemas.openxmlformats.org/spreadsheetml/2006/main"
    path = write_workbook([["apple"]], usual, b"purl.oclc.org/ooxml/spreadsheetml/main")
    assert "Strict Open XML" in invoke("words", path, status=1).stderr
