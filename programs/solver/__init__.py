"""Searches over the games' own rules. It sees face-down cards, and never cheats or undoes."""
