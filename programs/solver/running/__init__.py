"""Requests to the solver, and where they are answered."""
