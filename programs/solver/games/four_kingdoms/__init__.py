"""The solver for Four Kingdoms."""
