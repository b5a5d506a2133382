"""The `play`, `daily` and `challenge` commands."""

from collections.abc import Callable
from datetime import date

import click

from wordle.core import kinds
from wordle.core.codes import encode
from wordle.core.puzzle import Puzzle
from wordle.core.record import language_of
from wordle.core.rules import BUNDLED_LENGTHS
from wordle.core.translation import _, ngettext
from wordle.errors import UsageError, Warn
from wordle.lexicon.options import (
    ANY_LENGTH,
    RuleOptions,
    boards_option,
    lang_option,
    strictness_options,
    tries_option,
    with_rule_options,
    words_options,
)
from wordle.lexicon.resolve import resolve_rules
from wordle.lexicon.vocabulary import DictionaryMode, parse_code
from wordle.play.preferences import Preferences, game_preferences
from wordle.play.run import run_session
from wordle.play.session import GameRequest, open_context
from wordle.play.start import open_daily, open_practice
from wordle.terminal import options
from wordle.terminal.console import print_lines, print_notices

_DICTIONARY_HELP = {
    DictionaryMode.AUTO: "a word in either of the next two (the default)",
    DictionaryMode.ENCHANT: "a word that the enchant spell checker knows",
    DictionaryMode.BUILTIN: "a word in the built-in list",
    DictionaryMode.NONE: "any letters",
}


def _parse_length(text: str) -> int | str:
    if text.lower() == ANY_LENGTH:
        return ANY_LENGTH
    if text.strip().isdecimal() and int(text) in BUNDLED_LENGTHS:
        return int(text)
    message = _("{text} is not a number from {least} to {most}, or 'any'.")
    raise ValueError(
        message.format(text=repr(text), least=BUNDLED_LENGTHS[0], most=BUNDLED_LENGTHS[-1])
    )


def _dictionary_option(*modes: DictionaryMode) -> Callable[[options.Command], options.Command]:
    meanings = " ".join(f"'{mode}': {_DICTIONARY_HELP[mode]}." for mode in modes)
    return click.option(
        "--dictionary",
        type=click.Choice([mode.value for mode in modes], case_sensitive=False),
        default=DictionaryMode.AUTO.value,
        help=f"Which guesses are accepted. {meanings}",
    )


_CODE = options.ParsedType("code", parse_code)


@click.command()
@click.argument("code_argument", metavar="[CODE]", type=_CODE, required=False)
@click.option("--code", type=_CODE, help="Play a friend's challenge. This is the same as CODE.")
@click.option("--new", is_flag=True, help="Give up the unfinished game and start another.")
@with_rule_options(
    click.option(
        "--length",
        type=options.ParsedType("length", _parse_length),
        metavar="N",
        help="Number of letters, from 3 to 11. The default is 5. With --words, 'any' plays "
        "words of every length.",
    ),
    words_options,
    tries_option,
    click.option("--adversary", is_flag=True, help="Play a word that changes to dodge each guess."),
    boards_option,
    strictness_options,
    lang_option,
)
@game_preferences
@_dictionary_option(*DictionaryMode)
def play(
    code_argument: Puzzle | None,
    code: Puzzle | None,
    new: bool,
    rule_options: RuleOptions,
    preferences: Preferences,
    dictionary: str,
) -> None:
    """Play a random word, or resume an unfinished game.

    \b
      wordle play --hard
      wordle play --boards 4
      wordle play --adversary
      wordle play --lang es
      wordle play --words animals.txt --length any

    CODE is a challenge code from a friend. See `wordle challenge`.
    """
    if code_argument and code and code_argument != code:
        raise UsageError(_("Give one code, not two."))
    context = open_context()
    request = _make_request(rule_options, dictionary, code or code_argument, context.notices.add)
    run_session(open_practice(context, request, new), preferences)


@click.command()
@click.argument("day", metavar="[DATE]", type=options.PAST_DATE, required=False)
@with_rule_options(boards_option, strictness_options, lang_option)
@game_preferences
@_dictionary_option(DictionaryMode.AUTO, DictionaryMode.ENCHANT, DictionaryMode.BUILTIN)
def daily(
    day: date | None, rule_options: RuleOptions, preferences: Preferences, dictionary: str
) -> None:
    """Play today's word, or the word of a past date.

    \b
      wordle daily --copy
      wordle daily --boards 4
      wordle daily yesterday
      wordle daily 2026-03-14

    Everyone gets the same word on the same local date. It is not the New York Times's word.
    """
    context = open_context()
    request = _make_request(rule_options, dictionary, None, context.notices.add)
    session = open_daily(context, request, day or context.now().date())
    run_session(session, preferences)


@click.command()
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
@tries_option
@lang_option
def challenge(words: tuple[str, ...], tries: int | None, lang: str | None) -> None:
    """Print a code with which a friend can play your word.

    \b
      wordle challenge crane
      wordle challenge crane moist --tries 8
      wordle play CJT0KAC

    Several words make a game with a board for each.
    """
    rule_options = RuleOptions(lang=lang, boards=len(words), tries=tries)
    rules, vocabulary, _has_chosen_strictness = resolve_rules(rule_options, typed_words=words)
    answers = [rules.alphabet.fold(word) for word in words]
    if len(set(answers)) < len(answers):
        raise UsageError(_("Each board needs a different word."))
    for answer in answers:
        if len(answer) != rules.length or not rules.alphabet.spells(answer):
            message = _("An answer must be {length} letters, not {word}.")
            raise UsageError(message.format(length=rules.length, word=repr(answer)))
    for answer in answers:
        if answer not in vocabulary.guesses(rules.length):
            message = _("{word} is not among the bundled words, so it may be hard to find.")
            print_notices(message.format(word=rules.alphabet.upper(answer)))
    print_lines(encode(Puzzle.under(rules, answers)))


def _make_request(
    rule_options: RuleOptions, dictionary: str, challenge: Puzzle | None, warn: Warn
) -> GameRequest:
    any_length = rule_options.length == ANY_LENGTH
    if any_length and (challenge or rule_options.adversary or not rule_options.words_file):
        raise UsageError(_("--length any needs --words, and cannot go with a code or --adversary."))
    if challenge is not None:
        rule_options = _reconcile_with_code(rule_options, challenge)
    base = challenge.rules if challenge else None
    # Of the commands that take a word file, only `play` comes here.
    resolved = resolve_rules(rule_options, base=base, warn=warn, can_play_any_length=base is None)
    kind = kinds.ADVERSARY if rule_options.adversary else kinds.RANDOM
    return GameRequest(
        rules=resolved.rules,
        vocabulary=resolved.vocabulary,
        kind=kinds.CHALLENGE if challenge else kind,
        dictionary_mode=DictionaryMode(dictionary),
        challenge=challenge.answers if challenge else (),
        any_length=any_length,
        any_strictness=not resolved.has_chosen_strictness,
    )


def _reconcile_with_code(rule_options: RuleOptions, challenge: Puzzle) -> RuleOptions:
    """Refuse options that contradict a challenge code, and drop user defaults that do."""
    rules = challenge.rules
    if rule_options.adversary:
        raise UsageError(_("A code fixes the word, so it cannot go with --adversary."))
    if rule_options.boards not in (None, rules.boards):
        actual, asked = (
            ngettext("{count} board", "{count} boards", count).format(count=count)
            for count in (rules.boards, rule_options.boards or 0)
        )
        message = _("That code is for {boards}, not for {other}.")
        raise UsageError(message.format(boards=actual, other=asked))
    lang = rule_options.lang
    if lang is None or language_of(lang) == rules.alphabet.lang:
        return rule_options
    if not rule_options.was_typed("lang"):
        return rule_options._replace(lang=None)
    message = _("That code is for --lang {lang}, not {other}.")
    raise UsageError(message.format(lang=rules.alphabet.lang, other=lang))
