"""Decoding the input of a terminal or a Windows console into keys."""

import pytest

from wordle.terminal.keys import Key, KeyDecoder, windows_key_text

UNUSED_SEQUENCES = {
    "F1": "\x1bOP",
    "Ctrl-Right": "\x1b[1;5C",
    "F5": "\x1b[15~",
    "F1 on the Linux console": "\x1b[[A",
    "start of a paste": "\x1b[200~",
    "Alt-Left": "\x1b\x1b[D",
    "Alt-x": "\x1bx",
    "Esc and then Alt-A": "\x1b\x1bA",
    "mouse click": "\x1b[<0;10;5M",
    "reply with the background colour": "\x1b]11;rgb:aa/bb/cc\a",
    "reply with a setting": "\x1bP1$rabc\x1b\\",
}


def decode_in_two_pieces(text, split_at):
    decoder = KeyDecoder()
    first_keys = decoder.feed(text[:split_at])
    return first_keys + decoder.feed(text[split_at:])


def decoder_that_timed_out_after(text):
    decoder = KeyDecoder()
    assert decoder.feed(text) == []
    assert decoder.is_waiting
    decoder.time_out()
    assert not decoder.is_waiting
    return decoder


@pytest.mark.parametrize("sequence", UNUSED_SEQUENCES.values(), ids=UNUSED_SEQUENCES.keys())
def test_an_unused_sequence_types_nothing_wherever_it_is_split(sequence):
    text = f"a{sequence}b"
    for split_at in range(len(text)):
        assert decode_in_two_pieces(text, split_at) == ["a", "b"]


@pytest.mark.parametrize(
    ("sequence", "key"),
    [("\x1b[C", Key.RIGHT), ("\x1bOD", Key.LEFT), ("\x1b[3~", Key.DELETE), ("\x1b[H", Key.HOME)],
)
def test_an_editing_key_is_decoded_wherever_it_is_split(sequence, key):
    for split_at in range(len(sequence)):
        assert decode_in_two_pieces(sequence, split_at) == [key]


@pytest.mark.parametrize(
    ("character", "keys"),
    [
        ("\r", [Key.ENTER]),
        ("\n", [Key.ENTER]),
        ("\x7f", [Key.BACKSPACE]),
        ("\b", [Key.BACKSPACE]),
        ("\t", [Key.TAB]),
        pytest.param("\x15", [Key.CLEAR], id="Ctrl-U"),
        pytest.param("\x17", [Key.CLEAR], id="Ctrl-W"),
        pytest.param("\x04", [Key.QUIT], id="Ctrl-D"),
        pytest.param("\0", [], id="NUL"),
        ("é", ["é"]),
    ],
)
def test_a_single_character_becomes_its_key(character, keys):
    assert KeyDecoder().feed(character) == keys


@pytest.mark.parametrize(("text", "keys"), [("\x1b", [Key.ESCAPE]), ("\x1b[", []), ("\x1bP", [])])
def test_only_esc_by_itself_is_a_key_when_it_times_out(text, keys):
    decoder = KeyDecoder()
    decoder.feed(text)
    assert decoder.time_out() == keys


@pytest.mark.parametrize(
    ("start", "remainder", "keys"),
    [
        ("\x1b", "[A", [Key.UP]),
        ("\x1b[", "3~", [Key.DELETE]),
        ("\x1b[3", "~", [Key.DELETE]),
        pytest.param("\x1b[1;", "5C", [], id="Ctrl-Right"),
    ],
)
def test_a_sequence_that_a_slow_connection_delays_is_still_decoded(start, remainder, keys):
    decoder = decoder_that_timed_out_after(start)
    assert decoder.feed(remainder + "a") == [*keys, "a"]


@pytest.mark.parametrize("start", ["\x1b", "\x1b[", "\x1bP"], ids=["Esc", "Alt-[", "Alt-P"])
@pytest.mark.parametrize("character", ["a", "1", *"ABCDFH"])
def test_a_character_that_is_typed_after_a_timeout_is_not_swallowed(start, character):
    decoder = decoder_that_timed_out_after(start)
    assert decoder.feed(character) == [character]


@pytest.mark.parametrize(
    ("character", "virtual_key", "keys"),
    [
        ("a", 0x41, ["a"]),
        ("à", 0x30, ["à"]),
        ("\r", 0x0D, [Key.ENTER]),
        ("\b", 0x08, [Key.BACKSPACE]),
        pytest.param("\0", 0x26, [Key.UP], id="Up"),
        pytest.param("\0", 0x21, [Key.PAGE_UP], id="Page_Up"),
        pytest.param("\0", 0x25, [Key.LEFT], id="Left"),
        pytest.param("\0", 0x2E, [Key.DELETE], id="Delete"),
        pytest.param("\0", 0x70, [], id="F1"),
    ],
)
def test_a_windows_key_press_is_decoded(character, virtual_key, keys):
    assert KeyDecoder().feed(windows_key_text(character, virtual_key)) == keys


def test_ctrl_c_on_windows_interrupts_the_program():
    with pytest.raises(KeyboardInterrupt):
        windows_key_text("\x03", virtual_key=ord("C"))
