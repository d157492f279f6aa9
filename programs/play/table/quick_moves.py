"""Moves that a click or one key stands for. None of them claims a kingdom, which is for good."""

from collections.abc import Iterator

from programs.cards.game import Game, Move, Refusal
from programs.cards.position import Position


def _moves_from(game: Game, position: Position, source: str) -> dict[Move, Position]:
    moves = {}
    for target in game.candidate_targets(source):
        try:
            moves[Move(source, target)] = game.play(position, Move(source, target))
        except Refusal:
            continue
    return moves


def is_final(game: Game, position: Position, move: Move) -> bool:
    """Return whether Undo would leave something of the move, as it does a kingdom's suit."""
    return game.undone(position, game.play(position, move)) != position


def way_home(game: Game, position: Position, source: str) -> Move | None:
    """Return the move that would send `source` to a Foundation, if one would."""
    legal = _moves_from(game, position, source)
    return next((move for key in game.home_targets(source) if (move := Move(source, key)) in legal), None)


def _safe_way_home(game: Game, position: Position, source: str) -> Move | None:
    move = way_home(game, position, source)
    if move is None or is_final(game, position, move):
        return None
    return move if game.is_safe_at_home(position, game.source_card(position, source)) else None


def safe_moves(game: Game, position: Position) -> Iterator[Move]:
    """Send home each card that is no use anywhere else, and each such card that this uncovers."""
    while move := next(filter(None, (_safe_way_home(game, position, key) for key in game.sources)), None):
        yield move
        position = game.play(position, move)


def only_sensible_move(game: Game, position: Position, source: str) -> Move | None:
    """Two spaces count as one place, and moving a whole pile into a space is no move."""
    if move := _safe_way_home(game, position, source):
        return move
    moves = _moves_from(game, position, source)
    outcomes = {game.canonical(after): move for move, after in reversed(moves.items())}
    outcomes.pop(game.canonical(position), None)
    if len(outcomes) != 1:
        return None
    (move,) = outcomes.values()
    return None if is_final(game, position, move) else move
