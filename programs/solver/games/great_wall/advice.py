"""The Great Wall: turn up cards by the line that leaves the tidiest wall, and search once all are seen."""

from functools import lru_cache
from itertools import pairwise

from programs.cards.card import KING
from programs.cards.game import Move
from programs.games.great_wall import CAPACITY, PILES
from programs.solver.advice.interface import Adviser
from programs.solver.advice.knowledge import Knowledge
from programs.solver.advice.lookahead import line_to_best_stop
from programs.solver.games.great_wall.search import State, state_key, successors

_UNSEEN = 0
_STEPS = 250
_MOST_STATES = 300

_EMPTY_PILE_COST = 2.0
_FULL_PILE_COST = 1.0
_OUT_OF_SEQUENCE_COST = 1.0
_OVER_UNSEEN_COST = 0.5
_TOP_RANK_WORTH = 0.5
_UNSEEN_SQUARED_COST = 0.1
_NO_KING_COST = 100


def plan(known: Knowledge) -> list[Move]:
    position = known.position
    if not known.unseen and (line := known.winning_line(position, _STEPS)):
        return line
    piles, home = _state_of(known)

    def is_gain(state: State) -> bool:
        return _turns_a_card(state) if known.unseen else state[1] > home

    return line_to_best_stop(known, [(piles, home)], successors, _cost, _MOST_STATES, is_gain, state_key)


def features(known: Knowledge) -> list[float]:
    piles, _ = state = _state_of(known)
    cost, tops = _cost(state), {pile[-1] for pile in piles if pile}
    is_doomed = cost > _NO_KING_COST / 2
    has_king = any(pile[:1] == bytes([KING]) for pile in piles)
    return [cost - _NO_KING_COST * is_doomed, is_doomed, has_king, len(tops), sum(map(bool, piles))]


def _state_of(known: Knowledge) -> State:
    piles = (known.position[key] for key in PILES)
    ranks = tuple(bytes(card.rank if card.up in known.seen else _UNSEEN for card in pile) for pile in piles)
    return ranks, len(known.position["F"])


def _turns_a_card(state: State) -> bool:
    piles, _ = state
    return _UNSEEN in [pile[-1] for pile in piles if pile]


def _cost(state: State) -> float:
    piles, _ = state
    bottoms = {pile[0] for pile in piles if pile}
    tops = {pile[-1] for pile in piles if pile}
    doomed = KING not in bottoms and _UNSEEN not in bottoms
    return sum(map(_pile_cost, piles)) - _TOP_RANK_WORTH * len(tops) + _NO_KING_COST * doomed


@lru_cache(1 << 14)
def _pile_cost(pile: bytes) -> float:
    if not pile:
        return _EMPTY_PILE_COST
    unseen = pile.count(_UNSEEN)
    shown = len(pile) - unseen
    cost = _UNSEEN_SQUARED_COST * unseen**2 + _FULL_PILE_COST * (len(pile) == CAPACITY)
    if unseen:
        cost += _OVER_UNSEEN_COST * shown
    return cost + _OUT_OF_SEQUENCE_COST * sum(
        (under - rank) % KING != 1 for under, rank in pairwise(pile[unseen:])
    )


ADVISER = Adviser(plan, features=features, care_in_playouts=0.2)
