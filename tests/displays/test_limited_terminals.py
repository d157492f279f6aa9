"""Terminals with few colours, no colours or no UTF-8."""

import pytest

from tests.player import Player, command
from vga import Buffer, Colour, attribute
from vga.cp437 import GLYPHS
from vga.terminal.charset import ascii_glyphs, encoding_named_by
from vga.terminal.writer import Writer

pytest.importorskip("termios")
from tests.displays.pty import Pty
from vga.terminal.palette import palette_for

KLONDIKE = command("PATIENCE", "klondike", "--deal", 1, "--terminal")


def place_of(character):
    lines = Player("klondike", 1).frame.lines()
    return next((y, line.index(character)) for y, line in enumerate(lines) if y > 6 and character in line)


def shown_at(pty, character):
    y, x = place_of(character)
    return pty.screen.buffer[y][x]


@pytest.mark.parametrize(
    ("flags", "environment"),
    [(["--ascii"], {}), ([], {"LC_ALL": "de_DE.ISO-8859-15@euro"}), ([], {"LC_ALL": "ru_RU.koi8r"})],
)
def test_ascii_is_drawn_on_request_and_in_a_locale_that_is_not_utf_8(flags, environment):
    with Pty([*KLONDIKE, *flags], **environment) as pty:
        pty.until("Quit")
        assert pty.output.isascii()
        assert "+---+" in pty.text
        assert (shown_at(pty, "♥").data, shown_at(pty, "♣").data) == ("h", "c")


@pytest.mark.parametrize("name", ["", "C", "POSIX", "en_GB", "en_GB.UTF-8", "de_DE.utf8@euro"])
def test_a_locale_that_names_no_other_encoding_gets_utf_8(name):
    assert encoding_named_by({"LANG": name}) == "utf-8"


def test_every_glyph_on_our_screens_has_a_stand_in():
    stand_ins = dict(zip(GLYPHS, ascii_glyphs(), strict=True))
    screens = [Player("klondike", 1).type(keys).text for keys in ("", "N", "<Tab>", "?", "QY<Enter>QU")]
    assert {glyph for glyph in "".join(screens) if stand_ins.get(glyph) == "?"} == {"?"}
    assert [stand_ins[glyph] for glyph in "éÜñ"] == ["e", "U", "n"]


@pytest.mark.parametrize("environment", [{"NO_COLOR": "1"}, {"TERM": "vt100"}])
def test_without_colours_red_cards_and_black_still_differ(environment):
    with Pty(KLONDIKE, **environment) as pty:
        pty.until("Quit")
        cells = [cell for row in pty.screen.buffer.values() for cell in row.values()]
        assert {(cell.fg, cell.bg) for cell in cells} == {("default", "default")}
        assert (shown_at(pty, "♥").reverse, shown_at(pty, "♣").reverse) == (False, True)


def test_an_empty_no_color_is_no_request():
    with Pty(KLONDIKE, NO_COLOR="") as pty:
        assert shown_at(pty.until("Quit"), "♥").fg == "af0000"


def test_a_dumb_terminal_is_pointed_to_plain():
    with Pty(KLONDIKE, columns=200, TERM="dumb") as pty:
        assert pty.until_exit() == 1
        assert "--plain" in pty.text


def sent(environment, *pairs):
    buffer = Buffer()
    for x, pair in enumerate(pairs):
        buffer.write(x, 0, "x", attribute(*pair))
    text = Writer(80, 25, palette_for(environment), GLYPHS).update(buffer)
    return [part.rpartition("[")[2].rstrip("m") for part in text.split("x")[: len(pairs)]]


def test_the_linux_console_gets_bold_turned_off_again_and_no_bright_background():
    pairs = (Colour.DARK_GREY, Colour.WHITE), (Colour.RED, Colour.WHITE), (Colour.RED, Colour.YELLOW)
    assert sent({"TERM": "linux", "COLORTERM": "truecolor"}, *pairs) == ["1;30;47", "22;31", "46"]


def test_no_two_colours_become_one_in_the_linux_console():
    palette = palette_for({"TERM": "linux"})
    for ink, ground in ((ink, ground) for ink in Colour for ground in Colour if ink != ground):
        foreground, background = palette(ink, ground, False)
        assert foreground != f"22;{int(background) - 10}"


@pytest.mark.parametrize(("term", "white_on_green"), [("xterm", "97;42"), ("linux", "1;37;42")])
def test_an_empty_foundation_shows_in_16_colours(term, white_on_green):
    assert sent({"TERM": term}, (Colour.LIGHT_GREEN, Colour.GREEN)) == [white_on_green]


@pytest.mark.parametrize(
    ("environment", "wanted"),
    [
        ({"TERM": "screen"}, "31;40"),
        ({"TERM": "xterm-256color", "STY": "1.pts"}, "38;5;124;48;5;16"),
        ({"TERM": "screen-256color", "TMUX": "/a,1,0"}, "38;2;170;0;0;48;2;0;0;0"),
    ],
)
def test_gnu_screen_gets_no_true_colour_and_tmux_does(environment, wanted):
    assert sent(environment | {"COLORTERM": "truecolor"}, (Colour.RED, Colour.BLACK)) == [wanted]


def test_the_keypad_is_put_back_to_digits():
    with Pty(KLONDIKE) as pty:
        assert b"\x1b>" in pty.until("Quit").output
