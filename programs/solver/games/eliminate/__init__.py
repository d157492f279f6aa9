"""The solver for Eliminate."""
