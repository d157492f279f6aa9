"""Vegas: make the best of the cards in sight before each turn of the Hand."""

from programs.cards.game import Move
from programs.solver.advice.knowledge import Knowledge
from programs.solver.games.klondike.search import moves_from
from programs.solver.games.klondike_engine.lookahead import Prospects, Weights, line_to_next_card

_WEIGHTS = Weights(
    covering=Prospects(4.4, 0.9, 0.2, 0.1, 1.9, 3.2, 0.8, 4.0, 1.2, 1.9, -2.0),
    unseen=Prospects(-1.1, -1.2, -0.8, 2.1, 2.4, 0.3, 0.7, 1.1, -0.8, -0.9, -0.9),
    in_reach=Prospects(1.7, -0.1, 0.6, -1.9, 0.7, -0.6, 0.5, 0.5, 1.0, 2.5, -0.4),
    out_of_reach=Prospects(3.6, -0.1, -1.2, -0.2, 1.0, 3.4, 1.0, 2.5, 0.9, -1.7, 0.4),
    home=0.5,
    space=-1.4,
    squared_depth=0.71,
    locked_in_pile=4.4,
    locked_in_talon=0.0,
    stock_can_play=2.6,
    wrapped=0.0,
    poor_bottom=-0.2,
)


def plan(known: Knowledge) -> list[Move]:
    return line_to_next_card(known, moves_from(known.game, known.position), _WEIGHTS)
