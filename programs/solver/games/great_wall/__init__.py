"""The solver for The Great Wall."""
