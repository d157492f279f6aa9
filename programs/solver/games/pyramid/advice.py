"""Pyramid: try each discard, and the turn, on guesses at the Hand, playing on by the one that frees most."""

import math
from collections.abc import Iterable, Iterator

from programs.cards.game import Move
from programs.cards.position import HAND, Position
from programs.games.pyramid import WASTE
from programs.solver.advice.interface import Adviser, Tunable
from programs.solver.advice.knowledge import Knowledge
from programs.solver.advice.sampling import best_option
from programs.solver.advice.weights import Weights, weights_of
from programs.solver.games.pyramid.search import NumberedCards
from programs.solver.search.card_sets import CardSet, members

WEIGHTS = weights_of("pyramid")
_TRIALS = 400
_STEPS = 200
_WIN_WORTH = 30


def plan(known: Knowledge) -> list[Move]:
    if not known.unseen:
        return known.winning_line(known.position, _STEPS) or []
    turn = Move(known.game.turns[0])
    cards = NumberedCards(known.position, turn)
    left, hand, _ = cards.start
    values = _values(cards, WEIGHTS)
    waste = list(members(left & ~hand & ~cards.pyramid))
    options = cards.discards(left, reversed(waste))
    if not any(cards.is_forced(left, taken) for _, taken in options):
        options.append((turn, 0))

    def worth(option: tuple[Move, CardSet], order: list[CardSet]) -> float:
        _, taken = option
        if taken:
            return _played_out(
                cards, values, left ^ taken, [card for card in waste if not card & taken], order[:]
            )
        return _played_out(cards, values, left, [*waste, order[-1]], order[:-1])

    move, _ = best_option(known, options, list(members(hand)), worth, _TRIALS)
    return [move]


def _values(cards: NumberedCards, weights: Weights) -> dict[CardSet, float]:
    """Return what it is worth to discard each card."""
    left, _, _ = cards.start
    return {
        card: weights["pyramid"] + weights["covers"] * cards.covers(card) / 10
        if card & cards.pyramid
        else weights["waste"]
        for card in members(left)
    }


def _played_out(
    cards: NumberedCards,
    values: dict[CardSet, float],
    left: CardSet,
    waste: list[CardSet],
    hand: list[CardSet],
) -> float:
    while True:
        best, taken = -math.inf, 0
        for _, both in cards.discards(left, waste[:-3:-1]):
            first = both & -both
            if (value := values[first] + values.get(both ^ first, 0)) > best:
                best, taken = value, both
        if taken and (best > 0 or not hand or cards.is_forced(left, taken)):
            left ^= taken
            waste[-2:] = [card for card in waste[-2:] if card & left]
        elif hand:
            waste.append(hand.pop())
        else:
            return -left.bit_count() or _WIN_WORTH


def quick_games(known: Knowledge, samples: Iterable[Position], weights: Weights = WEIGHTS) -> Iterator[float]:
    position = known.position
    cards = NumberedCards(position, Move(known.game.turns[0]))
    left, _, _ = cards.start
    values = _values(cards, weights)
    outside = (card.up for card in (*position[WASTE], *reversed(position[HAND])))
    bits = dict(zip(outside, members(left & ~cards.pyramid), strict=True))
    for sample in samples:
        waste, hand = ([bits[card.up] for card in sample[name]] for name in (WASTE, HAND))
        yield max(0, -_played_out(cards, values, left, waste, hand))


ADVISER = Adviser(plan, quick_games, tunable=Tunable(WEIGHTS, quick_games))
