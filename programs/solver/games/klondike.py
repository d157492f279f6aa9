"""Klondike and Vegas: Klondike's engine, which drops a state if it is lost even in an easier game.

The modules of `klondike_engine` name the shortcuts. The engine asks the game how its Hand is turned.
"""

from contextlib import suppress

from programs.cards.game import Game, Move
from programs.cards.position import Position
from programs.games.families.turning import TurningGame
from programs.games.klondike import builds_on
from programs.solver.budget import Budget, Exhausted
from programs.solver.klondike_engine.half_open_hand import HalfOpenHand
from programs.solver.klondike_engine.harmless_moves import HarmlessMoves
from programs.solver.klondike_engine.moves import MoveGenerator, State
from programs.solver.klondike_engine.open_hand import OpenHand
from programs.solver.klondike_engine.runs import Runs
from programs.solver.klondike_engine.search import Order, cards_drawn, winning_line

RUNS = Runs(builds_on)

_RULED_CARDS = range(0, 25, 3)
"""For each of the half-open hands, from the easiest to the hardest."""
_JUDGE = _RULED_CARDS.index(6)
"""The one that judges each state of the last search. A harder one costs more than it saves."""
_LAST_ORDER = Order(cards_drawn, deepest_cost=1, front_repeat_cost=2)
_FIRST_SHARE, _HALF_OPEN_SHARE = 0.25, 0.6


def moves_from(game: Game, position: Position) -> MoveGenerator:
    assert isinstance(game, TurningGame)
    return MoveGenerator(game, position, RUNS, fills_space=lambda card: builds_on(card, None))


def search(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    moves = moves_from(game, position)
    open_hand = OpenHand(moves, budget)
    if open_hand.is_lost(moves.start):
        return None
    if moves.game.redeals is not None:
        return winning_line(moves, budget, HarmlessMoves(moves).is_lost)
    with suppress(Exhausted):  # most deals are won at once, and judging them harder would only slow that
        return winning_line(moves, budget.share(_FIRST_SHARE), open_hand.is_lost)
    hands: list[HalfOpenHand] = []
    for ruled in _RULED_CARDS:
        hands.append(HalfOpenHand(moves, open_hand, ruled, hands[-1] if hands else None))
    with suppress(Exhausted):
        if hands[-1].is_lost(moves.start, budget.share(_HALF_OPEN_SHARE)):
            return None

    def is_lost(state: State) -> bool:
        return open_hand.is_lost(state) or hands[_JUDGE].is_lost(state, budget)

    return winning_line(moves, budget, is_lost, _LAST_ORDER)
