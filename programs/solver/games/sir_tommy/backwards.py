"""Finds wins in Sir Tommy by starting from the full Foundations and taking the game back.

Played forwards, a badly parked card shows its harm only much later. Backwards it shows at once: a card comes
off a Foundation only onto a card that was dealt before it. The search tries just the likeliest pile, so it
can miss a win, and says nothing about a loss.

A card is known by its age: its place in the order in which the cards reached the table, counted from 1.
"""

from collections.abc import Iterator

from programs.cards.card import ACE, KING
from programs.cards.game import Game, Move
from programs.cards.position import SHOWN, Position
from programs.games.sir_tommy import PILES
from programs.solver.search.budget import Budget
from programs.solver.search.level_search import level_by_level
from programs.solver.search.packed import Piles, ranks, replaced

AgeSet = int
"""One bit for each card, by its age. So 0b1010 is the first card and the third, and its `bit_length()` less
one is the age of its newest card."""
State = tuple[Piles, bytes, AgeSet]
"""The piles as ages, the Foundations' top ranks from high to low, and the cards on the Foundations."""
Step = tuple[int, int | None]
"""The age of the card that comes off, and its pile. A pile of None means straight back to the Hand."""

_FLOOR = b"\0"
"""The age 0, which lies under each pile and is older than any card."""
_STATE_WEIGHT = 2.5

# Each card that is not yet back in the Hand costs 1. These costs are on the same scale.
_TOP_CARD_AGE_COST = 0.4
_UNEVEN_FOUNDATIONS_COST = 0.08
WAITING_COSTS = (-0.015, -0.04)
"""What a parked card costs for each newer card that is not yet back in the Hand. It is below 0 because old
cards are best placed while they still can be. No one value suits all deals, so two short searches win more
than a long one."""


def find_win(game: Game, position: Position, budget: Budget, waiting_cost: float) -> list[Move] | None:
    rewind = _Rewind(position, waiting_cost)
    start = (_FLOOR,) * len(PILES), bytes([KING] * len(game.foundations)), rewind.all_ages
    steps = level_by_level(
        [start], rewind.successors, _all_taken_back, rewind.appraise, budget, weight=_STATE_WEIGHT
    )
    return None if steps is None else list(rewind.played_forwards(steps))


def _all_taken_back(state: State) -> bool:
    _, _, home = state
    return not home


class _Rewind:
    def __init__(self, position: Position, waiting_cost: float) -> None:
        self._waiting_cost = waiting_cost
        self._rank = _FLOOR
        self._parked: dict[int, tuple[int, bytes]] = {}
        """Each card that lies on a pile in `position` has its pile, and what is under it."""
        for index, key in enumerate(PILES):
            under = _FLOOR
            for age, _ in enumerate(position[key], len(self._rank)):
                self._parked[age] = index, under
                under += bytes([age])
            self._rank += ranks(position[key])
        self._first_in_hand = len(self._rank)
        self._rank += ranks(reversed(position[SHOWN]))
        ages = range(1, len(self._rank))
        self._ages = {rank: [age for age in ages if self._rank[age] == rank] for rank in range(ACE, KING + 1)}
        self.all_ages = sum(1 << age for age in ages)

    def successors(self, state: State) -> Iterator[tuple[Step, State]]:
        piles, tops, home = state
        newest = home.bit_length() - 1
        # The newest card is the next to return to the Hand: dig only where its rank lies.
        lowest = self._rank[newest] if newest >= self._first_in_hand else ACE
        for rank in set(tops):
            if rank < lowest:
                continue
            foundation = tops.rindex(rank)
            lowered = tops[:foundation] + bytes([rank - 1]) + tops[foundation + 1 :]
            for age in self._ages[rank]:
                left = home & ~(1 << age)
                if left == home:
                    continue
                if age == newest and age >= self._first_in_hand:
                    yield (age, None), (self._undealt(piles, left), lowered, left)
                elif (index := self._pile_for(age, piles)) is not None:
                    yield (age, index), (replaced(piles, index, piles[index] + bytes([age])), lowered, left)

    def _pile_for(self, age: int, piles: Piles) -> int | None:
        if age in self._parked:
            index, under = self._parked[age]
            return index if piles[index] == under else None
        # The closest fit leaves the piles with older tops for the older cards.
        best, closest = None, -1
        for index, pile in enumerate(piles):
            if closest < pile[-1] < age:
                best, closest = index, pile[-1]
        return best

    def _undealt(self, piles: Piles, home: AgeSet) -> Piles:
        """Return the piles once the Hand has taken back every card newer than all that are still `home`."""
        newer = bytes(range(max(home.bit_length(), self._first_in_hand), len(self._rank)))
        return tuple([pile.rstrip(newer) for pile in piles])

    def appraise(self, state: State, taken_off: int) -> tuple[int, float]:
        piles, tops, home = state
        dealt, parked = home.bit_length(), b"".join(piles)
        cost = dealt + _TOP_CARD_AGE_COST * sum([pile[-1] for pile in piles])
        cost += self._waiting_cost * (dealt * len(parked) - sum(parked))
        return taken_off, cost + _UNEVEN_FOUNDATIONS_COST * sum([rank * rank for rank in tops])

    def played_forwards(self, steps: list[Step]) -> Iterator[Move]:
        sources = {age: SHOWN if index is None else PILES[index] for age, index in steps}
        next_in_hand = self._first_in_hand
        for age, _ in reversed(steps):
            for dealt in range(next_in_hand, age + 1):
                if sources[dealt] != SHOWN:
                    yield Move(SHOWN, sources[dealt])
            next_in_hand = max(next_in_hand, age + 1)
            yield Move(sources[age], "F")
