"""Beleaguered Castle hides no card, so its own search is fair."""

from programs.cards.game import Move
from programs.solver.advice.interface import Adviser
from programs.solver.advice.knowledge import Knowledge

_STEPS = 1000


def plan(known: Knowledge) -> list[Move]:
    return known.winning_line(known.position, _STEPS) or []


ADVISER = Adviser(plan)
