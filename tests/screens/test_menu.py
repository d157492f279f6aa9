import pytest

from programs.games.menus import MENUS
from tests.player import Player


@pytest.mark.parametrize(("program", "keys"), [("PATIENCE", "acdegknpsv"), ("ABROAD", "CFGKMRSTW")])
def test_each_letter_starts_its_game(program, keys):
    assert [type(Player(program).type(key).round.game) for key in keys] == list(MENUS[program])


@pytest.mark.parametrize(
    ("keys", "game"),
    [
        ("", "accordion"),
        ("<Down><Space>", "dimaryp"),
        ("<Right><Down>", "nestor"),
        ("<Up>" * 5 + "<Left>", "golf"),
    ],
)
def test_arrows_and_space_move_the_highlight_and_enter_runs_it(keys, game):
    assert Player("PATIENCE").type(keys + "<Enter>").round.game.name == game


def test_in_patience_a_click_anywhere_runs_what_the_mouse_highlighted():
    player = Player("PATIENCE")
    highlight = player.colours_at("ccordion")
    assert player.hover("Pyramid").colours_at("yramid") == highlight != player.colours_at("ccordion")
    assert player.click((1, 21)).round.game.name == "pyramid"


def test_in_abroad_a_click_must_be_on_an_option():
    player = Player("ABROAD").click((1, 21))
    assert player.round is None
    assert player.click("Sir Tommy").round.game.name == "sir-tommy"


def test_the_bst_screen_recolours_the_title_box_and_quit_brings_it_back():
    player = Player("PATIENCE")
    usual = player.colours_at("MAIN MENU SCREEN")
    assert player.type("B").colours_at("BST SCREEN") != usual
    assert player.type("Q").colours_at("MAIN MENU SCREEN") == usual
    assert not player.type("Q").loop.running


def test_abroads_border_is_single_in_the_main_menu_and_double_in_the_bst_menu():
    player = Player("ABROAD")
    assert player.frame.cell(14, 9)[0] == "┌"
    assert player.type("B").frame.cell(14, 9)[0] == "╔"
    assert "Look at all" in player.text


def test_the_programs_differ_in_colour_at_a_glance():
    assert Player("ABROAD").colours_at((1, 21)) != Player("PATIENCE").colours_at((1, 21))
    assert Player("sir-tommy", 1).colours_at((1, 21)) != Player("nestor", 1).colours_at((1, 21))
