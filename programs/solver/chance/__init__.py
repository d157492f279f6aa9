"""The chance of winning by following advice, given only the cards seen, and what each choice did to it.

stops      Follows advice to where the next new card would show.
evidence   Measures a stop: by quick games on guesses at the unseen cards, or by the adviser's own costs.
model      Turns those measures into a chance and a score, by weights that were fitted to advice's games.
judging    Sets the stop that a play leads to beside the one that advice would have reached.
"""
