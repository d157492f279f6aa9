"""The solver for Weddings in Paris."""
