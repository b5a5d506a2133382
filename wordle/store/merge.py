"""All that a history holds, and merging it into another. Imports and salvage both come this way."""

import sqlite3
from collections import Counter
from dataclasses import dataclass
from typing import Any

from wordle.store import recover
from wordle.store.migrations import TOTALS_COLUMNS, VERSION_1_COLUMNS, from_version_1
from wordle.store.rows import (
    COLUMNS,
    INSERT,
    UPDATE,
    ImportedTotals,
    Row,
    imported_totals_from_rows,
    readable_lists,
    row_to_result,
)


@dataclass(frozen=True)
class HistoryContents:
    rows: list[Row]  # All readable.
    word_lists: dict[str, str]  # Words separated by spaces, by their digest.
    totals: ImportedTotals | None = None


@dataclass(frozen=True)
class MergeReport:
    games: int
    continued: int  # Games that were here already, and went further elsewhere.
    rivals: int  # Of the new games, second attempts at one that is here.
    totals: bool


def salvage(data: bytes) -> HistoryContents:
    """What can be read in the bytes of a history file of any release, sound or not."""
    by_width: dict[int, list[Any]] = {}
    for values in recover.records(data):
        by_width.setdefault(len(values), []).append(values)
    # Freed pages may still hold the rows as they were before a migration.
    rows = list(filter(row_to_result, map(Row._make, by_width.get(len(Row._fields), []))))
    old = by_width.get(len(VERSION_1_COLUMNS.split()), [])
    rows = rows or list(filter(row_to_result, from_version_1(old)))
    used = {row.word_list for row in rows}
    lists = readable_lists(pair for pair in by_width.get(2, []) if pair[0] in used)
    return HistoryContents(
        rows, lists, imported_totals_from_rows(by_width.get(len(TOTALS_COLUMNS.split()), []))
    )


def merge_into(db: sqlite3.Connection, incoming: HistoryContents) -> MergeReport:
    """Merging twice changes nothing, and either order gives the same games."""
    attempts: dict[str, dict[int, Row]] = {}
    for rowid, *values in db.execute(f"SELECT rowid, {COLUMNS} FROM games").fetchall():
        if row_to_result(row := Row(*values)):
            attempts.setdefault(row.id, {})[rowid] = row
    before, continued, rivals = {rowid for known in attempts.values() for rowid in known}, set(), 0
    for theirs in incoming.rows:
        known = attempts.setdefault(theirs.id, {})
        for rowid, ours in sorted(
            known.items(), key=lambda item: item[1].guesses != theirs.guesses
        ):
            if joined := _joined(ours, theirs):
                if joined != ours:
                    db.execute(UPDATE, [*joined, rowid])
                    known[rowid] = joined
                    continued.add(rowid)
                break
        else:
            rivals += not before.isdisjoint(known)
            known[db.execute(INSERT, theirs).lastrowid or 0] = theirs
    db.executemany("INSERT OR IGNORE INTO word_lists VALUES (?, ?)", incoming.word_lists.items())
    games = sum(map(len, attempts.values())) - len(before)
    return MergeReport(games, len(continued & before), rivals, _merge_totals(db, incoming.totals))


def _merge_totals(db: sqlite3.Connection, theirs: ImportedTotals | None) -> bool:
    """Whether they changed. The same figures again keep their first day, and so the streak."""
    ours = imported_totals_from_rows(db.execute("SELECT * FROM totals"))
    if theirs is None or theirs == ours:
        return False
    same = ours is not None and theirs.totals._replace(day=ours.totals.day) == ours.totals
    if ours and (theirs.values() > ours.values()) == same:
        return False
    db.execute("DELETE FROM totals")
    db.execute("INSERT INTO totals VALUES (?, ?, ?, ?, ?, ?)", theirs.values())
    return not same


def _joined(ours: Row, theirs: Row) -> Row | None:
    """The two as one, if one is only an earlier state of the other. Guesses are never spliced."""
    if ours == theirs:
        return ours
    early, late = sorted((ours, theirs), key=_progress)
    same_start = early.started == late.started and early.begun == late.begun
    same_words = early.answer == late.answer or early.tries is late.tries is None
    same_rules = early.strictness == late.strictness or not early.guesses
    same_moves = late.guesses.startswith(early.guesses) and (
        early.ended is None or (early.guesses, early.given_up) == (late.guesses, late.given_up)
    )
    if not (same_start and same_words and same_rules and same_moves):
        return None
    hints = Counter(early.hints.split()) | Counter(late.hints.split())
    return late._replace(
        hints=" ".join(sorted(hints.elements(), key=int)),
        revealed=" ".join(dict.fromkeys(f"{late.revealed} {early.revealed}".split())),
        replay=max(early.replay, late.replay),
    )


def _progress(row: Row) -> tuple[int, bool, int]:
    """Of two that differ only in their time, the one that ended first is the further."""
    return len(row.guesses), row.ended is not None, -(row.ended or 0)
