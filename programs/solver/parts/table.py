"""The moves of Klondike, Vegas and Canfield, on sets of cards.

A card is locked while it lies on a face-down card or in the Talon. To play a locked card or one of the stock
is to draw it. Any other move only rearranges: it sends a card home, or moves a whole pile to make a space.

Shortcuts, besides those of `runs` and `stock`:
- A card that is safe on its Foundation is never built on the Tableau, and goes home at once. From the stock
  it is forced only if that puts no other card out of reach.
- Rearranging waits for a draw that needs it, since a draw that is possible both before and after can just as
  well come first. So a step is one draw, with the rearranging that allows it.
"""

from collections.abc import Callable, Iterator
from functools import cache

from programs.cards.card import FULL_DECK, Card, Pile
from programs.cards.position import SHOWN, Position
from programs.games.families.turning import TurningGame
from programs.solver.parts.card_sets import CardSet, members
from programs.solver.parts.foundations import Foundations
from programs.solver.parts.plans import HOME, RUN, SPACE, Plan
from programs.solver.parts.runs import ALL, Runs
from programs.solver.parts.stock import Stock

State = tuple[CardSet, CardSet, CardSet, CardSet, int]
"""The cards that are locked, in the stock, home, and at the bottom of a pile; and how many are turned."""

_Draws = int
"""Three sets of cards side by side: those that can be drawn home, onto a run, and into a space."""
_RUN_SHIFT, _SPACE_SHIFT = len(FULL_DECK), 2 * len(FULL_DECK)
_Rearrangements = dict[tuple[CardSet, CardSet], tuple[Plan, _Draws]]
"""By the cards home and at the bottom: the moves that lead there, and the draws possible one move earlier."""


class Table:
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
        self.fillers = runs.set_of(filter(fills_space, FULL_DECK))
        self.foundations = Foundations(runs, game.base_rank(position))
        self.stock = Stock(game, position, runs)
        self._talon = runs.set_of(talon)
        # Each pile's bottom card and then its locked ones. The Talon has no bottom card.
        self._stacks = [[0, *(runs.bit[card] for card in talon)]]
        for cards in filter(None, (position[key] for key in self.piles)):
            face_down = sum(not card.face_up for card in cards)
            self._stacks.append([runs.bit[card.up] for card in cards[: face_down + 1]])
        self.start: State = (
            sum(sum(stack[1:]) for stack in self._stacks),
            sum(self.stock.row),
            runs.set_of(card for name in game.foundations for card in position[name]),
            sum(stack[0] for stack in self._stacks),
            len(position[SHOWN]),
        )
        self.uncover = cache(self._uncover)

    def _uncover(self, locked: CardSet) -> tuple[CardSet, CardSet]:
        """The locked cards that can be drawn, and the cards that are face down or in the Talon."""
        tops, hidden = 0, locked & self._talon
        for bottom, *above in self._stacks:
            if left := [card for card in above if card & locked]:
                tops |= left[-1]
                hidden |= bottom + sum(left[:-1])
        return tops, hidden

    def steps(self, state: State) -> Iterator[tuple[Plan, State]]:
        """Each draw, or forced move, with the rearranging before it."""
        locked, stock, home, bottoms, turned = state
        tops, hidden = self.uncover(locked)
        reach = self.stock.reach(stock, turned)
        drawable = tops | reach.cards
        layer: _Rearrangements = {(home, bottoms): ((), 0)}
        while layer:
            following: _Rearrangements = {}
            for (home, bottoms), (plan, earlier_draws) in layer.items():
                face_up = ALL ^ hidden ^ stock ^ home
                bare = self.runs.bare(face_up, face_up & ~(bottoms | tops))
                wanted, safe = self.foundations.wants(home)
                wanted &= bare & face_up | drawable & ~face_up
                if forced := wanted & safe & (~stock | reach.spare):
                    card = forced & -forced
                    yield (*plan, (card, HOME)), self._without(card, state, home | card, bottoms & ~card)
                    continue

                fitting = self.runs.children(bare)
                draws = wanted & drawable | (fitting & drawable & ~safe) << _RUN_SHIFT
                movable = 0
                if bottoms.bit_count() < len(self.piles):
                    draws |= (self.fillers & drawable & ~safe) << _SPACE_SHIFT
                elif self.fillers & drawable:
                    movable = bottoms & face_up & fitting
                if new := draws & ~earlier_draws:
                    nearest_first = (*members(tops), *reach.nearest_first)
                    yield from self._drawn(new, nearest_first, plan, state, home, bottoms)

                for cards, to in (wanted & ~drawable, HOME), (movable, RUN):
                    for card in members(cards):
                        key = home | card if to is HOME else home, bottoms & ~card
                        moves, earlier = following.get(key) or ((*plan, (card, to)), 0)
                        following[key] = moves, earlier | draws
            layer = following

    def _drawn(
        self,
        draws: _Draws,
        order: tuple[CardSet, ...],
        plan: Plan,
        state: State,
        home: CardSet,
        bottoms: CardSet,
    ) -> Iterator[tuple[Plan, State]]:
        to_run, to_space = draws >> _RUN_SHIFT, draws >> _SPACE_SHIFT
        for card in filter((draws | to_run | to_space).__and__, order):
            if card & draws:
                yield (*plan, (card, HOME)), self._without(card, state, home | card, bottoms)
            if card & to_run:
                yield (*plan, (card, RUN)), self._without(card, state, home, bottoms)
            if card & to_space:
                yield (*plan, (card, SPACE)), self._without(card, state, home, bottoms | card)

    def _without(self, card: CardSet, state: State, home: CardSet, bottoms: CardSet) -> State:
        """The state once `card` has left its place."""
        locked, stock, _, _, turned = state
        if card & stock:
            return locked, stock ^ card, home, bottoms, self.stock.turned_after(card, stock)
        return locked & ~card, stock, home, bottoms, turned
