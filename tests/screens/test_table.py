import re

import pytest

from programs.games.menus import GAMES
from programs.records.settings import Switch
from programs.screens import sounds
from programs.screens.inks import Ink
from tests.player import WINS, Player

COMMAND_LINES = {
    "accordion eliminate golf nestor stacker": "# of pile Hand Quit ?",
    "canfield": "# of pile Foundation Talon Hand Next 3 Cheat Quit ?",
    "dimaryp pyramid": "# of pile Hand Talon Next Quit ?",
    "klondike": "# of pile Foundation Hand Next 3 Cheat Quit ?",
    "vegas": "# of pile Foundation Hand Next Quit ?",
    "beleaguered-castle": "# of pile Foundation Undo 00 Quit ? Help",
    "tower-of-hanoy": "# of pile Undo 00 Quit ? Help",
}


@pytest.mark.parametrize(("games", "line"), COMMAND_LINES.items())
def test_the_command_lines_are_the_manuals(games, line):
    for game in games.split():
        assert Player(game, 1).lines[24].split() == line.split()


@pytest.mark.parametrize("game", GAMES)
def test_every_command_has_its_coloured_block_and_a_marked_letter(game):
    player = Player(game, 1)
    x, y = player.find("Quit", row=24)
    assert player.colours_at((x - 2, y)) >> 4 == player.app.theme[Ink.BLOCK] & 0xF
    assert player.colours_at((x, y)) != player.colours_at((x + 1, y))


def test_the_prompt_follows_the_move_and_the_source_lights_up():
    player = Player("klondike", 1)
    assert player.status.startswith(" From: ")
    assert player.frame.cursor == (6, 23)
    assert player.type("5").status.startswith(" From:5 To: ")
    assert player.colours_at("A ♥") == player.app.theme[Ink.CHOSEN_RED]


def test_abroads_second_prompt_is_in_lower_case():
    player = Player.at("beleaguered-castle", {"1": "2H", "2": "3C"}, live=True)
    assert player.type("1").status.startswith(" From:1 to: ")
    assert player.type("2").status.startswith(" From:1 to:2 ")
    assert "From:1 to:" in Player("ABROAD").type("U").text
    assert "From:1 To:" in Player("PATIENCE").type("U").text


def test_letter_case_does_not_matter_and_other_keys_are_ignored():
    player = Player("klondike", 1).type("5 z 9 <Up> f")
    assert (player.round.tally.score, player.round.errors) == (1, 0)


@pytest.mark.parametrize("game", ["klondike", "beleaguered-castle"])
@pytest.mark.parametrize("key", ["Q", "U", "<Esc>", "5"])
def test_a_first_command_is_cancelled_without_an_error(game, key):
    player = Player(game, 1).type("5" + key)
    assert player.status.startswith(" From:  ")
    assert (player.round.errors, player.round.moves) == (0, 0)


def test_quitting_takes_two_qs_and_a_cancelling_q_is_not_one():
    player = Player("klondike", 1)
    assert "Are You Sure?" not in player.type("5QQ").text
    assert "Are You Sure?" not in player.type("NQ").text
    assert "Are You Sure?" in player.type("Q").text
    assert "Are You Sure?" not in player.type("N").text
    assert len(player.round.position["H"]) == 3


@pytest.mark.parametrize("game", ["eliminate", "golf", "stacker"])
def test_the_single_command_games_ask_at_the_first_q(game):
    assert "Are You Sure?" in Player(game, 1).type("Q").text


def test_shuffle_play_and_quit():
    player = Player("golf", 7, off=[Switch.BST]).type("HQY")
    assert re.search("Shuffle +Play +Quit", player.text)
    assert (player.type("P").round.deal.number, player.pile("T")) == (7, "")
    assert player.type("QYS").round.deal.number != 7
    assert "MAIN MENU SCREEN" in player.type("QYQ").text


def test_accordion_takes_two_digits_or_one_and_enter():
    player = Player("accordion", 1).type("<Enter><Enter> 2")
    assert player.status.startswith(" From:2 ")
    assert player.type("<Enter> 7<Backspace> 0").status.startswith(" From:02 To:0 ")
    assert player.type("1").pile("1") == "JD 2D"


@pytest.mark.parametrize("off", [[], [Switch.BST]])
def test_accordions_score_is_its_piles_and_the_result_adds_the_hand(off):
    player = Player("accordion", 1, off=off).type("HHH")
    assert "Score 3 " in player.status
    assert "Score 2 " in player.type("02 01").status
    assert "Score 51 " in player.type("QQY").text
    assert "adds the Hand to the piles: 49 + 2." in player.text
    assert "adds the Hand" not in Player("accordion", 1, off=off).type("H" * 52 + "QQY").text


def test_accordions_best_scores_take_the_result_with_the_hand():
    player = Player("accordion", 1).type("HHH QQY Ann<Enter>")
    assert [entry.score for entry in player.tables["accordion"]] == [52]


def test_patience_undoes_one_change_under_its_sign():
    player = Player("klondike", 1)
    assert player.frame.cell(0, 24)[0] == " "
    assert player.type("N 5F").frame.memory[24 * 160] == 0xED
    player.click((0, 24))
    assert (player.round.tally.score, player.round.moves, player.frame.cell(0, 24)[0]) == (0, 2, " ")
    assert "undoes only one move" in player.type("U").status
    assert (player.round.moves, player.round.errors, len(player.round.position["H"])) == (2, 0, 3)


def test_abroad_undoes_99_changes_and_shows_the_count():
    player = Player.at("tower-of-hanoy", {"1": "2S", "2": "5S", "3": "6S"})
    assert "Undo 12" in player.type("12 21" * 6).lines[24]
    assert "Undo 99" in player.type("12 21" * 110).lines[24]
    assert "Undo 00" in player.type("U" * 120).lines[24]
    assert (player.round.moves, player.pile("2")) == (232 + 99, "5S 2S")


@pytest.mark.parametrize(("key", "name"), [("S", "Sound"), ("B", "BST"), ("E", "Error checking")])
def test_a_hot_key_says_what_it_did_until_the_next_command_and_keeps_the_source(key, name):
    player = Player("klondike", 1).type("5" + key)
    assert f"{name} has been turned OFF" in player.status
    assert f"{name} has been turned ON" in player.type(key).status
    assert "Score 1" in player.type("F").status


def test_in_abroad_b_is_no_hot_key():
    player = Player("tower-of-hanoy", 1).type("BSE")
    assert [player.app.is_on(switch) for switch in (Switch.BST, Switch.SOUND, Switch.ERRORS)] == [
        True,
        False,
        False,
    ]


def test_hot_keys_can_be_switched_off_and_do_nothing_in_a_box():
    assert Player("golf", 1, off=[Switch.HOT_KEYS]).type("S").app.is_on(Switch.SOUND)
    assert Player("golf", 1).type("QS").app.is_on(Switch.SOUND)


def test_with_error_checking_off_a_refusal_is_silent_and_free():
    player = Player("golf", 1).type("E1")
    assert (player.round.errors, player.round.tally.score, player.ear.heard) == (0, 35, [])


def test_cards_snap_errors_beep_and_a_win_bleeps():
    assert Player("golf", 1).type("1H").ear.heard == [sounds.BEEP, sounds.SNAP]
    assert Player("golf", 1).type("S1H").ear.heard == []
    winner = Player("golf", 2).type(WINS["golf"]["keys"])
    assert winner.ear.heard[-1] == sounds.BLEEPS
    assert "You Have Won" in winner.text


def test_time_runs_from_the_first_change_to_the_end_but_not_in_help():
    player = Player("golf", 1).wait(50).type("1").wait(50)
    assert "Time 0:00" in player.type("H").status
    assert "Time 1:05" in player.wait(65).status
    assert "Time 1:07" in player.type("?").wait(500).type("Q").wait(2).status
    assert "Time 1:07" in player.type("QY").wait(500).status


def test_klondike_shows_its_hidden_cards_on_quitting():
    player = Player("klondike", 1)
    hidden = [card for key in "1234567" for card in player.round.position[key] if not card.face_up]
    indexes = [f"{card.code[:-1]:<2}{str(card)[-1]}" for card in hidden]
    assert not any(index in player.text for index in indexes)
    player.type("QQY")
    assert [index for index in indexes if index not in player.text] == []


def test_a_face_down_edge_has_the_colours_of_a_card_back():
    player = Player("klondike", 1)
    x, y = player.find("7", row=1)
    assert player.colours_at((x, y + 1)) == player.app.theme[Ink.CARD_BACK]


def test_pile_numbers_move_as_the_pyramids_change():
    player = Player.at("pyramid", {"6.1": "5C", "7.1": "KH", "7.2": "KS"})

    def number_under(card):
        x, y = player.find(card)
        return player.frame.cell(x + 1, y + 3)[0]

    assert [number_under(card) for card in ("K ♥", "K ♠", "5 ♣")] == ["1", "2", " "]
    player.type("12")
    assert number_under("5 ♣") == "1"
    builder = Player("dimaryp", 1)
    x, y = builder.find("│ 1 │")
    assert builder.type("H5 H1 H6 N N H2").find("│ 1 │") == (x + 4, y - 3)


def test_nestors_switching_can_be_watched_and_a_key_ends_it():
    player = Player("nestor", 1, live=True)
    final = Player("nestor", 1).lines[:23]
    stages = {tuple(player.wait(0.14).lines[:23]) for _ in range(4)}
    assert len(stages) >= 3
    assert tuple(final) not in stages
    assert player.type("6").lines[:23] == final
    assert "Match:6" in player.status
    assert Player("nestor", 1, live=True).wait(30).lines[:23] == final
