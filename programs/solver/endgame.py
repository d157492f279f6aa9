"""Games that are over but for the playing. These come from the rules and the seen cards alone."""

from programs.cards.game import Game, Move
from programs.cards.position import Position
from programs.cards.sight import Seen, seen_after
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


def finishing_line(game: Game, position: Position, seen: Seen) -> list[Move] | None:
    """The moves that end a game which is already decided, or None if there is still something to play for.

    Finish does not count as help, so it makes no choice that matters, and none by a card that is not `seen`.
    """
    all_seen = len(seen) == position.count(position.piles)
    decided = (
        game.is_won_however_cards_lie(position)
        or (all_seen and game.is_as_good_as_won(position))
        or _wins_in_any_order(game, position, seen)
    )
    return _routine(game, position) if decided else None


def _scoring_moves(game: Game, position: Position) -> list[tuple[Move, Position]]:
    now = standing(game, position)
    return [
        (move, after)
        for move, after in honest_moves(game, position)
        if move.source not in game.turns and (standing(game, after) > now or game.is_won(after))
    ]


def _wins_in_any_order(game: Game, position: Position, seen: Seen) -> bool:
    """Whether taking whatever scores wins every time, with no new card seen on the way."""
    reached = {position}
    waiting = [position]
    while waiting:
        before = waiting.pop()
        options = _scoring_moves(game, before)
        if not options or len(reached) > _MOST_ORDERS:
            return False
        for _, after in options:
            if after not in reached and not game.is_won(after):
                if seen_after(game, seen, before, after) != seen:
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
