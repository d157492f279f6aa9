"""Advice that sees only what the player has seen.

    knowledge   A position with the unseen cards put out of reach. Advisers get nothing else.
    sampling    Picks the option that does best over many guesses at those cards.
    gains       The nearest thing worth doing, in any game.
    adviser     Asks a game's own adviser for a plan, and plays whole deals by it.
    lookahead   Searches the moves in sight for the position of least cost.

Effort is counted in steps and never in seconds, so the same view gets the same advice on any machine.
"""
