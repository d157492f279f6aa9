"""What is measured at a stop."""

from itertools import islice
from math import exp, sqrt
from statistics import fmean

from programs.cards.game import Game
from programs.solver.advice.interface import adviser_of
from programs.solver.advice.knowledge import Knowledge
from programs.solver.search.untuned import standing

SAMPLES = 48


def is_sampled(game: Game) -> bool:
    return bool((own := adviser_of(game)) and own.playouts)


def evidence(known: Knowledge, batches: int = 1) -> list[list[float]]:
    """Return a row of figures for each batch of samples, or just one if the game needs none."""
    own = adviser_of(known.game)
    assert own
    if own.playouts:
        left = own.playouts(known, known.samples())
        rows = [_summary(list(islice(left, SAMPLES))) for _ in range(batches)]
    else:
        assert own.features
        rows = [own.features(known)]
    # What a figure means depends on how much is still unseen.
    unseen, score = len(known.unseen) / 52, standing(known.game, known.position)
    return [[1, unseen, unseen**2, score, *row, *(unseen * figure for figure in row)] for row in rows]


def _summary(cards_left: list[float]) -> list[float]:
    won = cards_left.count(0) / len(cards_left)
    nearness = fmean(exp(-left / 6) for left in cards_left)
    return [fmean(cards_left), won, sqrt(won), nearness]
