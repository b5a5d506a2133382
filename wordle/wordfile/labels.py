"""The few words that say something about a table, and not only in it."""

import re

_WORDS = {"word", "words", "wordlist"}
_LIKELY = """answer answers solution solutions term terms front key lemma headword entry vocab
    vocabulary spelling wordle target secret
    palabra mot wort palavra woord słowo ord kelime слово"""
_UNLIKELY = """back value meaning definition description translation clue hint question example
    sentence note notes comment tag tags type pos category level deck date day month player count
    score frequency rank number guess guesses result synonym"""
# A column of nothing but these describes the words beside it.
_STOCK = """january february march april may june july august september october november december
    jan feb mar apr jun jul aug sep sept oct nov dec monday tuesday wednesday thursday friday
    saturday sunday mon tue tues wed thu thur thurs fri sat sun
    noun verb adj adjective adv adverb pronoun preposition"""

CERTAIN, LIKELY, UNKNOWN, UNLIKELY = 2, 1, 0, -1
_PROMISE = (
    dict.fromkeys(_UNLIKELY.split(), UNLIKELY)
    | dict.fromkeys(_LIKELY.split(), LIKELY)
    | dict.fromkeys(_WORDS, CERTAIN)
)
STOCK = set(_STOCK.split())
TOTALS = {"total", "totals", "subtotal", "sum", "average", "mean"}
# Every sentence has some of these, and hardly any word list.
GLUE = {"a", "an", "the", "to", "of", "or", "and", "in", "on", "by", "for", "that", "with", "is"}


def plain(label: str) -> str:
    """The label's letters, so that "Word 2" and "**word**" are both "word"."""
    return re.sub(r"[\W\d_]", "", label.casefold())


def promise(label: str) -> int:
    """How strongly a label says that the words stand under it."""
    return _PROMISE.get(plain(label), UNKNOWN)


def names_words(label: str) -> bool:
    return promise(label) == CERTAIN
