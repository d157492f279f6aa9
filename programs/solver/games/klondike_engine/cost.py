"""The fitted cost by which advice compares positions. A lower cost is better.

The cost counts the cards that are still to be played, by where each waits and by its prospects. Playouts
spend most of their time here, so the sum is unrolled, and its weights are whole numbers.
"""

from functools import cache

from programs.solver.advice.weights import Weights
from programs.solver.games.klondike_engine.moves import MoveGenerator, State
from programs.solver.games.klondike_engine.runs import ALL, with_twins
from programs.solver.search.card_sets import CardSet

SCALE = 1000
"""The weights are multiplied by this, and rounded."""
_PLACES = ("covering", "unseen", "in reach", "out of reach")
"""Where a card waits: on face-down cards, unseen, or in the stock, where turning may or may not show it."""
_PROSPECTS = (
    *("fits now", "wanted home", "host in reach", "host in stock", "host unseen", "host gone home"),
    *("no host to come", "can fill space"),
)
"""A card's host is a card that it can be built on."""


@cache
def _whole(weights: Weights) -> dict[str, int]:
    return {name: round(weight * SCALE) for name, weight in weights.items()}


@cache
def _by_place(weights: Weights, prospects: tuple[str, ...]) -> list[tuple[int, ...]]:
    return [tuple(_whole(weights)[f"{place}: {prospect}"] for place in _PLACES) for prospect in prospects]


class Cost:
    """The cost of a state for a player who has not seen the cards that are `unseen`."""

    def __init__(self, moves: MoveGenerator, weights: Weights, unseen: CardSet) -> None:
        self._moves, self._weights, self._unseen = moves, _whole(weights), unseen
        self._by_prospect = _by_place(weights, _PROSPECTS)
        self._by_rank = _by_place(weights, ("card", "early rank", "late rank"))
        self._on_unseen = self._hosted_by(unseen)
        self._wrappers = moves.foundations.last_rank & moves.runs.builders
        self._piles: dict[CardSet, tuple[int, CardSet, CardSet]] = {}
        self._stocks: dict[tuple[CardSet, int], tuple[int, CardSet, CardSet, CardSet, CardSet]] = {}

    def __call__(self, state: State) -> int:
        locked, stock, home, bottoms, turned = state
        moves, runs, weights, unseen = self._moves, self._moves.runs, self._weights, self._unseen
        cost, tops, hidden = self._piles.get(locked) or self._weigh_piles(locked)
        of_stock, in_reach, out_of_reach, near, far = self._stocks.get((stock, turned)) or self._weigh_stock(
            stock, turned
        )
        face_up = (ALL ^ hidden ^ stock ^ home) & ~unseen
        fitting = runs.fitting_on(runs.bare(face_up, face_up & ~(bottoms | tops)))
        wanted, _ = moves.foundations.wants(home)
        spaces = len(moves.piles) - bottoms.bit_count() + (bottoms & face_up & fitting).bit_count()
        waiting, unknown = ~fitting, self._on_unseen
        prospects = (
            fitting,
            wanted,
            near & waiting,
            far & waiting,
            unknown & waiting,
            self._hosted_by(home),
            runs.builders & ~(fitting | near | far | unknown),
            moves.space_fillers if spaces else 0,
        )
        for cards, (on_top, not_seen, reached, not_reached) in zip(prospects, self._by_prospect, strict=True):
            if cards:
                cost += (
                    on_top * (cards & tops).bit_count()
                    + not_seen * (cards & unseen).bit_count()
                    + reached * (cards & in_reach).bit_count()
                    + not_reached * (cards & out_of_reach).bit_count()
                )
        if in_reach & (fitting | wanted):
            cost += weights["stock can play"]
        # A run is wrapped if it has the last rank on the first. A bottom card is poor unless its rank is
        # late.
        return (
            cost
            + of_stock
            + weights["home"] * home.bit_count()
            + weights["space"] * spaces
            + weights["wrapped"] * (self._wrappers & face_up & ~bottoms).bit_count()
            + weights["poor bottom"] * (bottoms & face_up & ~moves.foundations.late_ranks).bit_count()
        )

    def _weigh_piles(self, locked: CardSet) -> tuple[int, CardSet, CardSet]:
        """Return the part of the cost that the locked cards settle, their seen tops, and the hidden cards."""
        moves, weights = self._moves, self._weights
        tops, hidden = moves.tops_and_hidden(locked)
        tops &= ~self._unseen
        cost = (
            self._weigh_ranks(tops, _PLACES.index("covering"))
            + weights["squared depth"]
            * sum([(locked & column).bit_count() ** 2 for column in moves.column_sets])
            + weights["locked in pile"] * (locked & ~moves.talon).bit_count()
            + weights["locked in talon"] * (locked & moves.talon).bit_count()
        )
        found = self._piles[locked] = cost, tops, hidden
        return found

    def _weigh_stock(self, stock: CardSet, turned: int) -> tuple[int, CardSet, CardSet, CardSet, CardSet]:
        """Return the stock's part of the cost, its cards in and out of reach, and what each set hosts."""
        in_reach = self._moves.stock.reach(stock, turned).cards & ~self._unseen
        out_of_reach = stock & ~self._unseen & ~in_reach
        cost = self._weigh_ranks(in_reach, _PLACES.index("in reach"))
        cost += self._weigh_ranks(out_of_reach, _PLACES.index("out of reach"))
        found = cost, in_reach, out_of_reach, self._hosted_by(in_reach), self._hosted_by(out_of_reach)
        self._stocks[stock, turned] = found
        return found

    def _weigh_ranks(self, cards: CardSet, place: int) -> int:
        each, early, late = self._by_rank
        foundations = self._moves.foundations
        return (
            each[place] * cards.bit_count()
            + early[place] * (cards & foundations.early_ranks).bit_count()
            + late[place] * (cards & foundations.late_ranks).bit_count()
        )

    def _hosted_by(self, hosts: CardSet) -> CardSet:
        return self._moves.runs.fitting_on(with_twins(hosts))
