"""The solver for Sir Tommy."""
