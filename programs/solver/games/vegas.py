"""Vegas: Klondike's search and shortcuts. It asks the game how the Hand is turned."""

from programs.solver.games.klondike import search

__all__ = ["search"]
