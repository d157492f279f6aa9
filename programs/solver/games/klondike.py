"""Klondike and Vegas: Klondike's engine, which drops a state if it is lost even in an easier game.

The modules of `klondike_engine` name the shortcuts. The engine asks the game how its Hand is turned.
"""

from contextlib import suppress

from programs.cards.game import Game, Move
from programs.cards.position import Position
from programs.games.families.turning import TurningGame
from programs.games.klondike import builds_on
from programs.solver.budget import Budget, Exhausted
from programs.solver.klondike_engine.half_open_hand import is_lost_with_half_open_hand
from programs.solver.klondike_engine.harmless_moves import HarmlessMoves
from programs.solver.klondike_engine.moves import MoveGenerator
from programs.solver.klondike_engine.open_hand import OpenHand
from programs.solver.klondike_engine.runs import Runs
from programs.solver.klondike_engine.search import winning_line

RUNS = Runs(builds_on)

_HALF_OPEN_TRIES = ((6, 0.15), (15, 0.25))
"""How many cards of the stock keep to the rules, and the share of the budget."""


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
    for ruled, share in _HALF_OPEN_TRIES:
        with suppress(Exhausted):
            if is_lost_with_half_open_hand(moves, open_hand, ruled, budget.share(share)):
                return None
    return winning_line(moves, budget, open_hand.is_lost)
