"""Games that are over but for the playing: stuck, or as good as won. These come from the rules alone."""

from programs.cards.game import Game, Move
from programs.cards.position import Position
from programs.solver.plain import honest_moves, standing

_MOST_ORDERS = 300
_LONGEST_ROUTINE = 600


def is_stuck(game: Game, position: Position) -> bool:
    """Whether no move is left, however the Hand is turned or dealt, Cheat included."""
    reached = {position}
    waiting = [position]
    while waiting:
        for move, after in game.legal_moves(waiting.pop()):
            if move.source not in game.turns:
                return False
            if after not in reached:
                reached.add(after)
                waiting.append(after)
    return not game.is_won(position)


def finishing_line(game: Game, position: Position) -> list[Move] | None:
    """The moves that end a game which is already decided, or None if there is still something to play for.

    Finish does not count as help, so it makes no choice that matters, and none by a hidden card.
    """
    if game.is_as_good_as_won(position) or _wins_in_any_order(game, position):
        return _routine(game, position)
    return None


def _scoring_moves(game: Game, position: Position) -> list[tuple[Move, Position]]:
    now = standing(game, position)
    return [
        (move, after)
        for move, after in honest_moves(game, position)
        if move.source not in game.turns and (standing(game, after) > now or game.is_won(after))
    ]


def _face_down(position: Position) -> int:
    return sum(not card.face_up for pile in position.piles.values() for card in pile)


def _wins_in_any_order(game: Game, position: Position) -> bool:
    """Whether taking whatever scores wins every time, with no card turned up on the way."""
    hidden = _face_down(position)
    reached = {position}
    waiting = [position]
    while waiting:
        options = _scoring_moves(game, waiting.pop())
        if not options or len(reached) > _MOST_ORDERS:
            return False
        for _, after in options:
            if after not in reached and not game.is_won(after):
                if _face_down(after) != hidden:
                    return False
                reached.add(after)
                waiting.append(after)
    return True


def _routine(game: Game, position: Position) -> list[Move] | None:
    """Take what scores and, failing that, turn the Hand. None if that does not win."""
    line: list[Move] = []
    reached = {position}
    while not game.is_won(position):
        options = _scoring_moves(game, position) or [
            (move, after) for move, after in honest_moves(game, position) if move.source in game.turns
        ]
        if not options or options[0][1] in reached or len(line) > _LONGEST_ROUTINE:
            return None
        move, position = options[0]
        reached.add(position)
        line.append(move)
    return line
