"""Vegas: make the best of the cards in sight before each turn of the Hand."""

from programs.cards.game import Move
from programs.solver.advice.klondike_lookahead import Prospects, Weights, line_to_next_card
from programs.solver.advice.knowledge import Knowledge
from programs.solver.games.klondike import moves_from

_WEIGHTS = Weights(
    covering=Prospects(0.0, -0.3, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0),
    unseen=Prospects(0.0, -0.3, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0),
    in_reach=Prospects(1.0, -0.3, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0),
    out_of_reach=Prospects(1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0),
    home=0.0,
    space=-1.0,
    squared_depth=0.2,
    locked_in_pile=1.0,
    locked_in_talon=0.0,
    stock_can_play=0.0,
    wrapped=0.0,
    poor_bottom=0.0,
)


def plan(known: Knowledge) -> list[Move]:
    return line_to_next_card(known, moves_from(known.game, known.position), _WEIGHTS)
