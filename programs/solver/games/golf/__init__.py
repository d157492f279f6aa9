"""The solver for Golf."""
