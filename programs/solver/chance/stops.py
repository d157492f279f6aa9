"""A stop is where advice would next see a new card, or would have nothing more to play."""

from typing import NamedTuple

from programs.cards.game import Move
from programs.cards.position import Position
from programs.cards.sight import seen_after
from programs.solver.advice.adviser import plan_for
from programs.solver.advice.knowledge import Knowledge


class Stop(NamedTuple):
    line: tuple[Move, ...]
    """Advice's moves to the stop."""
    position: Position
    """If the last move has shown a card, a stand-in for it lies here, since that card is not known yet."""
    is_end: bool


def next_stop(known: Knowledge) -> Stop:
    game, position, line = known.game, known.position, tuple[Move, ...]()
    while not game.is_won(position) and (plan := plan_for(known)):
        line += plan
        for move in plan:
            before, position = position, game.play(position, move)
        if seen_after(game, known.seen, before, position) != known.seen:
            return Stop(line, position, is_end=game.is_won(position))
        known = known.at(position, known.seen, is_lost=known.is_lost)
    return Stop(line, position, is_end=True)
