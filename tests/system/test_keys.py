import pytest

from wordle.system.terminal import Key, KeyDecoder, decode_windows_key

SEQUENCES = [
    "\x1bOP",
    "\x1b[1;5C",
    "\x1b[15~",
    "\x1b[[A",
    "\x1b[200~",
    "\x1b\x1b[D",
    "\x1bx",
    "\x1b[<0;10;5M",
    "\x1b]11;rgb:aa/bb/cc\a",
    "\x1bP1$rabc\x1b\\",
]


@pytest.mark.parametrize("sequence", SEQUENCES)
def test_a_sequence_types_nothing_wherever_it_is_split(sequence):
    text = f"a{sequence}b"
    for cut in range(len(text)):
        decoder = KeyDecoder()
        assert decoder.feed(text[:cut]) + decoder.feed(text[cut:]) == ["a", "b"]


@pytest.mark.parametrize(
    ("sequence", "key"),
    [("\x1b[C", Key.RIGHT), ("\x1bOD", Key.LEFT), ("\x1b[3~", Key.DELETE), ("\x1b[H", Key.HOME)],
)
def test_an_editing_key_is_decoded_wherever_it_is_split(sequence, key):
    for cut in range(len(sequence)):
        decoder = KeyDecoder()
        assert decoder.feed(sequence[:cut]) + decoder.feed(sequence[cut:]) == [key]


def test_control_characters_become_keys():
    expected = [Key.ENTER] * 2 + [Key.BACKSPACE] * 2 + [Key.CLEAR] * 2 + [Key.QUIT, Key.TAB, "é"]
    assert KeyDecoder().feed("\r\n\x7f\b\x15\x17\x04\x00\té") == expected


@pytest.mark.parametrize(
    ("first", "lapsed", "late", "typed"),
    [
        ("\x1b", [Key.ESCAPE], "a", ["a"]),
        ("\x1b", [Key.ESCAPE], "[Aa", [Key.UP, "a"]),
        ("\x1b[", [], "Ca", [Key.RIGHT, "a"]),
        ("\x1bP", [], "a", ["a"]),
    ],
)
def test_after_a_pause(first, lapsed, late, typed):
    decoder = KeyDecoder()
    assert decoder.feed(first) == [] and decoder.is_waiting
    assert decoder.time_out() == lapsed
    assert decoder.feed(late) == typed


def test_windows_keys():
    pressed = [("a", 0x41), ("à", 0x30), ("\0", 0x26), ("\0", 0x70), ("\r", 13), ("\b", 8)]
    keys = [decode_windows_key(*press) for press in pressed]
    assert keys == [["a"], ["à"], [Key.UP], [], [Key.ENTER], [Key.BACKSPACE]]
    with pytest.raises(KeyboardInterrupt):
        decode_windows_key("\x03", 0x43)
