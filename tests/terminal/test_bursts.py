"""Telling pastes from typing by when the text arrives, with a clock that the test controls."""

import tracemalloc
from itertools import chain, repeat
from types import SimpleNamespace

import pytest

from wordle.terminal import paste
from wordle.terminal.keys import Key
from wordle.terminal.paste import InputReader, Paste


class Link:
    """A connection to a terminal. Its pieces of text each come after a delay in seconds."""

    def __init__(self, monkeypatch):
        self.now = 0.0
        self._pieces = iter(())
        self._next_piece = None
        monkeypatch.setattr(paste, "time", SimpleNamespace(monotonic=lambda: self.now))
        self._reader = InputReader(self._receive)

    def deliver(self, pieces):
        """Return everything that is read from these pairs of a delay and a text."""
        self._pieces = iter(pieces)
        self._next_piece = next(self._pieces)
        inputs = []
        while self._next_piece:
            inputs += self._reader.read(None)
        return inputs

    def _receive(self, timeout):
        if self._next_piece is None:
            return ""
        delay, text = self._next_piece
        if timeout is not None and timeout < delay:
            self.now += timeout
            self._next_piece = delay - timeout, text
            return ""
        self.now += delay
        self._next_piece = next(self._pieces, None)
        return text


@pytest.fixture
def link(monkeypatch):
    return Link(monkeypatch)


def may_be_typing(text):
    return Paste(text, tuple(Key.ENTER if key == "\n" else key for key in text))


@pytest.mark.parametrize("text", ["didn't\n", "ice cream\n", "well-known\n", "e\u0301le\u0300ve\n"])
def test_one_word_and_enter_may_be_typing(link, text):
    assert link.deliver([(1, text)]) == [may_be_typing(text)]


def test_several_guesses_may_be_typing_only_if_the_program_was_busy_for_long_enough(link):
    text = "crane\nmoist\n!"
    assert link.deliver([(0, text)]) == [Paste(text)]
    link.now += 2
    assert link.deliver([(0, text)]) == [may_be_typing(text)]
    link.now += 2
    assert link.deliver([(5, text)]) == [Paste(text)]


@pytest.mark.parametrize("text", ["Wow!! 1+1", "Wordle 2026-12-28 4/6**"])
def test_other_text_is_a_paste_however_long_the_program_was_busy(link, text):
    link.now += 60
    assert link.deliver([(0, text)]) == [Paste(text)]


def test_a_slow_link_may_join_the_end_of_a_guess_to_the_next(link):
    assert link.deliver([(1, "c"), (0.8, "rane\nmo")]) == ["c", may_be_typing("rane\nmo")]


def test_a_paste_that_arrives_line_by_line_is_one_paste(link):
    assert link.deliver([(0.001, "crane\n")] * 5) == [Paste("crane\n" * 5)]


def test_a_marked_paste_is_whole_wherever_it_is_split(link):
    text = "\x1b[200~crane\n\x1b[201~"
    for index in range(1, len(text)):
        assert link.deliver([(1, text[:index]), (0.05, text[index:])]) == [Paste("crane\n")]


def test_the_late_end_of_a_marked_paste_is_not_typing(link):
    pieces = [(1, "\x1b[200~crane\n"), (3, "moist\n\x1b[201~"), (1, "a")]
    assert link.deliver(pieces) == [Paste("crane\n"), Paste("moist\n"), "a"]


@pytest.mark.slow
@pytest.mark.parametrize("start", ["\x1b[200~", "ab", "\x1b]"])
def test_a_paste_of_40_megabytes_takes_little_memory(link, start):
    tracemalloc.start()
    inputs = link.deliver(chain([(1, start)], repeat((0, "crane !\n" * 500), 10_000)))
    _, peak_bytes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert [type(each) for each in inputs] == [Paste]
    assert peak_bytes < 1_000_000
