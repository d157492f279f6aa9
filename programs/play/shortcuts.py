"""Moves that a click or one key stands for."""

from programs.cards.game import Game, Move
from programs.cards.position import Position


def way_home(game: Game, position: Position, source: str) -> str:
    """The command that would send `source` to a Foundation, if one would."""
    legal = {move for move, _ in game.legal_moves(position)}
    return next((key for key in game.home_targets(source) if Move(source, key) in legal), "")
