"""The `train` command."""

from itertools import islice

import click

from wordle.core.translation import _
from wordle.errors import UsageError
from wordle.history.listing import list_games
from wordle.history.store import History
from wordle.lexicon.options import (
    RuleOptions,
    lang_option_with_help,
    strictness_options,
    with_rule_options,
)
from wordle.lexicon.resolve import resolve_rules
from wordle.play.preferences import Preferences, display_preferences
from wordle.play.run import run_mode
from wordle.play.session import AppContext, open_context
from wordle.terminal.console import (
    escape_controls,
    print_json,
    print_lines,
    print_notices,
    print_wrapped,
    show_progress,
)
from wordle.train.attempts import Attempt, Attempts
from wordle.train.exercises import Exercise, examples, own_mistakes, source_of
from wordle.train.mode import Sitting, TrainingMode

_SITTING_SIZE = 5


@click.command()
@with_rule_options(
    lang_option_with_help("Train only on games in this language, such as es."), strictness_options
)
@click.option("--report", is_flag=True, help="List the positions that you have tried.")
@click.option("--json", "as_json", is_flag=True, help="With --report, print the report as JSON.")
@display_preferences
def train(rule_options: RuleOptions, report: bool, as_json: bool, preferences: Preferences) -> None:
    """Find better guesses for the mistakes in your games.

    \b
      wordle train
      wordle train --report

    It sets five positions. A guess passes if it is nearly as good as the best common word, whatever
    the answer was. A position that you fail comes back, and nothing counts in the stats.

    Your own games keep their rules. If they have too few mistakes, examples make up the number, and
    --hard and --strict apply to those.
    """
    if as_json and not report:
        raise UsageError(_("--json needs --report."))
    context = open_context()
    attempts = Attempts(context)
    if report:
        print_notices(*context.notices.take())
        _print_report(context.history, attempts, as_json)
        return

    with show_progress(_("Reviewing")):
        exercises = _choose_exercises(context, attempts, rule_options)
    if not exercises:
        print_notices(*context.notices.take())
        print_wrapped(_("There is nothing to train on today. To play a game: wordle play"))
        return
    sitting = Sitting(attempts, exercises)
    try:
        run_mode(TrainingMode(context, preferences, sitting))
    finally:
        if sitting.first_results:
            print_wrapped(sitting.summary())


def _choose_exercises(
    context: AppContext, attempts: Attempts, rule_options: RuleOptions
) -> list[Exercise]:
    """Take the newest of the player's mistakes that are due, and then examples."""
    rules, vocabulary, _has_chosen_strictness = resolve_rules(rule_options)
    lang = rules.alphabet.lang if rule_options.was_typed("lang") else None

    def find_own(history: History) -> list[Exercise]:
        chosen: dict[str, Exercise] = {}
        for exercise in own_mistakes(history, lang):
            # A later position of a game would give away what followed the earlier one.
            if attempts.is_due(exercise.source, exercise.turn):
                chosen.setdefault(exercise.source, exercise)
            if len(chosen) == _SITTING_SIZE:
                break
        return list(chosen.values())

    own = context.try_history(find_own) or []
    more = examples(vocabulary, rules, attempts.is_example_due)
    return own + list(islice(more, _SITTING_SIZE - len(own)))


def _print_report(history: History, attempts: Attempts, as_json: bool) -> None:
    names = {source_of(entry): entry.name for entry in list_games(history)}
    positions = [_position_to_json(tried, names) for tried in attempts.by_exercise.values()]
    if as_json:
        print_json({"positions": positions})
        return
    if not positions:
        print_lines(_("No positions yet. To try some: wordle train"))
    for position in positions:
        if position["passed"]:
            message = _("{game}, guess {turn}: passed. Attempts: {attempts}.")
        else:
            message = _("{game}, guess {turn}: not yet passed. Attempts: {attempts}.")
        print_wrapped(escape_controls(message.format_map(position)))


def _position_to_json(tried: list[Attempt], names: dict[str, str]) -> dict[str, object]:
    last = tried[-1]
    return {
        "game": names.get(last.source, last.name),
        "turn": last.turn,
        "attempts": len(tried),
        "passed": last.passed,
    }
