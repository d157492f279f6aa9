"""A tuned search for each game, in a module named like the game's own.

Each has `search(game, position, budget)`, for a position that is not yet won, with the rules on. It
returns a winning line, or None after a complete search, or lets the budget's Exhausted pass.
"""
