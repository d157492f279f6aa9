"""Nestor, Beleaguered Castle and Hanoy hide no card, so the solver's own search is fair."""

from programs.cards.game import Move
from programs.solver.advice.knowledge import Knowledge

_STEPS = {"beleaguered-castle": 1000, "nestor": 2000, "tower-of-hanoy": 100_000}


def plan(known: Knowledge) -> list[Move]:
    return known.winning_line(known.position, _STEPS[known.game.name]) or []
