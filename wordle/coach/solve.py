"""The `solve` command, and the options that it shares with the solver's other commands."""

import shlex
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import cache
from typing import TYPE_CHECKING, Any

import click

from wordle.coach import advice_view
from wordle.coach.setup import (
    SolverConfig,
    check_clues,
    check_findable,
    check_game,
    find_typing_slip,
    make_solver,
)
from wordle.core.rules import Rules
from wordle.core.scoring import Clues, add_typed_turn, clues_for_answer, is_solved
from wordle.core.translation import _, ngettext
from wordle.core.wording import format_with_count
from wordle.errors import InvalidColoursError, UsageError, WordleError
from wordle.lexicon.options import (
    RuleOptions,
    parse_word,
    read_optional_word_file,
    resolve_rules,
    rules_as_played,
    words_from_file,
)
from wordle.lexicon.vocabulary import DictionaryMode
from wordle.solver.advice import Remaining, Suggestion, letter_to_try
from wordle.terminal import options
from wordle.terminal.console import print_json, print_lines, print_notices, read_line, show_progress
from wordle.terminal.options import Params
from wordle.terminal.theme import Style

if TYPE_CHECKING:
    from wordle.lexicon.wordfile.reader import WordFile
    from wordle.solver.solver import Solver

solver_options = options.combine(
    options.strictness,
    options.tries,
    options.length,
    options.lang,
    options.words,
    click.option(
        "--guesses",
        "guesses_file",
        type=options.FILE,
        metavar="FILE",
        help="Let the solver guess only the words in this file, and the possible answers.",
    ),
    click.option(
        "--exclude",
        "exclude_file",
        type=options.FILE,
        metavar="FILE",
        help="Rule out the words in this file as the answer, such as past answers.",
    ),
    click.option(
        "--thorough", is_flag=True, help="Search much longer, for slightly better guesses."
    ),
    options.as_json,
    options.display,
)
opener_option = click.option("--opener", metavar="WORD", help="Always use this as the first guess.")
save_options = options.combine(
    click.option(
        "--save",
        is_flag=True,
        help="Keep the game in your history, as played elsewhere. It replaces any that was saved "
        "with the same date, language and answer.",
    ),
    click.option(
        "--date",
        "day",
        type=options.PAST_DATE,
        metavar="DATE",
        help="With --save, the date on which it was played. The default is today.",
    ),
    click.option(
        "--dictionary",
        type=click.Choice([mode.value for mode in DictionaryMode], case_sensitive=False),
        default=DictionaryMode.AUTO.value,
        help="Which words a game may have, to be reviewed or saved. 'none' accepts any letters.",
    ),
)


def make_solver_config(
    params: Params,
    typed_words: Sequence[str] = (),
    secrets: "WordFile | None" = None,
    base: Rules | None = None,
) -> SolverConfig:
    """Turn the `solver_options` into a configuration.

    `secrets` is the file of answers that `bench --secrets` plays. Its words help to decide the
    alphabet and the length. See `resolve_rules` for `typed_words` and `base`.
    """
    rule_options = RuleOptions.from_params(params)
    guesses_file = read_optional_word_file(params["guesses_file"], rule_options.lang)
    exclude_file = read_optional_word_file(params["exclude_file"], rule_options.lang)
    opener = params.get("opener")
    rules, vocabulary, _has_mode = resolve_rules(
        rule_options,
        base=base,
        typed_words=[*typed_words, opener] if opener else typed_words,
        other_files=[file for file in (guesses_file, secrets) if file],
        length_file=secrets,
    )
    return SolverConfig(
        vocabulary,
        rules,
        custom_guesses=words_from_file(guesses_file, rules.alphabet, [rules.length]),
        opener=rules.alphabet.fold(opener) if opener else None,
        excluded=words_from_file(exclude_file, rules.alphabet, [rules.length]),
        thorough=params["thorough"],
    )


def save_game(
    config: SolverConfig,
    answers: Sequence[str],
    guesses: Sequence[str],
    day: date | None,
    helped: bool,
) -> None:
    """Keep a game that was played elsewhere, and tell the user its name."""
    from wordle.coach.grades import save_elsewhere_game
    from wordle.history.store import open_history

    history = open_history(print_notices)
    day = day or date.today()
    name, replaced = save_elsewhere_game(history, config, answers, guesses, day, helped)
    print_notices(_("Saved as {name}.").format(name=name))
    if replaced is not None:
        message = _("It replaces the game with the same date and answer: {guesses}.")
        old_guesses = config.rules.alphabet.upper(" ".join(replaced.game.guesses))
        print_notices(message.format(guesses=old_guesses))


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
@save_options
@click.option(
    "--answer",
    metavar="WORD",
    help="Watch the solver find this word. Separate several words with commas.",
)
@opener_option
@options.boards
@solver_options
def solve(
    turns: tuple[tuple[str, str], ...],
    nudge: bool,
    save: bool,
    day: date | None,
    answer: str | None,
    **params: Any,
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
    if answer is not None and (turns or nudge or save):
        raise UsageError("--answer cannot go with clues, --nudge or --save.")
    if day is not None and not save:
        raise UsageError("--date needs --save.")
    answers = [] if answer is None else answer.split(",")
    typed_words = [guess for guess, _colours in turns] + answers
    board_count = params["boards"] or max(len(answers), 1)
    config = make_solver_config(params | {"boards": board_count}, typed_words)
    boards = _boards_from_turns(turns, config.rules)
    # The other game decides what its answers are, even if they are not in our lists.
    found = [clues[-1].guess for clues in boards if is_solved(clues)]
    solver_under = cache(lambda rules: make_solver(replace(config, rules=rules), found))

    def solver_for(boards: Sequence[Clues]) -> "Solver":
        return solver_under(rules_as_played(config.rules, boards[0]))

    solver = solver_for(boards)
    style = options.make_style(params)

    if config.opener and config.thorough and config.rules.boards == 1 and not turns:
        _warn_if_opener_can_lose(solver, config.opener)
    if answers:
        _play_alone(
            solver, [config.rules.alphabet.fold(word) for word in answers], style, params["as_json"]
        )
        return
    is_interactive = not turns and not params["as_json"]
    if is_interactive:
        from wordle.coach.prompt import SolvePrompt

        boards = SolvePrompt(solver_for, boards, style, nudge).run(stop_when_lost=save)
    elif nudge:
        _nudge_once(solver, boards, params["as_json"])
    else:
        _advise_once(solver, boards, style, params)
    if save:
        _save_helped_game(config, boards, day, params, can_ask=is_interactive)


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
    with show_progress("Checking the opener"):
        can_win_all = solver.is_safe_opener(opener)
    if not can_win_all:
        print_notices(advice_view.losses_report(opener, can_win_all, solver.rules))


def _play_alone(solver: "Solver", answers: list[str], style: Style, as_json: bool) -> None:
    from wordle.solver.simulate import play_game

    if len(set(answers)) != solver.rules.boards or len(answers) != solver.rules.boards:
        raise UsageError("--answer needs a different word for each board, separated by commas.")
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
    remaining = [solver.remaining(clues) for clues in boards]
    guesses = _guesses_of(boards)
    if not as_json:
        print_lines(*advice_view.nudge_report(remaining, guesses, solver.rules))
        return
    open_boards = [board for board in remaining if not board.solved]
    print_json(
        {
            "remaining": sum(len(board.candidates) for board in open_boards),
            "familiar": sum(len(board.familiar) for board in open_boards),
            "letter": letter_to_try(remaining, guesses),
        }
    )


def _advise_once(solver: "Solver", boards: Sequence[Clues], style: Style, params: Params) -> None:
    rules = solver.rules
    check_clues(solver, boards)
    with show_progress(_("Thinking"), solver.work.fraction_done):
        advice = solver.advise(boards)
    tries_left = rules.tries_left(len(_guesses_of(boards))) or 0
    is_last_try = tries_left == 1
    lost_notice = [advice_view.out_of_tries()] if advice.suggestions and tries_left <= 0 else []

    if not params["as_json"]:
        rows = advice_view.clue_rows(boards, rules, style)
        print_lines(
            *rows, "", *lost_notice, *advice_view.advice_report(advice, rules, style, is_last_try)
        )
        return
    print_notices(*lost_notice)
    result: dict[str, object] = {}
    if rules.boards == 1:
        result |= _remaining_to_json(advice.boards[0])
    else:
        result["boards"] = [_remaining_to_json(board) for board in advice.boards]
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
    config: SolverConfig, boards: Sequence[Clues], day: date | None, params: Params, can_ask: bool
) -> None:
    """Save the game if it is finished. After a loss, the player is asked what the answer was."""
    rules = rules_as_played(config.rules, boards[0])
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
            command = _review_command(guesses or ["GUESS..."], known, rules, day, params)
            if can_ask:
                print_notices(message.format(command=command))
                return
            raise WordleError(message.format(command=command))
        answers.append(answer)
    check_game(rules, answers, guesses)
    if slip := find_typing_slip(config, [*guesses, *answers], params["dictionary"]):
        # The command spares the player from typing the whole game again.
        command = _review_command(guesses, answers, rules, day, params)
        message = _("The game was not saved. To save it, correct this command: {command}")
        raise UsageError(f"{slip} {message.format(command=command)}")
    save_game(replace(config, rules=rules), answers, guesses, day, helped=True)


def _review_command(
    guesses: Sequence[str], answers: Sequence[str], rules: Rules, day: date | None, params: Params
) -> str:
    """Return the command line that saves this game."""
    arguments = ["wordle", "review", *guesses, "--answer", ",".join(answers), "--save"]
    if rules.strictness:
        arguments.append(f"--{rules.strictness.name.lower()}")
    elif params["hard"] is not None or params["strict"] is not None:
        arguments.append("--no-hard")  # This overrides a saved default of either mode.
    values = {
        "--date": day,
        "--lang": params["lang"],
        "--tries": params["tries"],
        "--words": params["words_file"],
        "--column": params["column"],
        "--dictionary": "none" if params["dictionary"] == DictionaryMode.NONE else None,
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
