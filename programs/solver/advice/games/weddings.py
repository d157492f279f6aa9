"""Takes the nearest gain."""

from programs.solver.advice.gains import nearest_gain

plan = nearest_gain
