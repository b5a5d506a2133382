"""`parse_results`, which finds the shared results in one message."""

from dataclasses import FrozenInstanceError
from datetime import date

import pytest
from support import WRONG_GUESSES, game

from wordle import Game, Puzzle, Rules, Strictness, share_text
from wordle.core.results import SharedResult, parse_results

GRID = "\n\n⬛🟨⬛⬛🟨\n🟩🟩🟩🟩🟩"
DAY = date(2026, 3, 14)


def test_each_part_of_a_title_is_read():
    first, second = parse_results(f"Wordle 1,729 X/6*{GRID}\nWordle es 2026-03-14 4/6** (2 hints)")
    assert first == SharedResult("1,729", DAY, 1729, "en", (None,), 6, Strictness.HARD, 0)
    assert second == SharedResult("es 2026-03-14", DAY, None, "es", (4,), 6, Strictness.STRICT, 2)
    assert (first.won, second.won) == (False, True)
    with pytest.raises(FrozenInstanceError):
        first.hints = 1


def test_our_own_share_text_is_read_back():
    [challenge] = parse_results(share_text(game("abide", *WRONG_GUESSES)))
    assert (challenge.name, challenge.day, challenge.scores) == ("CK6J3JA", None, (None,))
    two_boards = Game(
        Puzzle.under(Rules(boards=2, tries=7), ("abide", "crane")), ("crane", "abide")
    )
    [result] = parse_results(share_text(two_boards))
    assert (result.scores, result.tries) == ((2, 1), 7)


@pytest.mark.parametrize("name", ["(Mar 14, 2026)", "adversary", "spelling", "es 12-letter"])
def test_game_that_is_nobody_else_s_daily_has_no_day(name):
    [result] = parse_results(f"Wordle {name} 4/6{GRID}")
    assert (result.name, result.day, result.number) == (name, None, None)


@pytest.mark.parametrize(
    "text",
    [
        "Wordle 1,022 4/6",
        "Wordle 1.022 4/6*",
        "Wordle 1 022 4/6",
        "Wordle 1, 022 4/6",
        "Wordle 1\N{NARROW NO-BREAK SPACE}022 4/6",
        "Wordle 1\N{NO-BREAK SPACE}022 🎉 4/6",
        "Wordle 1,022 :tada: 4\\/6",
        "Wordle ١٬٠٢٢ ٤/٦",
        "\N{LEFT-TO-RIGHT MARK}Wordle #1022 4/6",
        "**Wordle** 1,022 4/6\\*",
        "phew! wordle 1022 4/6 today",
        "Wordle 1,022 4/6\n:large_green_square:\nWordleBot\nSkill 91/99\nLuck 4/99",
        f"Here is my Wordle 1,022 4/6{GRID}",
        "Here is my Wordle 1,022 4/6\n\n-Y--Y\nGGGGG",
        "Mine is Wordle 1,022 4/6\n:white_large_square::large_green_square::large_green_square:",
        f"> Wordle 1,022 2/6\n> 🟩🟩🟩🟩🟩\nWordle 1,022 4/6{GRID}",
        f"You got Wordle 1,022 2/6, and I got Wordle 1,022 4/6{GRID}",
    ],
)
def test_result_is_found_however_it_is_written(text):
    assert [(each.number, each.scores) for each in parse_results(text)] == [(1022, (4,))]


@pytest.mark.parametrize(
    "text",
    [
        f"#Worldle #807 3/6{GRID}",
        f"Swordle 807 3/6{GRID}",
        f"Wordle (ES) #807 3/6{GRID}",
        "Wordle 1022 7/6",
        "Wordle 1022 0/6",
        "Wordle 2026-02-30 3/6",
        "Wordle 1022 4/6/2024",
        "How did you get Wordle 1,729 2/6??",
        "Wordle 1,729 2/6?? No way",
        "I can't believe Wordle 1,729 2/6 happened",
        f"> Wordle 1,729 2/6{GRID}",
        f">>> Look:\nWordle 1,729 2/6{GRID}",
        "“Wordle 1,729 2/6” is a miracle",
        f"[14/03, 08:00] Player 2: Wordle 1,729 2/6{GRID}",
    ],
)
def test_other_text_is_not_a_result(text):
    assert parse_results(text) == []


def test_text_must_be_a_string():
    with pytest.raises(TypeError, match="text must be str"):
        parse_results(b"Wordle 1,022 4/6")
