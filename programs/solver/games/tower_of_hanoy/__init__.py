"""The solver for Tower of Hanoy."""
