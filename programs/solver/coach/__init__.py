"""What is made of the searches for a player: hints, reviews, Finish and dead ends."""
