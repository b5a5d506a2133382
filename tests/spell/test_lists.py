"""Reading lists as schools send them."""

import csv
import io
from pathlib import Path

import openpyxl
import pytest
from support import invoke

FROM_SCHOOL = Path(__file__).parent / "spelling-from-school.txt"
TWENTY_WORDS = [
    "because", "friend", "don't", "Wednesday", "ice cream", "mother-in-law", "I", "café",
    "responsibility", "they're", "February", "knee", "o'clock", "necessary", "a lot", "was",
    "island", "separate", "uncharacteristically", "laugh",
]  # fmt: skip


def save_twenty_words(folder, extension):
    """Save the list as a program on Windows would, and return its path."""
    path = folder / f"week.{extension}"
    rows = [("Word", "Sentence")]
    rows += [(word, f'"Please," he said, "write {word} down."') for word in TWENTY_WORDS]
    if extension == "txt":
        numbered = [f"{number}. {word}" for number, word in enumerate(TWENTY_WORDS, start=1)]
        path.write_text("\r\n".join(numbered), encoding="utf-8-sig")
    elif extension == "csv":
        text = io.StringIO()
        csv.writer(text).writerows(rows)
        path.write_bytes(text.getvalue().encode("cp1252"))
    else:
        workbook = openpyxl.Workbook()
        for row in rows:
            workbook.active.append(row)
        workbook.save(path)
    return path


@pytest.mark.slow
@pytest.mark.parametrize("extension", ["txt", "csv", "xlsx"])
def test_a_weekly_list_of_twenty_words_can_be_learned(tmp_path, extension, spell, learned):
    path = save_twenty_words(tmp_path, extension)
    output = spell(path, *TWENTY_WORDS)
    assert learned(path) == TWENTY_WORDS
    assert extension == "txt" or 'Clue: "Please," he said, "write ____ down."' in output.stdout


def test_a_sheet_from_school_gives_its_numbered_words_in_order(report):
    words = ["knee", "knife", "wrist", "wrong", "he'll", "ice cream", "necessary", "didn't"]
    assert list(report(FROM_SCHOOL)) == words


def test_a_typical_list_with_clues_is_read_whole(report):
    assert len(report(FROM_SCHOOL.with_name("spelling-week.csv"))) == 7


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Set E (hard):\notters, wildlife park, excited\n", "otters/wildlife park/excited"),
        ("Sight words, short a, kn\n\n- said\n- cat\n- knee\n", "said/cat/knee"),
        ("# Spellings\n\nSight words, short a, kn\n* **said**\n* [ ] cat\n", "said/cat"),
        ("kn\xadee\nwr\u200dist\n\ufeffice\xa0cream\n", "knee/wrist/ice cream"),
        ("1)friend\n2.because\n3. knee\n(4) wrist\n5 said", "friend/because/knee/wrist/said"),
        ("1. knee     3. ice cream\n2. knife    4. wrist\n", "knee/knife/ice cream/wrist"),
        ("1. knee 2. knife 3. wrist\n", "knee/knife/wrist"),
        ("1,knee,3,wrist\n2,knife,4,said\n", "knee/knife/wrist/said"),
        ("1\tknee\t3\twrist\n2\tknife\n", "knee/knife/wrist"),
        ("1. word\n2. work\n3. world\n", "word/work/world"),
        ("word, work, world\nworm, worth\n", "word/work/world/worm/worth"),
        ("1. in front of\n2. a lot of\n3. as well as\n", "in front of/a lot of/as well as"),
        ("1. ten - it follows 9. Count it\n2. dozen - a set of 12\n", "ten/dozen"),
        ("Week 3\nknee\twrist\nknife\tice cream\n", "knee/wrist/knife/ice cream"),
        ("Week 3\nknee      wrist\nknife     said\n", "knee/wrist/knife/said"),
        ("Spellings:\nsaid, they, were\nhave, come, some\n", "said/they/were/have/come/some"),
        ("said they were\nhave come some\n", "said/they/were/have/come/some"),
        ("Week 6: knee, wrist\nWeek 7: said, they\n", "knee/wrist/said/they"),
        ("Week 6: silent letters\nknee\nwrist\n", "knee/wrist"),
        ("Year 2 Spellings\nName: ______\nknee\nwrist\nTest on Friday\n", "knee/wrist"),
        ("Dear parents,\nLook, cover, write, check.\nknee\nwrist\n", "knee/wrist"),
        ("Hill Primary School\nknee\nwrist\nMany thanks,\nMrs A. Teacher\n", "knee/wrist"),
        ("Hill Top Infants\nYear 3 Spellings\n1. knee\nChallenge words:\nsaid\nMr T", "knee/said"),
        ("Mr\nMrs\nschool\nThank you\nhigh school\n", "Mr/Mrs/school/Thank you/high school"),
        ("knee\nNew York\nChallenge words\nsaid\n", "knee/New York/said"),
        ("Spellings - Week 9\nknee\nwrist\n", "knee/wrist"),
        ("Spellings\nknee\nwrist\n", "knee/wrist"),
        ("Spellings: knee, wrist\n", "knee/wrist"),
        ("Homework: Week 9\nknee\nwrist\nSpelling – Week 10\nsaid\n", "knee/wrist/said"),
        ("Spelling - how a word is written\nHomework - work for home\n", "Spelling/Homework"),
        ("Friday 13 March\n13 March 2026\n\nknee\nwrist\n", "knee/wrist"),
        ("1. knee\n2. wrist\nChallenge words\nnecessary\n", "knee/wrist/necessary"),
        ("Monday\nTuesday\nName\nTest\nlist\n", "Monday/Tuesday/Name/Test/list"),
        ("name: what you are called\ntest: an exam\n", "name/test"),
        ("big - large\nsmall - tiny\n", "big/small"),
        ("dogs'\n'tis\nSt. John\nMr.\n", "dogs'/'tis/St. John/Mr."),
        ("its\nit's\nIt’s\n", "its/it's"),
        (
            "Oak class,,\nWeek 6,,\nNo,Word,Sentence\n1,knee,My knee hurts.\nTest on Friday,,",
            "knee",
        ),
        ("Week 1,Week 2\nknee,Monday\nwrist,said\n", "knee/Monday/wrist/said"),
        ("| Word | Meaning |\n|---|---|\n| knee | a joint |\n| said | spoke |\n", "knee/said"),
        ('["knee", "ice cream"]', "knee/ice cream"),
    ],
)
def test_only_the_words_are_read(write, report, text, words):
    assert list(report(write(text))) == words.split("/")


@pytest.mark.parametrize(
    ("text", "clue"),
    [
        ("Word,Sentence\nfriend,Hello, my friend\nknee,It hurts.\n", "Hello, my ____"),
        ("Word,Sentence,Level\nfriend,Hello, my friend,2\n", "Hello, my ____"),
        ("friend,Hello, my friend\nknee,I hurt my knee.\nsaid,He said no.\n", "Hello, my ____"),
        ("friend,You are my best friend.\n", "You are my best ____."),
        ("friend a person you like\nknee a joint in the leg\n", "a person you like"),
        ("friend - a pal, a mate\nknee\nice cream\nisland\n", "a pal, a mate"),
        ("friend: a pal\nknee\nice cream\nisland\n", "a pal"),
        ("friend – a pal – or a mate\nknee – a joint\n", "a pal – or a mate"),
        ("friend = a pal\nknee = a joint\n", "a pal"),
        ("Week 2\n1. friend\tShe is my friend.\n2. knee\tI cut my knee.\n", "She is my ____."),
        ("Week 2\n1. friend\tpal\n2. knee\tjoint\n", "pal"),
        ("1. friend a person you like\n2. knee a joint in the leg\n", "a person you like"),
        ("friend\nShe is my friend.\nknee\nI cut my knee.\n", "She is my ____."),
        ("1. friend\n   Hello, my friend!\n2. knee\n", "Hello, my ____!"),
        ('Word,Sentence\nfriend,"She is\nmy friend."\n', "She is my ____."),
        ("Sentence;Word\nShe is my friend.;friend\n", "She is my ____."),
    ],
)
def test_the_whole_clue_is_read(write, spell, report, text, clue):
    path = write(text)
    assert next(iter(report(path))) == "friend"
    assert f"Clue: {clue}\n" in spell(path).stdout


def test_columns_can_be_chosen(write, spell):
    path = write("friend,Pal,Mate,Chum\n")
    assert "Pal" not in spell(path, options=["--column", "1"]).stdout
    assert "Clue: Mate\n" in spell(path, options=["--column", "1", "--clue-column", "3"]).stdout


def test_pairs_that_may_be_translations_are_not_guessed_at(write):
    error = invoke("spell", write("perro\tdog\ngato\tcat\n"), status=1).stderr
    assert "--column" in error


@pytest.mark.parametrize(
    "text",
    [
        "Week 1\n1. said\nWeek 6\n1. knee\nTricky words:\nwrist\nWeek 60\n1. they\n",
        "# Term 2\n## Week 1\n- said\n## WEEK 6 (kn)\n- knee\n### More\n- wrist\n## Zoo\n- they\n",
        "Week 1: said, they\nWeek 6: knee, wrist\nWeek 7: were, come\n",
        "Week 1\nSet A\nsaid\nWeek 6\nSet A\nknee\nSet B\nwrist\nWeek 7\nthey\n",
        "Word,Sentence\nWeek 1,\nsaid,I said no.\nWeek 6,\nknee,It hurts.\nwrist,So does it.\n",
        "Week,Word,Sentence\n1,said,I said 6 times.\n6,knee,It hurts.\n6,wrist,So does it.\n",
        "Week 1,Week 6\nsaid,knee\nthey,wrist\n",
    ],
)
def test_one_week_can_be_taken_from_a_file(write, report, text):
    path = write(text)
    assert list(report(path, "--section", "week 6")) == ["knee", "wrist"]
    assert "said" in report(path)
    assert "Week 9" in invoke("spell", path, "--section", "Week 9", status=1).stderr


def test_the_parent_is_told_what_was_read_and_the_child_sees_no_word(write, spell):
    text = "Week 1\nName: Sam\nRule: the k in knee is silent.\nknee: a joint\nR2D2\nWeek 2\nabide\n"
    path = write(text)
    output = spell(path)
    assert output.stderr.startswith("The list has 2 words.")
    for left_out in ("Week 1", "Name: Sam", "R2D2", "--section"):
        assert left_out in output.stderr
    assert "knee" not in output.stdout + output.stderr

    spell(path, "nee", "knee", "abide")
    assert "The list has" not in spell(path).stderr


def test_a_line_that_was_left_out_does_not_show_a_word(write, spell):
    notice = spell(write("Remember the k in Knees!\n1. knee - a joint\n2. said\n")).stderr
    assert "Remember the k in ____s!" in notice


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("ab\n" * 5001, "the limit is 5,000"),
        ("ab\n" * 20_001, "too long"),
        ("a" * 500_001, "too long"),
        ("a" * 31, "no word"),
        ("Week 1\n", "no word"),
        ("// only a comment\n", "no word"),
    ],
    ids=["words", "lines", "characters", "letters", "heading", "comment"],
)
def test_a_list_beyond_the_limits_is_refused(write, text, reason):
    assert reason in invoke("spell", write(text), status=1).stderr
