"""Gains, which no later move takes back. Advice that always ends in one cannot go round in circles."""

from collections import deque
from random import Random

from programs.cards.game import Game, Move
from programs.cards.position import HAND, SHOWN, TALON, Position
from programs.cards.sight import seen_after
from programs.solver.advice.knowledge import Knowledge
from programs.solver.search.untuned import honest_moves, standing

_MOST_POSITIONS = 500


def progress(game: Game, position: Position) -> tuple[int, ...]:
    """Return how far the game has come. Seeing a new card is a gain too, whatever it does to this."""
    piles = position.piles
    in_hand = len(piles.get(HAND, ()))
    waiting = in_hand + len(piles.get(SHOWN, ()) + piles.get(TALON, ())) if game.foundations else 0
    return (
        game.is_won(position),
        -game.piles_left(position),
        standing(game, position),
        -position.face_down(),
        -waiting,
    )


def nearest_gain(known: Knowledge, chance: Random | None = None) -> list[Move]:
    """Return the shortest line to a gain, or no moves if none is near.

    Of several gains it takes the greatest, and of equal ones the first, or one picked by `chance`.
    """
    game, now = known.game, progress(known.game, known.position)
    reached = {game.canonical(known.position)}
    waiting: deque[tuple[Position, list[Move]]] = deque([(known.position, [])])
    while waiting and len(reached) < _MOST_POSITIONS:
        known.check()
        before, line = waiting.popleft()
        options = list(honest_moves(game, before))
        if chance:
            chance.shuffle(options)
        options.sort(key=lambda option: progress(game, option[1]), reverse=True)
        for move, after in options:
            if progress(game, after) > now:
                return [*line, move]
            if known.unseen and seen_after(game, known.seen, before, after) != known.seen:
                return [*line, move]
            if (form := game.canonical(after)) not in reached:
                reached.add(form)
                waiting.append((after, [*line, move]))
    return []
