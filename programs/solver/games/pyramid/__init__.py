"""The solver for Pyramid."""
