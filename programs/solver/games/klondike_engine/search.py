"""The engine's search: level by level, where a level is usually the number of draws.

Shortcut: of states that are alike but for how far the Hand is turned, one is dropped if the earlier ones
between them reach every card of the stock that it reaches.
"""

from collections.abc import Callable, Iterator
from itertools import chain

from programs.cards.game import Move
from programs.solver.games.klondike_engine.moves import MoveGenerator, State
from programs.solver.games.klondike_engine.orders import Order, cards_drawn, cost_function
from programs.solver.games.klondike_engine.placements import Placements, line_for
from programs.solver.games.klondike_engine.runs import ALL
from programs.solver.search.budget import Budget
from programs.solver.search.card_sets import CardSet
from programs.solver.search.level_search import level_by_level

_WON: State = (0, 0, ALL, 0, 0)
_STATE_WEIGHT = 2
_USUAL_ORDER = Order(cards_drawn)


def winning_line(
    moves: MoveGenerator, budget: Budget, is_lost: Callable[[State], bool], order: Order = _USUAL_ORDER
) -> list[Move] | None:
    reached_before: dict[tuple[CardSet, ...], CardSet] = {}

    def successors(state: State) -> Iterator[tuple[Placements, State]]:
        # Most states never get their turn, so it is cheaper to judge them now than when they are found.
        if is_lost(state):
            return
        for placements, after in moves.steps(state):
            locked, stock, home, bottoms, turned = after
            arrangement = locked, stock, home, bottoms
            reachable = moves.stock.reach(stock, turned).cards
            earlier = reached_before.get(arrangement)
            if earlier is None or reachable & ~earlier:
                reached_before[arrangement] = reachable | (earlier or 0)
                yield placements, after

    appraise = cost_function(moves, order)
    steps = level_by_level([moves.start], successors, _WON.__eq__, appraise, budget, weight=_STATE_WEIGHT)
    if steps is None:
        return None
    return line_for(tuple(chain(*steps)), moves.game, moves.position, moves.piles, moves.runs)
