"""The solver for Canfield."""
