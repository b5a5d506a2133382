"""Turning a command's options into Rules and a Vocabulary, for playing and for the solver."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from wordle.core.alphabet import Alphabet, main_script
from wordle.core.constraints import hard_mode_refusal
from wordle.core.rules import BUNDLED_LENGTHS, DEFAULT_LENGTH, Rules, Strictness
from wordle.core.scoring import Clues
from wordle.core.translation import _
from wordle.errors import UsageError, Warn
from wordle.lexicon.languages import Language, bundled_alphabet, find_language
from wordle.lexicon.options import ANY_LENGTH, RuleOptions
from wordle.lexicon.vocabulary import (
    Vocabulary,
    choose_alphabet,
    explain_foreign_letters,
    make_vocabulary,
)
from wordle.terminal.console import print_notices

if TYPE_CHECKING:
    from wordle.lexicon.wordfile.reader import WordFile


class Resolved(NamedTuple):
    """The rules and the words that the options ask for, and whether they set a strictness."""

    rules: Rules
    vocabulary: Vocabulary
    has_chosen_strictness: bool


def resolve_rules(
    options: RuleOptions,
    *,
    base: Rules | None = None,
    typed_words: Sequence[str] = (),
    other_files: Sequence["WordFile"] = (),
    length_file: "WordFile | None" = None,
    warn: Warn = print_notices,
    can_play_any_length: bool = False,
) -> Resolved:
    """Work out the rules and the words, or raise UsageError if the options contradict each other.

    Args:
        options: The command's options.
        base: The rules of a challenge or a stored game. They are the default for the tries and
            the strictness, and fix everything else.
        typed_words: Words from the command line, which must all fit the rules.
        other_files: Word files besides --words, whose letters the alphabet must cover.
        length_file: A file whose words decide the length if nothing else does.
        warn: Receives the notice about how the word file was read.
        can_play_any_length: Whether that notice may suggest --length any.
    """
    if options.column is not None and options.words_file is None:
        raise UsageError(_("--column chooses a column of the file that --words names."))
    file = read_optional_word_file(options.words_file, options.lang, options.column)
    file_words = [word for each in (file, *other_files) if each for word in each.words]
    lang = applicable_lang(options, file_words)
    alphabet = base.alphabet if base else choose_alphabet(lang, file_words, typed_words)

    typed_tiles = [parse_word(text, alphabet) for text in typed_words]
    length = _fixed_length(options, base, typed_tiles, alphabet)
    lengths: Collection[int] | None = None if length is None else [length]
    if options.length == ANY_LENGTH:
        lengths = BUNDLED_LENGTHS
    custom_words = words_from_file(file, alphabet, lengths, warn, can_play_any_length)
    vocabulary = make_vocabulary(lang, alphabet, custom_words)

    if length is None:
        # When no length is asked for, the words that a file gives all have the same length.
        words = custom_words or words_from_file(length_file, alphabet, None, lambda _notice: None)
        if words:
            length = len(next(iter(words)))
        elif isinstance(options.length, int) and vocabulary.answers(options.length):
            length = options.length  # This is a user default, and there are words for it.

    boards = base.boards if base else options.boards or 1
    strictness = _choose_strictness(options, boards)
    default_strictness = base.strictness if base else Strictness.NORMAL
    try:
        rules = Rules(
            alphabet=alphabet,
            length=length or DEFAULT_LENGTH,
            boards=boards,
            tries=options.tries or (base.tries if base else None),
            strictness=default_strictness if strictness is None else strictness,
            adversary=base.adversary if base else options.adversary,
        )
    except ValueError as error:
        raise UsageError(str(error)) from error
    return Resolved(rules, vocabulary, has_chosen_strictness=strictness is not None)


def rules_as_played(options: RuleOptions, rules: Rules, clues: Clues) -> Rules:
    """Relax a user default of hard or strict mode until the guesses of these clues obey it."""
    if not rules.strictness or options.was_typed(rules.strictness.name.lower()):
        return rules
    strictness = rules.strictness
    for turn, clue in enumerate(clues):
        while hard_mode_refusal(clue.guess, clues[:turn], strictness):
            strictness = Strictness(strictness - 1)
    return replace(rules, strictness=strictness)


def applicable_lang(options: RuleOptions, file_words: Sequence[str]) -> str | None:
    """Drop the user's default language if the words of a file are in another script."""
    lang = options.lang
    alphabet = bundled_alphabet(lang) if lang else None
    if alphabet is None or not file_words or options.was_typed("lang"):
        return lang
    return lang if main_script(file_words) == main_script([alphabet.letters]) else None


def parse_word(text: str, alphabet: Alphabet) -> str:
    """Return the tiles of a word from the command line, or raise UsageError."""
    word = alphabet.fold(text)
    if word.isalpha() and not alphabet.spells(word):
        reason = explain_foreign_letters(word, Rules(alphabet=alphabet))
        raise UsageError(
            _("{word} cannot be played. {reason}").format(word=repr(text), reason=reason)
        )
    if len(word) not in BUNDLED_LENGTHS or not alphabet.spells(word):
        message = _("{text} is not a word of {low} to {high} letters.")
        low, high = BUNDLED_LENGTHS[0], BUNDLED_LENGTHS[-1]
        raise UsageError(message.format(text=repr(text), low=low, high=high))
    return word


def optional_language(lang: str | None) -> Language | None:
    """Return the bundled language of a --lang option, if there is one."""
    return find_language(lang) if lang else None


def read_optional_word_file(
    path: str | None, lang: str | None, column: str | None = None
) -> "WordFile | None":
    """Read a word file, if one was named."""
    if path is None:
        return None
    # Most games have no file, and start sooner without this.
    from wordle.lexicon.wordfile.reader import read_word_file

    return read_word_file(path, column, optional_language(lang))


def words_from_file(
    file: "WordFile | None",
    alphabet: Alphabet,
    lengths: Collection[int] | None,
    warn: Warn = print_notices,
    can_play_any_length: bool = False,
) -> dict[str, str]:
    """Return the spelling of each playable word in a file by its tiles, and report the rest.

    If `lengths` is None, one length is chosen. With `can_play_any_length`, a notice about words of
    other lengths suggests --length any.
    """
    if file is None:
        return {}
    from wordle.lexicon.wordfile.selection import select_words, selection_notice

    selection = select_words(file, alphabet, lengths)
    notice = selection_notice(selection, can_play_any_length)
    if notice is not None:
        warn(notice)
    return selection.words


def _fixed_length(
    options: RuleOptions, base: Rules | None, words: Sequence[str], alphabet: Alphabet
) -> int | None:
    """Return the length that --length, the base rules and the typed words agree on, if any."""
    length = None
    if isinstance(options.length, int) and options.was_typed("length"):
        length = options.length
    if base is not None:
        if length not in (None, base.length):
            message = _("That game's word has {count} letters, not {length}.")
            raise UsageError(message.format(count=base.length, length=length))
        length = base.length
    for word in words:
        if length is None:
            length = len(word)
        elif len(word) != length:
            message = _("{word} has {count} letters, not {length}.")
            raise UsageError(
                message.format(word=alphabet.upper(word), count=len(word), length=length)
            )
    return length


def _choose_strictness(options: RuleOptions, boards: int) -> Strictness | None:
    """Combine --hard and --strict. Return None if neither was given in any way."""
    hard = options.hard
    strict = options.strict
    if hard is None and strict is None:
        return None
    hard_was_typed = options.was_typed("hard")
    strict_was_typed = options.was_typed("strict")
    if strict and hard is False and strict_was_typed and hard_was_typed:
        raise UsageError(_("--strict includes hard mode, so it cannot go with --no-hard."))

    # Neither mode works on several boards. If one was typed, it is kept, so that Rules refuses it.
    if boards > 1 and hard and not hard_was_typed:
        hard = False
    if boards > 1 and strict and not strict_was_typed:
        strict = False

    # A choice about hard mode overrides strict mode only if it comes from a stronger source.
    hard_overrides_strict = hard is not None and options.priority("hard") > options.priority(
        "strict"
    )
    if strict and not hard_overrides_strict:
        return Strictness.STRICT
    return Strictness.HARD if hard else Strictness.NORMAL
