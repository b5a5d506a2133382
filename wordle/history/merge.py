"""Merging games into a history. Importing and rebuilding a damaged file both do this.

Merging the same games twice changes nothing, and computers that exchange their games end up with
the same history, whatever the order of the exchanges. No move that was made in this program is ever
dropped. The only row that can be overwritten with different moves is that of a game from another
Wordle program, which the player has since saved again with the same date, language and answers.
"""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from wordle.core.kinds import KINDS
from wordle.core.record import Event
from wordle.history.rows import (
    COLUMNS,
    INSERT_GAME,
    UPDATE_GAME,
    GameRow,
    HistoryContents,
    can_be_replay,
    event_to_row,
    format_revealed,
    game_key,
    is_readable,
    order_of_ending,
    parse_revealed,
    read_imported_totals,
    rows_to_events,
    store_word_list,
    totals_to_row,
)
from wordle.history.totals import NOTHING, Totals, counted_totals

# For each game's key, the rows that are attempts at that game, by their SQLite row id.
_Attempts = dict[tuple[str, str], dict[int, GameRow]]


@dataclass(frozen=True)
class MergeReport:
    """What a merge changed.

    Attributes:
        added: The number of games that were new.
        updated: The number of games that were here already, and that the merge changed.
        second_attempts: How many of the new games are separate attempts at a game that was here.
        replaced: The games from another Wordle whose guesses a later save has replaced.
        replays: How many challenges stopped counting, because their words were played earlier.
        events: The number of events that were new.
        totals_before: The imported totals that counted before the merge.
        totals_after: Those that count now.
    """

    added: int = 0
    updated: int = 0
    second_attempts: int = 0
    replaced: Sequence[GameRow] = ()
    replays: int = 0
    events: int = 0
    totals_before: Sequence[Totals] = ()
    totals_after: Sequence[Totals] = ()


def merge_into(db: sqlite3.Connection, incoming: HistoryContents) -> MergeReport:
    """Add another history's games, word lists, imported totals and events to the database."""
    attempts = _read_attempts(db)
    original_rowids = {rowid for rows in attempts.values() for rowid in rows}
    updated_rowids = set()
    added = 0
    second_attempts = 0
    replaced = []

    for row in incoming.rows:
        stored_attempts = attempts.setdefault(game_key(row), {})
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
                has_other_guesses = combined.guesses != stored_attempts[rowid].guesses
                if has_other_guesses and KINDS[row.kind].is_typed_in:
                    replaced.append(stored_attempts[rowid])
                db.execute(UPDATE_GAME, [*combined, rowid])
                stored_attempts[rowid] = combined
                # A row that this merge has added is not reported as updated too.
                if rowid in original_rowids:
                    updated_rowids.add(rowid)

    replays = _mark_replays(db, attempts)
    # If any attempt at a daily was begun on its day, the daily was, whichever attempt counts.
    db.execute(
        "UPDATE games SET begun = day "
        "WHERE begun != day AND (id, day) IN (SELECT id, begun FROM games WHERE begun = day)"
    )
    for digest, words in incoming.word_lists.items():
        store_word_list(db, digest, words)
    events = _add_events(db, incoming.events)
    totals = _add_totals(db, incoming.imported_totals)
    updated = len(updated_rowids)
    return MergeReport(added, updated, second_attempts, replaced, replays, events, *totals)


def import_totals(
    db: sqlite3.Connection, totals: Totals, now: int, replace: bool | None
) -> MergeReport:
    """Add totals from another Wordle program to the daily's stats.

    `replace` is the player's order, if any: to replace the last other totals, or to replace none.
    """
    earlier = read_imported_totals(db)
    # The order of the imports matters, even if the clock was fast during an earlier one.
    imported = max([now, *(old.imported + 1 for old in earlier)])
    # Figures that have not changed keep their date, or they would revive a streak that has ended.
    day = min(old.day for old in [*earlier, totals] if old.figures == totals.figures)
    totals = totals._replace(imported=imported, day=day)
    if replace is not None:
        others = [old.imported for old in earlier if replace and old.figures != totals.figures]
        totals = totals._replace(replaces=max(others, default=NOTHING))
    before, after = _add_totals(db, [totals])
    return MergeReport(totals_before=before, totals_after=after)


def _add_totals(
    db: sqlite3.Connection, incoming: Iterable[Totals]
) -> tuple[list[Totals], list[Totals]]:
    """Store the totals that are not here yet. Return those that counted before, and after."""
    existing = read_imported_totals(db)
    new_rows = map(totals_to_row, set(incoming).difference(existing))
    db.executemany("INSERT INTO totals VALUES (?, ?, ?, ?, ?, ?, ?, ?)", new_rows)
    return counted_totals(existing), counted_totals(read_imported_totals(db))


def _add_events(db: sqlite3.Connection, incoming: Iterable[Event]) -> int:
    """Store the events that are missing or damaged here, and return how many there were."""
    known_ids = {event.id for event in rows_to_events(db.execute("SELECT * FROM events"))}
    new_rows = {event.id: event_to_row(event) for event in incoming if event.id not in known_ids}
    db.executemany("INSERT OR REPLACE INTO events VALUES (?, ?, ?, ?)", new_rows.values())
    return len(new_rows)


def _read_attempts(db: sqlite3.Connection) -> _Attempts:
    attempts: _Attempts = {}
    for rowid, *values in db.execute(f"SELECT rowid, {COLUMNS} FROM games"):
        row = GameRow(*values)
        if is_readable(row):
            attempts.setdefault(game_key(row), {})[rowid] = row
    return attempts


def _find_same_attempt(
    stored_attempts: dict[int, GameRow], row: GameRow
) -> tuple[int, GameRow] | None:
    """Find a stored attempt that is an earlier or later save of `row`.

    Return its row id and the two saves combined.
    """
    # An open game can be an earlier state of several attempts. If one of them has exactly the same
    # guesses, that is the one that it belongs to, so those are tried first.
    by_likeness = sorted(stored_attempts.items(), key=lambda each: each[1].guesses != row.guesses)
    for rowid, stored in by_likeness:
        combined = _combine(stored, row)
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
    if ours.kind != theirs.kind:
        return None
    kind = KINDS[ours.kind]
    if kind.is_typed_in:
        # The same game was typed in twice, and the later row replaces the
        # earlier. If their times are equal, comparing the rows as text picks the same one on every
        # computer. They cannot be compared as tuples, because some columns may be None.
        latest = max(ours, theirs, key=lambda row: (row.ended or 0, repr(row)))
        return latest._replace(started=min(ours.started or 0, theirs.started or 0) or None)
    earlier, later = sorted((ours, theirs), key=_progress)
    # `started` is a timestamp, and `begun` is the local date. Version 1.0.0 stored only the date.
    # A merge may have moved a daily's `begun` to its own day.
    begun_on_day = later.day in (earlier.begun, later.begun)
    same_start = earlier.started == later.started and (earlier.begun == later.begun or begun_on_day)
    same_words = earlier.answer == later.answer or not kind.has_fixed_answer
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
        begun=earlier.begun if earlier.begun == later.day else later.begun,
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


def _mark_replays(db: sqlite3.Connection, attempts: _Attempts) -> int:
    """Mark each challenge whose answers an earlier practice game had. Return how many there are."""
    finished = [
        (row, rowid)
        for rows in attempts.values()
        for rowid, row in rows.items()
        if row.ended and not row.replay and KINDS[row.kind].has_code
    ]
    finished.sort(key=lambda pair: order_of_ending(pair[0]))
    # For each set of answers in each alphabet, this has the id of the first game to end with them.
    first_ids: dict[tuple[str, str | None], str] = {}
    replays = []
    for row, rowid in finished:
        first_id = first_ids.setdefault((row.answer, row.alphabet), row.id)
        if can_be_replay(KINDS[row.kind], row.started) and row.id != first_id:
            replays.append([rowid])
    db.executemany("UPDATE games SET replay = 1 WHERE rowid = ?", replays)
    return len(replays)
