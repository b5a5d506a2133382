"""The `solve` command."""

import shlex
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

import click

from wordle.coach import advice_view
from wordle.coach.elsewhere import save_game
from wordle.coach.options import (
    SaveOptions,
    SolverOptions,
    make_solver_config,
    opener_option,
    with_save_options,
    with_solver_options,
)
from wordle.coach.setup import (
    SolverConfig,
    advise_player,
    check_clues,
    check_findable,
    check_game,
    find_mistyped_answer,
    find_typing_slip,
    make_solver,
)
from wordle.core.rules import Rules
from wordle.core.scoring import Clues, add_typed_turn, clues_for_answer, is_solved
from wordle.core.translation import _, ngettext
from wordle.core.wording import format_with_count
from wordle.errors import InvalidColoursError, UsageError, WordleError
from wordle.lexicon.options import RuleOptions, boards_option
from wordle.lexicon.resolve import (
    parse_word,
    rules_as_played,
)
from wordle.lexicon.vocabulary import DictionaryMode
from wordle.solver.advice import Remaining, Suggestion, letter_to_try
from wordle.terminal import options
from wordle.terminal.console import print_json, print_lines, print_notices, read_line, show_progress
from wordle.terminal.theme import Style

if TYPE_CHECKING:
    from wordle.solver.solver import Solver


def _parse_turn(text: str) -> tuple[str, str]:
    guess, equals_sign, colours = text.partition("=")
    if not equals_sign:
        raise ValueError(
            _("{text} is not of the form GUESS=COLOURS, such as crane=bbybg.").format(
                text=repr(text)
            )
        )
    return guess, colours


@click.command()
@click.argument(
    "turns", metavar="[GUESS=COLOURS]...", nargs=-1, type=options.ParsedType("clue", _parse_turn)
)
@click.option("--nudge", is_flag=True, help="Help without naming any word.")
@with_save_options
@click.option(
    "--answer",
    metavar="WORD",
    help="Watch the solver find this word. Separate several words with commas.",
)
@with_solver_options(opener_option, boards_option)
def solve(
    turns: tuple[tuple[str, str], ...],
    nudge: bool,
    answer: str | None,
    save_options: SaveOptions,
    solver_options: SolverOptions,
    as_json: bool,
    style: Style,
) -> None:
    """Get help with a game played elsewhere.

    \b
      wordle solve                               turn by turn
      wordle solve crane=bbybg moist=33133       suggest the next guess
      wordle solve crane=bbybg --nudge           hint at a letter instead
      wordle solve --boards 2 crane=bbybg,ggbbb  colours for each board
      wordle solve --answer abide                watch it play

    Give one colour for each letter: g or 1 for green, y or 2 for yellow, and b or 3 for grey.
    Emoji squares work too.
    """
    save = save_options.save
    rule_options = solver_options.rule_options
    if answer is not None and (turns or nudge or save):
        raise UsageError(_("--answer cannot go with clues, --nudge or --save."))
    if save_options.day is not None and not save:
        raise UsageError(_("--date needs --save."))
    answers = [] if answer is None else answer.split(",")
    typed_words = [guess for guess, _colours in turns] + answers
    board_count = rule_options.boards or max(len(answers), 1)
    config = make_solver_config(solver_options.with_rules(boards=board_count), typed_words)
    boards = _boards_from_turns(turns, config.rules)
    # The other game decides what its answers are, even if they are not in our lists.
    found = [clues[-1].guess for clues in boards if is_solved(clues)]
    solver_under = cache(lambda rules: make_solver(replace(config, rules=rules), found))

    def solver_for(boards: Sequence[Clues]) -> "Solver":
        return solver_under(rules_as_played(rule_options, config.rules, boards[0]))

    solver = solver_for(boards)

    if config.opener and config.thorough and config.rules.boards == 1 and not turns:
        _warn_if_opener_can_lose(solver, config.opener)
    if answers:
        _play_alone(solver, [config.rules.alphabet.fold(word) for word in answers], style, as_json)
        return
    is_interactive = not turns and not as_json
    if is_interactive:
        from wordle.coach.prompt import SolvePrompt

        boards = SolvePrompt(solver_for, boards, style, nudge).run(stop_when_lost=save)
    elif nudge:
        _nudge_once(solver, boards, as_json)
    else:
        _advise_once(solver, boards, style, as_json)
    if save:
        _save_helped_game(config, boards, save_options, rule_options, can_ask=is_interactive)


def _boards_from_turns(turns: Sequence[tuple[str, str]], rules: Rules) -> tuple[Clues, ...]:
    boards: tuple[Clues, ...] = ((),) * rules.boards
    try:
        for guess, colours in turns:
            boards = add_typed_turn(boards, rules.alphabet.fold(guess), colours, rules.alphabet)
    except InvalidColoursError as error:
        raise UsageError(str(error)) from error
    return boards


def _guesses_of(boards: Sequence[Clues]) -> list[str]:
    return [clue.guess for clue in max(boards, key=len)]


def _warn_if_opener_can_lose(solver: "Solver", opener: str) -> None:
    with show_progress(_("Checking the opener")):
        can_win_all = solver.is_safe_opener(opener)
    if not can_win_all:
        print_notices(advice_view.losses_report(opener, can_win_all, solver.rules))


def _play_alone(solver: "Solver", answers: list[str], style: Style, as_json: bool) -> None:
    from wordle.solver.simulate import play_game

    if len(set(answers)) != solver.rules.boards or len(answers) != solver.rules.boards:
        raise UsageError(_("--answer needs a different word for each board, separated by commas."))
    check_findable(solver, answers)
    with show_progress(_("Thinking"), solver.work.fraction_done):
        guesses = play_game(solver, answers)
    if as_json:
        print_json({"guesses": guesses})
        return

    boards = [clues_for_answer(answer, guesses) for answer in answers]
    rows = advice_view.clue_rows(boards, solver.rules, style)
    count = len(guesses)
    if len(boards) > 1:
        print_lines(*rows, "", _("All found in {count} guesses.").format(count=count))
    else:
        separator = " " if style.screen_reader else "   "
        for turn, row in enumerate(rows[:-1], 1):
            words_left = len(solver.candidates(boards[0][:turn]))
            message = ngettext("{count} word left", "{count} words left", words_left)
            print_lines(row + separator + format_with_count(message, words_left))
        message = ngettext("found in {count} guess", "found in {count} guesses", count)
        print_lines(rows[-1] + separator + format_with_count(message, count))
    if not solver.rules.allows(count):
        print_lines(advice_view.out_of_tries())


def _nudge_once(solver: "Solver", boards: Sequence[Clues], as_json: bool) -> None:
    check_clues(solver, boards)
    with show_progress(_("Thinking"), solver.work.fraction_done):
        advice = advise_player(solver, boards)
    guesses = _guesses_of(boards)
    if not as_json:
        print_lines(*advice_view.nudge_report(advice, guesses, solver.rules))
        return
    open_boards = [board for board in advice.boards if not board.solved]
    print_json(
        {
            "remaining": sum(len(board.candidates) for board in open_boards),
            "familiar": sum(len(board.familiar) for board in open_boards),
            "letter": letter_to_try(advice, guesses),
        }
    )


def _advise_once(solver: "Solver", boards: Sequence[Clues], style: Style, as_json: bool) -> None:
    rules = solver.rules
    check_clues(solver, boards)
    with show_progress(_("Thinking"), solver.work.fraction_done):
        advice = advise_player(solver, boards)
    tries_left = rules.tries_left(len(_guesses_of(boards))) or 0
    is_last_try = tries_left == 1
    lost_notice = [advice_view.out_of_tries()] if advice.suggestions and tries_left <= 0 else []

    if not as_json:
        rows = advice_view.clue_rows(boards, rules, style)
        print_lines(
            *rows, "", *lost_notice, *advice_view.advice_report(advice, rules, style, is_last_try)
        )
        return
    print_notices(*lost_notice)
    remaining = [_remaining_to_json(board) for board in advice.boards]
    result: dict[str, object] = remaining[0] if rules.boards == 1 else {"boards": remaining}
    result["suggestions"] = [_suggestion_to_json(each, is_last_try) for each in advice.suggestions]
    result["familiar_suggestion"] = (
        None if advice.familiar is None else _suggestion_to_json(advice.familiar, is_last_try)
    )
    print_json(result)


def _remaining_to_json(board: Remaining) -> dict[str, object]:
    return {
        "remaining": len(board.candidates),
        "candidates": board.candidates,
        "familiar": len(board.familiar),
    }


def _suggestion_to_json(suggestion: Suggestion, is_last_try: bool) -> dict[str, object]:
    result: dict[str, object] = {
        "word": suggestion.word,
        "expected_guesses": suggestion.expected_guesses,
    }
    if is_last_try:
        # The solver gives no chance when several boards are open, since one guess cannot win them.
        result["win_chance"] = suggestion.win_chance or 0.0
    return result


def _save_helped_game(
    config: SolverConfig,
    boards: Sequence[Clues],
    save_options: SaveOptions,
    rule_options: RuleOptions,
    can_ask: bool,
) -> None:
    """Save the game if it is finished. After a loss, the player is asked what the answer was."""
    rules = rules_as_played(rule_options, config.rules, boards[0])
    guesses = _guesses_of(boards)
    answers: list[str] = []
    for clues in boards:
        if is_solved(clues):
            answers.append(clues[-1].guess)
            continue
        is_lost = not rules.allows(len(guesses) + 1)
        answer = _ask_for_answer(clues, rules) if can_ask and is_lost else None
        if answer is None:
            message = _("The game is not solved, so it was not saved. To save it: {command}")
            known = [clues[-1].guess if is_solved(clues) else "WORD" for clues in boards]
            command = _review_command(
                guesses or ["GUESS..."], known, rules, save_options, rule_options
            )
            if can_ask:
                print_notices(message.format(command=command))
                return
            raise WordleError(message.format(command=command))
        answers.append(answer)
    check_game(rules, answers, guesses)
    dictionary = save_options.dictionary
    slip = find_mistyped_answer(config, answers, dictionary)
    if slip := slip or find_typing_slip(config, [*guesses, *answers], dictionary):
        # The command spares the player from typing the whole game again.
        command = _review_command(guesses, answers, rules, save_options, rule_options)
        message = _("The game was not saved. To save it, correct this command: {command}")
        raise UsageError(f"{slip} {message.format(command=command)}")
    save_game(replace(config, rules=rules), answers, guesses, save_options.day, helped=True)


def _review_command(
    guesses: Sequence[str],
    answers: Sequence[str],
    rules: Rules,
    save_options: SaveOptions,
    rule_options: RuleOptions,
) -> str:
    """Return the command line that saves this game."""
    arguments = ["wordle", "review", *guesses, "--answer", ",".join(answers), "--save"]
    if rules.strictness:
        arguments.append(f"--{rules.strictness.name.lower()}")
    elif rule_options.hard is not None or rule_options.strict is not None:
        arguments.append("--no-hard")  # This overrides a saved default of either mode.
    values = {
        "--date": save_options.day,
        "--lang": rule_options.lang,
        "--tries": rule_options.tries,
        "--words": rule_options.words_file,
        "--column": rule_options.column,
        "--dictionary": "none" if save_options.dictionary == DictionaryMode.NONE else None,
    }
    for option, value in values.items():
        if value is not None:
            arguments += [option, shlex.quote(str(value))]
    return " ".join(arguments)


def _ask_for_answer(clues: Clues, rules: Rules) -> str | None:
    while text := read_line(_("What was the word? ")):
        try:
            answer = parse_word(text, rules.alphabet)
        except UsageError as error:
            print_notices(str(error))
            continue
        guesses = [clue.guess for clue in clues]
        if len(answer) == rules.length and clues_for_answer(answer, guesses) == clues:
            return answer
        print_notices(
            _("{word} does not fit those colours.").format(word=rules.alphabet.upper(answer))
        )
    return None
