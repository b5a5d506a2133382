"""Merging games into a history. Importing and rebuilding a damaged file both do this.

A merge only adds information. So merging the same games twice changes nothing, and computers that
exchange their games end up with the same history, whatever the order of the exchanges.
"""

import sqlite3
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from wordle.core.record import GameKind
from wordle.core.stats import Totals
from wordle.store.history import read_imports, store_word_list
from wordle.store.rows import (
    COLUMNS,
    INSERT_GAME,
    UPDATE_GAME,
    GameRow,
    HistoryContents,
    ImportedTotals,
    current_totals,
    is_readable,
    order_of_ending,
)

# For each game id, the rows that are attempts at that game, by their SQLite row id.
_Attempts = dict[str, dict[int, GameRow]]


@dataclass(frozen=True)
class MergeReport:
    """What a merge changed.

    Attributes:
        added: The number of games that were new.
        updated: The number of games that were here already, and got further in the other history.
        second_attempts: How many of the new games are separate attempts at a game that was here.
        new_totals: The imported totals that the stats now build on, if those changed.
    """

    added: int = 0
    updated: int = 0
    second_attempts: int = 0
    new_totals: Totals | None = None


def merge_into(db: sqlite3.Connection, incoming: HistoryContents) -> MergeReport:
    """Add another history's games, word lists and imported totals to the database."""
    attempts = _read_attempts(db)
    original_rowids = {rowid for rows in attempts.values() for rowid in rows}
    updated_rowids = set()
    added = 0
    second_attempts = 0

    for row in incoming.rows:
        known = attempts.setdefault(row.id, {})
        match = _find_same_attempt(known, row)
        if match is None:
            added += 1
            if not original_rowids.isdisjoint(known):
                second_attempts += 1
            known[db.execute(INSERT_GAME, row).lastrowid or 0] = row
            continue
        rowid, combined = match
        if combined != known[rowid]:
            db.execute(UPDATE_GAME, [*combined, rowid])
            known[rowid] = combined
            updated_rowids.add(rowid)

    _mark_replays(db, attempts)
    for digest, words in incoming.word_lists.items():
        store_word_list(db, digest, words)
    new_totals = _add_imports(db, incoming.imported_totals)
    return MergeReport(added, len(updated_rowids & original_rowids), second_attempts, new_totals)


def import_totals(db: sqlite3.Connection, totals: Totals, now: int) -> MergeReport:
    """Use totals from another Wordle program as the base of the daily's stats."""
    # An earlier import may have a later time, if the clock was wrong then. This one must still win.
    time = max([now, *(earlier.time + 1 for earlier in read_imports(db))])
    return MergeReport(new_totals=_add_imports(db, [ImportedTotals(totals, time)]))


def _add_imports(db: sqlite3.Connection, incoming: Iterable[ImportedTotals]) -> Totals | None:
    """Store the imports that are not here yet. Return the current totals if their figures changed.

    Earlier imports are kept, so that every computer works out the same current totals.
    """
    existing = read_imports(db)
    for entry in incoming:
        if entry not in existing:
            db.execute("INSERT INTO totals VALUES (?, ?, ?, ?, ?, ?)", entry.to_row())
    before = current_totals(existing)
    after = current_totals(read_imports(db))
    if before is not None and after is not None and after._replace(day=before.day) == before:
        return None
    return after


def _read_attempts(db: sqlite3.Connection) -> _Attempts:
    attempts: _Attempts = {}
    for rowid, *values in db.execute(f"SELECT rowid, {COLUMNS} FROM games"):
        row = GameRow(*values)
        if is_readable(row):
            attempts.setdefault(row.id, {})[rowid] = row
    return attempts


def _find_same_attempt(known: dict[int, GameRow], row: GameRow) -> tuple[int, GameRow] | None:
    """Find a stored game that is an earlier or later save of `row`.

    Return its row id and the two saves combined.
    """
    exact_matches_first = sorted(known, key=lambda rowid: known[rowid].guesses != row.guesses)
    for rowid in exact_matches_first:
        combined = _combine(known[rowid], row)
        if combined is not None:
            return rowid, combined
    return None


def _combine(ours: GameRow, theirs: GameRow) -> GameRow | None:
    """Combine two rows if one is an earlier state of the other, and otherwise return None.

    Games whose guesses went different ways stay separate. Joining their guesses would make up a
    game that nobody played.
    """
    if ours == theirs:
        return ours
    if ours.kind == theirs.kind == GameKind.ELSEWHERE:
        # These are two saves for one date and language, and the later replaces the earlier.
        return max(ours, theirs, key=lambda row: (row.ended or 0, repr(row)))
    earlier, later = sorted((ours, theirs), key=_progress)
    # `started` is a timestamp, and `begun` is the local date. Version 1.0.0 stored only the date.
    same_start = earlier.started == later.started and earlier.begun == later.begun
    # The adversary changes its answer with each guess, so its answers are not compared.
    same_words = earlier.answer == later.answer or earlier.kind == later.kind == GameKind.ADVERSARY
    # A daily's mode can still change before its first guess.
    same_mode = earlier.strictness == later.strictness or not earlier.guesses
    if earlier.ended is None:
        same_moves = later.guesses.startswith(earlier.guesses)
    else:
        same_moves = earlier.guesses == later.guesses and earlier.given_up == later.given_up
    if not (same_start and same_words and same_mode and same_moves):
        return None

    hints = Counter(earlier.hints.split()) | Counter(later.hints.split())
    revealed = {*earlier.revealed.split(), *later.revealed.split()}
    return later._replace(
        hints=" ".join(sorted(hints.elements(), key=int)),
        revealed=" ".join(sorted(revealed, key=lambda place: list(map(int, place.split(":"))))),
        replay=max(earlier.replay, later.replay),
    )


def _progress(row: GameRow) -> tuple[int, bool, int]:
    """Return a sort key for how far a game has been played.

    On a tie, the game that ended earlier sorts last, so that the merge keeps it.
    """
    return len(row.guesses), row.ended is not None, -(row.ended or 0)


def _mark_replays(db: sqlite3.Connection, attempts: _Attempts) -> None:
    """Mark a challenge as a replay if an earlier finished game had the same answers."""
    finished = [
        (row, rowid)
        for rows in attempts.values()
        for rowid, row in rows.items()
        if row.ended and not row.replay and row.kind in (GameKind.CHALLENGE, GameKind.RANDOM)
    ]
    finished.sort(key=lambda pair: order_of_ending(pair[0]))
    first_ids: dict[tuple[str, str | None], str] = {}
    for row, rowid in finished:
        first_id = first_ids.setdefault((row.answer, row.alphabet), row.id)
        # Games from version 1.0.0 have no start time. They are never replays, so their stats stay.
        if row.id != first_id and row.kind == GameKind.CHALLENGE and row.started is not None:
            db.execute("UPDATE games SET replay = 1 WHERE rowid = ?", [rowid])
