"""Accordion: deal the whole Hand first, which hinders no move, and then search with every card in sight."""

from programs.cards.game import Move
from programs.cards.position import HAND
from programs.solver.advice.interface import Adviser
from programs.solver.advice.knowledge import Knowledge

_STEPS = 8000


def plan(known: Knowledge) -> list[Move]:
    if known.unseen:
        return [Move(known.game.turns[0])] * len(known.position[HAND])
    return known.winning_line(known.position, _STEPS) or []


def features(known: Knowledge) -> list[float]:
    return [known.game.score_at_table(known.position)]


ADVISER = Adviser(plan, features=features)
