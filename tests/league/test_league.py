"""The `wordle league` command: reading chats, the rules, and the tables."""

import json
import re
import zipfile
from datetime import datetime, timedelta
from pathlib import Path

import pytest
import wcwidth
from league.formats import FORMATS, Said, zipped
from outside import COMMAND
from support import invoke, invoke_json, poll_until

import wordle
from wordle.files.paths import history_path

CHATS = Path(__file__).parent / "fixtures"
GRID = "\n\n⬛🟨⬛⬛🟨\n🟩🟩🟩🟩🟩"
NOON = datetime(2026, 3, 14, 12)


def league(chat, *arguments, fields="name score"):
    """Return these fields for each player, in the order of their rank."""
    typed = chat if isinstance(chat, bytes) else chat.encode()
    rows = invoke_json("league", *arguments, typed=typed)["players"]
    return [tuple(row[field] for field in fields.split()) for row in rows]


def output(chat, *arguments, **options):
    return invoke("league", *arguments, typed=chat.encode(), **options)


def android(*messages):
    """Return a chat exported on Android. Each message is a name, a colon and a text."""
    return "".join(f"14/03/2026, 09:00 - {message}\n" for message in messages)


# Reading

USUAL_TABLE = [("Player 2", 2, 2, 4.5, 1), ("Player 1", 2, 1, 5.0, 1)]
OTHER_TABLES = {
    "chat-android.txt": [("Player 2", 2, 2, 3.5, 1), ("Player 1", 2, 1, 5.0, 1)],
    "chat-ios.txt": [("Player 2", 2, 2, 4.0, 1), ("Player 1", 1, 1, 3.0, 1)],
    "chat-pasted.txt": [("Player 2", 1, 1, 2.0, 1), ("Player 1", 1, 1, 3.0, 0)],
}


@pytest.mark.parametrize("path", sorted(CHATS.glob("chat-*")), ids=lambda path: path.name)
def test_chat_is_read_from_a_file_or_from_utf_16_input_and_nothing_is_stored(path):
    expected, fields = OTHER_TABLES.get(path.name, USUAL_TABLE), "name played won mean days_won"
    assert league("", path, fields=fields) == expected
    if path.is_file():
        text = path.read_bytes().decode("utf-8-sig")
        assert league(text.encode("utf-16"), fields=fields) == expected
    assert not history_path().parent.exists()


@pytest.mark.parametrize(
    "line",
    [
        "Meeting - moved to 10:30",
        "Meeting — moved to 10:30",
        "Meeting — Moved to 10:30",
        "Встреча — перенесена на 10:30",
        "Meeting - tomorrow 10:30\nTrain - Monday 9:15",
        "Lunch  12:30",
        "Lunch - 12:30",
        "Lunch at 1:00",
        "Tough one: really",
        "14/03/2026, 08:00 - Player 3: Wordle 1,729 1/6",
    ],
)
def test_line_in_a_message_is_only_text(line):
    chat = (
        f"Player 1 — Today at 8:00 AM\n{line}\nWordle 1,729 3/6\n"
        "Player 2 — hoy a las 9:00\nWordle 1,729 4/6\n"
    )
    assert league(chat) == [("Player 1", 3), ("Player 2", 4)]


@pytest.mark.parametrize(
    ("chat", "line"),
    [
        ("<P1> Wordle 1729 3/6\n<P2> Wordle 1730 4/6", "<P1> Wordle 1729 3/6"),
        ("2026-03-14,P1,Wordle 1729 3/6", "2026-03-14,P1,Wordle 1729 3/6"),
        ("08:00 P1: Wordle 1729 3/6", "08:00 P1: Wordle 1729 3/6"),
        ("P1 says\nWordle 1729 3/6\nP2 says\nWordle 1729 4/6", "P1 says"),
        ("P1: Wordle 1729 3/6\nWordle 1730 4/6", "Wordle 1730 4/6"),
        ("Wordle 1729 3/6\nP2 — Today at 9:00\nWordle 1730 4/6", "Wordle 1729 3/6"),
        ("Ann - Wordle 1729 3/6\nBob - Wordle 1730 4/6", "Ann - Wordle"),
        ("Sat 8:00 AM\nP1\nWordle 1729 3/6\nSat 9:00 AM\nP2\nWordle 1729 4/6", "Sat 8:00 AM"),
        ("".join(f"Sa. 8:00\nP{n}\nWordle 1729 {n}/6\n" for n in (3, 4, 5)), "Sa. 8:00"),
        ("P1 8:00 AM\nWordle 1729 3/6\nbob 9:00 AM\nWordle 1729 4/6", "bob 9:00 AM"),
        ("P1 — 8:00\nWordle 1729 3/6\nP2 — dnes v 9:00\nWordle 1729 4/6", "P2 — dnes v 9:00"),
        ("Wordle 1729 3/6\nP2: Wordle 1730 4/6", "P2: Wordle 1730 4/6"),
        ('{"messages": [{"who": "P1", "says": "Wordle 1729 3/6"}]}', '{"messages"'),
        ("<html><p>P1</p><p>Wordle 1729 3/6</p></html>", "<html>"),
    ],
)
def test_sender_is_never_guessed(chat, line):
    result = output(chat, status=1)
    assert f'"{line}' in result.stderr
    assert "Telegram" in result.stderr
    assert not result.stdout


@pytest.mark.parametrize(
    "header",
    [
        "[14.03.2026 08:00] {} in reply to P3:",
        "{}, [14 Mar 2026 at 08:00:12]:",
        "{} [WRDL],  — 3/14/26, 8:00\N{NARROW NO-BREAK SPACE}AM",
        "{}\n [WRDL], \n — 3/14/26, 8:00 AM",
        "{}\n\n — 8:00 AM",
        "{}Role icon, Admin — Yesterday at 8:00 AM",
        "{} — Heute um 08:00 Uhr",
        "{} — Вчера, в 8:00",
        "{}\n  Mar 14th at 8:00 AM",
        "{}, Sat 8:00 AM",
        "[14-Mar-26 08:00 AM] {} (pinned)",
    ],
)
def test_name_is_found_among_the_other_parts_of_a_header(header):
    chat = f"{header.format('P1')}\nWordle 1729 3/6\n{header.format('P2')} \nWordle 1729 4/6"
    assert league(chat) == [("P1", 3), ("P2", 4)]


def test_results_without_a_sender_belong_to_one_player(write):
    assert league("Wordle 10 3/6\n\nWordle 11 4/6\n", fields="name played") == [("", 2)]
    assert league("Wordle 10 3/6", "--alias", "=Me") == [("Me", 3)]
    files = write("Wordle 10 3/6", "a.txt"), write("Wordle 10 4/6", "b.txt")
    assert "name no senders" in invoke("league", *files, status=1).stderr


@pytest.mark.parametrize(
    "message", ["Hello", "Wordle CK6J3JA 2/6", "Wordle 2026-03-14 3,4/7", "Wordle 1729 4/8"]
)
def test_chat_with_no_results_is_an_error_that_shows_one(message):
    assert "Wordle 1,022 4/6" in output(android(f"P1: {message}"), status=1).stderr


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ((CHATS / "chat-telegram.json").read_bytes()[:900], "cut short"),
        (b'[{"sender_name": "P1", "content": 3, "timestamp_ms": 1}]', "damaged"),
        (b'[{"type": "message", "ts": "1", "user": "U1", "user_profile": {"name": 3}}]', "damaged"),
        (zipped({"_chat.txt": "Wordle 10 3/6"})[:-30], "zip that is damaged"),
        (zipped({"photo.jpg": "x"}), "no chat"),
        (b"\x89PNG\r\n\x1a\n" + bytes(100), "binary"),
    ],
    ids=range(6),
)
def test_bad_file_gets_an_error_that_names_the_cause(content, cause, write):
    assert cause in invoke("league", write(content, "chat"), status=1).stderr


def test_limit_applies_to_the_text_in_a_zip_and_not_to_its_photos(tmp_path):
    def zip_with_a_huge(name):
        path = tmp_path / "chat.zip"
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("_chat.txt", android("P1: Wordle 1729 3/6"))
            archive.writestr("photo.jpg", "x")
            # Reading the member would show that this size is false, and fail in another way.
            archive.getinfo(name).file_size = 257 * 2**20
        return path

    assert league("", zip_with_a_huge("photo.jpg")) == [("P1", 3)]
    assert "256 MiB" in invoke("league", zip_with_a_huge("_chat.txt"), status=1).stderr


def test_one_ctrl_d_ends_a_chat_that_is_pasted(tmux):
    tmux("new-session", "-d", "sh", "-c", '"$@" league; sleep 30', "sh", *COMMAND)
    assert poll_until(lambda: "Ctrl-D" in tmux("capture-pane", "-p"))
    tmux("send-keys", "P1: Wordle 1729 3/6", "Enter", "C-d")
    assert poll_until(lambda: "3.00" in tmux("capture-pane", "-p"))


def test_forwarded_result_is_not_the_forwarder_s():
    own = [Said(NOON, 1, "P1", "Wordle 1729 2/6"), Said(NOON, 2, "P2", "Wordle 1729 2/6")]
    messages = [*own, Said(NOON, 2, "P2", "Wordle 1729 5/6")]
    export = json.loads(FORMATS["Telegram, JSON"](messages))
    export["messages"][2]["forwarded_from"] = "P1"
    forward = '<div class="forwarded body"><div class="from_name">P1<span> 1.1.26</span></div>'
    page = FORMATS["Telegram, HTML"](messages).replace("P2\n </div>", f"P2\n </div>{forward}")
    copied = FORMATS["Telegram, window"](messages).replace(
        "P2, [14.03.2026 12:00]", "P2, [14.03.2026 12:00]\n[Forwarded from P1]", 1
    )
    for chat in (json.dumps(export), page, copied):
        assert league(chat) == [("P1", 2), ("P2", 5)]


def test_result_under_another_player_s_name_is_a_quotation():
    chat = android("P1: Wordle 1729 2/6", "P2: P1: Wordle 1729 2/6", "P2: P2: Wordle 1729 5/6")
    assert league(chat) == [("P1", 2), ("P2", 5)]


def test_messages_pasted_into_an_export_are_quotations():
    pasted = "P1: Look\n[13/03, 08:00] P3: Wordle 1728 3/6\n[13/03, 08:00] P4: Wordle 1728 3/6"
    assert league(android("P1: Wordle 1729 2/6", pasted)) == [("P1", 2)]


def test_preview_above_a_reply_in_discord_is_a_quotation():
    chat = (
        "P1 — 8:00\nHello\n@P3\nWordle 1729 2/6 ⬛🟨⬛⬛🟨 🟩🟩🟩🟩🟩\nP2 — 9:00\nWordle 1729 5/6"
    )
    assert league(chat) == [("P2", 5)]


def test_telegram_folder_may_end_with_a_page_of_photos(write, tmp_path):
    (tmp_path / "export").mkdir()
    pages = {"": "Hello", "2": "Wordle 1729 3/6", "10": "Wordle 1729 1/6", "11": ""}
    for number, text in pages.items():
        write(
            FORMATS["Telegram, HTML"]([Said(NOON, 1, "P1", text)]), f"export/messages{number}.html"
        )
    assert league("", tmp_path / "export") == [("P1", 3)]


def test_title_that_slack_took_for_a_phone_number_is_read():
    item = {"type": "message", "user": "U1", "ts": "1", "text": "Wordle <tel:7294/6|729 4/6>"}
    assert league(json.dumps([item])) == [("U1", 4)]


def test_discord_text_export_may_have_only_summaries():
    chat = "Guild: Puzzles\n\n[15/03/2026 07:00] Wordle#2092\n**Results:**\n👑 3/6: @P1 @P2\n"
    assert league(chat) == [("P1", 3), ("P2", 3)]


def test_heading_with_a_time_does_not_own_the_typed_lines_below_it():
    chat = "Results 10:30\nP1: Wordle 1729 2/6\nP2: Wordle 1729 5/6"
    assert league(chat) == [("P1", 2), ("P2", 5)]


def test_known_sender_s_header_may_have_its_day_in_any_language():
    chat = "P1 — 13.03.2026 8:00\nAhoj\nP2 — 13.03.2026 9:00\nWordle 1729 5/6\n"
    assert league(chat + "P1 — dnes v 8:00\nWordle 1729 2/6") == [("P1", 2), ("P2", 5)]


def test_discord_summary_names_people_by_id_or_by_name_for_the_day_before():
    summary = (
        "**Your group is on a 2 day streak!** 🔥 Here are yesterday's results:\n"
        "👑 3/6: <@1> @Player 2 @a\\_b\nX/6: <@4>"
    )
    messages = [
        Said(NOON, 1, "Player 1", "Wordle 1,729 3/6"),
        Said(NOON, 2, "Player 2", "Hello"),
        Said(NOON + timedelta(days=1), 9, "Wordle", summary),
        Said(NOON + timedelta(days=2), 2, "Renamed", "Hello"),
    ]
    table = league(FORMATS["Discord, JSON"](messages), fields="name played score")
    assert table == [("Player 1", 1, 3), ("Renamed", 1, 3), ("a_b", 1, 3), ("4", 1, 7)]


@pytest.mark.parametrize("dates", [("3/4/2026", "3/5/2026"), ("04.03.26", "05.03.26")])
def test_order_of_day_and_month_in_summaries_comes_from_the_whole_chat(dates):
    summaries = [f"Wordle\nAPP\n — {day} 7:00\nResults:\n👑 3/6: @P1\n" for day in dates]
    days = invoke_json("league", "--days", typed="".join(summaries).encode())["days"]
    assert days == [{"date": f"2026-03-0{day}", "scores": {"P1": 3}} for day in (3, 4)]
    assert "which day" in output(summaries[0], status=1).stderr


# Players


def test_two_ids_with_one_name_are_two_players_until_an_alias_joins_them():
    messages = [Said(NOON, 1, "P", "Wordle 1728 3/6"), Said(NOON, 2, "P", "Wordle 1729 4/6")]
    chat = FORMATS["Telegram, JSON"](messages)
    assert league(chat) == [("P", 5), ("P (2)", 5.5)]
    assert league(chat, "--alias", "P (2)=P") == [("P", 3.5)]


@pytest.mark.parametrize("aliases", [("A=B", "b=C"), ("B=C", "A=B"), ("A=C", "B=C", "C=C")])
def test_aliases_may_be_chained_in_any_order(aliases):
    chat = android("A: Wordle 1728 3/6", "B: Wordle 1729 4/6", "B: Wordle 1728 1/6")
    table = league(chat, *(f"--alias={alias}" for alias in aliases), fields="name played mean")
    assert table == [("C", 2, 3.5)]


def test_alias_that_matches_nobody_gets_a_notice():
    assert "called Q" in output("P: Wordle 1729 3/6", "--alias", "Q=P").stderr


# The rules


def test_missed_days_count_as_losses_and_what_is_left_out_is_explained():
    path = CHATS / "league-standings.txt"
    assert league("", path, fields="name played missed mean score days_won") == [
        ("Player 1", 3, 0, 14 / 3, 14 / 3, 1),
        ("Player 2", 1, 2, 2, 16 / 3, 1),
        ("Player 3", 3, 0, 16 / 3, 16 / 3, 0),
    ]
    notices = invoke("league", path).stderr
    assert "no grid: 1." in notices
    assert "later than tomorrow: 1." in notices


def test_each_hint_adds_a_guess_up_to_a_loss():
    chat = "A: Wordle 2026-03-14 3/6* (2 hints)\nB: Wordle 2026-03-14 5/6 (4 hints)"
    assert league(chat, fields="name won mean") == [("A", 1, 5), ("B", 0, 7)]


def test_only_the_first_result_for_each_puzzle_counts():
    # The New York Times's puzzle 1729 is for 2026-03-14, but it is not the same puzzle as our
    # English or Spanish daily of that date.
    titles = ["1729 X/6", "1729 1/6", "2026-03-14 2/6", "es 2026-03-14 3/6"]
    chat = android(*(f"P: Wordle {title}" for title in titles))
    assert league(chat, fields="played won mean") == [(3, 2, 4)]


def test_playing_a_second_daily_neither_pays_nor_makes_others_miss_it():
    chat = "A: Wordle es 2026-03-14 2/6\nA: Wordle 1729 5/6\nB: Wordle 1729 4/6\n"
    chat += "C: Wordle 2026-03-14 6/6"
    table = league(chat, fields="name score missed days_won")
    assert table == [("B", 4, 0, 1), ("A", 5, 0, 0), ("C", 6, 0, 0)]
    assert "en, es, nyt" in output(chat).stderr
    assert league(chat, "--game", "es") == [("A", 2)]


def test_today_and_tomorrow_count_and_a_later_puzzle_does_not(set_clock):
    set_clock(NOON)
    chat = "A: Wordle 1728 4/6\nB: Wordle 1728 4/6\nA: Wordle 1729 4/6\nA: Wordle 1730 4/6\n"
    chat += "B: Wordle 1731 1/6"
    assert league(chat, fields="name played missed score") == [("A", 3, 0, 4), ("B", 1, 2, 6)]
    assert "--until yesterday" in output(chat).stderr
    assert league(chat, "--until", "yesterday") == [("A", 4), ("B", 4)]


@pytest.mark.slow
def test_each_game_that_we_share_counts_as_its_own_puzzle_or_not_at_all(set_clock):
    set_clock(NOON)
    invoke("daily", "--hard", typed="/hint,catty")
    invoke("daily", "--lang", "es", typed="perro,/giveup")
    invoke("daily", "--boards", "2", typed="crane,/giveup")
    invoke("play", "--code", "CK6J3JA", typed="abide")
    invoke("review", "crane", "abide", "--save")
    games = invoke_json("history")["games"]
    assert len(games) == 5
    chat = android(*(f"P: {invoke('share', game['name']).stdout}" for game in games))
    assert league(chat, fields="played") == [(2,)]
    assert league(chat, "--game", "en") == [("P", 2)]
    assert league(chat, "--game", "es") == [("P", 7)]
    as_nyt = invoke("share", "elsewhere-2026-03-14", "--nyt").stdout
    assert league(as_nyt, "--game", "nyt", "--since", "today") == [("", 2)]


def test_old_puzzle_or_a_namesake_game_is_not_a_day_that_the_others_missed():
    chat = android("A: Wordle 1729 3/6", "B: Wordle 1729 4/6", f"B: Star Wordle 210 2/6{GRID}")
    assert league(chat) == [("A", 3), ("B", 4)]
    assert "far older" in output(chat).stderr
    assert league(chat, "--since", "2022-01-01") == [("B", 3), ("A", 5)]


def test_list_that_is_typed_newest_first_is_counted_whole():
    chat = "".join(f"{name}: Wordle {n} 3/6\n" for n in range(1729, 1529, -10) for name in "AB")
    assert league(chat, fields="played") == [(20,), (20,)]


def test_streaks_and_periods_use_the_puzzle_number_as_the_date():
    # Puzzle 2 is lost and puzzle 6 is missed. Puzzle 5 is for 2021-06-24, and 12 is for 1 July.
    scores = {0: "3", 1: "3", 2: "X", 3: "4", 4: "4", 5: "4", 7: "2", 11: "5", 12: "6"}
    chat = android(*(f"P: Wordle {number} {score}/6" for number, score in scores.items()))
    assert league(chat, fields="max_streak") == [(3,)]
    period = ["--since", "2021-06-24", "--until", "2021-06-26"]
    assert league(chat, *period, fields="played mean") == [(2, 3)]
    assert league(chat, "--month", "2021-06", fields="played") == [(8,)]
    assert "2021-06-19 to 2021-07-01" in output(chat, "--month", "2021-08", status=1).stderr


@pytest.mark.parametrize(
    "arguments",
    ["--month 2026-13", "--month 2026-03 --since today", "--since today --until yesterday"],
)
def test_impossible_period_is_a_usage_error(arguments):
    assert "--" in output("Wordle 10 3/6", *arguments.split(), status=2).stderr


def test_options_and_json_keys_of_1_2_0_still_work():
    options = ["--since", "2024-01-01", "--theme", "mono", "--no-screen-reader"]
    [player] = invoke_json("league", "-", *options, typed=b"Wordle 1,022 4/6")["players"]
    figures = {"name": "", "played": 1, "won": 1, "mean": 4, "max_streak": 1, "days_won": 1}
    assert player == figures | {"missed": 0, "score": 4}


# The tables

NAMES = [
    "👨‍👩‍👧 Family",
    "玩家二",
    "❤️ 👍🏽 🇸🇪",
    "Zoe\u0301",
    "A very long name " * 3,
    *"ABCDEFGHIJKLMNOPQ",
]
CROWD = android(*(f"{name}: Wordle 1729 {2 + n % 5}/6" for n, name in enumerate(NAMES)))


@pytest.mark.parametrize("lang", wordle.languages())
def test_tables_fit_the_window_in_each_language(lang):
    text = output(CROWD, "--days", env={"WORDLE_MESSAGES": lang}).stdout
    assert ("Played" in text) == (lang == "en")
    assert max(map(wcwidth.wcswidth, text.splitlines())) < 80


def test_narrow_window_gets_every_figure_in_further_tables():
    text = output("Player 1: Wordle 1729 3/6", env={"COLUMNS": "40"}).stdout
    assert max(map(len, text.splitlines())) < 40
    rows = re.findall(r"Player 1 (.*)", text)
    assert " ".join(rows).split() == ["3.00", "1", "0", "1", "3.00", "1", "1"]


def test_columns_line_up():
    lines = output(CROWD, "--days").stdout.splitlines()
    rows = [line for line in lines if re.search(r"\d\.00", line)]
    assert len(rows) == len(NAMES)
    assert len(set(map(wcwidth.wcswidth, rows))) == 1
    days = " ".join(line for line in lines if line.startswith("2026-03-14"))
    assert len(re.findall(r" \d\b", days)) == len(NAMES)


def test_tied_players_share_a_place_and_the_day():
    chat = "A: Wordle 1729 3/6\nB: Wordle 1729 3/6\nC: Wordle 1729 X/6\nC: Wordle 1730 X/6"
    text = output(chat, "--days").stdout
    assert re.findall(r"^(\d)  (\w)", text, re.MULTILINE) == [("1", "A"), ("1", "B"), ("3", "C")]
    assert re.findall(r"^2026.*", text, re.MULTILINE) == [
        "2026-03-14  3*  3*  X",
        "2026-03-15  -   -   X",
    ]


def test_screen_reader_gets_sentences():
    lines = output("A: Wordle 1729 3/6\nB: Wordle 1729 X/6", "--screen-reader", "--days").stdout
    assert "1: A. Score 3.00, Played 1, Missed 0, Won 1, Mean 3.00, Best streak 1," in lines
    assert "2026-03-14: A scored 3. B lost." in lines


@pytest.mark.parametrize("options", ["--days", "--json", "--screen-reader --days", "--copy"])
def test_control_characters_in_a_name_are_not_printed(options):
    controls = ("\N{ESCAPE}", "\N{CONTROL SEQUENCE INTRODUCER}", "\N{RIGHT-TO-LEFT OVERRIDE}")
    message = Said(NOON, 1, "Player{}[2J{}{} 1".format(*controls), "Wordle 10 3/6")
    for name in ("WhatsApp, Android", "Discord, JSON"):
        text = output(FORMATS[name]([message]), *options.split()).stdout
        assert "Player" in text
        assert not any(control in text for control in controls)


def test_copy_puts_plain_lines_on_the_clipboard(tmux, write):
    chat = write(android("@everyone *hi*: Wordle 1729 3/6", "B: Wordle 1730 4/6"))
    tmux(
        "new-session", "-d", "sh", "-c", '"$@"; sleep 30', "sh", *COMMAND, "league", chat, "--copy"
    )
    assert poll_until(lambda: tmux("show-buffer")).splitlines()[:4] == [
        "Wordle league, 2026-03-14 to 2026-03-15",
        "",
        "🥇 ＠everyone ＊hi＊: 5.00 (1 day missed)",
        "🥈 B: 5.50 (1 day missed)",
    ]


def test_an_alias_finds_a_name_without_its_emoji_unless_two_names_would_match():
    messages = ["P 🚴: Wordle 1729 3/6", "Q: Wordle 1729 4/6"]
    assert league(android(*messages), "--alias", "p=R") == [("R", 3), ("Q", 4)]
    chat = android(*messages, "P 🎸: Wordle 1729 5/6")
    assert "Nobody in the chat is called p" in output(chat, "--alias", "p=R").stderr
