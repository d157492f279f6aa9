"""Deals that the solver has won, and their levels. `python -m tests.tools.grade_deals` makes the lists."""

import json
from functools import cache
from pathlib import Path

from programs.cards.deal import Chosen
from programs.cards.game import STANDARD, Game

LEVELS_FILE = Path(__file__).with_name("levels.json")


def list_name(game: Game) -> str:
    return game.name + ("" if game.options.rows == STANDARD.rows else f"-{game.options.rows}-rows")


def list_path(game: Game) -> Path:
    return Path(__file__).with_name(f"{list_name(game)}.txt")


def daily_deals(game: Game) -> list[int]:
    """The list must never change, or each date would get another deal. A new game has none at first."""
    path = list_path(game)
    return [int(word) for word in path.read_text(encoding="ascii").split()] if path.exists() else []


def deals_by_level(game: Game) -> dict[Chosen, list[int]]:
    """Return the levels that the game offers, easiest first."""
    return {Chosen(level): deals for level, deals in _levels().get(list_name(game), {}).items()}


@cache
def _levels() -> dict[str, dict[str, list[int]]]:
    return dict(json.loads(LEVELS_FILE.read_bytes()))
