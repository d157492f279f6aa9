"""Canfield: look through the Hand, then take the best way to play the Talon's card."""

from programs.cards.game import Move
from programs.solver.advice.knowledge import Knowledge
from programs.solver.games.canfield.search import moves_from
from programs.solver.games.klondike_engine.lookahead import Prospects, Weights, line_to_next_card

_WEIGHTS = Weights(
    covering=Prospects(-0.8, -1.0, -0.2, 0.6, -0.5, -0.3, -0.1, -0.3, 0.5, 0.0, 0.9),
    unseen=Prospects(0.3, -0.8, -0.3, -0.1, 0.0, -0.5, -0.2, 0.4, -0.9, 0.5, -0.7),
    in_reach=Prospects(-1.5, -1.8, -0.6, -0.7, -0.5, -1.3, 0.5, 0.2, 0.1, -0.9, -0.4),
    out_of_reach=Prospects(-1.1, 0.0, 1.4, -0.7, -0.8, -1.3, 0.2, 0.5, -0.2, 0.0, -1.3),
    home=-2.1,
    space=-1.5,
    squared_depth=0.23,
    locked_in_pile=0.0,
    locked_in_talon=1.2,
    stock_can_play=-0.6,
    wrapped=4.9,
    poor_bottom=0.4,
)
_STEPS = 1200
"""The search shares these steps among its orders."""


def plan(known: Knowledge) -> list[Move]:
    return line_to_next_card(known, moves_from(known.game, known.position), _WEIGHTS, _STEPS)
