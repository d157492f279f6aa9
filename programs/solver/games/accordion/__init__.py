"""The solver for Accordion."""
