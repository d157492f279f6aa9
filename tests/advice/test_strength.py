"""Advice is the same on every machine, so its results on fixed deals are pinned.

If one changes, see that it is no worse, and measure Par again with `python -m tests.tools.fair_play 1-300`.
"""

import math

import pytest

from programs.cards.deal import numbered_deal
from programs.games.menus import GAMES
from programs.solver.advice.adviser import advised_plays
from programs.solver.search.budget import Budget

WINS_AND_TOTAL_SCORE = {
    "accordion": (10, 10),
    "canfield": (6, 338),
    "dimaryp": (7, 55),
    "eliminate": (6, 32),
    "golf": (0, 61),
    "klondike": (3, 213),
    "nestor": (4, 151),
    "pyramid": (3, 109),
    "stacker": (9, 24),
    "vegas": (0, 70),
    "beleaguered-castle": (9, 434),
    "florentine": (10, 520),
    "great-wall": (5, 369),
    "four-kingdoms": (10, 520),
    "monte-carlo": (5, 384),
    "russian-patience": (1, 367),
    "sir-tommy": (1, 413),
    "tower-of-hanoy": (10, 10),
    "weddings": (0, 210),
}


@pytest.mark.parametrize("name", WINS_AND_TOTAL_SCORE)
def test_advice_plays_the_first_ten_deals_as_well_as_it_did(name):
    game, endings = GAMES[name](), []
    for deal in range(1, 11):
        dealt = game.deal(numbered_deal(deal).deck)
        endings.append([dealt, *(after for _, after in advised_plays(game, dealt, Budget(math.inf)))][-1])
    assert (sum(map(game.is_won, endings)), sum(map(game.score, endings))) == WINS_AND_TOTAL_SCORE[name]
