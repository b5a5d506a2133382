"""What the docs of 1.1.0 promised, seen from outside.

They pass on 1.1.0 itself, except for the test of `decode`, which 1.1.0 documented but got wrong.
The contents of the word lists and the wording of messages are not promised.
"""

import hashlib
import inspect
import json
import os
import shutil
from datetime import date, timedelta
from pathlib import Path
from random import Random

import pytest
from outside import FIXTURES, run, run_json

import wordle

pytestmark = pytest.mark.slow

SHARING = "--light --no-light --spoiler --no-spoiler --ascii --no-ascii"
STRICTNESS = "--hard --no-hard --strict --no-strict"
GAME = (
    f"{SHARING} {STRICTNESS} --boards --lang --theme --keyboard --copy --no-copy --animation "
    "--no-animation --plain --screen-reader --dictionary"
)
SOLVER = (
    f"{STRICTNESS} --tries --length --lang --words --column --guesses --exclude --thorough "
    "--json --theme"
)
FLAGS = {
    "play": f"{GAME} --code --new --length --words --column --tries --adversary",
    "daily": GAME,
    "challenge": "--tries --lang",
    "define": "--lang",
    "share": f"{SHARING} --no-copy --lang --boards --theme",
    "stats": "--lang --boards --length --adversary --json --theme",
    "calendar": "--lang --boards --screen-reader --theme",
    "history": "--limit --lang --json --theme",
    "export": "",
    "import": "",
    "solve": f"{SOLVER} --answer --opener --boards",
    "review": f"{SOLVER} --answer --game",
    "openers": f"{SOLVER} --top",
    "bench": f"{SOLVER} --secrets --opener --boards --games --seed",
    "config": "--unset",
    "doctor": "--lang",
}
SETTINGS = {
    "theme": "contrast",
    "keyboard": "abc",
    "lang": "es",
    "length": "6",
    "animation": "false",
    "hard": "true",
    "strict": "true",
    "copy": "true",
    "light": "true",
    "spoiler": "true",
    "ascii": "true",
}
PARAMETERS = {
    "Adviser": "rules answers guesses thorough",
    "Alphabet": "lang letters",
    "Clue": "guess marks",
    "Game": "puzzle",
    "Puzzle": "answer hard day",
    "Rules": "alphabet length boards tries strictness adversary",
    "alphabet": "lang",
    "answers": "lang length",
    "daily_puzzle": "day rules",
    "encode": "puzzle",
    "guesses": "lang length",
    "is_word": "text lang",
    "languages": "",
    "random_puzzle": "rules rng",
    "refusal_text": "refusal rules",
    "score": "guess answer",
    "share_text": "game",
}
# Each code, with the arguments of `wordle challenge` that make it, and its tiles.
CODES = {
    "HNBX7R9CMPTB": ("cat", "cat"),
    "T8N6TNRTQBN2HMWXX6C": ("basketball", "basketball"),
    "Q2T8GXQNMNN2G": ("crane --tries 8", "crane"),
    "XMBXBBP289NTCGSXPGS": ("crane moist", "crane moist"),
    "992W8XXZBN2N9R7QFD98R6QZHPPNC": (
        "crane moist abide world --tries 12",
        "crane moist abide world",
    ),
    "P7BNMGRWBNJSQ": ("señor --lang es", "señor"),
    "ZDXWZXPPCH2CCC": ("слово --lang ru", "слово"),
    "8QCR6HS68J6PBB": ("kağıt --lang tr", "kağıt"),
    "NZTT66GZTR7CJX": ("größe --lang de", "grösse"),
    "8NCNW9PJPPZMHF22RTMCQJPJFX7R6X": ("λόγος --lang el", "λογοσ"),
}
# Each language's word of 2026-03-14, and a digest of its dailies on one to eight boards from
# 2025-01-01 to 2027-01-31.
DAILIES = {
    "de": ("beten", "01d97e4f7f7b705a"),
    "en": ("catty", "298a7921bdc417ca"),
    "es": ("gesto", "d0564804182250f7"),
    "fr": ("tater", "2136813e7f74210d"),
    "nl": ("zeven", "ded89d3b4e6a7696"),
    "pl": ("trasa", "39f163b4e2bef476"),
    "pt": ("aviso", "136edba0b0757ffd"),
    "ru": ("ягода", "d856002e8be85991"),
    "sv": ("folie", "5514037ebef54ceb"),
    "tr": ("tatil", "1ccc03216e1a6d34"),
}
RHYMES = ["bill", "fill", "hill"]


def has_keys(value, keys):
    return value.keys() >= set(keys.split())


@pytest.mark.parametrize("command", FLAGS)
def test_commands_and_flags(command):
    shown = run(command, "-h").stdout
    assert {"--help", *FLAGS[command].split()} <= set(shown.split())


def test_settings():
    home = Path(os.environ["WORDLE_HOME"])
    home.mkdir()
    lines = [f"{key} = {value}" for key, value in SETTINGS.items() if value in ("true", "false")]
    lines += ['theme = "contrast"', 'keyboard = "abc"', 'lang = "es"', "length = 6"]
    (home / "config.toml").write_text("\n".join(lines))
    listed = dict(line.split()[:2] for line in run("config").stdout.splitlines())
    assert listed.items() >= SETTINGS.items()


def test_json_keys_of_the_solver(write):
    words = ["--words", write(" ".join(RHYMES))]
    advice = run_json("solve", "bath=bbbb", *words)
    assert has_keys(advice, "remaining candidates familiar suggestions familiar_suggestion")
    advice = run_json("solve", "--boards", "2", "bath=bbbb,gbbb", *words)
    assert [board["candidates"] for board in advice["boards"]] == [["fill"], ["bill"]]
    assert has_keys(advice["boards"][0], "remaining candidates familiar")

    review = run_json("review", "bath", "fill", *words)
    assert has_keys(review, "answer answers expected_guesses own_game turns")
    turn_keys = "guess colours before after best cost luck familiar_before familiar_after"
    assert has_keys(review["turns"][0], turn_keys)

    [opener] = run_json("openers", "bath", *words)["openers"]
    assert opener.items() >= {"word": "bath", "expected_guesses": 2.0, "lost": 0}.items()
    bench = run_json("bench", "--games", "2", *words)
    assert has_keys(bench, "total mean lost games secrets")


def test_json_keys_of_the_history():
    run("play", "CK6J3JA", typed="crane,abide")
    [game] = run_json("history")["games"]
    expected = {
        "name": "CK6J3JA",
        "kind": "challenge",
        "lang": "en",
        "tries": 6,
        "guesses": ["crane", "abide"],
        "won": True,
        "over": True,
        "answers": ["abide"],
        "hints": 0,
        "counted": True,
    }
    assert game.items() >= expected.items() and "date" in game

    stats = run_json("stats")
    for part in ("daily", "practice"):
        assert has_keys(stats[part], "played won current_streak max_streak distribution mean")
    assert stats["practice"]["distribution"] == {"1": 0, "2": 1, "3": 0, "4": 0, "5": 0, "6": 0}

    export = json.loads(run("export").stdout)
    assert export["format"] == "console-wordle history"
    assert has_keys(export, "version totals word_lists games")
    game_keys = (
        "id kind lang alphabet word_list begun day tries strictness answers spellings guesses "
        "hints revealed given_up replay started ended"
    )
    assert has_keys(export["games"][0], game_keys)


def test_an_export_imports_whole():
    export = FIXTURES / "export-v1.json"
    run("import", export)
    exported_games = json.loads(export.read_text(encoding="utf-8"))["games"]
    stored_games = run_json("history")["games"]
    assert sorted(game["guesses"] for game in stored_games) == sorted(
        game["guesses"] for game in exported_games
    )


def test_a_history_opens_whole():
    home = Path(os.environ["WORDLE_HOME"])
    home.mkdir()
    shutil.copy(FIXTURES / "history-v2.sqlite3", home / "history.sqlite3")
    games = run_json("history")["games"]
    summary = [(game["name"], game["guesses"], game["counted"]) for game in games]
    assert (
        hashlib.sha256(json.dumps(sorted(summary)).encode()).hexdigest()[:16] == "cd2b967fc8596226"
    )


@pytest.mark.parametrize("code", CODES)
def test_codes(code):
    arguments, tiles = CODES[code]
    assert run("challenge", *arguments.split()).stdout == f"{code}\n"
    played = run("play", code.lower(), typed=tiles.replace(" ", ",")).stdout
    assert f"Wordle {code} 1" in played


@pytest.mark.parametrize("lang", DAILIES)
def test_dailies_before_february_2027(lang):
    word, digest = DAILIES[lang]
    alphabet = wordle.alphabet(lang)
    assert wordle.daily_puzzle(date(2026, 3, 14), wordle.Rules(alphabet=alphabet)).answer == word

    first_day = date(2025, 1, 1)
    days = [first_day + timedelta(days=n) for n in range((date(2027, 2, 1) - first_day).days)]
    words = []
    for boards in range(1, 9):
        rules = wordle.Rules(alphabet=alphabet, boards=boards)
        for day in days:
            words += wordle.daily_puzzle(day, rules).answers
    assert hashlib.sha256(" ".join(words).encode()).hexdigest()[:16] == digest


def test_public_names():
    others = "Advice Mark Reason Refusal Remaining Review Strictness Suggestion Turn decode"
    assert {*PARAMETERS, *others.split()} <= set(wordle.__all__)


@pytest.mark.parametrize("name", PARAMETERS)
def test_signatures_only_gain_parameters_with_defaults(name):
    released = PARAMETERS[name].split()
    parameters = list(inspect.signature(getattr(wordle, name)).parameters.values())
    assert [parameter.name for parameter in parameters[: len(released)]] == released
    assert all(added.default is not added.empty for added in parameters[len(released) :])


def test_languages_and_word_lists():
    assert set(wordle.languages()) >= set(DAILIES)
    assert wordle.alphabet() == wordle.Alphabet("en", "abcdefghijklmnopqrstuvwxyz")
    assert wordle.alphabet("es").fold(" SEÑÓR ") == "señor"
    assert wordle.alphabet("tr").upper("iı") == "İI"
    answers = wordle.answers("en", 6)
    assert isinstance(answers, tuple) and {len(answer) for answer in answers} == {6}
    assert set(answers) < set(wordle.guesses("en", 6))
    assert wordle.is_word(wordle.answers("ru")[0], "ru") is True
    assert wordle.is_word("xxxxx") is False


def test_rules_and_puzzles():
    rules = wordle.Rules(boards=2)
    assert (rules.length, rules.tries, rules.strictness, rules.adversary) == (5, 7, 0, False)
    puzzle = wordle.Puzzle.under(rules, ["crane", "moist"])
    assert (puzzle.answers, puzzle.rules) == (("crane", "moist"), rules)
    assert wordle.encode(puzzle) == "XMBXBBP289NTCGSXPGS"

    picked = wordle.random_puzzle(rules, Random(1))
    assert picked == wordle.random_puzzle(rules, Random(1))
    assert picked.rules == rules and set(picked.answers) <= set(wordle.answers())


def test_a_game_on_two_boards_and_its_share_text():
    puzzle = wordle.Puzzle.under(wordle.Rules(boards=2), ["crane", "moist"], date(2026, 3, 14))
    game = wordle.Game(puzzle).play("crane").play("moist")
    assert game.won and [len(clues) for clues in game.boards] == [1, 2]
    assert game.boards[1][0] == wordle.Clue("crane", (wordle.Mark.ABSENT,) * 5)
    assert wordle.share_text(game).startswith("Wordle 2026-03-14 1,2/7\n\n🟩🟩🟩🟩🟩 ⬛⬛⬛⬛⬛\n")

    game = wordle.Game(wordle.Puzzle("abide"), ("crane", "abide"))
    assert wordle.share_text(game, light=True, spoiler=True) == (
        "Wordle CK6J3JA 2/6\n\n⬜⬜🟨⬜🟩 ||CRANE||\n🟩🟩🟩🟩🟩 ||ABIDE||"
    )


def test_strict_mode_and_refusals():
    rules = wordle.Rules(strictness=wordle.Strictness.STRICT)
    game = wordle.Game(wordle.Puzzle.under(rules, ["abide"])).play("crane")
    refusal = game.play("slate")
    assert refusal == wordle.Refusal(wordle.Reason.LETTER_MISPLACED, "slate", "a", 2)
    assert "3rd" in wordle.refusal_text(refusal, rules)


def test_the_adversary_keeps_the_largest_group():
    puzzle = wordle.Puzzle.under(wordle.Rules(length=4, adversary=True), RHYMES)
    game = wordle.Game(puzzle).play("bill")
    assert game.puzzle.words == ("fill", "hill") and not game.over


def test_the_adviser():
    rules = wordle.Rules(length=4)
    adviser = wordle.Adviser(rules, answers=RHYMES, guesses=["bath"])
    advice = adviser.advise([wordle.Clue("bath", wordle.score("bath", "fill"))])
    assert isinstance(advice, wordle.Advice)
    [board] = advice.boards
    assert (board.candidates, board.familiar, board.solved) == (("fill",), ("fill",), False)
    assert advice.suggestions[0].word == "fill" and advice.suggestions[0].expected_guesses == 1
    assert isinstance(advice.suggestions[0], wordle.Suggestion)
    assert adviser.play(["hill"])["hill"][-1] == "hill"

    review = adviser.review(wordle.Game(wordle.Puzzle("fill"), ("bath", "fill")))
    assert isinstance(review, wordle.Review) and isinstance(review.turns[0], wordle.Turn)
    assert (review.won, review.own_game, review.expected_guesses) == (True, ("bath", "fill"), 2)
    turn = review.turns[0]
    assert (turn.guess, turn.before, turn.after, turn.cost, turn.luck) == ("bath", 3, 1, 0, 0)


@pytest.mark.parametrize("code", [*CODES, "CK6J3JA"])
def test_decode(code):
    tiles = CODES[code][1] if code in CODES else "abide"
    puzzle = wordle.decode(code)
    assert puzzle.answers == tuple(tiles.split())
    assert wordle.encode(puzzle) == code
