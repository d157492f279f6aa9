"""What is measured at a stop.

A game's advice module has one of two functions. `playouts` plays each sample to its end by a rule of thumb,
and yields the cards that are left. `features` returns figures of the position itself.
"""

from itertools import islice
from math import exp, sqrt
from statistics import fmean

from programs.cards.game import Game
from programs.solver.advice.knowledge import Knowledge
from programs.solver.registry import own_module
from programs.solver.search.untuned import standing

SAMPLES = 48


def is_sampled(game: Game) -> bool:
    return hasattr(own_module(game, "advice"), "playouts")


def evidence(known: Knowledge, batches: int = 1) -> list[list[float]]:
    """Return a row of figures for each batch of samples, or just one if the game needs none."""
    own = own_module(known.game, "advice")
    assert own
    if is_sampled(known.game):
        left = own.playouts(known, known.samples())
        rows = [_summary(list(islice(left, SAMPLES))) for _ in range(batches)]
    else:
        rows = [own.features(known)]
    # What a figure means depends on how much is still unseen.
    unseen, score = len(known.unseen) / 52, standing(known.game, known.position)
    return [[1, unseen, unseen**2, score, *row, *(unseen * figure for figure in row)] for row in rows]


def _summary(cards_left: list[float]) -> list[float]:
    won = cards_left.count(0) / len(cards_left)
    nearness = fmean(exp(-left / 6) for left in cards_left)
    return [fmean(cards_left), won, sqrt(won), nearness]
