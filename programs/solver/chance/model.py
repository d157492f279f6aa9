"""The fitted weights, which `python -m tests.tools.fit_chances` writes to weights.json."""

import json
from functools import cache
from math import exp
from operator import mul
from pathlib import Path
from typing import NamedTuple

from programs.cards.game import Game

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


class Outlook(NamedTuple):
    """What following advice would come to."""

    chance: float
    score: float


class Model(NamedTuple):
    for_chance: list[float]
    for_score: list[float]
    scores: tuple[float, float]
    """The lowest and the highest that were met."""
    spread: float
    """How far a game's score usually lies from what was expected."""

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
    """A game that hides no card needs none."""
    return _models().get(game.name) if game.options.rules else None
