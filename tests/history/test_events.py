"""The history keeps, merges and recovers events without knowing what they mean."""

import json

import pytest
from support import history, invoke, sql

from wordle.core.record import Event
from wordle.errors import WordleError
from wordle.files.paths import history_path
from wordle.history.rows import MAX_EVENT_LENGTH

FIRST = Event("b", "training", 5, {"word": "élève", "tries": [1, 2.5, None]})
SECOND = Event("c", "training", 5, {})
THIRD = Event("a", "training", 9, {"text": "x" * (MAX_EVENT_LENGTH - 20)})


def test_events_come_back_by_topic_in_order_and_never_change():
    history().add_events([THIRD, SECOND, FIRST, Event("d", "spelling", 1, {})])
    history().add_events([FIRST._replace(data={})])
    assert history().events("training") == [FIRST, SECOND, THIRD]


def test_an_event_that_is_too_long_is_refused_with_its_whole_batch():
    with pytest.raises(WordleError, match="too long"):
        history().add_events([FIRST, SECOND._replace(data={"text": "x" * MAX_EVENT_LENGTH})])
    assert history().events("training") == []


def test_a_merge_is_a_union(on_computer, tmp_path):
    file = tmp_path / "games.json"
    with on_computer("laptop"):
        history().add_events([FIRST, SECOND])
        invoke("export", file)
    history().add_events([SECOND, THIRD])
    invoke("export", file)
    assert "Added 1 practice record." in invoke("import", file).stdout
    assert "practice" not in invoke("import", file).stdout
    assert history().events("training") == [FIRST, SECOND, THIRD]


@pytest.mark.parametrize("key", Event._fields)
@pytest.mark.parametrize("bad_value", ["\x1b[2J", [], ["a"], 1.5, None], ids=repr)
def test_a_bad_event_refuses_the_export(write, key, bad_value):
    export = json.loads(invoke("export").stdout) | {"events": [FIRST._asdict() | {key: bad_value}]}
    assert "events cannot be read" in invoke("import", write(json.dumps(export)), status=1).stderr


def test_an_unreadable_event_is_skipped_with_a_notice_and_an_import_repairs_it():
    history().add_events([FIRST, SECOND])
    export = invoke("export").stdout.encode()
    sql("UPDATE events SET data = '{' WHERE id = 'b'")
    assert "cannot be read" in invoke("export").stderr
    assert history().events("training") == [SECOND]
    invoke("import", "-", typed=export)
    assert history().events("training") == [FIRST, SECOND]


def test_events_and_totals_are_recovered_from_a_damaged_file():
    history().add_events([FIRST, THIRD])
    invoke("import", "--add", typed="9,2,5,0,1,2,3,1,0")
    export = invoke("export").stdout
    history_path().write_bytes(bytes(16) + history_path().read_bytes()[16:])
    assert invoke("export").stdout == export


def test_a_file_that_has_lost_its_events_table_is_rebuilt():
    history().add_events([FIRST])
    sql("DROP TABLE events")
    assert "was damaged" in invoke("stats").stderr


def test_doctor_points_to_a_copy_that_has_only_more_events():
    history().add_events([FIRST])
    history_path().rename(history_path().with_name("history (conflict).sqlite3"))
    assert "practice not in your history: wordle import" in invoke("doctor").stdout
