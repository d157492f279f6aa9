import pytest
from hypothesis import given
from hypothesis import strategies as st

from vga import Button, Key, Mouse, MouseAction, Paste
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


def test_two_quick_escs_are_both_kept():
    parser = Parser()
    assert parser.feed(b"\x1b\x1b") + parser.flush() == [Key("Esc"), Key("Esc")]


@pytest.mark.parametrize("key", ["b", "Q", "1", "é", "\r", "\x7f", "O", "P"])
def test_a_key_with_alt_does_nothing(key):
    parser = Parser()
    assert parser.feed(b"\x1b" + key.encode()) + parser.flush() + parser.feed(b"h") == [Key("h")]


@pytest.mark.parametrize("column", [95, 96, 162, 200, 223])
def test_no_part_of_an_old_mouse_report_is_typed(column):
    parser = Parser()
    assert parser.feed((b"\x1b[MC" + bytes((32 + column, ord("H")))) * 3 + b"1") == [Key("1")]


@given(st.lists(st.binary(max_size=9) | st.sampled_from([b"\x1b", b"\x1b[", b"\x1b[<", b";", b"M", b"~"])))
def test_rubbish_leaves_the_parser_ready_for_the_next_key(chunks):
    parser = Parser()
    for chunk in chunks:
        parser.feed(chunk)
    parser.flush()
    assert parser.feed(b"x") == [Key("x")]


@pytest.mark.parametrize("size", [1, 7, 4096])
def test_a_bracketed_paste_is_one_event_however_it_is_split(size):
    data, parser = "1\x1b[200~Quay 7\r\x1b[Aé\x1b[201~2".encode(), Parser()
    events = [event for at in range(0, len(data), size) for event in parser.feed(data[at : at + size])]
    assert events == [Key("1"), Paste("Quay 7\r\x1b[Aé"), Key("2")]


def test_a_huge_paste_is_cut_and_none_of_it_is_typed():
    data, parser = b"\x1b[200~" + b"QY " * 100_000 + b"\x1b[201~", Parser()
    (event,) = (event for at in range(0, len(data), 4093) for event in parser.feed(data[at : at + 4093]))
    assert event == Paste(("QY " * 100_000)[:65_536])


@pytest.mark.parametrize(
    ("sequence", "names"),
    [
        ("[3$", ["Delete"]),
        ("[5^", ["PageUp"]),
        ("O2Q", ["F2"]),
        ("O1;5P", ["F1"]),
        ("Oq", ["1"]),
        ("Ou", ["5"]),
        ("Oa", []),
        ("OE", []),
        ("[?2004;2$y", []),
        ("]11;rgb:00/00/00\x07", []),
        ("P>|XTerm(379)\x1b\\", []),
    ],
)
@pytest.mark.parametrize("size", [1, 99])
def test_a_well_formed_sequence_is_consumed_whole_and_at_once(sequence, names, size):
    data, parser = b"\x1b" + sequence.encode(), Parser()
    events = [event for at in range(0, len(data), size) for event in parser.feed(data[at : at + size])]
    assert (events, parser.grace) == ([*map(Key, names)], None)


def test_a_name_is_typed_in_the_encoding_of_the_locale():
    assert Parser("iso8859-1").feed(b"\xe9") == [Key("é")]
