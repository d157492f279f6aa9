"""Klondike: look through the Hand, then take the best way to turn up a card."""

from programs.cards.game import Move
from programs.solver.advice.knowledge import Knowledge
from programs.solver.games.klondike.search import moves_from
from programs.solver.games.klondike_engine.lookahead import Prospects, Weights, line_to_next_card

_WEIGHTS = Weights(
    covering=Prospects(-0.1, -1.7, 0.0, 0.1, 0.4, -0.1, 0.1, 0.1, -0.4, -0.1, -0.2),
    unseen=Prospects(-0.3, -1.0, 0.1, -0.7, -0.8, -0.6, 0.4, 0.5, -0.3, -0.2, 0.4),
    in_reach=Prospects(-0.9, -1.6, -0.5, -0.6, 0.1, -0.9, 0.1, 0.3, -0.4, -0.6, 0.2),
    out_of_reach=Prospects(-1.4, -0.2, 1.0, -0.6, -0.5, -0.9, 0.7, 0.6, 0.3, -0.3, 0.2),
    home=-0.7,
    space=-1.6,
    squared_depth=0.46,
    locked_in_pile=0.9,
    locked_in_talon=0.0,
    stock_can_play=-0.7,
    wrapped=0.0,
    poor_bottom=-0.7,
)


def plan(known: Knowledge) -> list[Move]:
    return line_to_next_card(known, moves_from(known.game, known.position), _WEIGHTS)
