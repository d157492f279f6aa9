"""Deals that the solver has won. `python -m programs.solver.winnable` makes the lists."""

from pathlib import Path

from programs.cards.game import STANDARD, Game


def list_path(game: Game) -> Path:
    rows = "" if game.options.rows == STANDARD.rows else f"-{game.options.rows}-rows"
    return Path(__file__).with_name(f"{game.name}{rows}.txt")


def winnable_deals(game: Game) -> list[int]:
    """A new game has none until its list is made."""
    path = list_path(game)
    return [int(word) for word in path.read_text(encoding="ascii").split()] if path.exists() else []
