"""Pieces of the tuned searches: compact states, and the ways back from them to real moves."""
