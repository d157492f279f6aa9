"""Games that are over but for the playing. This comes from the rules and the seen cards alone."""

from programs.cards.game import Game, Move
from programs.cards.position import SHOWN, TALON, Position
from programs.cards.sight import Seen, is_open, seen_after
from programs.solver.search.untuned import honest_moves, standing

_MOST_ORDERS = 300
_LONGEST_ROUTINE = 600

Choice = tuple[Move, Position]


def finishing_line(game: Game, position: Position, seen: Seen) -> list[Move] | None:
    """Return the moves that end a game which is already decided, or None if it is not.

    Finish does not count as help, so it never looks ahead, and nothing rests on a card that is not `seen`.
    """
    if game.is_won_however_cards_lie(position) or (
        is_open(position, seen) and game.is_as_good_as_won(position)
    ):
        return _routine(game, position) or _routine(game, position, parks=True)
    return _routine(game, position) if _wins_in_any_order(game, position, seen) else None


def _routine_moves(game: Game, position: Position, parks: bool = False) -> list[Choice]:
    """Return the moves that score.

    If there are none, return the Hand's plays if it `parks`, and otherwise the turns.
    """
    now, options = standing(game, position), list(honest_moves(game, position))
    turns = [(move, after) for move, after in options if move.source in game.turns]
    moves = [(move, after) for move, after in options if move.source not in game.turns]
    scoring = [(move, after) for move, after in moves if standing(game, after) > now or game.is_won(after)]
    return (
        scoring
        or [(move, after) for move, after in moves if parks and move.source in (SHOWN, TALON)]
        or turns
    )


def _wins_in_any_order(game: Game, position: Position, seen: Seen) -> bool:
    """Return whether routine wins whichever scoring moves are taken, with no new card seen."""
    reached = {position}
    waiting = [position]
    while waiting:
        before = waiting.pop()
        options = _routine_moves(game, before)
        if not options or len(reached) > _MOST_ORDERS:
            return False
        for move, after in options:
            if move.source in game.turns and after in reached:
                return False  # The Hand may be going round for ever.
            if after not in reached and not game.is_won(after):
                if seen_after(game, seen, before, after) != seen:
                    return False
                reached.add(after)
                waiting.append(after)
    return True


def _routine(game: Game, position: Position, parks: bool = False) -> list[Move] | None:
    """Take the first routine move each time. Return None if that does not win."""
    line: list[Move] = []
    reached = {position}
    while not game.is_won(position):
        options = _routine_moves(game, position, parks)
        if not options or options[0][1] in reached or len(line) > _LONGEST_ROUTINE:
            return None
        move, position = options[0]
        reached.add(position)
        line.append(move)
    return line
