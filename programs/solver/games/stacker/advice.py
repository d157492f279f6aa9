"""Stacker: take what there is until the Hand has come round once, and then search with every card known."""

from programs.cards.game import Move
from programs.games.stacker import PILES, split
from programs.solver.advice.interface import Adviser
from programs.solver.advice.knowledge import Knowledge

_STEPS = 40_000


def plan(known: Knowledge) -> list[Move]:
    if not known.unseen:
        return known.winning_line(known.position, _STEPS) or []
    takes = [Move(key) for key in PILES if split(known.position[key])]
    return takes[:1] or [Move(known.game.turns[0])]


def features(known: Knowledge) -> list[float]:
    return [known.game.piles_left(known.position)]


ADVISER = Adviser(plan, features=features)
