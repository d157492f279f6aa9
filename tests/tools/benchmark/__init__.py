"""Measures the programs beside their baselines: `python -m tests.tools.benchmark`. Linux only."""
