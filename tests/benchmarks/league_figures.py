"""The league's figures: a long chat in each text and JSON format."""

import sys
from datetime import datetime, timedelta
from pathlib import Path
from statistics import median

from measure import WORDLE, report, run_to_exit

sys.path.append(str(Path(__file__).parent.parent))

from league.formats import FORMATS, Said

# There is one for each reader, and one for each kind of header.
MEASURED_FORMATS = (
    "WhatsApp, Android",
    "WhatsApp, iOS",
    "WhatsApp, zip",
    "Telegram, JSON",
    "Slack, zip",
    "Discord, JSON",
    "Discord, text",
    "Discord, window",
    "Teams, window",
    "Messenger, JSON",
    "typed",
)
DAYS = 1000
GRID = "⬛🟨⬛⬛🟩\n⬛🟩🟩⬛🟩\n🟩🟩🟩🟩🟩"


def make_chat(message_count):
    """Return a chat in which half of the messages are results, and everyone plays every day."""
    players = message_count // DAYS // 2
    messages = []
    for day in range(DAYS):
        time = datetime(2021, 6, 19, 9) + timedelta(days=day)
        for user in range(players):
            result = f"Wordle {day:,} {(day + user) % 5 + 2}/6\n\n{GRID}"
            messages.append(Said(time, user, f"Player {user}", result))
            messages.append(Said(time, user, f"Player {user}", "That was a hard one"))
    return messages


def time_league(name, messages, repeats):
    """Return the times for these messages in one format."""
    path = Path.home() / "chat"
    content = FORMATS[name](messages)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    runs = [run_to_exit(WORDLE, "league", path, "--json") for _ in range(repeats)]
    if runs[0].output.count(f'"played": {DAYS},') * DAYS * 2 != len(messages):
        sys.exit(f"The league is wrong for {name}.")
    return [run.seconds for run in runs]


def league(options):
    print("\nThe league, on 100,000 messages")
    small_chat, large_chat = make_chat(100_000), make_chat(1_000_000)
    for name in MEASURED_FORMATS:
        small = time_league(name, small_chat, repeats=5)
        # This target is a time and not a ratio, so it takes the run that was disturbed least.
        report(name, min(small), 2, "{:.2f} s")
        [large] = time_league(name, large_chat, repeats=1)
        report("  ten times as many", large / median(small), 12, "{:.2f}x", f"{large:.2f} s")
