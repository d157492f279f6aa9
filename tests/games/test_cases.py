"""Played games from a separate implementation of the rules, with the counters that they must end on."""

import pytest

from programs.games.menus import GAMES
from tests.player import CASES, WINS, Player


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['game']}-{case['deal']}")
def test_a_played_game_ends_on_its_counters(case):
    playing = Player(case["game"], case["deal"]).type(case["keys"]).round
    assert {name: getattr(playing.tally, name) for name in case["expect"]} == case["expect"]


def test_the_cases_win_every_game():
    assert set(WINS) == set(GAMES)
