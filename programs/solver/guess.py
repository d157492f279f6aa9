"""A sensible move, for when no winning line is known."""

from collections.abc import Container

from programs.cards.game import Game, Move
from programs.cards.position import HAND, SHOWN, TALON, Position
from programs.solver.plain import honest_moves, standing


def guess(game: Game, position: Position, visited: Container[Position]) -> Move | None:
    """The move that gains most, now or with one more. None if each leads back to a `visited` position."""
    now = _worth(game, position)

    def promise(choice: tuple[Move, Position]) -> tuple[int, int, bool]:
        move, after = choice
        if move.source in game.turns:
            return 0, 0, True  # better than a move that gains nothing
        follow_ups = (later for step, later in honest_moves(game, after) if step.source not in game.turns)
        best_later = max((_worth(game, later) for later in follow_ups), default=now)
        return _worth(game, after) - now, max(best_later - now, 0), False

    choices = [(move, after) for move, after in honest_moves(game, position) if after not in visited]
    return max(choices, key=promise)[0] if choices else None


def _worth(game: Game, position: Position) -> int:
    """The score counts most, then Tableau cards turned up, then cards brought into play from the Hand."""
    piles = position.piles
    hidden = sum(
        not card.face_up for name, pile in piles.items() if name not in (HAND, SHOWN) for card in pile
    )
    waiting = sum(len(piles.get(name, ())) for name in (HAND, SHOWN, TALON)) if game.foundations else 0
    return 4 * standing(game, position) - 3 * hidden - waiting
