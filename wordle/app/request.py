"""What the player asked to play."""

from dataclasses import replace
from typing import NamedTuple

from wordle.app.dictionary import Verdict
from wordle.app.words import Words
from wordle.core.game import Puzzle
from wordle.core.phrases import plural
from wordle.core.rules import DEFAULT_LENGTH, Rules
from wordle.system.problem import WrongUsage


class Request(NamedTuple):
    rules: Rules  # For a new game. An open one is resumed if it has the same.
    words: Words
    verdict: Verdict = Verdict.AUTO
    challenge: tuple[str, ...] = ()  # The answers, if they came in a code.
    any_length: bool = False  # Each of the player's words is played at its own length.
    any_strictness: bool = False  # None was asked for, so an open game keeps its own.

    def suits(self, puzzle: Puzzle) -> bool:
        theirs, ours = puzzle.rules, self.rules
        if (theirs.boards, theirs.adversary) != (ours.boards, ours.adversary):
            return False
        wanted = replace(
            ours,
            length=(theirs if self.any_length else ours).length,
            strictness=(theirs if self.any_strictness else ours).strictness,
            # 1.0.0 played every language in A to Z, and its open games still resume.
            alphabet=(ours if self.challenge else theirs).alphabet,
        )
        return theirs == wanted and self.challenge in ((), puzzle.answers)


def check_answers(words: Words, rules: Rules) -> None:
    """Raises WrongUsage unless there are enough answers to pick from."""
    if (count := len(words.answers(rules.length))) >= rules.boards:
        return
    lang = words.source.lang
    if words.source.own_words:
        raise WrongUsage(
            f"{rules.boards} boards need {rules.boards} words of one length, "
            f"and the list has {plural(count, 'word')} of {rules.length} letters."
        )
    what = f"{rules.length}-letter " if words.language else ""
    raise WrongUsage(
        f"No {what}words are bundled for {lang}, so the answers must come from a file: "
        f"wordle play --lang {lang} --words FILE"
    )


def request_after(request: Request, rules: Rules) -> Request | None:
    """For a new game like one that had these rules; None if there are no words for one."""
    words = request.words
    if not words.source.own_words:
        if not (language := words.language):
            return None
        words = words._replace(alphabet=language.alphabet)
        length = rules.length if rules.length in language.lengths() else DEFAULT_LENGTH
        rules = replace(rules, length=length)
    rules = replace(rules, alphabet=words.alphabet)
    if len(words.answers(rules.length)) < rules.boards:
        return None
    return request._replace(rules=rules, words=words, challenge=(), any_strictness=False)
