"""Hints, advice and Show me, through real input."""

import re

import pytest

from programs.cards.card import FULL_DECK
from programs.cards.deal import numbered_deal
from programs.games.menus import GAMES
from programs.screens.inks import Ink
from programs.solver.running.runners import AtOnce
from programs.solver.search.budget import Budget
from programs.solver.winnable import daily_deals
from tests.player import WINS, Player
from tests.screens.test_extras import think
from tests.solver.yardstick import AMPLE


def follow(player, key):
    """Type the keys that it names, as often as it says. False if it names none."""
    said = re.search(r"\((\w+(?: \w+)?)\)(?:, (\d+) t)?", player.type(key).status)
    if said:
        player.type(said[1] * int(said[2] or 1))
    return bool(said)


@pytest.mark.parametrize("game", GAMES)
def test_following_the_hints_wins(game):
    deal = WINS[game]["deal"] if game == "tower-of-hanoy" else daily_deals(GAMES[game]())[0]
    player = Player(game, deal).type("<F2>Y")
    for _ in range(4):
        assert follow(player, "<F2>")
        assert "Advice" not in player.status
    assert player.type("<F4>" * (not player.round.won)).round.won
    assert player.round.errors == 0


@pytest.mark.parametrize("game", ["golf", "stacker"])
def test_hints_alone_reach_the_win(game):
    player = Player(game, daily_deals(GAMES[game]())[0]).type("<F2>Y")
    for _ in range(400):
        if player.round.won or not follow(player, "<F2>"):
            break
    assert (player.round.won, player.round.errors) == (True, 0)


def unhurried(request):
    return AtOnce(request, Budget(AMPLE))


def test_an_ace_in_the_hand_is_not_passed_over():
    status = Player("klondike", 7, runner=unhurried).type("<F2>Y 21 35 N H2 <F2>").status
    assert re.search(r"Hint: A. to the Foundation \(H F\)", status)


def test_a_move_that_turns_up_a_card_comes_before_turning_the_hand():
    assert re.search(r"to pile 5 \(6 5\), to turn up a card", Player("klondike", 6).type("<F2>Y").status)


def test_a_natural_move_that_loses_is_not_the_hint():
    player = Player.at("golf", {"1": "5C", "2": "9D 6H 5H", "T": "4S", "Hand": "8c 6d"}).type("<F2>Y")
    assert "Hint: 5♥ to the Talon (2), to free the 6♥" in player.status


def test_turns_of_the_hand_are_one_hint():
    player = Player("klondike", 6).type("<F2>Y")
    while not (said := re.search(r"turn until the (\S+) shows \(N\), (\d+) turns on", player.status)):
        follow(player, "<F2>")
        player.type("<F2>")
    assert str(player.type("N" * int(said[2])).round.position["H"][-1]) == said[1]


def test_where_no_win_is_found_the_hint_is_advice_and_lights_up_its_cards():
    player = Player.at("klondike", {"1": "2c 8D 7C", "2": "5h 9S", "3": "4H"}).type("<F2>Y")
    assert "It can't be won. Advice: 8♦ to pile 2 (1 2), to turn up a card" in player.status
    lit = {player.app.theme[Ink.CHOSEN_RED], player.app.theme[Ink.CHOSEN_BLACK]}
    assert [card for card in ("8 ♦", "7 ♣", "9 ♠", "4 ♥") if player.colours_at(card) not in lit] == ["4 ♥"]


def test_advice_counts_as_help_and_asks_first():
    player = Player("golf", 2).type("<Tab>V")
    assert "Advice sees only what you have seen" in player.text
    assert "Advice: turn the Hand (H), to see a new card" in player.type("Y").status
    assert "the solver helped" in player.type("HQY").text


def test_when_nothing_useful_is_left_advice_says_so_and_is_free():
    player = Player.at("klondike", {"1": "9S 8D", "2": "9C", "3": "4H"}).type("/Y")
    assert "no useful move was found" in player.status
    assert not player.round.helped


@pytest.mark.parametrize("game", ["klondike", "golf", "pyramid", "sir-tommy", "canfield"])
def test_advice_names_no_card_that_has_not_been_seen(game):
    player = Player(game, 11).type("/Y")
    for _ in range(15):
        named = set(re.findall(r"\w+[♣♦♥♠]", player.type("/").status))
        assert named <= set(map(str, player.round.seen))
        follow(player, "/")


def test_a_stacked_deck_that_looks_the_same_gets_the_same_advice():
    numbered = Player("klondike", 26).type("/Y")
    hidden = [card for card in FULL_DECK if card not in numbered.round.seen]
    deck = [card if card in numbered.round.seen else hidden.pop() for card in numbered_deal(26).deck]
    stacked = Player("klondike", None, "--deck", " ".join(card.code for card in deck)).type("/")
    assert "Advice: " in numbered.status
    assert stacked.status == numbered.status


def test_show_me_says_each_move_as_a_hint_does_and_can_be_stepped():
    player = think(Player("klondike", 6, live=True).type("<F4>Y")).wait(0.1)
    assert "to pile 5 (6 5), to turn up a card" in player.status
    assert "step by step" in player.lines[24]
    think(player.type("<Right>")).wait(30)
    assert len(player.round.trail) == 2
    think(player.type("<Right>")).wait(30)
    assert len(player.round.trail) == 3
    assert re.search(r"\(\w( \w)?\)", player.status)


def test_the_arrow_is_no_command_until_show_me_has_been_asked_for():
    player = Player("golf", 2)
    assert player.lines == player.type("<Right>").lines
    assert len(player.type("<Tab>PY <Right>").round.trail) == 2
