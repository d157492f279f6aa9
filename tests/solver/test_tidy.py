"""Tidied lines still win, with the obvious moves first and without detours."""

import pytest

from programs.cards.deal import numbered_deal
from programs.cards.game import Move
from programs.games.menus import GAMES
from programs.play.coach.narration import narrate
from programs.solver.coach.tidy import tidied
from programs.solver.search.budget import Budget
from programs.solver.solvability import solve, wins
from programs.solver.winnable import daily_deals
from tests.player import position_of, run


def line_of(keys):
    return tuple(Move(*word) for word in keys.split())


@pytest.mark.parametrize(
    ("name", "piles", "before", "after"),
    [
        ("beleaguered-castle", {"F1": "AH", "1": "2H 3H"}, "12 23 34 1F 4F", "12 1F 2F"),
        ("klondike", {"1": "2h AH", "Hand": "as 2s 3s"}, "N N N HF 1F HF 1F HF", "1F 1F N HF HF HF"),
        ("klondike", {"F1": "AH", "1": "3S", "H": "2H", "F4": "AS 2S"}, "H1 1F 1F", "HF 1F"),
    ],
)
def test_detours_go_and_obvious_moves_come_first(name, piles, before, after):
    game = GAMES[name]()
    position = position_of(game, piles)
    assert wins(game, position, line_of(before))
    assert tidied(game, position, line_of(before), Budget(60)) == line_of(after)


@pytest.mark.parametrize("name", [name for name in GAMES if GAMES[name].foundations])
def test_a_tidied_line_wins(name):
    game = GAMES[name]()
    for number in daily_deals(game)[:3]:
        position = game.deal(numbered_deal(number).deck)
        line = solve(game, position, Budget(60)).line
        assert wins(game, position, tidied(game, position, line, Budget(60)))
        assert tidied(game, position, line, Budget(0)) == line


def test_solve_prints_the_tidied_line():
    assert run("PATIENCE", "klondike", "--deal", 6, "--solve").stdout.startswith("6 winnable 65 ")


def test_solve_fair_prints_whole_games():
    done = run("PATIENCE", "eliminate", "--deal", "1-8", "--solve", "--fair")
    game, results = GAMES["eliminate"](), [line.split(maxsplit=2) for line in done.stdout.splitlines()]
    for number, outcome, keys in results:
        won = wins(game, game.deal(numbered_deal(int(number)).deck), line_of(keys))
        assert outcome == ("won" if won else "lost")
    assert {outcome for _, outcome, _ in results} == {"won", "lost"}
    assert "interval for the fair share" in done.stderr


@pytest.mark.parametrize(
    ("name", "piles", "keys", "words"),
    [
        ("klondike", {"H": "AD", "1": "KS"}, "HF", "A♦ to the Foundation (H F), to score 1"),
        ("klondike", {"3": "7C 6D", "2": "8H"}, "32", "7♣ to pile 2 (3 2), to empty pile 3"),
        ("klondike", {"3": "KC"}, "32", "K♣ to pile 2 (3 2), for a better position"),
        ("klondike", {"1": "AS"}, "1F", "A♠ to the Foundation (1 F), to win"),
        (
            "klondike",
            {"H": "7C", "1": "8H", "2": "2c 6D"},
            "H1 21",
            "7♣ to pile 1 (H 1), to play the 6♦ next",
        ),
        (
            "klondike",
            {"H": "7C", "1": "8H", "2": "2c AD"},
            "H1 2F",
            "7♣ to pile 1 (H 1), to turn up a card 1 move later",
        ),
        ("klondike", {"H": "7C"}, "N", "turn the Hand back over (N)"),
        ("canfield", {"F1": "5H", "T": "2C 6H"}, "TF", "6♥ to the Foundation (T F), to turn up a card"),
        ("pyramid", {"7.1": "KH", "7.2": "2C"}, "1", "discard K♥ (1), to score 1"),
        ("nestor", {"1": "9C 5H", "H": "2D 5S"}, "1H", "match 5♥ with 5♠ (1 H), to uncover the 9♣"),
        ("dimaryp", {"7.1": "2C", "7.2": "3C", "H": "4C"}, "1H", "4♣ to place 1 (1 H), to score 1"),
        (
            "stacker",
            {"1": "2C 9D 3S 5H", "2": "AS"},
            "1",
            "take 2♣, 3♠ and 5♥ from stack 1 (1), to uncover the 9♦",
        ),
        ("eliminate", {"1": "2C 3D", "2": "AS"}, "1", "clear the 5 in pile 1 (1), to score 2"),
    ],
)
def test_a_move_is_said_with_its_card_place_keys_and_a_true_reason(name, piles, keys, words):
    game = GAMES[name]()
    assert narrate(game, position_of(game, piles), line_of(keys)) == words
