"""Playouts of Klondike, Vegas and Canfield. They choose by advice's own cost, but look at fewer states."""

from collections.abc import Callable
from heapq import heappop, heappush

from programs.cards.game import Game
from programs.cards.position import Position
from programs.solver.advice.knowledge import Knowledge
from programs.solver.advice.playout import Playout
from programs.solver.advice.weights import Weights
from programs.solver.games.klondike_engine.lookahead import shown_in, way_to_next_card
from programs.solver.games.klondike_engine.moves import MoveGenerator, State
from programs.solver.games.klondike_engine.runs import ALL
from programs.solver.outlook import Outlook
from programs.solver.search.card_sets import CardSet

_MOST_STATES = 28
_MOST_ENDGAME_STATES = 600

_Point = tuple[State, CardSet]
"""A state, and the cards that were unseen before its last step."""


class EnginePlayout(Playout[_Point]):
    def __init__(
        self,
        moves_from: Callable[[Game, Position], MoveGenerator],
        weights: Weights,
        known: Knowledge,
        guess: Position,
    ) -> None:
        super().__init__()
        self._moves, self._weights, self._check = moves_from(known.game, guess), weights, known.check
        self._unseen = self._moves.runs.set_of(known.unseen)

    def point_at(self, position: Position) -> _Point:
        return self._moves.state_of(position), self._unseen

    def cards_to_come(self, point: _Point) -> int:
        (locked, stock, home, _, _), unseen = point
        return locked.bit_count() + stock.bit_count() + unseen.bit_count() - home.bit_count()

    def play_on(self, point: _Point) -> _Point | Outlook:
        moves, (state, unseen) = self._moves, point
        locked, stock, home, bottoms, turned = state
        unseen &= ~shown_in(moves, state)
        if unseen & stock and moves.game.redeals is None:  # Advice looks through the whole Hand first.
            return (locked, stock, home, bottoms, 0), unseen & ~stock
        if unseen & stock and turned:
            unseen &= ~moves.stock.reach(stock, turned).nearest_first[0]
        if unseen.bit_count() <= 1:
            return _outlook_of(self._best_ending(state))
        steps, after = way_to_next_card(moves, self._weights, state, unseen, _MOST_STATES, self._check)
        if unseen & stock and not unseen & shown_in(moves, after):
            return (*after[:4], after[4] + 1), unseen
        if steps or (after := self._after_scoring(state, unseen)) != state:
            return after, unseen
        return _outlook_of(state)

    def _after_scoring(self, state: State, unseen: CardSet) -> State:
        """With no way to a new card, advice sends home what it can."""
        moves = self._moves
        locked, stock, home, bottoms, turned = state
        tops, hidden = moves.tops_and_hidden(locked)
        face_up = ALL ^ hidden ^ stock ^ home
        free = moves.runs.bare(face_up, face_up & ~(bottoms | tops)) & face_up
        wanted, _ = moves.foundations.wants(home)
        if cards := wanted & ~unseen & (free | tops & ~face_up | moves.stock.reach(stock, turned).cards):
            card = cards & -cards
            return moves.state_after(card, state, home | card, bottoms & ~card)
        return state

    def _best_ending(self, start: State) -> State:
        """Search for a win. If none is found, return the state with the most cards home."""
        moves, best, reached, frontier = self._moves, start, {start}, [(0, start)]
        wrappers = moves.foundations.last_rank & moves.runs.builders
        while frontier and len(reached) < _MOST_ENDGAME_STATES and best[2] != ALL:
            self._check()
            for _, state in moves.steps(heappop(frontier)[1]):
                if state not in reached:
                    reached.add(state)
                    locked, stock, home, bottoms, _ = state
                    # A card of the last rank that is built on one of the first may bury it for good.
                    wrapped = wrappers & ~(locked | stock | home | bottoms)
                    cost = stock.bit_count() - 2 * home.bit_count() + 4 * wrapped.bit_count()
                    heappush(frontier, (cost, state))
                    best = state if home.bit_count() > best[2].bit_count() else best
        while (after := self._after_scoring(best, 0)) != best:
            best = after
        return best


def _outlook_of(end: State) -> Outlook:
    _, _, home, _, _ = end
    return Outlook(home == ALL, home.bit_count())
