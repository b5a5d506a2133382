"""The coach: skill and luck, progress, games played elsewhere, and help for a stuck player."""

import re
import shutil
from datetime import date, datetime, timedelta
from itertools import pairwise
from statistics import mean

import pytest
from outside import COMMAND
from support import (
    NOON,
    THE_ANSWER,
    WRONG_GUESSES,
    daily,
    encode,
    english,
    invoke,
    invoke_json,
    play,
    practice,
)

from wordle import Adviser, Game, Puzzle
from wordle.store.paths import history_path

ANSWERS = list(english.answers(5))
TRAP = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"]


def is_familiar(word):
    return english.guesses(5)[word.lower()].level <= 50


def review(adviser, answer, *guesses):
    return adviser.review(Game(Puzzle(answer), guesses))


def test_the_solvers_own_games_score_99():
    adviser = Adviser()
    for answer, guesses in adviser.play(ANSWERS[::400]).items():
        assert {turn.skill for turn in review(adviser, answer, *guesses).turns} == {99}


def test_skill_falls_as_cost_rises():
    adviser = Adviser()
    seconds = ["alive", "moist", "slate", "glyph", "fuzzy", "doing", "crane"]
    turns = [review(adviser, "abide", "crane", word, "abide").turns[1] for word in seconds]
    turns.sort(key=lambda turn: turn.cost)
    assert all(better.skill >= worse.skill for better, worse in pairwise(turns))
    assert turns[0].skill > 70 and (turns[-1].guess, turns[-1].skill) == ("crane", 0)


def test_luck_averages_50_over_all_answers():
    answers = ANSWERS[::25]
    adviser = Adviser(answers=answers, guesses=["crane"])
    games = [review(adviser, answer, *dict.fromkeys(["crane", answer])) for answer in answers]
    assert mean(game.turns[0].luck_score for game in games) == pytest.approx(50, abs=1)


def test_a_games_scores_are_the_means_of_its_turns():
    graded = invoke_json("review", "crane", "moist", "fuzzy", "alike", "abide")
    turns = graded["turns"]
    assert graded["skill"] == pytest.approx(mean(turn["skill"] for turn in turns[1:]), abs=0.5)
    assert graded["luck_score"] == pytest.approx(mean(t["luck_score"] for t in turns), abs=0.5)
    assert invoke_json("review", "abide")["skill"] is None


def test_luck_is_50_when_only_one_reply_is_possible(write):
    [turn] = invoke_json("review", "abide", "--words", write("abide"))["turns"]
    assert (turn["skill"], turn["luck_score"], turn["risk"]) == (99, 50, 0)


def test_the_review_says_when_a_guess_gave_up_a_certain_win(write):
    lists = ["--words", write(" ".join(TRAP)), "--guesses", write("clomb whelp", "guesses.txt")]
    game = [*TRAP[:6], "--answer", "watch", *lists]
    assert "gave up a certain win" in " ".join(invoke("review", *game).stdout.split())
    assert max(turn["risk"] for turn in invoke_json("review", *game)["turns"]) > 0.1


def test_a_review_leads_with_the_verdict_fits_80_by_24_and_recommends_common_words():
    output = invoke("review", *WRONG_GUESSES, "--answer", "abide", env={"FORCE_COLOR": "1"}).stdout
    lines = re.sub(r"\x1b\[[0-9;]*m", "", output).splitlines()
    assert re.fullmatch(r"Not solved +Skill \d+ +Luck \d+", lines[0])
    assert len(lines) <= 23 and max(map(len, lines)) <= 80
    recommended = re.findall(r"([A-Z]{5}) was better", " ".join(" ".join(lines).split()))
    assert recommended and all(map(is_familiar, recommended))


def test_the_details_label_the_boards():
    invoke("play", encode("abide", "crane"), typed="moist,abide,crane")
    assert "Board 2:" in invoke("review", "--details").stdout


def test_progress_lists_the_games_oldest_first_and_names_a_habit():
    assert invoke_json("progress") == {"games": []}
    for day, answer in enumerate(["abide", "plumb", "ghost"]):
        practice("crane", "crate", THE_ANSWER, challenge=answer, now=NOON + timedelta(days=day))
    practice(THE_ANSWER, THE_ANSWER, boards=2)
    games = invoke_json("progress")["games"]
    assert [game["date"] for game in games] == ["2026-03-14", "2026-03-15", "2026-03-16"]
    assert set(games[0]) == {"name", "date", "guesses", "won", "skill", "luck_score"}
    assert games[0]["skill"] == invoke_json("review", "--game", games[0]["name"])["skill"]
    assert invoke_json("progress", "--limit", 2)["games"] == games[1:]
    assert "rules out too few words" in invoke("progress").stdout


def test_deleting_or_spoiling_the_cache_loses_nothing():
    practice("crane", THE_ANSWER, challenge="abide")
    before = invoke_json("progress")
    [cache] = [path for path in history_path().parent.iterdir() if path != history_path()]
    for content in (b"", b"\xff\0[", b'{"a": 1}', b"[1]"):
        for path in cache.iterdir() if cache.is_dir() else [cache]:
            path.write_bytes(content)
        assert invoke_json("progress") == before
    shutil.rmtree(cache) if cache.is_dir() else cache.unlink()
    assert invoke_json("progress") == before


def test_a_game_from_elsewhere_has_its_own_stats_and_is_never_the_last_game():
    daily(THE_ANSWER, now=datetime.now())
    before = invoke_json("stats")
    invoke("review", "crane", "moist", "abide", "--save", "--date", "2026-03-14")
    invoke("review", "crane", "abide", "--save", "--date", "2026-03-14")
    after = invoke_json("stats")
    assert (after["daily"], after["practice"]) == (before["daily"], before["practice"])
    assert set(after["elsewhere"]) == set(after["practice"])
    assert after["elsewhere"]["played"] == after["elsewhere"]["distribution"]["2"] == 1
    assert "elsewhere-2026-03-14" in invoke("history").stdout
    assert "2/6" in invoke("share", "elsewhere-2026-03-14", "--no-copy").stdout
    assert len(invoke_json("review")["turns"]) == 1 and "1/6" in invoke("share", "--no-copy").stdout
    assert len(invoke_json("progress")["games"]) == 2


@pytest.mark.parametrize("newer_first", [False, True])
def test_in_a_merge_the_latest_save_for_a_date_wins(tmp_path, newer_first):
    files = []
    for computer, guesses in (("a", ["crane", "abide"]), ("b", ["crane", "moist", "abide"])):
        env = {"WORDLE_HOME": str(tmp_path / computer)}
        invoke("review", *guesses, "--save", env=env)
        files.append(tmp_path / f"{computer}.json")
        invoke("export", files[-1], env=env)
    for file in reversed(files) if newer_first else files:
        invoke("import", file)
    figures = invoke_json("stats")["elsewhere"]
    assert figures["played"] == figures["distribution"]["3"] == 1


def test_solve_saves_the_game_that_it_helped_with():
    invoke("solve", "--save", typed="crane bbybg,abide ggggg")
    [game] = invoke_json("history")["games"]
    assert game["name"] == f"elsewhere-{date.today()}" and game["helped"]


def test_a_nudge_names_no_word():
    nudge = invoke("solve", "crane=bbybg", "--nudge").stdout
    assert "common words fit" in nudge and not re.search("[A-Z]{5}", nudge)
    assert nudge.splitlines()[-1] in invoke("solve", typed="crane bbybg,n").stdout


def test_solve_offers_a_familiar_word_first():
    output = invoke("solve", "crane=bbbbb").stdout
    assert is_familiar(re.search(r"Try ([A-Z]{5})", output)[1])


def test_on_the_last_try_the_likeliest_word_comes_first():
    clues = ["crane=bbbbb", "fuzzy=bbbbb", "jumpy=bbbbb", "doddy=bbbbb", "sight=bgggg"]
    suggestions = invoke_json("solve", *clues)["suggestions"]
    chances = [suggestion["win_chance"] for suggestion in suggestions]
    assert chances == sorted(chances, reverse=True) and 0 < sum(chances) <= 1.001
    assert "%" in invoke("solve", *clues).stdout


def test_the_list_of_words_comes_a_page_at_a_time():
    one_page, two_pages = (
        re.findall("[A-Z]{5}", invoke("solve", typed=typed).stdout) for typed in ("l", "l,l")
    )
    assert len(one_page) < len(set(two_pages)) < 600


def test_help_is_a_command_except_at_four_letters():
    assert invoke("solve", typed="help").stdout == invoke("solve", typed="?").stdout
    assert "-H- -E- -L- -P-" in invoke("solve", "--length", 4, typed="help bbbb").stdout


def test_undo_says_what_it_removed():
    assert re.search("Removed.*CRANE", invoke("solve", typed="crane bbybg,u").stdout)


def test_the_live_review_opens_a_guesses_details(window):
    play("plumb", "crane,plumb")
    shown = window(*COMMAND, "play", "CK6J3JA").wait_for("hint").type("crane\rfuzzy\rabide\r")
    shown.wait_for("review").type("r").wait_for("Won in 3").type("\x1b[B\r").wait_for(
        "Guess 2: FUZZY"
    )
