"""The journal of every game."""
