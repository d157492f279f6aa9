"""The solver for Russian Patience."""
