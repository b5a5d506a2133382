"""The `review` and `progress` commands."""

import re
import sys
from dataclasses import replace

import click

from wordle.coach.elsewhere import finished_game, save_game
from wordle.coach.grades import grade_game, recent_games
from wordle.coach.options import (
    SaveOptions,
    SolverOptions,
    make_solver_config,
    with_save_options,
    with_solver_options,
)
from wordle.coach.progress_view import GradedGame, progress_report
from wordle.coach.review_view import review_summary, turn_details
from wordle.coach.setup import (
    SolverConfig,
    check_game,
    find_mistyped_answer,
    find_typing_slip,
    make_solver,
    review_game,
)
from wordle.core.puzzle import Puzzle
from wordle.core.record import GameRecord
from wordle.core.scoring import clues_for_answer, format_colours
from wordle.core.translation import _
from wordle.difficulty.estimate import par_of_game, result_of
from wordle.errors import UsageError
from wordle.history.listing import find_finished_game
from wordle.history.sync import open_synced_history
from wordle.lexicon.options import RuleOptions
from wordle.lexicon.resolve import resolve_rules, rules_as_played
from wordle.lexicon.vocabulary import vocabulary_of
from wordle.solver.advice import Review, Turn
from wordle.terminal import options
from wordle.terminal.console import (
    can_redraw,
    print_json,
    print_lines,
    print_notices,
    show_progress,
)
from wordle.terminal.theme import Style

_DEFAULT_GAME_COUNT = 30
_ERASE_LINE_ABOVE = "\x1b[A\x1b[2K"


@click.command()
@click.argument("typed_guesses", metavar="[GUESS]...", nargs=-1)
@click.option(
    "--answer",
    metavar="WORD",
    help="The answer, if it is not the last guess. Separate several answers with commas.",
)
@click.option(
    "--game",
    "name",
    type=options.GAME_NAME,
    help="Review the game with this name in `wordle history`.",
)
@click.option("--details", is_flag=True, help="Explain each guess in full.")
@with_save_options
@with_solver_options()
def review(
    typed_guesses: tuple[str, ...],
    answer: str | None,
    name: str | None,
    details: bool,
    save_options: SaveOptions,
    solver_options: SolverOptions,
    as_json: bool,
    style: Style,
) -> None:
    """Score the skill and the luck of a finished game.

    \b
      wordle review                             your last game
      wordle review 2026-03-14                  that day's daily
      wordle review --game yesterday            yesterday's daily
      wordle review crane moist abide           a game won elsewhere
      wordle review crane moist --answer abide  a game lost elsewhere
      wordle review crane moist abide --save    keep it in your history

    Both scores run from 0 to 99. Skill is 99 for a guess as good as the solver's. Luck is above
    50 if the colours helped you more than usual.
    """
    save, day, dictionary = save_options
    rule_options = solver_options.rule_options
    if typed_guesses and name:
        raise UsageError(_("Give either guesses or --game, not both."))
    # Only this form of a date is recognised here, because TODAY could be a guess.
    if len(typed_guesses) == 1 and re.fullmatch(r"\d{4}-\d\d?-\d\d?", typed_guesses[0]):
        name = options.GAME_NAME.convert(typed_guesses[0], None, None)  # type: ignore[assignment]
        typed_guesses = ()
    if not typed_guesses and (answer or save):
        raise UsageError(
            _("--answer and --save need the guesses too: wordle review GUESS... --answer WORD")
        )
    if day is not None and not save:
        raise UsageError(_("--date needs --save."))

    if typed_guesses:
        typed_answers = (answer or typed_guesses[-1]).split(",")
        config = make_solver_config(
            solver_options.with_rules(boards=len(typed_answers)), [*typed_guesses, *typed_answers]
        )
        guesses = tuple(map(config.rules.alphabet.fold, typed_guesses))
        answers = tuple(map(config.rules.alphabet.fold, typed_answers))
        if len(set(answers)) < len(answers):
            raise UsageError(
                _("--answer needs a different word for each board, separated by commas.")
            )
        unlikely = find_mistyped_answer(config, answers, dictionary)
        unknown = find_typing_slip(config, [*typed_guesses, *typed_answers], dictionary)
        if unlikely and save:
            raise UsageError(unlikely)
        if unknown:
            raise UsageError(unknown)
        if unlikely:
            print_notices(unlikely)
        clues = clues_for_answer(answers[0], guesses)
        config = replace(config, rules=rules_as_played(rule_options, config.rules, clues))
        check_game(config.rules, answers, guesses)
        game = finished_game(Puzzle.under(config.rules, answers), guesses)
    else:
        daily_rules = resolve_rules(RuleOptions(lang=rule_options.lang)).rules
        record = find_finished_game(open_synced_history(print_notices), name, daily_rules)
        config = _config_for_stored_game(record, solver_options)
        game = record.game
        guesses, answers = game.guesses, game.puzzle.answers
        check_game(config.rules, answers, guesses)

    solver = make_solver(config, answers)
    if save:
        save_game(config, answers, guesses, day, helped=False)
    with show_progress(_("Reviewing"), solver.work.fraction_done):
        result = review_game(solver, answers, guesses)
    if as_json:
        par = par_of_game(game)
        par_json = None
        if par is not None:
            beat = par.beat(result_of(game))
            par_json = {"mean": par.mean, "distribution": par.distribution, "beat": beat}
        print_json(_review_to_json(result, answers) | {"par": par_json})
        return

    columns = options.report_width()
    print_lines(*review_summary(result, config.rules, game, style, columns))
    if not details:
        print_notices(_("Add --details to have each guess explained."))
        return
    for index in range(len(result.turns)):
        print_lines("", *turn_details(result, index, config.rules, style, columns))


def _config_for_stored_game(record: GameRecord, solver_options: SolverOptions) -> SolverConfig:
    """Use a stored game's own rules and words.

    The command line can replace its mode, its tries and its word lists, but not its language.
    """
    if not record.kind.can_be_reviewed:
        raise UsageError(_("That kind of game is not reviewed."))
    rule_options = solver_options.rule_options
    # A user default says nothing about how this game was played.
    defaults = {mode: None for mode in ("hard", "strict") if not rule_options.was_typed(mode)}
    game_options = solver_options.with_rules(lang=record.source.lang, **defaults)
    config = make_solver_config(game_options, base=record.game.rules)
    if rule_options.words_file is None:
        return replace(config, vocabulary=vocabulary_of(record))
    return config


def _review_to_json(result: Review, answers: tuple[str, ...]) -> dict[str, object]:
    return {
        "answer": answers[0],
        "expected_guesses": result.expected_guesses,
        "turns": [_turn_to_json(turn) for turn in result.turns],
        "answers": answers,
        "own_game": result.own_game,
        "skill": result.skill,
        "luck_score": result.luck_score,
    }


def _turn_to_json(turn: Turn) -> dict[str, object]:
    return {
        "guess": turn.guess,
        "colours": ",".join(format_colours(clue.marks) if clue else "" for clue in turn.clues),
        "before": turn.before,
        "after": turn.after,
        "best": turn.best,
        "cost": turn.cost,
        "luck": turn.luck,
        "familiar_before": turn.word_count,
        "familiar_after": turn.odds.left + sum(clue.solved for clue in turn.clues if clue),
        "skill": turn.skill,
        "luck_score": turn.luck_score,
        "risk": turn.risk,
    }


@click.command()
@click.option(
    "--limit",
    type=click.IntRange(1),
    default=_DEFAULT_GAME_COUNT,
    metavar="N",
    help=f"Number of recent games to include. The default is {_DEFAULT_GAME_COUNT}.",
)
@options.as_json
@options.display
def progress(limit: int, as_json: bool, style: Style) -> None:
    """Chart your skill and luck over recent games.

    \b
      wordle progress
      wordle progress --limit 10

    Skill is how close your guesses were to the solver's, and luck is how much the colours helped.
    Both run from 0 to 99.

    It covers finished games on one board. Each is reviewed only once, so the first run is the
    slowest.
    """
    history = open_synced_history(print_notices)
    games = []
    # The number of games is known, so this bar need not wait to see whether the work is slow.
    hidden = not can_redraw(sys.stderr)
    entries = recent_games(history, limit)
    with click.progressbar(entries, label=_("Reviewing"), file=sys.stderr, hidden=hidden) as bar:
        for entry in bar:
            record = history.load_record(entry.row)
            game = record.game
            day = (game.puzzle.day or record.begun).isoformat()
            games.append(GradedGame(entry.name, day, game, par_of_game(game), grade_game(record)))
    if not hidden:
        click.echo(_ERASE_LINE_ABOVE, nl=False, err=True)
    games.sort(key=lambda game: game.date)  # A daily may have been played after its date.

    if as_json:
        print_json({"games": [_graded_game_to_json(game) for game in games]})
    elif games:
        print_lines(*progress_report(games, style, options.report_width()))
    else:
        print_lines(_("There is no finished game. To play one: wordle play"))


def _graded_game_to_json(graded: GradedGame) -> dict[str, object]:
    return {
        "name": graded.name,
        "date": graded.date,
        "guesses": len(graded.game.guesses),
        "won": graded.game.won,
        "skill": graded.grade.skill,
        "luck_score": graded.grade.luck_score,
        "par": None if graded.par is None else graded.par.mean,
    }
