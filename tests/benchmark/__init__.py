"""Measures the programs beside their baselines: `python -m tests.benchmark`. Linux only."""
