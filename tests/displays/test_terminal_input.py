import pytest
from hypothesis import given
from hypothesis import strategies as st

from vga import Button, Key, Mouse, MouseAction
from vga.terminal.parser import Parser

STREAM = "aé\r\x1b[A\x1bOP\x1b[15~\x1b[[B\x1b[1;5C"
STREAM += "\x1b[<2;80;25M\x1b[<2;80;25m\x1b[<35;1;2M\x1b[?1;2c\x1b[M 12\x7f7"
EVENTS = [
    *map(Key, ("a", "é", "Enter", "Up", "F1", "F5", "F2", "Right")),
    Mouse(MouseAction.PRESS, (79, 24), Button.RIGHT),
    Mouse(MouseAction.RELEASE, (79, 24), Button.RIGHT),
    Mouse(MouseAction.MOVE, (0, 1)),
    *map(Key, ("Backspace", "7")),
]


@given(st.sets(st.integers(0, len(STREAM))))
def test_sequences_split_anywhere_lose_nothing(cuts):
    data, parser, events, start = STREAM.encode(), Parser(), [], 0
    for end in [*sorted(cuts), len(data)]:
        events += parser.feed(data[start:end])
        start = end
    assert (events, parser.grace) == (EVENTS, None)


def test_a_lone_esc_is_held_only_for_an_instant():
    parser = Parser()
    assert parser.feed(b"\x1b") == []
    assert parser.grace <= 0.03
    assert parser.flush() == [Key("Esc")]


def test_the_late_tail_of_a_sequence_is_not_typed():
    parser = Parser()
    parser.feed(b"\x1b")
    parser.flush()
    assert parser.feed(b"[B") == [Key("Down")]


@pytest.mark.parametrize("after", ["q", "O1", "\x1b"])
def test_esc_and_a_fast_key_are_both_kept(after):
    parser = Parser()
    events = parser.feed(b"\x1b" + after.encode()) + parser.flush()
    assert events == [Key("Esc"), *(Key("Esc" if key == "\x1b" else key) for key in after)]


@given(st.lists(st.binary(max_size=9) | st.sampled_from([b"\x1b", b"\x1b[", b"\x1b[<", b";", b"M", b"~"])))
def test_rubbish_leaves_the_parser_ready_for_the_next_key(chunks):
    parser = Parser()
    for chunk in chunks:
        parser.feed(chunk)
    parser.flush()
    assert parser.feed(b"x") == [Key("x")]
