"""An easier Klondike, which takes milliseconds to search. If even this is lost, so is the real game.

Here any card of the stock can be borrowed at any time, and goes back when nothing is built on it. So the
stock needs no state. A Tableau is possible if the stock has the cards that would fill the gaps in its runs,
and there are piles enough for the Kings. Every real move is a move here too, or no change at all.
"""

from collections.abc import Iterator

from programs.solver.games.klondike_engine import moves
from programs.solver.games.klondike_engine.runs import ALL, one_twin_each, with_twins
from programs.solver.search.budget import Budget
from programs.solver.search.card_sets import CardSet, members

State = tuple[CardSet, CardSet, CardSet]
"""The cards that are locked, home, and at the bottom of a pile."""

_CHECK_EVERY = 32


class OpenHand:
    """The game remembers its verdicts, so that it can be asked about every state of the real search."""

    def __init__(self, generator: moves.MoveGenerator, budget: Budget) -> None:
        self._moves, self._budget = generator, budget
        _, self._stock, *_ = generator.start
        self._is_winnable: dict[State, bool] = {}

    def is_lost(self, state: moves.State) -> bool:
        locked, _, home, bottoms, _ = state
        return not self._can_win((locked, home, bottoms & ~self._stock))

    def _can_win(self, state: State) -> bool:
        verdict = self._is_winnable.get(state)
        if verdict is None:
            if not len(self._is_winnable) % _CHECK_EVERY:
                self._budget.check(len(self._is_winnable))
            locked, _, _ = state
            verdict = self._is_winnable[state] = not locked or any(
                map(self._can_win, self._successors(state))
            )
        return verdict

    def _successors(self, state: State) -> Iterator[State]:
        locked, home, bottoms = state
        tops, hidden = self._moves.tops_and_hidden(locked)
        wanted, safe = self._moves.foundations.wants(home)
        if forced := safe & ~hidden:
            yield locked & ~forced, home | forced, bottoms & ~forced
            return
        away, spare = hidden | self._stock | home, self._stock & ~home
        for card in members(tops | bottoms & ~hidden & ~self._moves.space_fillers):
            if self._can_lie(tops & ~card, bottoms & ~card, away, spare):
                yield locked & ~card, home, bottoms & ~card
        for card in members(wanted & ~hidden):
            if self._can_lie(tops & ~card, bottoms & ~card, away | card, spare & ~card):
                yield locked & ~card, home | card, bottoms & ~card

    def _can_lie(self, tops: CardSet, bottoms: CardSet, away: CardSet, spare: CardSet) -> bool:
        """Return whether all the cards that are not `away` fit on the Tableau, with `spare` ones borrowed."""
        runs, kings = self._moves.runs, self._moves.space_fillers
        face_up = ALL & ~away
        while gaps := runs.lacking(face_up, face_up & ~(tops | bottoms | kings)):
            borrowed = one_twin_each(gaps & spare & ~face_up)
            if with_twins(borrowed) != gaps:
                return False
            face_up |= borrowed
        return (bottoms | face_up & kings & ~tops).bit_count() <= len(self._moves.piles)
