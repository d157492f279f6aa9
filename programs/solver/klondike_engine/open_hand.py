"""An easier Klondike, which takes milliseconds to search. If even this is lost, so is the real game.

Here any card of the stock can be borrowed at any time, and goes back when nothing is built on it. So the
stock needs no state. A Tableau is possible if the stock has the cards that would fill the gaps in its runs,
and there are piles enough for the Kings. Every real move is a move here too, or no change at all.
"""

from collections.abc import Iterator

from programs.solver.budget import Budget
from programs.solver.klondike_engine.moves import MoveGenerator
from programs.solver.klondike_engine.runs import ALL, one_twin_each, with_twins
from programs.solver.parts.card_sets import CardSet, members
from programs.solver.search import depth_first

State = tuple[CardSet, CardSet, CardSet]
"""The cards that are locked, home, and at the bottom of a pile."""


def is_lost_with_open_hand(moves: MoveGenerator, budget: Budget) -> bool:
    locked, stock, home, bottoms, _ = moves.start
    runs, kings = moves.runs, moves.space_fillers

    def is_possible(tops: CardSet, hidden: CardSet, home: CardSet, bottoms: CardSet) -> bool:
        face_up = ALL & ~(hidden | stock | home)
        while gaps := runs.lacking(face_up, face_up & ~(tops | bottoms | kings)):
            borrowed = one_twin_each(gaps & stock & ~(home | face_up))
            if with_twins(borrowed) != gaps:
                return False
            face_up |= borrowed
        return (bottoms | face_up & kings & ~tops).bit_count() <= len(moves.piles)

    def successors(state: State) -> Iterator[tuple[None, State]]:
        locked, home, bottoms = state
        tops, hidden = moves.tops_and_hidden(locked)
        wanted, safe = moves.foundations.wants(home)
        if forced := safe & ~hidden:
            yield None, (locked & ~forced, home | forced, bottoms & ~forced)
            return
        for card in members(tops | bottoms & ~hidden & ~kings):
            if is_possible(tops & ~card, hidden, home, bottoms & ~card):
                yield None, (locked & ~card, home, bottoms & ~card)
        for card in members(wanted & ~hidden):
            if is_possible(tops & ~card, hidden, home | card, bottoms & ~card):
                yield None, (locked & ~card, home | card, bottoms & ~card)

    return depth_first((locked, home, bottoms), successors, _nothing_is_locked, budget) is None


def _nothing_is_locked(state: State) -> bool:
    locked, _, _ = state
    return not locked
