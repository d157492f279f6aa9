"""Measures a stop by fitted weights, which `python -m tests.tools.fit_chances` writes to weights.json.

The weights turn some evidence into a chance and a score. The evidence comes from quick games by a rule of
thumb, or else from features of the position.
"""

import json
from functools import cache
from itertools import islice
from math import exp, sqrt
from operator import mul
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

from programs.cards.game import Game
from programs.cards.position import Position
from programs.solver.advice.interface import adviser_of
from programs.solver.advice.knowledge import Knowledge
from programs.solver.chance.judgement import Loss, Scale
from programs.solver.outlook import Outlook
from programs.solver.search.untuned import standing

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
SAMPLES = 48
_BATCHES = 4
_ERRORS_TO_BE_SURE = 2.5


class Model(NamedTuple):
    for_chance: list[float]
    for_score: list[float]
    scores: tuple[float, float]
    """The lowest and the highest that were met."""

    def outlook(self, evidence: list[float]) -> Outlook:
        odds, score = (sum(map(mul, weights, evidence)) for weights in (self.for_chance, self.for_score))
        chance = 1 / (1 + exp(-max(-30, min(odds, 30))))
        # The last digits of exp can differ between machines.
        return Outlook(
            round(max(0.0001, min(chance, 0.9999)), 4),
            round(max(self.scores[0], min(score, self.scores[1])), 3),
        )


@cache
def _models() -> dict[str, Model]:
    return {name: Model(**fields) for name, fields in json.loads(WEIGHTS_FILE.read_bytes()).items()}


def model_of(game: Game) -> Model | None:
    return _models().get(game.name) if game.options.rules else None


def evidence(known: Knowledge, batches: int = 1) -> list[list[float]]:
    """Return a row of figures for each batch of samples, or just one row if the game uses no samples."""
    adviser = adviser_of(known.game)
    assert adviser
    if adviser.quick_games:
        left = adviser.quick_games(known, known.samples())
        rows = [_summary(list(islice(left, SAMPLES))) for _ in range(batches)]
    else:
        assert adviser.features
        rows = [adviser.features(known)]
    # What a figure means depends on how much is still unseen.
    unseen, score = len(known.unseen) / 52, standing(known.game, known.position)
    return [[1, unseen, unseen**2, score, *row, *(unseen * figure for figure in row)] for row in rows]


def _summary(cards_left: list[float]) -> list[float]:
    won = cards_left.count(0) / len(cards_left)
    nearness = fmean(exp(-left / 6) for left in cards_left)
    return [fmean(cards_left), won, sqrt(won), nearness]


class Estimates:
    """A model's estimates of the stops that follow from one position, with no new card seen."""

    def __init__(self, known: Knowledge, model: Model, scale: Scale) -> None:
        self._known, self._model, self._scale = known, model, scale
        self._batches = cache(self._estimate)

    def outlook(self, stop: Position, thoroughness: int = 1) -> Outlook:
        return _mean(self._batches(stop, _BATCHES if thoroughness > 1 else 1))

    def loss(self, better: Position, played: Position) -> Loss:
        """A loss that may be worth a mark is measured again on more samples, which also show its noise."""
        scale = self._scale
        for count in (1, _BATCHES):
            pairs = zip(self._batches(better, count), self._batches(played, count), strict=True)
            losses = [Outlook(one.chance - other.chance, one.score - other.score) for one, other in pairs]
            if scale.worth(_mean(losses)) < scale.slip / 2:
                return Loss()
        error = stdev(map(scale.worth, losses)) / sqrt(_BATCHES)
        return Loss(_mean(losses), is_sure=scale.worth(_mean(losses)) > _ERRORS_TO_BE_SURE * error)

    def _estimate(self, stop: Position, batches: int) -> list[Outlook]:
        rows = evidence(self._known.at(stop, self._known.seen), batches)
        return [self._model.outlook(row) for row in rows] * (batches // len(rows))


def _mean(outlooks: list[Outlook]) -> Outlook:
    return Outlook(*map(fmean, zip(*outlooks, strict=True)))
