"""The solver for Vegas."""
