"""The leaderboard of a group chat."""

import pytest
from outside import FIXTURES
from support import invoke, invoke_json

from wordle.store.paths import history_path

CHATS = FIXTURES / "chats"


def table(*arguments, **options):
    players = invoke_json("league", *arguments, **options)["players"]
    return [(p["name"], p["played"], p["won"], p["mean"], p["days_won"]) for p in players]


def android_chat(*messages):
    return "".join(f"14/03/2026, 09:00 - {sender}: {text}\n" for sender, text in messages).encode()


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("chat-android.txt", [("Player 2", 2, 2, 3.5, 1), ("Player 1", 2, 1, 5.0, 1)]),
        ("chat-ios.txt", [("Player 1", 1, 1, 3.0, 1), ("Player 2", 2, 2, 3.5, 1)]),
        ("chat-pasted.txt", [("Player 2", 1, 1, 2.0, 1), ("Player 1", 1, 1, 3.0, 0)]),
    ],
)
def test_each_kind_of_chat(name, expected):
    assert table(CHATS / name) == expected
    assert table(typed=(CHATS / name).read_bytes().decode("utf-8-sig").encode("utf-16")) == expected
    assert not history_path().parent.exists()


@pytest.mark.parametrize(
    "title",
    [
        "Wordle 1,022 4/6",
        "Wordle 1.022 4/6*",
        "Wordle 1 022 4/6",
        "Wordle 1\u202f022 4/6",
        "Wordle 1\xa0022 🎉 4/6",
        "\u200eWordle #1022 4/6",
        "phew! wordle 1022 4/6 today",
        "Wordle 1,022 4/6\n:large_green_square:\nWordleBot\nSkill 91/99\nLuck 4/99",
    ],
)
def test_titles_as_people_post_them_are_the_same_puzzle(title):
    chat = android_chat(("Player 1", title), ("Player 2", "Wordle 1022 3/6"))
    assert table(typed=chat) == [("Player 2", 1, 1, 3.0, 1), ("Player 1", 1, 1, 4.0, 0)]


@pytest.mark.parametrize(
    "title",
    ["#Worldle #807 3/6", "Wordle CK6J3JA 2/6", "Wordle 2026-03-14 3,4/7", "Wordle 1022 7/6"],
)
def test_other_games_do_not_count(title):
    error = invoke("league", typed=android_chat(("Player 1", title))).stderr
    assert "Wordle 1,022 4/6" in error


def test_the_first_result_counts_and_each_source_is_a_puzzle_of_its_own():
    titles = ["1729 X/6", "1729 1/6", "2026-03-14 2/6", "es 2026-03-14 3/6"]
    chat = android_chat(*(("Player 1", f"Wordle {title}") for title in titles))
    assert table(typed=chat) == [("Player 1", 3, 2, 4.0, 3)]


def test_streaks_and_since_take_the_day_from_the_puzzles_number():
    scores = {0: "3", 1: "3", 2: "X", 3: "4", 4: "4", 5: "4", 7: "2"}
    chat = android_chat(*(("Player 1", f"Wordle {n} {score}/6") for n, score in scores.items()))
    assert invoke_json("league", typed=chat)["players"][0]["max_streak"] == 3
    assert table("--since", "2021-06-24", typed=chat) == [("Player 1", 2, 2, 3.0, 2)]


def test_results_without_a_sender_belong_to_one_player():
    [(_name, played, *_figures)] = table(typed=b"Wordle 10 3/6\n\nWordle 11 4/6\n")
    assert played == 2


@pytest.mark.parametrize("options", [[], ["--json"], ["--screen-reader"]])
def test_a_name_never_reaches_the_terminal_as_control_codes(options):
    chat = android_chat(("Player\x1b[2J\x9b\u202e 1", "Wordle 10 3/6 " + "so close " * 30))
    output = invoke("league", *options, typed=chat).stdout
    assert "Player" in output and not set(output) & set("\x1b\x9b\u202e")
