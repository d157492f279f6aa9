"""Eliminate: take every pile that can go. docs/solver.md says why no other play does better."""

from programs.solver.advice.gains import nearest_gain

plan = nearest_gain
