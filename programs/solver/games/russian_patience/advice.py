"""Russian Patience: try the cheapest ways to leave the piles on guesses at the Hand."""

from collections.abc import Iterator
from functools import cache

from programs.cards.game import Move
from programs.games.russian_patience import PILES
from programs.solver.advice.knowledge import Knowledge
from programs.solver.advice.lookahead import every_stop
from programs.solver.advice.sampling import best_option
from programs.solver.games.russian_patience.search import dealt, pile_cost, successors
from programs.solver.search.packed import Piles, in_any_order, numbers

_TRIALS = 300
_MOST_OPTIONS = 8
_WIN_WORTH = 6


def plan(known: Knowledge) -> list[Move]:
    lines = every_stop(tuple(numbers(known.position[key]) for key in PILES), _moves)
    nearest = {in_any_order(piles): piles for piles in reversed(lines)}
    options = sorted(nearest.values(), key=lambda piles: (_cost(piles), len(lines[piles])))
    if not known.unseen:
        fewest = min(lines, key=_cards)
        return lines[fewest]
    improved = cache(_improved)

    def worth(piles: Piles, cards: list[int]) -> float:
        hand = bytes(cards)
        while hand:
            piles, hand = dealt(piles, hand)
            piles = improved(piles)
        return len(PILES) - _cards(piles) or _WIN_WORTH

    best = best_option(known, options[:_MOST_OPTIONS], numbers(known.unseen), worth, _TRIALS)
    return [*lines[best], Move(known.game.turns[0])]


def _moves(piles: Piles) -> Iterator[tuple[Move, Piles]]:
    """With no Hand to deal, the search's own steps are every discard at once, and then the shifts."""
    for move, (after, _) in successors((piles, b""), eager=True):
        yield move, after


def _improved(piles: Piles) -> Piles:
    """Make the cheapest move for as long as it helps."""
    while choices := [after for _, after in _moves(piles)]:
        cheapest = min(choices, key=_cost) if len(choices) > 1 else choices[0]
        if _cost(cheapest) >= _cost(piles):
            break
        piles = cheapest
    return piles


def _cost(piles: Piles) -> float:
    return sum(map(pile_cost, piles))


def _cards(piles: Piles) -> int:
    return sum(map(len, piles))
