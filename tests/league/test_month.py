"""March 2026 in a chat of five people gives the same table in every format."""

from datetime import datetime, timedelta
from itertools import cycle
from random import Random

import pytest
from league.formats import FORMATS, FORMATS_WITH_IDS, Said, slack_files
from support import invoke, invoke_json

# Each string has a player's result on each day. Player 4 joins late, and Player 5 hides bad days.
# Everyone who plays on the 10th loses, and nobody plays on the 20th.
SCORES = {
    "Player 1": "434534435X443534443-45344354434",
    "Player 2": "3453X4344X534445334-54436443543",
    "Player 3 🦊": "5544365-4X454-54X45-3445543-655",
    "玩家 4": "--------------34434-43343544343",
    "Player 5": "2--3-2--3--3-2--3-2--3--2-3--23",
}
OLD_NAME = "P. Two"  # Player 2 has this name until the 12th.
FIRST_NUMBER = 1716

# This was worked out from SCORES without the program.
FIELDS = ("name", "played", "won", "mean", "max_streak", "days_won", "missed", "score")
TABLE = [
    ("Player 1", 30, 29, 119 / 30, 11, 10, 0, 119 / 30),
    ("Player 2", 30, 28, 124 / 30, 11, 8, 0, 124 / 30),
    ("Player 3 🦊", 27, 25, 125 / 27, 7, 6, 3, 146 / 30),
    ("Player 5", 13, 13, 33 / 13, 2, 13, 17, 152 / 30),
    ("玩家 4", 16, 16, 58 / 16, 11, 7, 14, 156 / 30),
]
EXPECTED = [pytest.approx(dict(zip(FIELDS, row, strict=True))) for row in TABLE]

CHATTER = [
    "Morning all ☕",
    "Meeting - moved to 10:30",
    "Lunch at 1:00",
    "",
    "I needed 5/6 of my coffee for that",
    "#Worldle #1,499 3/6 (100%)\n🟩🟩🟩⬛⬛➡️\n🟩🟩🟩🟩🟩🎉",
    "Connections\nPuzzle #1001\n🟨🟨🟨🟨\n🟩🟩🟩🟩",
    "Plan for Saturday:\nTrain: 9:15\nTickets: <mine> & yours",
    "Wordle (ES) #1520 4/6\n\n⬛🟨⬛⬛🟨\n🟩🟩🟩🟩🟩",
    "Wordle CK6J3JA 2/6\n\n⬛🟨⬛⬛🟨\n🟩🟩🟩🟩🟩",
    "Wordle 622 2/6\n\n⬛🟨⬛⬛🟨\n🟩🟩🟩🟩🟩\nfrom the archive",
]
TITLES = ["Wordle {:,} {}/6", "Wordle {} {}/6*", "Tough one: Wordle {:,} {}/6", "Wordle {} 🎉 {}/6"]


def month():
    random, chatter = Random(0), cycle(CHATTER)
    messages = []

    def say(user, text, **details):
        name = OLD_NAME if user == 1 and day < 12 else list(SCORES)[user]
        time = datetime(2026, 3, day, 7) + timedelta(minutes=len(messages))
        messages.append(Said(time, user, name, text, **details))

    for day in range(1, 32):
        number = FIRST_NUMBER + day - 1
        for user in random.sample(range(5), 5):
            score = list(SCORES.values())[user][day - 1]
            if score == "-":
                continue
            rows = (
                ["⬛🟨⬛⬛🟩"] * 6
                if score == "X"
                else ["🟨⬛🟩⬛⬛"] * (int(score) - 1) + ["🟩" * 5]
            )
            text = "\n".join([random.choice(TITLES).format(number, score), "", *rows])
            say(user, text, edited=random.random() < 0.1)
            if score == "2":
                say(2, "No way!", quote=text)
                say(0, f"How did you get Wordle {number:,} 2/6??")
            elif score == "X":
                say(user, f"Wordle {number:,} 1/6\n\n🟩🟩🟩🟩🟩\nin a private window 😇")
        say(day % 3, next(chatter))
    return messages


@pytest.mark.parametrize("name", FORMATS)
def test_each_format_gives_the_table(name, write):
    alias = [] if name in FORMATS_WITH_IDS else ["--alias", f"{OLD_NAME}=Player 2"]
    assert invoke_json("league", write(FORMATS[name](month()), "chat"), *alias) == {
        "players": EXPECTED
    }


@pytest.mark.parametrize("pattern", [".", "puzzles", "puzzles/*.json", "**/*.json"])
def test_slack_export_is_read_as_a_folder_or_as_files(pattern, write, tmp_path):
    (tmp_path / "slack" / "puzzles").mkdir(parents=True)
    for name, content in slack_files(month()).items():
        write(content, f"slack/{name}")
    paths = (tmp_path / "slack").glob(pattern) if "*" in pattern else [tmp_path / "slack" / pattern]
    assert invoke_json("league", *paths)["players"] == EXPECTED


def test_overlapping_exports_from_different_apps_count_nothing_twice(write):
    messages = month()
    late = write(FORMATS["Discord, JSON"](messages[100:]), "late")
    middle = write(FORMATS["Telegram, JSON"](messages[20:150]), "middle")
    early = write(FORMATS["WhatsApp, Android"](messages[:60]), "early")
    assert invoke_json("league", late, early, middle, early)["players"] == EXPECTED
    assert invoke("league", middle, middle) == invoke("league", middle)
