"""An easier Klondike in which only the first cards of the stock keep to the rules, and the rest are open.

Whether turning can show a card depends only on the cards before it, and on whether the next has been drawn.
So these first cards are a stock of their own, whose last card can always be reached. Many a deal is lost for
want of one of them, and this proves it without trying every way to draw the others.
"""

from collections.abc import Iterator

from programs.solver.budget import Budget
from programs.solver.klondike_engine.moves import MoveGenerator, State
from programs.solver.klondike_engine.open_hand import OpenHand
from programs.solver.parts.card_sets import CardSet, members
from programs.solver.search import depth_first


def is_lost_with_half_open_hand(
    moves: MoveGenerator, open_hand: OpenHand, ruled: int, budget: Budget
) -> bool:
    """`ruled` is how many cards keep to the rules."""
    locked, _, home, bottoms, turned = moves.start
    first, others = sum(moves.stock.row[:ruled]), sum(moves.stock.row[ruled:])

    def successors(state: State) -> Iterator[tuple[None, State]]:
        if open_hand.is_lost(state):
            return
        locked, stock, home, bottoms, turned = state
        tops, hidden = moves.tops_and_hidden(locked)
        wanted, safe = moves.foundations.wants(home)
        if forced := safe & ~hidden & ~stock:
            yield None, (locked & ~forced, stock, home | forced, bottoms & ~forced, turned)
            return

        def can_leave(card: CardSet, home: CardSet) -> bool:
            return open_hand.can_lie(tops & ~card, hidden | stock & ~card, home, bottoms & ~card, others)

        for card in members(tops | bottoms & ~hidden & ~moves.space_fillers):
            if can_leave(card, home):
                yield None, (locked & ~card, stock, home, bottoms & ~card, turned)
        for card in moves.stock.reach(stock, turned).nearest_first:
            left, turned_after = stock ^ card, moves.stock.turned_after(card, stock)
            if card & wanted:
                yield None, (locked, left, home | card, bottoms, turned_after)
            if can_leave(card, home):
                yield None, (locked, left, home, bottoms, turned_after)
        for card in members(wanted & ~hidden & ~stock):
            if can_leave(card, home | card):
                yield None, (locked & ~card, stock, home | card, bottoms & ~card, turned)

    start = locked, first, home, bottoms, turned if turned < ruled else 0
    return depth_first(start, successors, _nothing_is_locked, budget) is None


def _nothing_is_locked(state: State) -> bool:
    locked, *_ = state
    return not locked
