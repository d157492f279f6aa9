"""Every command line that a manual draws has blocks as wide as its underscores."""

import pytest

from programs.screens.inks import Ink
from tests.player import Player


def drawn(player, row):
    """The row as the manuals would print it: an underscore for each cell of a block, and single spaces."""
    block = (" ", (player.app.theme[Ink.BLOCK] & 0xF) << 4)
    cells = (player.frame.cell(x, row) for x in range(80))
    return " ".join("".join("_" if cell == block else cell[0] for cell in cells).split())


@pytest.mark.parametrize(
    ("program", "keys", "width", "commands"),
    [
        ("PATIENCE", "A", 6, "# of pile,Hand,Quit"),
        ("PATIENCE", "C", 3, "# of pile,Foundation,Talon,Hand,Next 3,Cheat,Quit"),
        ("PATIENCE", "D", 5, "# of pile,Hand,Talon,Next,Quit"),
        *(("PATIENCE", key, 7, "# of pile,Hand,Quit") for key in "EGNS"),
        ("PATIENCE", "K", 3, "# of pile,Foundation,Hand,Next 3,Cheat,Quit"),
        ("PATIENCE", "P", 6, "# of pile,Hand,Talon,Next,Quit"),
        ("PATIENCE", "V", 5, "# of pile,Foundation,Hand,Next,Quit"),
        ("PATIENCE", "U", 7, "Load,Reset,Save,Quit"),
        ("PATIENCE", "U", 7, "Cards,Menus,Backdrop,Text,Other"),
        ("PATIENCE", "GB QY", 7, "Shuffle,Play,Quit"),
        ("ABROAD", "UTQ T QQY", 7, "Shuffle,Play,Quit"),
        *((program, "?", 7, "Forward,Backward,Glossary,Quit") for program in ("PATIENCE", "ABROAD")),
        *((program, "BG", 7, "Reset Table,Continue") for program in ("PATIENCE", "ABROAD")),
        ("ABROAD", "C", 6, "# of pile,Foundation,Undo 00,Quit,? Help"),
        ("ABROAD", "G", 6, "A-P pile,Foundation,Undo 00,Quit,? Help"),
        ("ABROAD", "M", 6, "A-Z pile,Undo 00,Quit,? Help"),
        ("ABROAD", "R", 6, "# of pile,Hand,Talon,Undo 00,Quit,? Help"),
        ("ABROAD", "T", 6, "# of pile,Undo 00,Quit,? Help"),
        ("ABROAD", "W", 6, "A-Z pile,Hand,Undo 00,Quit,? Help"),
    ],
)
def test_blocks_are_as_wide_as_the_manuals_underscores(program, keys, width, commands):
    player = Player(program, 1).type(keys)
    line = " ".join("_" * width + command for command in commands.split(","))
    assert any(f" {line} " in f" {drawn(player, row)} " for row in range(25))


def test_abroads_setup_has_the_manuals_command_line_and_quit_above_it():
    player = Player("ABROAD").type("U")
    assert drawn(player, 24) == "____Foreground _____Background _____Load _____Default _____Save _____? Help"
    assert "MAIN MENU SCREEN" in player.click("Quit").text


@pytest.mark.parametrize(("game", "width"), [("florentine", 2), ("four-kingdoms", 3), ("sir-tommy", 5)])
def test_on_a_full_line_the_blocks_take_all_the_room_that_there_is(game, width):
    line = drawn(Player(game, 1), 24)
    commands = line.count("_" * width)
    assert line.endswith(f" {'_' * width}? Help")
    assert len(line) <= 78 < len(line) + commands
