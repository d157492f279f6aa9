"""The states of Klondike, Vegas and Canfield, and the steps between them.

Shortcuts:
- A card that is safe on its Foundation is never built on the Tableau, and goes home at once. From the stock
  it is forced only if that puts no other card out of reach.
- A card that can be drawn onto the Tableau is not drawn home, since it can go there later as a rearrangement.
- Rearranging waits for a draw that needs it, since a draw that is possible both before and after can just as
  well come first. So a step is one draw, with the rearranging that allows it.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise

from programs.cards.card import FULL_DECK, Card, Pile
from programs.cards.position import HAND, SHOWN, TALON, Position
from programs.games.families.turning import TurningGame
from programs.solver.games.klondike_engine.foundations import foundations_for
from programs.solver.games.klondike_engine.placements import HOME, RUN, SPACE, Placements
from programs.solver.games.klondike_engine.runs import ALL, Runs
from programs.solver.games.klondike_engine.stock import StockRow
from programs.solver.search.card_sets import CardSet, members

State = tuple[CardSet, CardSet, CardSet, CardSet, int]
"""The cards that are locked, in the stock, home and at the bottom, and the size of the waste pile."""

_Draws = int
"""Three sets of cards side by side: those that can be drawn home, onto a run, and into a space.

The card with bit 3 is drawn home by bit 3, onto a run by bit 55, and into a space by bit 107. So
`draws & ~earlier_draws` finds the new draws of all three kinds at once.
"""
RUN_SHIFT, SPACE_SHIFT = len(FULL_DECK), 2 * len(FULL_DECK)
_Rearrangements = dict[tuple[CardSet, CardSet], tuple[Placements, _Draws]]
"""Where some number of rearranging moves can lead. A key is the cards that are home and at the bottom. Its
value is the moves that lead there, and the draws that were possible one move earlier."""


class MoveGenerator:
    """The generator has one position's state as `start`, and gives the steps from any later state."""

    def __init__(
        self,
        game: TurningGame,
        position: Position,
        runs: Runs,
        fills_space: Callable[[Card], bool],
        talon: Pile = (),
    ) -> None:
        self.game, self.position, self.runs = game, position, runs
        self.piles = tuple(key for key in game.targets if key in game.sources)
        self.space_fillers = runs.set_of(filter(fills_space, FULL_DECK))
        self.foundations = foundations_for(runs, game.base_rank(position))
        self.stock = StockRow(game, position, runs)
        self.talon = runs.set_of(talon)
        # A column is a pile's bottom card and then its locked cards. The Talon's column has 0 for a bottom.
        self._columns = [[0, *(runs.bit[card] for card in talon)]]
        for cards in filter(None, (position[key] for key in self.piles)):
            face_down = sum(not card.face_up for card in cards)
            self._columns.append([runs.bit[card.up] for card in cards[: face_down + 1]])
        self.column_sets = [sum(above) for _, *above in self._columns]
        """The cards that start locked, column by column."""
        self.start = self.state_of(position)
        self.tops_and_hidden = cache(self._tops_and_hidden)

    def state_of(self, position: Position) -> State:
        """The position must be this generator's own, or follow from it."""
        bit, locked, bottoms = self.runs.bit, 0, 0
        for cards in filter(None, (position[key] for key in self.piles)):
            bottoms |= bit[cards[0].up]
            locked |= sum([bit[card.up] for under, card in pairwise(cards) if not under.face_up])
        locked |= self.runs.set_of(position.piles.get(TALON, ()))
        stock = self.runs.set_of(position[SHOWN] + position[HAND])
        home = self.runs.set_of(card for name in self.game.foundations for card in position[name])
        return locked, stock, home, bottoms, len(position[SHOWN])

    def _tops_and_hidden(self, locked: CardSet) -> tuple[CardSet, CardSet]:
        """Return the top locked card of each column, which can be drawn, and the cards that are hidden."""
        tops, hidden = 0, locked & self.talon
        for bottom, *above in self._columns:
            if left := [card for card in above if card & locked]:
                tops |= left[-1]
                hidden |= bottom + sum(left[:-1])
        return tops, hidden

    def steps(self, state: State, barred: CardSet = 0) -> Iterator[tuple[Placements, State]]:
        """Yield each draw, or forced move, with the rearranging before it. A `barred` card is not drawn."""
        locked, stock, home, bottoms, turned = state
        tops, hidden = self.tops_and_hidden(locked)
        reach = self.stock.reach(stock, turned)
        drawable = (tops | reach.cards) & ~barred
        layer: _Rearrangements = {(home, bottoms): ((), 0)}
        while layer:
            following: _Rearrangements = {}
            for (home, bottoms), (placements, earlier_draws) in layer.items():
                face_up = ALL ^ hidden ^ stock ^ home
                bare = self.runs.bare(face_up, face_up & ~(bottoms | tops))
                wanted, safe = self.foundations.wants(home)
                wanted &= bare & face_up | drawable & ~face_up
                if forced := wanted & safe & (~stock | reach.harmless):
                    card = forced & -forced  # This is the lowest bit.
                    yield (
                        (*placements, (card, HOME)),
                        self.state_after(card, state, home | card, bottoms & ~card),
                    )
                    continue

                fitting = self.runs.fitting_on(bare)
                draws = wanted & drawable | (fitting & drawable & ~safe) << RUN_SHIFT
                movable_piles = 0
                if bottoms.bit_count() < len(self.piles):
                    draws |= (self.space_fillers & drawable & ~safe) << SPACE_SHIFT
                elif self.space_fillers & drawable:
                    movable_piles = bottoms & face_up & fitting
                draws &= ~((draws >> RUN_SHIFT | draws >> SPACE_SHIFT) & ALL)
                if new_draws := draws & ~earlier_draws:
                    nearest_first = (*members(tops), *reach.nearest_first)
                    yield from self._steps_for(new_draws, nearest_first, placements, state, home, bottoms)

                for cards, destination in (wanted & ~drawable, HOME), (movable_piles, RUN):
                    for card in members(cards):
                        key = home | card if destination is HOME else home, bottoms & ~card
                        moves, earlier = following.get(key) or ((*placements, (card, destination)), 0)
                        following[key] = moves, earlier | draws
            layer = following

    def _steps_for(
        self,
        draws: _Draws,
        order: tuple[CardSet, ...],
        placements: Placements,
        state: State,
        home: CardSet,
        bottoms: CardSet,
    ) -> Iterator[tuple[Placements, State]]:
        """Yield one step for each of `draws`, taking the cards in this `order`."""
        to_run, to_space = draws >> RUN_SHIFT, draws >> SPACE_SHIFT
        for card in filter((draws | to_run | to_space).__and__, order):
            if card & draws:
                yield (*placements, (card, HOME)), self.state_after(card, state, home | card, bottoms)
            if card & to_run:
                yield (*placements, (card, RUN)), self.state_after(card, state, home, bottoms)
            if card & to_space:
                yield (*placements, (card, SPACE)), self.state_after(card, state, home, bottoms | card)

    def state_after(self, card: CardSet, state: State, home: CardSet, bottoms: CardSet) -> State:
        """Return the state once `card` has left its place."""
        locked, stock, _, _, turned = state
        if card & stock:
            return locked, stock ^ card, home, bottoms, self.stock.turned_after(card, stock)
        return locked & ~card, stock, home, bottoms, turned
