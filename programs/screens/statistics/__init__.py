"""The statistics: an overview, a page for each game, and the past games."""
