"""An easier Klondike in which only the first cards of the stock keep to the rules, and the rest are open.

Whether turning can show a card depends only on the cards before it, and on whether the next has been drawn.
So these first cards are a stock of their own, whose last card can always be reached. Many a deal is lost for
want of one of them, and this proves it without trying every way to draw the others.

A card that is home can be borrowed here too. So one that needs a card to lie on loses nothing by going home,
and goes at once, which leaves far fewer states.
"""

from __future__ import annotations

from collections.abc import Iterator

from programs.solver.budget import Budget
from programs.solver.klondike_engine.moves import MoveGenerator, State
from programs.solver.klondike_engine.open_hand import OpenHand
from programs.solver.klondike_engine.runs import hosts_of, with_twins
from programs.solver.parts.card_sets import members

_CHECK_EVERY = 32


class HalfOpenHand:
    """Remembers its verdicts, so that it can be asked about every state of a harder game."""

    def __init__(
        self, moves: MoveGenerator, open_hand: OpenHand, ruled: int, easier: HalfOpenHand | None = None
    ) -> None:
        """`ruled` is how many cards keep to the rules. What is lost in an `easier` game is dropped."""
        self._moves, self._can_lie, self._easier = moves, open_hand.can_lie, easier
        self._ruled, self._open = sum(moves.stock.row[:ruled]), sum(moves.stock.row[ruled:])
        self._is_winnable: dict[State, bool] = {}

    def is_lost(self, state: State, budget: Budget) -> bool:
        locked, stock, home, bottoms, turned = state
        stock &= self._ruled
        turned = turned if turned < stock.bit_count() else 0
        return not self._can_win((locked, stock, home, bottoms & ~self._open, turned), budget)

    def _can_win(self, state: State, budget: Budget) -> bool:
        verdict = self._is_winnable.get(state)
        if verdict is None:
            if not len(self._is_winnable) % _CHECK_EVERY:
                budget.check(len(self._is_winnable))
            verdict = not state[0]
            if not (verdict or (self._easier and self._easier.is_lost(state, budget))):
                verdict = any(self._can_win(after, budget) for after in self._successors(state))
            self._is_winnable[state] = verdict
        return verdict

    def _successors(self, state: State) -> Iterator[State]:
        locked, stock, home, bottoms, turned = state
        moves, can_lie = self._moves, self._can_lie
        tops, hidden = moves.tops_and_hidden(locked)
        wanted, _ = moves.foundations.wants(home)
        going = wanted & ~hidden & ~stock
        # A host is needed by the cards that are not home, and by those that they may borrow.
        needed = hosts_of(builders := with_twins(moves.runs.builders & ~home))
        needed |= hosts_of(hosts_of(builders) & moves.runs.builders)
        if forced := going & (self._open | ~needed):
            yield locked & ~forced, stock, home | forced, bottoms & ~forced, turned
            return
        spare = self._open | home
        away = hidden | stock | spare
        for card in members(going & ~(tops | bottoms)):
            if can_lie(tops, bottoms, away | card, spare):
                yield locked, stock, home | card, bottoms, turned
                return
        for card in members(tops | bottoms & ~hidden):
            if card & going and can_lie(tops & ~card, bottoms & ~card, away | card, spare):
                yield locked & ~card, stock, home | card, bottoms & ~card, turned
            elif card & ~(bottoms & moves.space_fillers) and can_lie(
                tops & ~card, bottoms & ~card, away, spare
            ):
                yield locked & ~card, stock, home, bottoms & ~card, turned
        for card in moves.stock.reach(stock, turned).nearest_first:
            if card & wanted or can_lie(tops, bottoms, away & ~card, spare):
                yield (
                    locked,
                    stock ^ card,
                    home | card & wanted,
                    bottoms,
                    moves.stock.turned_after(card, stock),
                )
