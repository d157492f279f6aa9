"""The solver for Beleaguered Castle."""
