"""The three styles, the options that the programs share, and the way from one program to the other."""

import re

import pytest

from programs.files.options.preferences import load_preferences
from programs.files.store.folder import MemoryFolder
from programs.games.menus import MENUS
from programs.help.pages import pages_of
from programs.records.settings import Preferences
from tests.player import WINS, Player
from vga import NARROW, WIDE

OURS = re.compile(
    r"Deal \d|Extras|Lesson|Review|Finish\b|Practice|Today|Stat|more games|unfinished ─|■ unf"
    r"|Import|Presets|Index|Calendar|\bTab\b|\bF([2-9]|10)\b|first win"
)
COMFORTS = ("fans_turned_cards", "no_move_message", "lights_places", "one_click_moves")


def screens_of(name, size, style):
    """Yield the screens of a whole game, and those of the menu after it."""
    player = Player(name, WINS[name]["deal"], "--style", style, size=size)
    *early, last = WINS[name]["keys"].split()
    for keys in ("", *early[:3], "".join(early[3:]), "<Esc>"):
        yield player.type(keys).text
    for keys in (last, "Ann<Enter>", "Q", "B", "Q", "U"):
        yield player.type(keys).text


@pytest.mark.parametrize("size", [WIDE, NARROW], ids=["wide", "narrow"])
@pytest.mark.parametrize("name", [game.name for games in MENUS.values() for game in games])
def test_the_1993_style_shows_none_of_our_additions(name, size):
    shown = [text for text in screens_of(name, size, "1993") if "single colors" not in text.lower()]
    assert any("You Have Won!" in text for text in shown)
    assert [found[0] for found in map(OURS.search, shown) if found] == []


def test_the_standard_style_shows_them_on_each_of_those_screens():
    assert all(map(OURS.search, list(screens_of("klondike", WIDE, "standard"))[:-3]))


@pytest.mark.parametrize("program", MENUS)
def test_the_help_of_1993_has_the_manuals_pages_and_leads_back(program):
    player = Player(program, None, "--style", "1993").type("?G")
    pages = [player.type("F").text for _ in pages_of(program, is_1993=True)]
    assert [found[0] for found in map(OURS.search, pages) if found] == []
    assert "Choose another style" in pages[-2]
    assert "Index" in player.click("Style").click("Standard").text
    assert "Practice" in player.type("Q").text


def test_in_1993_every_key_still_works_and_the_game_is_saved():
    player = Player("golf", 2, "--style", "1993").type("H")
    assert "EXTRAS" in player.type("<Tab>").text
    assert "STATISTICS" in player.type("K<F8>").text
    assert "PATIENCE ABROAD" in player.type("QO").lines[0]
    again = Player("golf", None, "--style", "1993", folder=player.folder)
    assert "Deal" not in again.text
    assert len(again.type("R").round.trail) == 1


def test_a_style_on_the_command_line_lasts_for_the_run_and_one_in_the_options_for_both_programs():
    folder = MemoryFolder()
    player = Player("PATIENCE", None, "--style", "modern", folder=folder).type("O")
    assert all(getattr(player.sitting.preferences, name) for name in COMFORTS)
    assert load_preferences(folder, "ABROAD") == Preferences()
    player.type("XJM M")
    stored = load_preferences(folder, "PATIENCE")
    assert (stored.style, *(getattr(stored, name) for name in COMFORTS)) == (
        "modern",
        True,
        True,
        True,
        False,
    )
    in_1993 = Player("PATIENCE", None, "--style", "1993", folder=folder).sitting.preferences
    assert not any(getattr(in_1993, name) for name in COMFORTS)


def test_an_option_that_an_earlier_release_stored_for_one_program_holds_in_both_until_it_is_changed():
    folder = MemoryFolder(
        {
            "ABROAD.OPT": b'{"format": 1, "winnable_only": true, "level": "easy", "last_name": "Ann"}',
            "PATIENCE.OPT": b'{"format": 1, "undoes_to_deal": true}',
        }
    )
    player = Player("golf", folder=folder)
    assert (", easy" in player.lines[0], player.sitting.preferences.last_name) == (True, "")
    player.type("<Tab>O")
    abroad = load_preferences(folder, "ABROAD")
    assert (abroad.winnable_only, abroad.last_name) == (False, "Ann")


@pytest.mark.parametrize("size", [WIDE, NARROW], ids=["wide", "narrow"])
@pytest.mark.parametrize("choose", [Player.click, Player.tap])
def test_more_games_leads_to_the_other_menu_and_back(choose, size):
    player = Player("golf", 2, size=size).type("H<Tab>K")
    assert "Sir Tommy" in choose(player, "Nine more games").text
    assert (
        player.colours_at((0, 0))
        == Player("ABROAD").colours_at((0, 0))
        != Player("PATIENCE").colours_at((0, 0))
    )
    choose(player, "Sir Tommy").type("H1<Tab>K")
    assert len(choose(player, "Ten more games").type("GR").round.trail) == 1
    assert (
        player.totals["golf"].unfinished
        == 1
        == Player("ABROAD", folder=player.folder).totals["sir-tommy"].unfinished
    )


def test_a_double_click_on_more_games_goes_there_once():
    player = Player("PATIENCE")
    click = "<Click {},{}>".format(*player.find("more games"))
    assert "Sir Tommy" in player.type(click * 2).wait(1).text
