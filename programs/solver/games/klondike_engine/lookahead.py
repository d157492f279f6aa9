"""The advice of Klondike, Vegas and Canfield: the best way to turn up one more card, by a fitted cost.

The cost counts the cards that are still to be played, by where each waits and by its prospects.
A run is wrapped if it has the last rank on the first. Its bottom is poor unless it is of a late rank.
"""

from collections.abc import Iterator
from itertools import chain, islice
from operator import mul

from programs.cards.game import Move
from programs.cards.position import HAND, TALON
from programs.games.families.turning import NEXT
from programs.solver.advice.knowledge import Knowledge
from programs.solver.advice.lookahead import line_to_best_stop
from programs.solver.advice.weights import Weights
from programs.solver.games.klondike_engine.moves import MoveGenerator, State
from programs.solver.games.klondike_engine.placements import PileTooLong, Placements, line_for
from programs.solver.games.klondike_engine.runs import ALL, with_twins
from programs.solver.search.card_sets import CardSet

_MOST_STATES = 200
_STEPS = 400
_MOST_DRAWS = 12
_WHERE = ("covering", "unseen", "in reach", "out of reach")
"""A card lies face up on face-down ones, is unseen, or is in the stock, where turning may or may not show
it."""
_PROSPECTS = (
    *("card", "fits now", "wanted home", "host in reach", "host in stock", "host unseen", "host gone home"),
    *("no host to come", "can fill space", "early rank", "late rank"),
)
"""A host is a card that it can be built on."""


def line_to_next_card(
    known: Knowledge, moves: MoveGenerator, weights: Weights, effort: int = _STEPS
) -> list[Move]:
    """`effort` is for the search that takes over once every card has been seen."""
    if not known.unseen:
        return known.winning_line(known.position, effort) or []
    table = _Table(known, moves, weights)
    must_turn = any(card.up not in known.seen for card in known.position[HAND])
    if must_turn and moves.game.redeals is None:
        # Looking through the Hand costs nothing, and drawing from it too early may.
        return _line(table.safe_placement(), moves) or [Move(NEXT)]
    is_end = None if must_turn else table.shows_new_card
    steps = line_to_best_stop(known, [moves.start], table.steps, table.cost, _MOST_STATES, is_end)
    return _line(tuple(chain(*steps)), moves) or ([Move(NEXT)] if must_turn else [])


def features_of(known: Knowledge, moves: MoveGenerator, weights: Weights) -> list[float]:
    """Return the cost, and what else tells how a position will end."""
    locked, stock, _, bottoms, turned = moves.start
    table, unseen = _Table(known, moves, weights), moves.runs.set_of(known.unseen)
    draws = {state[:2] for _, state in islice(moves.steps(moves.start, unseen), _MOST_DRAWS)}
    depths = [(locked & column).bit_count() for column in moves.column_sets]
    return [
        table.cost(moves.start),
        locked.bit_count(),
        max(depths),
        stock.bit_count(),
        (stock & unseen).bit_count(),
        (moves.stock.reach(stock, turned).cards & ~unseen).bit_count(),
        bottoms.bit_count(),
        len(draws) ** 0.5,
    ]


def _line(placements: Placements, moves: MoveGenerator) -> list[Move]:
    try:
        return line_for(placements, moves.game, moves.position, moves.piles, moves.runs)
    except PileTooLong:
        return []


class _Table:
    """The engine's states, as far as the player can tell them."""

    def __init__(self, known: Knowledge, moves: MoveGenerator, weights: Weights) -> None:
        self._moves, self._weights = moves, weights
        self._by_card = [weights[f"{where}: {prospect}"] for where in _WHERE for prospect in _PROSPECTS]
        runs = moves.runs
        self._unseen = runs.set_of(known.unseen)
        self._talon = runs.set_of(known.position.piles.get(TALON, ()))
        self._wrappers = moves.foundations.last_rank & runs.builders

    def shows_new_card(self, state: State) -> bool:
        locked, stock, *_ = state
        tops, hidden = self._moves.tops_and_hidden(locked)
        return bool(self._unseen & (tops | ALL ^ hidden ^ stock))

    def steps(self, state: State) -> Iterator[tuple[Placements, State]]:
        if not self.shows_new_card(state):
            yield from self._moves.steps(state, self._unseen)

    def safe_placement(self) -> Placements:
        """Return a card of the piles that can go home with no harm, if there is one."""
        _, stock, home, _, _ = self._moves.start
        _, safe = self._moves.foundations.wants(home)
        placements = (placements for placements, _ in self._moves.steps(self._moves.start, stock))
        return next(
            (placements for placements in placements if all(card & safe for card, _ in placements)), ()
        )

    def cost(self, state: State) -> float:
        locked, stock, home, bottoms, turned = state
        moves, runs, weights, unseen = self._moves, self._moves.runs, self._weights, self._unseen
        tops, hidden = moves.tops_and_hidden(locked)
        in_reach = moves.stock.reach(stock, turned).cards & ~unseen
        out_of_reach = stock & ~unseen & ~in_reach
        face_up = (ALL ^ hidden ^ stock ^ home) & ~unseen
        fitting = runs.fitting_on(runs.bare(face_up, face_up & ~(bottoms | tops)))
        wanted, _ = moves.foundations.wants(home)
        spaces = len(moves.piles) - bottoms.bit_count() + (bottoms & face_up & fitting).bit_count()
        near, far, unknown = (self._hosted_by(hosts) & ~fitting for hosts in (in_reach, out_of_reach, unseen))
        prospects = (
            ALL,
            fitting,
            wanted,
            near,
            far,
            unknown,
            self._hosted_by(home),
            runs.builders & ~(fitting | near | far | unknown),
            moves.space_fillers if spaces else 0,
            moves.foundations.early_ranks,
            moves.foundations.late_ranks,
        )
        counts = [
            (cards & prospect).bit_count()
            for cards in (tops & ~unseen, unseen, in_reach, out_of_reach)
            for prospect in prospects
        ]
        cost: float = sum(map(mul, counts, self._by_card))
        return (
            cost
            + weights["home"] * home.bit_count()
            + weights["space"] * spaces
            + weights["squared depth"]
            * sum((locked & column).bit_count() ** 2 for column in moves.column_sets)
            + weights["locked in pile"] * (locked & ~self._talon).bit_count()
            + weights["locked in talon"] * (locked & self._talon).bit_count()
            + weights["stock can play"] * bool(in_reach & (fitting | wanted))
            + weights["wrapped"] * (self._wrappers & face_up & ~bottoms).bit_count()
            + weights["poor bottom"] * (bottoms & face_up & ~moves.foundations.late_ranks).bit_count()
        )

    def _hosted_by(self, hosts: CardSet) -> CardSet:
        return self._moves.runs.fitting_on(with_twins(hosts))
