"""Canfield: look through the Hand, then take the best way to play the Talon's card."""

from programs.cards.game import Move
from programs.solver.advice.klondike_lookahead import Prospects, Weights, line_to_next_card
from programs.solver.advice.knowledge import Knowledge
from programs.solver.games.canfield import moves_from

_WEIGHTS = Weights(
    covering=Prospects(0.2, -0.9, 0.4, -0.4, 1.2, 0.3, 1.0, 0.5, 0.5, -0.8, -0.5),
    unseen=Prospects(-0.6, -1.1, 1.0, -0.6, -0.3, -0.4, 0.5, 1.0, -1.1, 1.1, -1.0),
    in_reach=Prospects(0.4, -2.4, -1.0, -0.6, -0.1, -1.9, 1.0, 1.1, -1.1, -0.3, 0.6),
    out_of_reach=Prospects(0.6, -0.5, 0.3, -0.8, -0.5, -1.9, 0.9, 1.7, -1.6, 0.2, 0.5),
    home=2.7,
    space=-2.1,
    squared_depth=0.41,
    locked_in_pile=0.0,
    locked_in_talon=1.3,
    stock_can_play=0.4,
    wrapped=0.3,
    poor_bottom=-0.2,
)


def plan(known: Knowledge) -> list[Move]:
    return line_to_next_card(known, moves_from(known.game, known.position), _WEIGHTS)
