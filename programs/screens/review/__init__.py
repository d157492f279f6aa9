"""The review of a finished game, and the list of past games."""
