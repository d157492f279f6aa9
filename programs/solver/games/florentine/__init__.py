"""The solver for Florentine."""
