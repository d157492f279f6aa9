"""Eliminate's odds of a win, by best play and by taking every pile: `python -m tests.tools.eliminate_odds`.

They are exact for cards that are drawn independently, given that they add up to a multiple of five as a deck
does. The player may even choose which piles the last, short row serves.
"""

from collections import Counter
from functools import cache

from programs.cards.card import FULL_DECK, pips
from programs.games.eliminate import DIVISOR, PILES

CHANCE = [sum(pips(card) % DIVISOR == left for card in FULL_DECK) / len(FULL_DECK) for left in range(DIVISOR)]
"""That a card leaves each remainder. Likewise `piles` below counts the piles that leave each remainder."""


@cache
def chance_of_sum(cards, remainder):
    if not cards:
        return float(remainder % DIVISOR == 0)
    return sum(p * chance_of_sum(cards - 1, (remainder - card) % DIVISOR) for card, p in enumerate(CHANCE))


def with_more(piles, remainder, more):
    return tuple(count + more * (index == remainder % DIVISOR) for index, count in enumerate(piles))


@cache
def after_a_row(piles):
    if not any(piles):
        return {piles: 1.0}
    remainder = next(index for index, count in enumerate(piles) if count)
    outcomes = Counter()
    for others, chance in after_a_row(with_more(piles, remainder, -1)).items():
        for card, p in enumerate(CHANCE):
            outcomes[with_more(others, remainder + card, 1)] += chance * p
    return outcomes


@cache
def before_taking(piles, hand, may_leave):
    choices = range(piles[0] + 1) if may_leave else [0]
    return max(before_dealing((left, *piles[1:]), hand, may_leave) for left in choices)


@cache
def before_dealing(piles, hand, may_leave):
    """The chance of a win together with a right sum."""
    if sum(piles) <= 1:
        return chance_of_sum(hand, -sum(remainder * count for remainder, count in enumerate(piles)))
    if hand < sum(piles):
        stuck = sum(piles[1:])
        return CHANCE[1] ** stuck * CHANCE[0] ** (hand - stuck) if hand >= stuck else 0
    rows = after_a_row(piles).items()
    return sum(p * before_taking(after, hand - sum(piles), may_leave) for after, p in rows)


def odds(may_leave):
    hand, empty = len(FULL_DECK) - 2 * len(PILES), (len(PILES), *[0] * (DIVISOR - 1))
    deals = ((two, p * q) for one, p in after_a_row(empty).items() for two, q in after_a_row(one).items())
    return sum(p * before_taking(piles, hand, may_leave) for piles, p in deals) / chance_of_sum(
        len(FULL_DECK), 0
    )


if __name__ == "__main__":
    print(f"best play wins {odds(may_leave=True):.4%}; taking every pile wins {odds(may_leave=False):.4%}")
