"""Fair players of differing strength, by whose results the deals are graded. None sees a hidden card.

They follow a hasty form of advice, and now and then just take any gain that is near.
"""

import math
from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from programs.cards.game import Game, Move
from programs.cards.position import Position
from programs.cards.sight import cards_in_sight, seen_after
from programs.solver.advice.gains import nearest_gain, progress
from programs.solver.advice.interface import Adviser, adviser_of
from programs.solver.advice.knowledge import Knowledge
from programs.solver.advice.weights import Weights
from programs.solver.search.budget import Budget
from programs.solver.search.untuned import standing

_PLAYED_BY_RULE = ("pyramid", "russian-patience", "sir-tommy")
"""Hasty advice is worse here than its own rule of thumb, so they play by that, with its weights amiss."""
_GAMES_BY_RULE = 12
"""A rule of thumb is quick, so it plays this many games where the others play one."""
_GAMES_PLAYED = {"accordion": 3, "dimaryp": 4, "great-wall": 3, "nestor": 16, "tower-of-hanoy": 3}
"""Here one game says more of the player's luck than of the deal."""
_CARE_FACTORS = {"accordion": 3, "nestor": 0.5}
"""With the usual care, a casual player would lose nearly every Accordion and win most of Nestor."""
_CHOICES_WITHOUT_THOUGHT = 5
"""After a failed search, this many moves are made without searching."""


class Player(NamedTuple):
    attention: float
    """The share of choices that get some thought."""
    care: float
    """The thought that they get, as a share of advice's."""
    error: float
    """The standard deviation of each weight's error."""


class Showing(NamedTuple):
    """How a player has fared on a deal. More is better."""

    won: float
    standing: float


BEGINNER, CASUAL, KEEN = Player(0.6, 0.03, 1.0), Player(0.9, 0.05, 0.5), Player(1, 0.08, 0.2)


def showing(game: Game, dealt: Position, player: Player, chance: Random) -> Showing:
    own = adviser_of(game)
    if not (own and game.name in _PLAYED_BY_RULE):
        ends = [_ending(game, own, dealt, player, chance) for _ in range(_GAMES_PLAYED.get(game.name, 1))]
        return Showing(fmean(map(game.is_won, ends)), fmean(standing(game, end) for end in ends))
    known, left = Knowledge(game, dealt, cards_in_sight(game, dealt), Budget(math.inf)), list[float]()
    for _ in range(_GAMES_BY_RULE):
        weights = Weights(
            {name: chance.gauss(weight, player.error) for name, weight in own.tunable.weights.items()}
        )
        left += own.tunable.quick_games(known, [dealt], weights)
    return Showing(left.count(0) / len(left), -sum(left) / len(left))


def _ending(game: Game, own: Adviser | None, position: Position, player: Player, chance: Random) -> Position:
    seen, rest, care = cards_in_sight(game, position), 0, player.care * _CARE_FACTORS.get(game.name, 1)
    plan: Sequence[Move] = ()
    while not game.is_won(position):
        known = Knowledge(game, position, seen, Budget(math.inf))
        known.care, known.random, rest = care, chance, rest - 1
        if own and rest < 0 and chance.random() < player.attention:
            plan = plan or own.plan(known)
            plan, rest = (plan, 0) if plan else (nearest_gain(known, chance), _CHOICES_WITHOUT_THOUGHT)
        elif (gain := nearest_gain(known, chance)) != list(plan[: len(gain)]):
            plan = gain
        if not plan:
            break
        start = progress(game, position)
        while plan and progress(game, position) <= start:
            before, position, plan = position, game.play(position, plan[0]), plan[1:]
            if (now_seen := seen_after(game, seen, before, position)) != seen:
                seen, plan = now_seen, ()
    return position
