"""The solver for Dimaryp."""
