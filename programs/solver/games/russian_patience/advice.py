"""Russian Patience: try the cheapest ways to leave the piles on guesses at the Hand."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import sqrt

from programs.cards.card import ACE, FULL_DECK, KING
from programs.cards.game import Move
from programs.cards.position import HAND, Position
from programs.games.russian_patience import PILES, beats
from programs.solver.advice.interface import Adviser, Tunable
from programs.solver.advice.knowledge import Knowledge
from programs.solver.advice.lookahead import every_stop
from programs.solver.advice.sampling import best_option
from programs.solver.advice.weights import Weights, weights_of
from programs.solver.games.russian_patience.search import dealt, successors
from programs.solver.search.packed import Piles, in_any_order, numbers

WEIGHTS = weights_of("russian-patience")
_TRIALS = 300
_MOST_OPTIONS = 8
_WIN_WORTH = 6
_HEIGHT = [1 if card.rank == ACE else (card.rank - 2) / (KING - 1) for card in FULL_DECK]
_HIGHER = [frozenset(other for other in FULL_DECK if beats(other, card)) for card in FULL_DECK]


def plan(known: Knowledge) -> list[Move]:
    rule = _rule_of_thumb(WEIGHTS)
    lines = every_stop(tuple(numbers(known.position[key]) for key in PILES), _moves)
    nearest = {in_any_order(piles): piles for piles in reversed(lines)}
    options = sorted(nearest.values(), key=lambda piles: (rule.cost(piles), len(lines[piles])))
    if not known.unseen:
        return lines[min(lines, key=lambda piles: sum(map(len, piles)))]

    def worth(piles: Piles, cards: list[int]) -> float:
        return -rule.cards_left(*dealt(piles, bytes(cards))) or _WIN_WORTH

    best = best_option(known, options[:_MOST_OPTIONS], numbers(known.unseen), worth, _TRIALS)
    return [*lines[best], Move(known.game.turns[0])]


def quick_games(known: Knowledge, samples: Iterable[Position], weights: Weights = WEIGHTS) -> Iterator[float]:
    for sample in samples:
        piles, hand = tuple(numbers(sample[key]) for key in PILES), numbers(reversed(sample[HAND]))
        yield _rule_of_thumb(weights).cards_left(piles, hand)


def _moves(piles: Piles) -> Iterator[tuple[Move, Piles]]:
    """With no Hand to deal, the search's own steps are every discard at once, and then the shifts."""
    for move, (after, _) in successors((piles, b""), eager=True):
        yield move, after


class _RuleOfThumb:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._pile_cost = lru_cache(1 << 15)(self._find_pile_cost)

    def cards_left(self, piles: Piles, hand: bytes) -> int:
        piles = self._improved(piles)
        while hand:
            piles, hand = dealt(piles, hand)
            piles = self._improved(piles)
        return max(0, sum(map(len, piles)) - len(PILES))

    def cost(self, piles: Piles) -> float:
        return sum(map(self._pile_cost, piles))

    def _improved(self, piles: Piles) -> Piles:
        """Make each discard, and the cheapest shift for as long as it helps."""
        while choices := [after for _, after in _moves(piles)]:
            if len(choices) == 1 and sum(map(len, choices[0])) < sum(map(len, piles)):
                piles = choices[0]
                continue
            cheapest = min(map(self._after_discards, choices), key=self.cost)
            if self.cost(cheapest) >= self.cost(piles) - 1e-9 and sum(map(len, cheapest)) == sum(
                map(len, piles)
            ):
                break
            piles = cheapest
        return piles

    def _after_discards(self, piles: Piles) -> Piles:
        tops = [pile[-1] for pile in piles if pile]
        for index, pile in enumerate(piles):
            if pile and not _HIGHER[pile[-1]].isdisjoint(tops):
                return self._after_discards((*piles[:index], pile[:-1], *piles[index + 1 :]))
        return piles

    def _find_pile_cost(self, pile: bytes) -> float:
        if not pile:
            return 0
        weights, below, height, higher = self._weights, pile[:-1], _HEIGHT[pile[-1]], _HIGHER[pile[-1]]
        if not below:
            return (
                weights["bottom"] + weights["bottom, high"] * height + weights["bottom, Ace"] * (not higher)
            )
        depth = sqrt(len(below))
        cost = weights["card"] + weights["high"] * height + weights["very high"] * height**4
        cost += (
            depth * (weights["deep"] + weights["deep, high"] * height**2)
            + weights["covers high"] * _HEIGHT[below[-1]]
        )
        if higher:
            cost += weights["over higher"] * len(higher.intersection(below)) / len(higher)
        else:
            cost += weights["Ace"] + weights["deep, Ace"] * depth
        return self._pile_cost(below) + cost


_rule_of_thumb = lru_cache(1)(_RuleOfThumb)


ADVISER = Adviser(plan, quick_games, tunable=Tunable(WEIGHTS, quick_games))
