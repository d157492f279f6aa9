"""The solver for Monte Carlo."""
