"""Vegas: Klondike's search and shortcuts, steered to keep the waste pile small."""

from collections import Counter

from programs.cards.game import Move
from programs.cards.position import Position
from programs.games.families.turning import TurningGame
from programs.solver.budget import Budget
from programs.solver.games.card_sets import CardSet
from programs.solver.games.klondike import search_by
from programs.solver.games.table import State


def search(game: TurningGame, position: Position, budget: Budget) -> list[Move] | None:
    visits: Counter[CardSet] = Counter()

    def cost(state: State) -> float:
        locked, _, home, _, turned = state
        visits[locked] += 1
        return 2 * (locked.bit_count() + turned) - home.bit_count() / 2 + visits[locked] / 100

    return search_by(cost, game, position, budget)
