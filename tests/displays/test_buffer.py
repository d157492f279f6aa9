import pytest

from vga import (
    Buffer,
    Button,
    Close,
    Colour,
    Headless,
    Key,
    Mouse,
    MouseAction,
    attribute,
    from_cp437,
    parse_keys,
    to_cp437,
)
from vga.buffer import with_pointer


def test_memory_is_character_then_attribute_row_by_row():
    buffer = Buffer()
    buffer.write(1, 2, "A♥", attribute(Colour.YELLOW, Colour.BLUE))
    assert (len(buffer.memory), buffer.memory[322:326]) == (4000, b"A\x1e\x03\x1e")
    assert buffer.cell(2, 2) == ("♥", 0x1E)


def test_whatever_falls_off_the_screen_is_clipped():
    buffer = Buffer()
    for x, y in ((-2, 0), (78, 24), (0, -1), (0, 25), (80, 3), (-9, 3)):
        buffer.write(x, y, "abcd", 7)
    buffer.fill(79, 5, 9, 1, "#", 7)
    buffer.recolour(-5, -5, 6, 6, 9)
    assert "".join(buffer.lines()).split() == ["cd", "#", "ab"]
    assert (len(buffer.memory), buffer.memory[1::2].count(9)) == (4000, 1)


def test_all_256_characters_have_a_printable_form_that_leads_back():
    text = from_cp437(bytes(range(256)))
    assert text[:255].isprintable()
    assert to_cp437(text + "€\x1b") == b" " + bytes(range(1, 256)) + b"??"


def test_the_mouse_cursor_is_laid_over_the_memory():
    buffer = Buffer()
    buffer.write(0, 0, "x", 0x2E)
    buffer.pointer = (0, 0)
    assert (with_pointer(buffer)[:2], buffer.memory[:2]) == (b"x\x59", b"x\x2e")


def test_a_script_has_keys_named_keys_and_the_mouse():
    assert parse_keys("a <ENTER>\n<space><Less>< RightClick 12, 5 >") == [
        *map(Key, ("a", "Enter", " ", "<")),
        Mouse(MouseAction.MOVE, (12, 5)),
        Mouse(MouseAction.PRESS, (12, 5), Button.RIGHT),
        Mouse(MouseAction.RELEASE, (12, 5), Button.RIGHT),
    ]


@pytest.mark.parametrize("script", ["<", "<>", "<Click>", "<Click 1>", "<Hover 0,25>", "<Enter 1,1>"])
def test_a_wrong_script_is_refused(script):
    with pytest.raises(ValueError):
        parse_keys(script)


def test_headless_gives_its_events_and_then_closes():
    display = Headless(parse_keys("x"))
    assert display.wait() == [Key("x")]
    assert isinstance(display.wait()[0], Close)
