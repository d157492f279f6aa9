"""The solver for Nestor."""
