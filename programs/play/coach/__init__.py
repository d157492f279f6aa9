"""What the solver does for a player, at the table and in a review."""
