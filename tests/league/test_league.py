"""The `wordle league` command, which ranks the players who post their results in a group chat."""

from typing import NamedTuple

import pytest
from outside import FIXTURES
from support import invoke, invoke_json

from wordle.files.paths import history_path

CHATS = FIXTURES / "chats"


class Player(NamedTuple):
    """A row of the league table. In `mean`, a loss counts as seven guesses."""

    name: str
    played: int
    won: int
    mean: float
    days_won: int


def league_table(*arguments, **options):
    """Run `wordle league --json`, and return the players in the order of their rank."""
    rows = invoke_json("league", *arguments, **options)["players"]
    return [
        Player(row["name"], row["played"], row["won"], row["mean"], row["days_won"]) for row in rows
    ]


def android_chat(*messages):
    """Return the bytes of a chat exported on Android. Each message is a sender and a text."""
    lines = [f"14/03/2026, 09:00 - {sender}: {text}\n" for sender, text in messages]
    return "".join(lines).encode()


EXPECTED_TABLES = {
    "chat-android.txt": [
        Player("Player 2", played=2, won=2, mean=3.5, days_won=1),
        Player("Player 1", played=2, won=1, mean=5.0, days_won=1),
    ],
    "chat-ios.txt": [
        Player("Player 1", played=1, won=1, mean=3.0, days_won=1),
        Player("Player 2", played=2, won=2, mean=3.5, days_won=1),
    ],
    "chat-pasted.txt": [
        Player("Player 2", played=1, won=1, mean=2.0, days_won=1),
        Player("Player 1", played=1, won=1, mean=3.0, days_won=0),
    ],
}


@pytest.mark.parametrize("file_name", EXPECTED_TABLES)
def test_chat_is_read_from_a_file_and_nothing_is_stored(file_name):
    assert league_table(CHATS / file_name) == EXPECTED_TABLES[file_name]
    assert not history_path().parent.exists()


@pytest.mark.parametrize("file_name", EXPECTED_TABLES)
def test_chat_is_read_from_standard_input_in_utf_16_and_nothing_is_stored(file_name):
    text = (CHATS / file_name).read_bytes().decode("utf-8-sig")
    assert league_table(typed=text.encode("utf-16")) == EXPECTED_TABLES[file_name]
    assert not history_path().parent.exists()


@pytest.mark.parametrize(
    "message",
    [
        "Wordle 1,022 4/6",
        "Wordle 1.022 4/6*",
        "Wordle 1 022 4/6",
        "Wordle 1\N{NARROW NO-BREAK SPACE}022 4/6",
        "Wordle 1\N{NO-BREAK SPACE}022 🎉 4/6",
        "\N{LEFT-TO-RIGHT MARK}Wordle #1022 4/6",
        "phew! wordle 1022 4/6 today",
        "Wordle 1,022 4/6\n:large_green_square:\nWordleBot\nSkill 91/99\nLuck 4/99",
    ],
)
def test_puzzle_number_is_recognised_however_it_is_written(message):
    chat = android_chat(("Player 1", message), ("Player 2", "Wordle 1022 3/6"))
    # Player 1 wins no day only if both results are taken to be for the same puzzle.
    assert league_table(typed=chat) == [
        Player("Player 2", played=1, won=1, mean=3.0, days_won=1),
        Player("Player 1", played=1, won=1, mean=4.0, days_won=0),
    ]


@pytest.mark.parametrize(
    "message",
    [
        pytest.param("#Worldle #807 3/6", id="another game"),
        pytest.param("Wordle CK6J3JA 2/6", id="a challenge"),
        pytest.param("Wordle 2026-03-14 3,4/7", id="two boards"),
        pytest.param("Wordle 1022 7/6", id="an impossible score"),
    ],
)
def test_other_kinds_of_result_are_ignored(message):
    result = invoke("league", typed=android_chat(("Player 1", message)))
    # When it finds no results, the command shows an example of one.
    assert "Wordle 1,022 4/6" in result.stderr


def test_only_the_first_result_for_each_puzzle_counts():
    # The New York Times's puzzle 1729 is for 2026-03-14, but it is not the same puzzle as our
    # English or Spanish daily of that date.
    chat = android_chat(
        ("Player 1", "Wordle 1729 X/6"),
        ("Player 1", "Wordle 1729 1/6"),
        ("Player 1", "Wordle 2026-03-14 2/6"),
        ("Player 1", "Wordle es 2026-03-14 3/6"),
    )
    assert league_table(typed=chat) == [Player("Player 1", played=3, won=2, mean=4.0, days_won=3)]


def test_streaks_and_since_use_the_puzzle_number_as_the_date():
    # All of the messages have the same timestamp. Puzzle 2 is lost, and puzzle 6 is missed.
    scores = {0: "3", 1: "3", 2: "X", 3: "4", 4: "4", 5: "4", 7: "2"}
    messages = [("Player 1", f"Wordle {number} {score}/6") for number, score in scores.items()]
    chat = android_chat(*messages)
    assert invoke_json("league", typed=chat)["players"][0]["max_streak"] == 3

    # This is the date of puzzle 5.
    table = league_table("--since", "2021-06-24", typed=chat)
    assert table == [Player("Player 1", played=2, won=2, mean=3.0, days_won=2)]


def test_results_without_a_sender_belong_to_one_player():
    [player] = league_table(typed=b"Wordle 10 3/6\n\nWordle 11 4/6\n")
    assert player.played == 2


@pytest.mark.parametrize("options", [[], ["--json"], ["--screen-reader"]])
def test_control_characters_in_a_name_are_not_printed(options):
    escape = "\N{ESCAPE}"
    sequence_introducer = "\N{CONTROL SEQUENCE INTRODUCER}"
    right_to_left = "\N{RIGHT-TO-LEFT OVERRIDE}"
    name = f"Player{escape}[2J{sequence_introducer}{right_to_left} 1"
    chat = android_chat((name, "Wordle 10 3/6"))

    result = invoke("league", *options, typed=chat)
    assert "Player" in result.stdout
    for character in (escape, sequence_introducer, right_to_left):
        assert character not in result.stdout
