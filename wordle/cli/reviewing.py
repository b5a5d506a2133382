"""review."""

import shutil

import click
from click.core import ParameterSource

from wordle.cli import options
from wordle.cli.wiring import choose_vocabulary, common_length, open_history, read_file, say_json
from wordle.core.colours import spell_colours
from wordle.core.hard_mode import check_hard_mode
from wordle.core.lexicon import including
from wordle.core.record import Record
from wordle.core.scoring import Clue, score
from wordle.system import bundled
from wordle.system.problem import Problem
from wordle.ui import messages
from wordle.ui.console import progress, say
from wordle.ui.theme import Style


@click.command()
@click.argument("guesses", metavar="[GUESS]...", nargs=-1, type=options.WORD)
@click.option("--answer", type=options.WORD, help="The word; by default the last guess.")
@options.for_solver
def review(
    guesses: tuple[str, ...],
    answer: str | None,
    hard: bool | None,
    length: int | None,
    words_file: str | None,
    guesses_file: str | None,
    as_json: bool,
    style: Style,
) -> None:
    """Grade the choices and the luck of a game.

    \b
      wordle review                             the last finished one
      wordle review crane moist abide           a win
      wordle review crane moist --answer abide  any other
    """
    from wordle.solver.review import review as grade
    from wordle.solver.solver import Solver
    from wordle.ui.review_report import review_report

    if guesses:
        answer = answer or guesses[-1]
        vocabulary = choose_vocabulary(common_length(length, [*guesses, answer]), words_file)
    elif answer:
        raise click.UsageError(
            "--answer needs the guesses too: wordle review GUESS... --answer WORD"
        )
    else:
        record = _last_finished()
        guesses, answer, vocabulary = (
            record.game.guesses,
            record.game.puzzle.answer,
            record.vocabulary,
        )
        common_length(length, [answer])
        own_words = read_file(words_file, vocabulary.length) or vocabulary.own_words
        vocabulary = vocabulary._replace(own_words=own_words)
        # A standing preference says nothing of how this game was played.
        if click.get_current_context().get_parameter_source("hard") != ParameterSource.COMMANDLINE:
            hard = record.game.puzzle.hard
    clues = _clues(guesses, answer, bool(hard))
    lexicon = including(bundled.lexicon(vocabulary, read_file(guesses_file, len(answer))), answer)
    with progress("Reviewing"):
        graded = grade(Solver(lexicon, bool(hard)), clues)
    if as_json:
        turns = [
            {
                "guess": turn.clue.guess,
                "colours": spell_colours(turn.clue.marks),
                **{
                    name: getattr(turn, name)
                    for name in ("before", "after", "best", "cost", "luck")
                },
            }
            for turn in graded.turns
        ]
        say_json({"answer": answer, "expected_guesses": graded.expected_guesses, "turns": turns})
    else:
        say(*review_report(graded, style, min(shutil.get_terminal_size().columns, 80) - 1))


def _last_finished() -> Record:
    history = open_history()
    if not (record := history.last_finished()):
        raise Problem("There is no finished game. To review any other: wordle review GUESS...")
    if record.game.given_up and history.is_in_play(record.game.puzzle.answer):
        raise Problem("The last game was given up and begun again. Finish it first.")
    return record


def _clues(guesses: tuple[str, ...], answer: str, hard: bool) -> tuple[Clue, ...]:
    if answer in guesses[:-1]:
        raise click.UsageError(f"The game ends at {answer.upper()}, but more guesses follow.")
    clues = tuple(Clue(guess, score(guess, answer)) for guess in guesses)
    for turn, guess in enumerate(guesses):
        if hard and (refusal := check_hard_mode(guess, clues[:turn])):
            raise click.UsageError(f"{guess.upper()} is not allowed. {messages.refusal(refusal)}")
    return clues
