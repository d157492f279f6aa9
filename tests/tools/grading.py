"""Finds winnable deals, and sorts them into levels by how fair players fare on them."""

from collections.abc import Sequence
from contextlib import closing
from functools import partial
from itertools import count, islice
from random import Random

from programs.cards.deal import LEVELS, Chosen, Deal, numbered_deal
from programs.cards.game import Game
from programs.solver.running.batch import on_all_cores
from programs.solver.search.budget import Budget
from programs.solver.solvability import Outcome, solve
from tests.tools.players import BEGINNER, CASUAL, KEEN, Showing, showing

_SECONDS = 0.25
"""The time is short, so that a hint on any of these deals comes at once."""
_GRADERS = BEGINNER, CASUAL, KEEN
_FEWER_LEVELS = {
    "eliminate": (Chosen.EASY, Chosen.HARD),  # Every fair player wins the same deals.
    "florentine": (Chosen.EASY,),  # Even a beginner wins nearly all.
    "weddings": (Chosen.HARD,),  # No fair player wins.
}


def find_winnable(game: Game, first: int, wanted: int) -> list[int]:
    with closing(on_all_cores(partial(_is_winnable, game), map(numbered_deal, count(first)))) as verdicts:
        return list(islice((deal.number or 0 for deal, is_winnable in verdicts if is_winnable), wanted))


def graded(game: Game, deals: Sequence[int]) -> dict[Chosen, list[int]]:
    """The levels are of equal size. More wins make a deal easier, and among equals a better score does."""
    levels = _FEWER_LEVELS.get(game.name, LEVELS)
    if len(levels) > 1:
        eases = {
            deal.number: ease for deal, ease in on_all_cores(partial(_ease, game), map(numbered_deal, deals))
        }
        deals = sorted(deals, key=eases.__getitem__, reverse=True)
    size = len(deals) // len(levels)
    return {level: sorted(deals[index * size : (index + 1) * size]) for index, level in enumerate(levels)}


def _is_winnable(game: Game, deal: Deal) -> bool:
    return solve(game, game.deal(deal.deck), Budget(_SECONDS)).outcome is Outcome.WINNABLE


def _ease(game: Game, deal: Deal) -> Showing:
    chance = Random(deal.number)
    showings = [showing(game, game.deal(deal.deck), player, chance) for player in _GRADERS]
    return Showing(*map(sum, zip(*showings, strict=True)))
