"""Merging games into a history. Importing and rebuilding a damaged file both do this.

Merging the same games twice changes nothing, and computers that exchange their games end up with
the same history, whatever the order of the exchanges. No move that was made in this program is ever
dropped. The only row that can be overwritten with different moves is that of a game from another
Wordle program, which the player has since typed in again.
"""

import sqlite3
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from wordle.core.record import GameKind
from wordle.core.stats import Totals
from wordle.store.history import read_imported_totals, store_word_list
from wordle.store.rows import (
    COLUMNS,
    INSERT_GAME,
    UPDATE_GAME,
    GameRow,
    HistoryContents,
    ImportedTotals,
    current_totals,
    format_revealed,
    have_same_figures,
    is_readable,
    order_of_ending,
    parse_revealed,
)

# For each game id, the rows that are attempts at that game, by their SQLite row id.
_AttemptsById = dict[str, dict[int, GameRow]]


@dataclass(frozen=True)
class MergeReport:
    """What a merge changed.

    Attributes:
        added: The number of games that were new.
        updated: The number of games that were here already, and that the merge changed.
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
        stored_attempts = attempts.setdefault(row.id, {})
        same_attempt = _find_same_attempt(stored_attempts, row)
        if same_attempt is None:
            added += 1
            if any(rowid in original_rowids for rowid in stored_attempts):
                second_attempts += 1
            new_rowid = db.execute(INSERT_GAME, row).lastrowid
            assert new_rowid is not None  # A successful INSERT always sets it.
            stored_attempts[new_rowid] = row
        else:
            rowid, combined = same_attempt
            if combined != stored_attempts[rowid]:
                db.execute(UPDATE_GAME, [*combined, rowid])
                stored_attempts[rowid] = combined
                # A row that this merge has added is not reported as updated too.
                if rowid in original_rowids:
                    updated_rowids.add(rowid)

    _mark_replays(db, attempts)
    for digest, words in incoming.word_lists.items():
        store_word_list(db, digest, words)
    new_totals = _add_imported_totals(db, incoming.imported_totals)
    return MergeReport(added, len(updated_rowids), second_attempts, new_totals)


def import_totals(db: sqlite3.Connection, totals: Totals, now: int) -> MergeReport:
    """Use totals from another Wordle program as the base of the daily's stats."""
    # The totals with the latest time are the ones in use. These must be later than all others,
    # even if the clock was fast when the others were imported.
    imported_at = now
    for earlier in read_imported_totals(db):
        imported_at = max(imported_at, earlier.imported_at + 1)
    new_totals = _add_imported_totals(db, [ImportedTotals(totals, imported_at)])
    return MergeReport(new_totals=new_totals)


def _add_imported_totals(
    db: sqlite3.Connection, incoming: Iterable[ImportedTotals]
) -> Totals | None:
    """Store the totals that are not here yet. Return the current totals if their figures changed.

    Earlier totals are kept, so that every computer works out the same current totals.
    """
    existing = read_imported_totals(db)
    for entry in incoming:
        if entry not in existing:
            db.execute("INSERT INTO totals VALUES (?, ?, ?, ?, ?, ?)", entry.to_row())
    before = current_totals(existing)
    after = current_totals(read_imported_totals(db))
    if before is not None and after is not None and have_same_figures(before, after):
        return None
    return after


def _read_attempts(db: sqlite3.Connection) -> _AttemptsById:
    attempts: _AttemptsById = {}
    for rowid, *values in db.execute(f"SELECT rowid, {COLUMNS} FROM games"):
        row = GameRow(*values)
        if is_readable(row):
            attempts.setdefault(row.id, {})[rowid] = row
    return attempts


def _find_same_attempt(
    stored_attempts: dict[int, GameRow], row: GameRow
) -> tuple[int, GameRow] | None:
    """Find a stored attempt that is an earlier or later save of `row`.

    Return its row id and the two saves combined.
    """
    # An open game can be an earlier state of several attempts. If one of them has exactly the same
    # guesses, that is the one that it belongs to, so those are tried first.
    with_same_guesses = []
    with_other_guesses = []
    for rowid, stored in stored_attempts.items():
        if stored.guesses == row.guesses:
            with_same_guesses.append(rowid)
        else:
            with_other_guesses.append(rowid)

    for rowid in with_same_guesses + with_other_guesses:
        combined = _combine(stored_attempts[rowid], row)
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
        # The game for one date and language was typed in twice, and the later row replaces the
        # earlier. If their times are equal, comparing the rows as text picks the same one on every
        # computer. They cannot be compared as tuples, because some columns may be None.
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

    # A turn can have several hints. The union of two Counters keeps the higher count for each turn.
    hints = Counter(earlier.hints.split()) | Counter(later.hints.split())
    revealed = set(parse_revealed(earlier.revealed)) | set(parse_revealed(later.revealed))
    return later._replace(
        hints=" ".join(sorted(hints.elements(), key=int)),
        revealed=format_revealed(sorted(revealed)),
        replay=earlier.replay or later.replay,
    )


def _progress(row: GameRow) -> tuple[int, bool, int, int]:
    """Return a sort key for how far a game has been played: by its guesses, then by being over.

    On a tie, the game that ended earlier sorts last, so that the merge keeps it. Of two open
    games in different modes, the stricter does, so that every computer keeps the same one.
    """
    guess_count = len(row.guesses.split())
    if row.ended is None:
        return guess_count, False, 0, row.strictness
    return guess_count, True, -row.ended, row.strictness


def _mark_replays(db: sqlite3.Connection, attempts: _AttemptsById) -> None:
    """Mark a challenge as a replay if an earlier challenge or random game had the same answers."""
    finished = [
        (row, rowid)
        for rows in attempts.values()
        for rowid, row in rows.items()
        if row.ended and not row.replay and row.kind in (GameKind.CHALLENGE, GameKind.RANDOM)
    ]
    finished.sort(key=lambda pair: order_of_ending(pair[0]))
    # For each set of answers in each alphabet, this has the id of the first game to end with them.
    first_ids: dict[tuple[str, str | None], str] = {}
    for row, rowid in finished:
        first_id = first_ids.setdefault((row.answer, row.alphabet), row.id)
        # Version 1.0.0 had no replays, and merging must not change its stats. Its games are the
        # ones without a start time.
        can_be_replay = row.kind == GameKind.CHALLENGE and row.started is not None
        if can_be_replay and row.id != first_id:
            db.execute("UPDATE games SET replay = 1 WHERE rowid = ?", [rowid])
